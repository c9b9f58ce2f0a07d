package minesweeper

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/minesweeper/minesweeper/internal/format/boardfile"
	"github.com/minesweeper/minesweeper/internal/grid"
)

// ParseView reads a view from text, such as that of [Game.String] or a .mine file of JSMinesweeper:
//
//	4x2x2
//	01F.
//	01..
//
// The header is COLSxROWSxMINES, with the columns first. MINES is the total, including flagged mines. It is
// required, because the risks depend on it. Each further line is a row, with one character for each [Cell]. H, h
// and m also mean a hidden cell, and M and f a flag.
//
// It skips lines above the header and below the last row, blank lines and a byte-order mark. It also skips spaces,
// tabs, commas, semicolons and quotes around cells. Any line end will do.
//
// An error wraps [ErrFormat], and names the line and the column, counted from 1.
func ParseView(text string) (View, error) {
	p, err := boardfile.ReadPosition[Cell](text)
	return viewOf(p), because(ErrFormat, err)
}

// ParseLayout reads a layout from text, with one line for each row:
//
//	..*.
//	*...
//
// A mine is *, x, X, m or M. A safe cell is a dot, a 0, or the number of mines around it. It also reads these
// forms:
//
//   - a grid of only 0 and 1, in which each 1 is a mine
//   - a spreadsheet's export with no dot and no 0, in which an empty field is safe
//   - a board from Exercism, in which a space is safe, unless the text is also a board without its spaces
//   - the text of a view that shows every mine, as ?, m, M, F, @, * or X, which is how other programs save a
//     finished game
//
// It accepts the same separators, quotes and line ends as [ParseView]. But it refuses any line that is not a row,
// even a title, because that might be a row with a typing error. It also refuses blocks of equal size with empty lines
// between them, because they might be several boards.
//
// An error wraps [ErrFormat], and names the line and the column, counted from 1.
func ParseLayout(text string) (Layout, error) {
	l, err := boardfile.ReadLayout(text)
	return Layout{mines: l}, because(ErrFormat, err)
}

// ReadMBF reads a board file of Minesweeper X or JSMinesweeper, in their MBF format. It reads at most 128 KiB,
// which is the size of the largest such file. A wrong length or an impossible board is [ErrFormat]. An error from r
// is returned unchanged.
func ReadMBF(r io.Reader) (Layout, error) {
	data, err := boardfile.TakeMBF(r)
	if err != nil {
		return Layout{}, err
	}
	l, err := boardfile.ReadMBF(data)
	return Layout{mines: l}, because(ErrFormat, err)
}

// WriteMBF writes the layout in the format that [ReadMBF] reads. That format allows 1 to 255 rows and columns. For
// any other size it writes nothing, and returns [ErrFormat].
func (l Layout) WriteMBF(w io.Writer) error {
	data, err := boardfile.WriteMBF(l.mines)
	if err != nil {
		return because(ErrFormat, err)
	}
	_, err = w.Write(data)
	return err
}

// WriteMine writes the view for other programs, such as the analyser of JSMinesweeper. It writes the numbers, F for
// a flag, and H for any other covered cell. A lost game is written as it was before its mines were shown. Note that
// JSMinesweeper treats every flag as a mine.
//
// A [KnownMine] is also written as F, and a line below the rows lists the known mines. Other programs skip that
// line, and [ParseView] reads it.
//
// The zero View is [ErrFormat]. An error from w is returned unchanged.
func (v View) WriteMine(w io.Writer) error {
	if err := grid.CheckSize(v.rows, v.cols, v.mines); err != nil {
		return because(ErrFormat, err)
	}
	_, err := io.WriteString(w, v.position().ForeignText())
	return err
}

// viewJSON has pointers where a reader must tell a missing field from a zero.
type viewJSON struct {
	Rows      int             `json:"rows"`
	Cols      int             `json:"cols"`
	Mines     *int            `json:"mines"`
	MinesLeft *int            `json:"minesLeft"`
	State     *State          `json:"state"`
	Start     *Start          `json:"start,omitempty"`
	Luck      Luck            `json:"luck,omitempty"`
	Cells     json.RawMessage `json:"cells"`
}

// MarshalJSON writes the view with a string for each row:
//
//	{"rows":2,"cols":3,"mines":1,"minesLeft":1,"state":"playing","cells":["01.","01."]}
//
// The view of a [Ready] game also has its [Start], such as "start":"safe". A view has its [Luck], such as
// "luck":"strict", unless that is plain.
func (v View) MarshalJSON() ([]byte, error) {
	minesLeft, state := v.MinesLeft(), v.State()
	rows := strings.Split(v.String(), "\n")[1:] // without the header
	cells, err := json.Marshal(rows)
	if err != nil {
		return nil, err
	}
	j := viewJSON{Rows: v.rows, Cols: v.cols, Mines: &v.mines, MinesLeft: &minesLeft, State: &state, Cells: cells}
	j.Luck = v.luck
	if v.hasStart {
		j.Start = &v.start
	}
	return json.Marshal(j)
}

// UnmarshalJSON reads what MarshalJSON writes. The fields minesLeft, state, start and luck are optional. The
// first three must agree with the cells. Bad data is [ErrFormat]. After an error, or for null, v is unchanged.
func (v *View) UnmarshalJSON(data []byte) error {
	if v == nil {
		return errorEmbedded("View")
	}
	var j *viewJSON
	if err := json.Unmarshal(data, &j); err != nil {
		return because(ErrFormat, fmt.Errorf("%.150w", err)) // which may quote a number of any length
	}
	if j == nil {
		return nil
	}
	read, err := j.view()
	if err == nil {
		*v = read
	}
	return because(ErrFormat, err)
}

func (j *viewJSON) view() (View, error) {
	if j.Mines == nil {
		return View{}, errors.New(`"mines" is missing`)
	}
	p, err := boardfile.ReadRows[Cell](j.Rows, j.Cols, *j.Mines, j.Cells)
	if err != nil {
		return View{}, err
	}
	v := viewOf(p)
	v.luck = j.Luck
	switch {
	case j.State != nil && *j.State != v.State():
		return View{}, fmt.Errorf(`"state" is %v, but the cells say %v`, *j.State, v.State())
	case j.MinesLeft != nil && *j.MinesLeft != v.MinesLeft():
		return View{}, fmt.Errorf(`"minesLeft" is %d, but the cells say %d`, *j.MinesLeft, v.MinesLeft())
	case j.Start != nil && v.State() == Ready:
		v.start, v.hasStart = *j.Start, true
	case j.Start != nil && *j.Start != UnprotectedStart:
		return View{}, fmt.Errorf(`"start" is %v, but the first reveal has been made`, *j.Start)
	}
	return v, nil
}

// readStrictly reads the JSON of the named type, which has no field but its own.
func readStrictly[T any](typeName string, data []byte, into *T) error {
	err := boardfile.ReadStrictly(data, into)
	if err != nil && strings.HasPrefix(err.Error(), "json: unknown field") {
		err = fmt.Errorf("%w (if a struct embeds %s, give that field a name)", err, typeName)
	}
	return because(ErrFormat, err)
}

// errorEmbedded is for a nil receiver, which encoding/json passes for a struct that embeds a pointer.
func errorEmbedded(typeName string) error {
	return fmt.Errorf("%w: a struct that embeds *%s cannot be read from JSON: give that field a name",
		ErrFormat, typeName)
}
