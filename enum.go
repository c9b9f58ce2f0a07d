package minesweeper

import (
	"fmt"
	"strings"
)

// enum holds the text of each value of E. A value with no text is unknown.
type enum[E ~uint8] struct {
	typeName string
	names    []string
}

func (e enum[E]) known(v E) bool { return int(v) < len(e.names) && e.names[v] != "" }

func (e enum[E]) name(v E) string {
	if !e.known(v) {
		return fmt.Sprintf("%s(%d)", e.typeName, uint8(v))
	}
	return e.names[v]
}

// check returns an error that wraps cause if v is unknown.
func (e enum[E]) check(v E, cause error) error {
	if !e.known(v) {
		return fmt.Errorf("%w: unknown %s", cause, e.name(v))
	}
	return nil
}

func (e enum[E]) marshal(v E) ([]byte, error) {
	if err := e.check(v, ErrFormat); err != nil {
		return nil, err
	}
	return []byte(e.names[v]), nil
}

func (e enum[E]) unmarshal(v *E, text []byte) error {
	for i, name := range e.names {
		if name != "" && strings.EqualFold(name, string(text)) {
			*v = E(i)
			return nil
		}
	}
	return fmt.Errorf("%w: unknown %s %.40q", ErrFormat, e.typeName, text)
}
