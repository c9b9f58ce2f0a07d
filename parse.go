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

// ParseView reads position text, the .mine format of JSMinesweeper: a header
// COLSxROWSxMINES, columns first, then a line for each row in the text of each
// [Cell]. As other programs write them, H, h and m are hidden cells and M and f flags.
//
// It skips lines above the header, notes below the last row, a byte-order mark,
// blank lines, and spaces, tabs, commas, semicolons and quotes around cells, and takes
// any line end. A fault is [ErrFormat] with its line and column, both from 1.
func ParseView(text string) (View, error) {
	p, err := boardfile.ReadPosition[Cell](text)
	return viewOf(p), because(ErrFormat, err)
}

// ParseLayout reads a line for each row, in which *, x, X, m or M is a mine, . or 0 is safe,
// and 1 to 8 is safe with that many mines around it. In a grid of only 0 and 1, each 1
// is a mine. In one with no . or 0 at all, as a spreadsheet saves it, an empty field is safe.
// So is a space, as Exercism writes boards, unless skipping the spaces gives a board too:
// then the text is refused.
//
// It is as tolerant of separators, quotes and line ends as [ParseView], but refuses any
// line that is not a row, even a title: it might be a mistyped row.
//
// It also reads position text that tells where every mine is, as ?, m, M, F, @, * or X:
// other programs save a finished game so. A fault is [ErrFormat] with its line and
// column, both from 1.
func ParseLayout(text string) (Layout, error) {
	l, err := boardfile.ReadLayout(text)
	return Layout{mines: l}, because(ErrFormat, err)
}

// ReadMBF reads a board in the MBF format of Minesweeper X and JSMinesweeper. It
// takes no more from r than the largest such file, 128 KiB. A wrong length or an
// impossible board is [ErrFormat]; an error from r is returned as it is.
func ReadMBF(r io.Reader) (Layout, error) {
	data, err := boardfile.TakeMBF(r)
	if err != nil {
		return Layout{}, err
	}
	l, err := boardfile.ReadMBF(data)
	return Layout{mines: l}, because(ErrFormat, err)
}

// WriteMBF writes the layout in the format that [ReadMBF] reads. That holds 1 to
// 255 rows and columns; any other size is [ErrFormat], and nothing is written.
func (l Layout) WriteMBF(w io.Writer) error {
	data, err := boardfile.WriteMBF(l.mines)
	if err != nil {
		return because(ErrFormat, err)
	}
	_, err = w.Write(data)
	return err
}

// WriteMine writes the position for other programs, such as the analyser of JSMinesweeper. It writes digits, F for
// a flag, and H for any other covered cell. A lost game is written as it was before its mines were shown.
// Note that JSMinesweeper takes every flag for a mine.
//
// A [KnownMine] is written as F too. A line below the rows lists the known mines. Other programs skip that line,
// and [ParseView] reads it.
//
// The zero View is [ErrFormat]. An error from w is returned as it is.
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
	Cells     json.RawMessage `json:"cells"`
}

// MarshalJSON writes the view with a string for each row:
//
//	{"rows":2,"cols":3,"mines":1,"minesLeft":1,"state":"playing","cells":["01.","01."]}
//
// The view of a [Ready] game also has its [Start], as a number.
func (v View) MarshalJSON() ([]byte, error) {
	minesLeft, state := v.MinesLeft(), v.State()
	rows := strings.Split(v.String(), "\n")[1:] // without the header
	cells, err := json.Marshal(rows)
	if err != nil {
		return nil, err
	}
	j := viewJSON{Rows: v.rows, Cols: v.cols, Mines: &v.mines, MinesLeft: &minesLeft, State: &state, Cells: cells}
	if v.hasStart {
		j.Start = &v.start
	}
	return json.Marshal(j)
}

// UnmarshalJSON reads what MarshalJSON writes. The fields minesLeft, state and start may
// be left out, but must otherwise agree with the cells. A fault is [ErrFormat],
// and leaves v as it was, as does null.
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
	switch {
	case j.State != nil && *j.State != v.State():
		return View{}, fmt.Errorf(`"state" is %v, but the cells say %v`, *j.State, v.State())
	case j.MinesLeft != nil && *j.MinesLeft != v.MinesLeft():
		return View{}, fmt.Errorf(`"minesLeft" is %d, but the cells say %d`, *j.MinesLeft, v.MinesLeft())
	case j.Start != nil && v.State() == Ready:
		v.start, v.hasStart = *j.Start, true
		return v, startNames.Check(v.start, ErrFormat)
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
