package minesweeper

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/gridtext"
)

// View is what a player sees at one moment, and nothing else: it is what to send
// to a client. It never changes, so it is safe to copy and share. The zero View
// is a 0×0 board.
type View struct {
	rows, cols, mines int
	cells             []Cell
	tally             [OffBoard]int32 // of the cells, by face
}

// View returns what the player sees now. Later moves do not change it.
func (g *Game) View() View {
	cells := make([]Cell, 0, g.Rows()*g.Cols())
	for row := range g.Rows() {
		for _, cell := range g.grid.Row(row) {
			cells = append(cells, face(cell, g.state))
		}
	}
	return viewOf(g.Rows(), g.Cols(), g.mines, cells)
}

// viewOf keeps cells, which must all be faces that a board can show.
func viewOf(rows, cols, mines int, cells []Cell) View {
	v := View{rows: rows, cols: cols, mines: mines, cells: cells}
	for _, cell := range cells {
		v.tally[cell]++
	}
	return v
}

// NewView returns a view of a copy of cells, which run row by row; mines is the
// total, flagged or not. It does not check that any layout fits the numbers.
//
// It is [ErrInvalidConfig] if [New] would refuse the size, if cells has another
// length or holds a value that no board shows, or if it has a [Mine] or a
// [WrongFlag], which only a lost game shows, and no [Exploded].
func NewView(rows, cols, mines int, cells []Cell) (View, error) {
	if err := checkSize(rows, cols, mines, ErrInvalidConfig); err != nil {
		return View{}, err
	}
	if len(cells) != rows*cols {
		return View{}, fmt.Errorf("%w: %s for a %d×%d board", ErrInvalidConfig, english.Count(len(cells), "cell"), rows, cols)
	}
	if n, why := badCell(cells); n >= 0 {
		return View{}, fmt.Errorf("%w: %s", errorAt(ErrInvalidConfig, n/cols, n%cols), why)
	}
	return viewOf(rows, cols, mines, slices.Clone(cells)), nil
}

// badCell returns the first cell that no game could show and the reason, or -1.
func badCell(cells []Cell) (n int, why string) {
	lost := slices.Contains(cells, Exploded)
	for n, cell := range cells {
		if cell >= OffBoard {
			return n, fmt.Sprintf("no board shows %q", cell)
		}
		if cell >= Mine && !lost {
			return n, fmt.Sprintf(`only a lost game shows %q, and there is no "X"; a covered cell is "." and a flag "F"`, cell)
		}
	}
	return -1, ""
}

// Rows returns the board's height.
func (v View) Rows() int { return v.rows }

// Cols returns the board's width.
func (v View) Cols() int { return v.cols }

// Mines returns the number of mines, flagged or not.
func (v View) Mines() int { return v.mines }

// MinesLeft returns the mines minus the flags, right or wrong. It may be negative.
func (v View) MinesLeft() int { return v.mines - int(v.tally[Flagged]+v.tally[WrongFlag]) }

// SafeLeft returns the number of safe cells that are not yet open.
func (v View) SafeLeft() int { return max(len(v.cells)-v.mines-v.opened(), 0) }

func (v View) opened() (n int) {
	for _, cells := range v.tally[Open0 : Open8+1] {
		n += int(cells)
	}
	return n
}

// State follows from the cells: [Lost] if one has exploded, [Ready] if none is
// open, [Won] if the rest are as many as the mines and all flagged.
func (v View) State() State {
	switch opened := v.opened(); {
	case v.tally[Exploded] > 0:
		return Lost
	case opened == 0:
		return Ready
	case len(v.cells)-opened == v.mines && v.MinesLeft() == 0:
		return Won
	}
	return Playing
}

// At returns what a cell shows, or [OffBoard].
func (v View) At(row, col int) Cell {
	if !within(v.rows, v.cols, row, col) {
		return OffBoard
	}
	return v.cells[row*v.cols+col]
}

// All yields every cell, row by row.
func (v View) All() iter.Seq2[Pos, Cell] { return allCells(&v) }

// Neighbors yields the up to eight cells that touch a cell, row by row, and
// nothing for a cell off the board.
func (v View) Neighbors(row, col int) iter.Seq2[Pos, Cell] { return neighbors(&v, row, col) }

// String returns the position text that [ParseView] reads. Other programs may refuse or
// misread it: hand them [View.WriteMine].
func (v View) String() string { return positionText(&v, cellSymbols) }

// WriteMine writes position text as other programs read it: digits, F for a flag and H
// for any other cell, with a newline after each line. A lost game is written as it stood
// before its mines were shown. Beware that JSMinesweeper takes every flag for a mine.
//
// The zero View is [ErrFormat]; an error from w is returned as it is.
func (v View) WriteMine(w io.Writer) error {
	if err := checkSize(v.rows, v.cols, v.mines, ErrFormat); err != nil {
		return err
	}
	_, err := io.WriteString(w, positionText(&v, "HFH012345678HHF")+"\n")
	return err
}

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
				return View{}, fmt.Errorf("%w: %s is not a cell", errorAt(ErrFormat, row, col), gridtext.Describe(symbol))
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
