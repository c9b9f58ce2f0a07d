package minesweeper

import (
	"context"
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
)

// Hint is a move to make next.
type Hint struct {
	Move  Move    `json:"move"`
	Risk  float64 `json:"risk"`  // the chance that the cell to be opened is a mine
	Exact bool    `json:"exact"` // false if the position was too complex, and Risk is an estimate
}

// Hint returns a move that [Game.Apply] accepts: a safe reveal if there is one,
// and else the guess that looks most likely to win the game, which is not always
// the safest. If that cell is flagged the move is [ActionUnmark]. If only mines
// are left it is [ActionFlag], with no risk.
//
// Where [Solver.Analyze] would give up, Hint plays what the parts of the board
// prove by themselves, and only then estimates. A view does not say whether the
// first reveal is protected, so the risk of that one assumes not.
//
// Each call reads the whole view, so a hint for every move of a large board is
// slow. There use [Solver.Play], or reveal all of [Analysis.SafeCells] at a time.
func (s *Solver) Hint(ctx context.Context, v View) (Hint, error) {
	if err := s.load(ctx, &v); err != nil {
		return Hint{}, err
	}
	unflagged := func(p position.Place) bool { return v.At(p.Row, p.Col) != Flagged }
	choice, found, err := s.engine.guesser.Advise(unflagged)
	switch {
	case err != nil:
		return Hint{}, s.public(err, &v)
	case !found:
		n := slices.IndexFunc(v.cells, func(c Cell) bool { return c == Hidden || c == Questioned })
		return Hint{Move{ActionFlag, n / v.cols, n % v.cols}, 0, true}, nil
	case !unflagged(choice.At):
		return Hint{Move{ActionUnmark, choice.At.Row, choice.At.Col}, choice.Risk, choice.Exact}, nil
	}
	return Hint{Move{ActionReveal, choice.At.Row, choice.At.Col}, choice.Risk, choice.Exact}, nil
}
