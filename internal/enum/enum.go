// Package enum gives the values of a small integer type their text, both ways.
package enum

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// Names holds the text of each value of E. A value with no text is unknown.
type Names[E ~uint8] struct {
	typeName string
	names    []string
}

// New returns the Names of the values 0, 1, 2, … of the type called typeName.
func New[E ~uint8](typeName string, names ...string) Names[E] {
	return Names[E]{typeName: typeName, names: names}
}

func (n Names[E]) known(v E) bool { return int(v) < len(n.names) && n.names[v] != "" }

// String returns the text of v, or one such as "State(9)" if v is unknown.
func (n Names[E]) String(v E) string {
	if !n.known(v) {
		return fmt.Sprintf("%s(%d)", n.typeName, uint8(v))
	}
	return n.names[v]
}

// Check returns an error that wraps cause if v is unknown.
func (n Names[E]) Check(v E, cause error) error {
	if !n.known(v) {
		return fmt.Errorf("%w: unknown %s", cause, n.String(v))
	}
	return nil
}

// Marshal returns the text of v, or the error of Check.
func (n Names[E]) Marshal(v E, cause error) ([]byte, error) {
	if err := n.Check(v, cause); err != nil {
		return nil, err
	}
	return []byte(n.names[v]), nil
}

// Unmarshal sets v to the value with this text in any letter case, or returns an error that wraps
// cause and lists the names.
func (n Names[E]) Unmarshal(v *E, text []byte, cause error) error {
	for i, name := range n.names {
		if name != "" && strings.EqualFold(name, string(text)) {
			*v = E(i)
			return nil
		}
	}
	choices := strings.TrimPrefix(strings.Join(n.names, ", "), ", ") // the value 0 may have no name
	return fmt.Errorf("%w: unknown %s %.20q: choose from %s", cause, n.typeName, text, choices)
}

// UnmarshalStored is Unmarshal for a type that users have stored as numbers, so it also reads a known number.
func (n Names[E]) UnmarshalStored(v *E, text []byte, cause error) error {
	if number, err := strconv.ParseUint(string(text), 10, 8); err == nil && n.known(E(number)) {
		*v = E(number)
		return nil
	}
	return n.Unmarshal(v, text, cause)
}

// UnmarshalStoredJSON is UnmarshalStored for a JSON value, in quotes or bare. For null it changes nothing.
func (n Names[E]) UnmarshalStoredJSON(v *E, data []byte, cause error) error {
	var text string
	switch {
	case string(data) == "null":
		return nil
	case bytes.HasPrefix(data, []byte("{")):
		return fmt.Errorf("%w: an object is no %s (if a struct embeds %[2]s, give that field a name)",
			cause, n.typeName)
	case json.Unmarshal(data, &text) == nil:
		data = []byte(text)
	}
	return n.UnmarshalStored(v, data, cause)
}
