package minesweeper

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

// viewJSON has pointers where a reader must tell a missing field from a zero.
type viewJSON struct {
	Rows      int             `json:"rows"`
	Cols      int             `json:"cols"`
	Mines     *int            `json:"mines"`
	MinesLeft *int            `json:"minesLeft"`
	State     *State          `json:"state"`
	Cells     json.RawMessage `json:"cells"` // read a row at a time, so that the first bad one ends it
}

// MarshalJSON writes the view with a string for each row:
//
//	{"rows":2,"cols":3,"mines":1,"minesLeft":1,"state":"playing","cells":["01.","01."]}
func (v View) MarshalJSON() ([]byte, error) {
	minesLeft, state := v.MinesLeft(), v.State()
	cells, err := json.Marshal(strings.Split(v.String(), "\n")[1:])
	if err != nil {
		return nil, err
	}
	return json.Marshal(viewJSON{v.rows, v.cols, &v.mines, &minesLeft, &state, cells})
}

// UnmarshalJSON reads what MarshalJSON writes. The fields minesLeft and state may
// be left out, but must otherwise agree with the cells. A fault is [ErrFormat],
// and leaves v as it was, as does null.
func (v *View) UnmarshalJSON(data []byte) error {
	var j *viewJSON
	if err := json.Unmarshal(data, &j); err != nil {
		return jsonError(err)
	}
	if j == nil {
		return nil
	}
	read, err := j.view()
	switch {
	case err != nil:
		return err
	case j.State != nil && *j.State != read.State():
		return fmt.Errorf(`%w: "state" is %v, but the cells say %v`, ErrFormat, *j.State, read.State())
	case j.MinesLeft != nil && *j.MinesLeft != read.MinesLeft():
		return fmt.Errorf(`%w: "minesLeft" is %d, but the cells say %d`, ErrFormat, *j.MinesLeft, read.MinesLeft())
	}
	*v = read
	return nil
}

func (j *viewJSON) view() (View, error) {
	if j.Mines == nil {
		return View{}, fmt.Errorf(`%w: "mines" is missing`, ErrFormat)
	}
	if err := checkSize(j.Rows, j.Cols, *j.Mines, ErrFormat); err != nil {
		return View{}, err
	}
	rows := json.NewDecoder(bytes.NewReader(j.Cells))
	if start, _ := rows.Token(); start != json.Delim('[') {
		return View{}, fmt.Errorf(`%w: "cells" must be a list of rows`, ErrFormat)
	}
	cells := make([]Cell, 0, min(j.Rows*j.Cols, len(j.Cells)))
	var text string
	for row := range j.Rows {
		if !rows.More() {
			return View{}, fmt.Errorf(`%w: "rows" is %d, but "cells" has %d`, ErrFormat, j.Rows, row)
		}
		text = ""
		if err := rows.Decode(&text); err != nil {
			return View{}, jsonError(fmt.Errorf(`row %d of "cells": %w`, row, err))
		}
		for col, symbol := range text {
			cell := strings.IndexRune(cellSymbols, symbol)
			if cell < 0 {
				return View{}, fmt.Errorf("%w: %q is not a cell", errorAt(ErrFormat, row, col), symbol)
			}
			cells = append(cells, Cell(cell))
		}
		if len(text) != j.Cols {
			return View{}, fmt.Errorf(`%w: "cols" is %d, but this row has %d`, errorAt(ErrFormat, row, min(len(text), j.Cols)), j.Cols, len(text))
		}
	}
	if rows.More() {
		return View{}, fmt.Errorf(`%w: "rows" is %d, but "cells" has more`, ErrFormat, j.Rows)
	}
	if n, why := badCell(cells); n >= 0 {
		return View{}, fmt.Errorf("%w: %s", errorAt(ErrFormat, n/j.Cols, n%j.Cols), why)
	}
	return viewOf(j.Rows, j.Cols, *j.Mines, cells), nil
}

// jsonError cuts an error short, because it may quote a number of any length.
func jsonError(err error) error { return fmt.Errorf("%w: %.150w", ErrFormat, err) }
