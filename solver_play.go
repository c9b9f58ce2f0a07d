package minesweeper

import (
	"context"
	"slices"

	"github.com/minesweeper/minesweeper/internal/guess"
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
// first reveal is protected, so the risk of that one assumes not. Nor does it tell the [Luck].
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

// Play plays g on from where it stands until it is won or lost, guessing as
// [Solver.Hint] would. It opens in a corner, or at row 3, column 3 with
// [OpeningStart], and sets flags only if the win rule needs them.
//
// Afterwards [Game.Moves] lists what it did, and [Game.Changed] covers its last
// move alone. If ctx ends first, Play takes its moves back. It makes only needed guesses, so with
// any [Luck] but the plain one it wins whenever its first reveal survives and the board can be counted.
func (s *Solver) Play(ctx context.Context, g *Game) error {
	v := g.View()
	if err := s.load(ctx, &v); err != nil {
		return err
	}
	restore := g.checkpoint()
	err := s.playOut(ctx, g)
	if err != nil {
		restore()
	}
	return err
}

func (s *Solver) playOut(ctx context.Context, g *Game) (err error) {
	if g.state == Ready && g.Start() == OpeningStart {
		err = s.open(ctx, g, min(3, g.Rows()-1), min(3, g.Cols()-1))
	} else if g.state == Ready {
		err = s.open(ctx, g, 0, 0)
	}
	for err == nil && !g.state.Over() && g.SafeLeft() > 0 {
		var next guess.Choice
		if next, err = s.engine.guesser.Next(); err == nil {
			err = s.open(ctx, g, next.At.Row, next.At.Col)
		}
	}
	for n := 0; err == nil && !g.state.Over(); n++ { // only mines are left, and the rule wants them flagged
		if row, col := n/g.Cols(), n%g.Cols(); g.At(row, col).Covered() {
			err = g.SetMark(row, col, Flag)
		}
	}
	return err
}

// open reveals a cell, flagged or not, and tells the engine what that showed.
func (s *Solver) open(ctx context.Context, g *Game, row, col int) error {
	if g.At(row, col) == Flagged {
		if err := g.SetMark(row, col, NoMark); err != nil || g.state.Over() {
			return err
		}
	}
	if err := g.reveal(ctx, row, col); err != nil {
		return err
	}
	return s.showChanges(g)
}

// showChanges tells the engine the numbers that a reveal or a chord has just shown.
func (s *Solver) showChanges(g *Game) error {
	if g.state.Over() {
		return nil
	}
	for p, cell := range g.Changed() {
		if err := s.engine.logic.Show(position.Place(p), int(cell-Open0)); err != nil {
			return err
		}
	}
	return nil
}
