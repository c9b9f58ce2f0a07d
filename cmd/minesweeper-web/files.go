package main

import (
	"bytes"
	"context"
	"errors"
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
	Odds bool `json:"odds"`
}

func importFile(ctx context.Context, solver *minesweeper.Solver, in importRequest) (board, error) {
	g, err := in.read(ctx, solver)
	if err != nil {
		return board{}, err
	}
	b, err := describe(g)
	if err == nil && in.Odds {
		err = b.addOdds(ctx, solver)
	}
	return b, err
}

func (f file) read(ctx context.Context, solver *minesweeper.Solver) (*minesweeper.Game, error) {
	ext := strings.ToLower(path.Ext(f.Name))
	if ext == ".sav" || bytes.HasPrefix(f.Data, []byte("MSWP")) {
		return game{Save: f.Data}.load()
	}
	layout, err := minesweeper.ReadMBF(bytes.NewReader(f.Data))
	if err == nil {
		return fromLayout(layout)
	} else if ext == ".mbf" || ext == ".abf" {
		return nil, err
	}
	layout, err = minesweeper.ParseLayout(string(f.Data))
	v, viewErr := minesweeper.ParseView(string(f.Data))
	switch inPlay := viewErr == nil && !v.State().Over(); {
	case inPlay && err == nil: // it tells its mines
		return fromView(v, layout)
	case inPlay:
		return playOn(ctx, solver, v)
	case err == nil:
		return fromLayout(layout)
	case viewErr == nil:
		return nil, errors.New("this position is already over, and does not show all its mines")
	}
	return nil, f.whyUnreadable(err)
}

// cellsOnly matches the rows of a position, with a number among them.
var cellsOnly = regexp.MustCompile(`^[\s,;".?0-8HhFf]*[1-8][\s,;".?0-8HhFf]*$`)

// whyUnreadable names what a player is likely to have brought, or else gives the reader's error.
func (f file) whyUnreadable(err error) error {
	switch {
	case strings.HasPrefix(http.DetectContentType(f.Data), "image/"):
		return errors.New("that is a picture, and pictures cannot be read. Enter the position in the editor")
	case cellsOnly.Match(f.Data):
		return errors.New("this position does not say how many mines it has. Add a first line of columns, rows and mines, such as 9x9x10, or paste it into the editor")
	}
	return err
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
		return nil, positionError{err, v}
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
	return file{"position.mine", text.Bytes()}, err
}
