package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/minesweeper/minesweeper"
)

// order is a new game: a level by name, or else a custom board.
type order struct {
	Level string           `json:"level"` // or "", as in a board
	Rows  int              `json:"rows"`
	Cols  int              `json:"cols"`
	Mines int              `json:"mines"`
	Luck  minesweeper.Luck `json:"luck"`
	Lives *int             `json:"lives"`
}

func (o order) newGame() (*minesweeper.Game, error) {
	if o.Level != "" {
		var level minesweeper.Level
		if err := level.Set(o.Level); err != nil {
			return nil, err
		}
		o.Rows, o.Cols, o.Mines = level.Size()
	}
	if err := checkSize(o.Rows, o.Cols); err != nil {
		return nil, err
	}
	var lives minesweeper.Option
	if o.Lives != nil {
		lives = minesweeper.WithLives(*o.Lives)
	}
	return minesweeper.New(o.Rows, o.Cols, o.Mines, rand.Int64(), minesweeper.WithLuck(o.Luck), lives)
}

// checkDealable deals a copy of a new no-guess game, so that one which cannot start is refused before it replaces
// another.
func checkDealable(ctx context.Context, g *minesweeper.Game) error {
	difficulty, noGuess := g.NoGuess()
	if !noGuess || levelOf(g) != "" {
		return nil
	}
	centre, corner := revealAt(g.Rows()/2, g.Cols()/2), revealAt(0, 0)
	for _, first := range []minesweeper.Move{centre, corner} {
		if err := g.Clone().ApplyContext(ctx, first); !errors.Is(err, minesweeper.ErrNoLayout) {
			return err
		}
	}
	const advice = "try more cells, about one mine in five, or another difficulty"
	return fmt.Errorf("found no %v no-guess board of this size: %s", difficulty, advice)
}
