package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"path"
	"regexp"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// file is a save, an MBF file, a position or a layout. Pasted text has no name.
type file struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

type importRequest struct {
	file
	Odds bool `json:"odds"` // it is to be analysed, so a finished game is taken as it stood
}

type imported struct {
	board
	Restarted bool `json:"restarted"` // the file had a finished position, and this is its board from the start
}

func importFile(ctx context.Context, solver *minesweeper.Solver, in importRequest) (imported, error) {
	g, v, err := in.read()
	sampled := err == nil && g == nil
	if sampled {
		g, err = playOn(ctx, solver, v)
	}
	if err != nil {
		return imported{}, err
	}
	restarted := v.State().Over()
	if hasOnlyMinesLeft := v.State() == minesweeper.Playing && v.SafeLeft() == 0; hasOnlyMinesLeft && !in.Odds {
		if g, err = fromLayout(g.Layout()); err != nil {
			return imported{}, err
		}
		sampled, restarted = false, true
	}
	b, err := describe(g)
	b.Sampled = sampled
	if err == nil && in.Odds {
		err = b.addOdds(ctx, solver)
	}
	return imported{board: b, Restarted: restarted}, err
}

// read returns the position in a file, if it has one, and its game, if it tells its mines.
func (in importRequest) read() (g *minesweeper.Game, v minesweeper.View, err error) {
	ext := strings.ToLower(path.Ext(in.Name))
	if ext == ".sav" || bytes.HasPrefix(in.Data, []byte("MSWP")) {
		g, err = game{Save: in.Data}.load()
		if err == nil && in.Odds && g.State() == minesweeper.Lost {
			g.Undo()
		}
		return g, v, err
	}
	layout, err := minesweeper.ReadMBF(bytes.NewReader(in.Data))
	if err != nil && ext != ".mbf" && ext != ".abf" {
		return in.readText()
	}
	if err == nil {
		g, err = fromLayout(layout)
	}
	return g, v, err
}

func (in importRequest) readText() (g *minesweeper.Game, v minesweeper.View, err error) {
	layout, layoutErr := minesweeper.ParseLayout(string(in.Data))
	v, err = minesweeper.ParseView(string(in.Data))
	if err == nil && v.State() == minesweeper.Won && layoutErr != nil { // it shows all its mines, so they do not fit
		return nil, v, positionError{error: fmt.Errorf("%w: %w", minesweeper.ErrContradiction, layoutErr), view: v}
	}
	if err == nil && in.Odds && v.State().Over() {
		v = asItStood(v)
		if v.State().Over() { // it has no covered cell
			return nil, v, positionError{error: errSolved, view: v}
		}
	}
	switch inPlay := err == nil && !v.State().Over(); {
	case inPlay && layoutErr == nil:
		g, err = fromView(v, layout)
	case inPlay:
	case layoutErr == nil:
		g, err = fromLayout(layout)
	case err == nil:
		err = errors.New("this position is already over, and does not show all its mines")
	default:
		err = in.whyUnreadable(layoutErr)
	}
	return g, v, err
}

var errSolved = errors.New("every safe cell is open, so there is nothing left to find")

// asItStood takes from a finished view what its end has added.
func asItStood(v minesweeper.View) minesweeper.View {
	var cells []minesweeper.Cell
	for _, c := range v.All() {
		switch {
		case c == minesweeper.WrongFlag:
			c = minesweeper.Flagged
		case c == minesweeper.Mine || c == minesweeper.Exploded:
			c = minesweeper.Hidden
		case c == minesweeper.Flagged && v.State() == minesweeper.Won:
			c = minesweeper.Hidden
		}
		cells = append(cells, c)
	}
	stood, _ := minesweeper.NewView(v.Rows(), v.Cols(), v.Mines(), cells) // its size and its cells are sound
	return stood
}

// cellsOnly matches the rows of a position, with a number among them.
var cellsOnly = regexp.MustCompile(`^[\s,;".?0-8HhFf@]*[1-8][\s,;".?0-8HhFf@]*$`)

// whyUnreadable names what a player is likely to have brought, or else gives the reader's error.
func (f file) whyUnreadable(err error) error {
	kind := http.DetectContentType(f.Data)
	switch {
	case strings.HasPrefix(kind, "image/"):
		return errors.New("that is a picture, and pictures cannot be read. Enter the position in the editor")
	case !strings.HasPrefix(kind, "text/"):
		return errors.New("that file is not text, MBF or a save. If it is a picture, enter the position in the editor")
	case cellsOnly.Match(f.Data):
		return errors.New("this position does not say how many mines it has. " +
			"Add a first line of columns, rows and mines, such as 9x9x10, or paste it into the editor")
	case !isMostlyRows(f.Data):
		return errors.New("that is not a board. A board has a line for each row, with * for a mine and . for a safe " +
			"cell. A position starts with a line such as 9x9x10, and its rows have numbers, and H for a covered cell")
	}
	return err
}

var likeARow = regexp.MustCompile(`^[\s\x{FEFF},;".?!*@×\dHhFfMmXx]+$`)

// isMostlyRows reports whether at least half of the lines could belong to a board, so that the reader's error will
// help. Text in UTF-16 counts too, since the error names that.
func isMostlyRows(text []byte) bool {
	rows, others := 0, 0
	for line := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == '\r' || r == '\n' }) {
		if likeARow.Match(line) {
			rows++
		} else {
			others++
		}
	}
	return rows >= others || bytes.Contains(text, []byte{0})
}

func fromLayout(l minesweeper.Layout) (*minesweeper.Game, error) {
	if err := checkSize(l.Rows(), l.Cols()); err != nil {
		return nil, err
	}
	return minesweeper.FromLayout(l)
}

func fromView(v minesweeper.View, l minesweeper.Layout) (*minesweeper.Game, error) {
	if err := checkSize(v.Rows(), v.Cols()); err != nil {
		return nil, err
	}
	return minesweeper.FromView(v, l)
}

// playOn gives a position mines that fit it.
func playOn(ctx context.Context, solver *minesweeper.Solver, v minesweeper.View) (*minesweeper.Game, error) {
	if err := checkSize(v.Rows(), v.Cols()); err != nil {
		return nil, err
	}
	layouts, err := solver.Sample(ctx, v, rand.Int64(), 1)
	if errors.Is(err, minesweeper.ErrContradiction) {
		return nil, positionError{error: err, view: v}
	} else if err != nil {
		return nil, err
	}
	return minesweeper.FromView(v, layouts[0])
}

func exportPosition(_ context.Context, in game) (file, error) {
	g, err := in.load()
	if err != nil {
		return file{}, err
	}
	var text bytes.Buffer
	err = g.View().WriteMine(&text)
	return file{Name: "position.mine", Data: text.Bytes()}, err
}
