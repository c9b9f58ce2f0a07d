package main

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"path"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// file is a save, an MBF file, a position or a layout. Pasted text has no name.
type file struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

func importFile(ctx context.Context, solver *minesweeper.Solver, in file) (board, error) {
	g, err := in.read(ctx, solver)
	if err != nil {
		return board{}, err
	}
	return describe(g, game{})
}

func (f file) read(ctx context.Context, solver *minesweeper.Solver) (*minesweeper.Game, error) {
	ext := strings.ToLower(path.Ext(f.Name))
	if ext == ".sav" || bytes.HasPrefix(f.Data, []byte("MSWP")) {
		return game{Save: f.Data}.load()
	}
	layout, err := minesweeper.ReadMBF(bytes.NewReader(f.Data))
	if err != nil && ext != ".mbf" && ext != ".abf" {
		layout, err = minesweeper.ParseLayout(string(f.Data))
		v, viewErr := minesweeper.ParseView(string(f.Data))
		if viewErr == nil && !v.State().Over() {
			return playOn(ctx, solver, v)
		} else if viewErr == nil && err != nil {
			return nil, errors.New("this position is already over, and does not show all its mines")
		}
	}
	if err == nil {
		err = checkSize(layout.Rows(), layout.Cols())
	}
	if err != nil {
		return nil, err
	}
	return minesweeper.FromLayout(layout)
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

func exportPosition(_ context.Context, _ *minesweeper.Solver, in game) (file, error) {
	g, err := in.load()
	if err != nil {
		return file{}, err
	}
	var text bytes.Buffer
	err = g.View().WriteMine(&text)
	return file{"position.mine", text.Bytes()}, err
}
