package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/minesweeper/minesweeper"
)

// game is what the browser holds, and sends with each request.
type game struct {
	Save []byte                  `json:"save"`
	Deal *minesweeper.Difficulty `json:"deal"` // unless nil, the first reveal deals a board that needs no guess
}

func (h game) load() (*minesweeper.Game, error) {
	g := new(minesweeper.Game)
	if err := g.UnmarshalBinary(h.Save); err != nil {
		return nil, err
	}
	return g, checkSize(g.Rows(), g.Cols())
}

// startsSafely reports whether the next reveal is a first one that cannot lose, which a view does not tell.
func (h game) startsSafely(g *minesweeper.Game) bool {
	return g.State() == minesweeper.Ready && (h.Deal != nil || g.Start() != minesweeper.UnprotectedStart)
}

func checkSize(rows, cols int) error {
	if max(rows, cols) > maxSide {
		return fmt.Errorf("the board is %d×%d, but here a side may have at most %d cells", rows, cols, maxSide)
	}
	return nil
}

// size is a level by name, or else a custom board.
type size struct {
	Level string `json:"level"`
	Rows  int    `json:"rows"`
	Cols  int    `json:"cols"`
	Mines int    `json:"mines"`
}

func (s size) newGame() (*minesweeper.Game, error) {
	if s.Level != "" {
		var level minesweeper.Level
		if err := level.Set(s.Level); err != nil {
			return nil, err
		}
		return level.New(rand.Int64())
	}
	if err := checkSize(s.Rows, s.Cols); err != nil {
		return nil, err
	}
	return minesweeper.New(s.Rows, s.Cols, s.Mines, rand.Int64())
}

// playRequest takes a new game or a saved one, undoes so many moves, and then makes one.
type playRequest struct {
	game
	New  *size             `json:"new"`
	Undo int               `json:"undo"`
	Move *minesweeper.Move `json:"move"`
	Odds bool              `json:"odds"`
}

// board is a game as it now stands.
type board struct {
	Save         []byte                `json:"save"`
	View         minesweeper.View      `json:"view"`
	Moves        int                   `json:"moves"`
	StartsSafely bool                  `json:"startsSafely"`
	Odds         *minesweeper.Analysis `json:"odds"` // nil unless asked for, and if there are none to give
}

func play(ctx context.Context, solver *minesweeper.Solver, in playRequest) (board, error) {
	start := in.load
	if in.New != nil {
		start = in.New.newGame
	}
	g, err := start()
	if err != nil {
		return board{}, err
	}
	for ok := true; ok && in.Undo > 0; in.Undo-- {
		_, ok = g.Undo()
	}
	switch m := in.Move; {
	case m == nil:
	case len(g.Moves()) >= maxMoves:
		err = fmt.Errorf("a game may have at most %d moves", maxMoves)
	case in.Deal != nil && m.Action == minesweeper.ActionReveal && g.State() == minesweeper.Ready:
		err = solver.Deal(ctx, g, minesweeper.Pos{Row: m.Row, Col: m.Col}, rand.Int64(), *in.Deal)
	default:
		err = g.Apply(*m)
	}
	if err != nil {
		return board{}, err
	}
	b, err := describe(g, in.game)
	if err != nil || !in.Odds || b.StartsSafely || g.State().Over() {
		return b, err
	}
	if b.Odds, err = solver.Analyze(ctx, b.View); errors.Is(err, minesweeper.ErrTooComplex) { // the move still counts
		return b, nil
	}
	return b, err
}

func describe(g *minesweeper.Game, held game) (board, error) {
	save, err := g.MarshalBinary()
	return board{Save: save, View: g.View(), Moves: len(g.Moves()), StartsSafely: held.startsSafely(g)}, err
}
