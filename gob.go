package minesweeper

import (
	"encoding/json"
	"errors"
)

// GobEncode lets [encoding/gob] send a View, with its [Start] and its [Luck].
func (v View) GobEncode() ([]byte, error) {
	if v.rows == 0 {
		return nil, nil
	}
	return v.MarshalJSON()
}

// GobDecode reads what GobEncode writes. Bad data is [ErrFormat], and leaves v unchanged.
func (v *View) GobDecode(data []byte) error {
	var read View
	if len(data) > 0 {
		if err := read.UnmarshalJSON(data); err != nil {
			return err
		}
		if read.rows == 0 {
			return because(ErrFormat, errors.New("the data holds no view"))
		}
	}
	*v = read
	return nil
}

type layoutGob struct {
	Rows  string `json:"rows"`
	Draws int64  `json:"draws,omitempty"`
}

// GobEncode lets [encoding/gob] send a Layout. One from [Solver.Sample] keeps its random numbers for [WithLuck].
func (l Layout) GobEncode() ([]byte, error) {
	if l.Rows() == 0 {
		return nil, nil
	}
	return json.Marshal(layoutGob{Rows: l.String(), Draws: l.draws})
}

// GobDecode reads what GobEncode writes. Bad data is [ErrFormat], and leaves l unchanged.
func (l *Layout) GobDecode(data []byte) error {
	var read Layout
	if len(data) > 0 {
		var sent layoutGob
		if err := readStrictly("Layout", data, &sent); err != nil {
			return err
		}
		if err := read.UnmarshalText([]byte(sent.Rows)); err != nil {
			return err
		}
		read.draws = sent.Draws
	}
	*l = read
	return nil
}
