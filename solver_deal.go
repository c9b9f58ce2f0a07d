package minesweeper

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/deal"
	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/proof"
	"github.com/minesweeper/minesweeper/internal/work"
)

// Deal makes the first reveal of a game that needs no luck. It lays the mines of the
// [Ready] game g anew, so that first is a zero and logic alone clears the board from
// there, and reveals first. Unless d is [AnyDifficulty], [Solver.Walkthrough] will
// grade the board just d.
//
// A [Medium], [Hard] or [Evil] board is built to need steps of that difficulty again and
// again, from start to end; docs/performance.md says how often. That takes tens or
// hundreds of milliseconds on expert, and grows with the board. Such boards are not all
// equally likely. No step of one needs more than 20 lines.
//
// Afterwards g is as if it came from [FromLayout], with its win rule, its luck, its marks
// and that reveal. So a save of it keeps the first cell. Within one release the same
// arguments give the same board.
//
// The mines stay when [Game.Undo] takes that reveal back, and from any other first cell
// the game may be lost at once, or need a guess. For a game that people play, use
// [WithNoGuess], which lasts through undo, reset and saves.
//
// The errors are, in this order, [ErrGameOver], [ErrOutOfBounds], [ErrInvalidMove] for a
// game in play, [ErrFlagged], [ErrInvalidConfig] for an unknown d, and those of
// [NoGuessLayout]. A small or sparse board may have no layout of the harder kinds.
func (s *Solver) Deal(ctx context.Context, g *Game, first Pos, seed int64, d Difficulty) error {
	switch {
	case !g.canMove(first.Row, first.Col):
		return g.whyNoMove(first.Row, first.Col)
	case g.state != Ready:
		return fmt.Errorf("%w: only a game that is ready can be dealt, and this one is %v", ErrInvalidMove, g.state)
	case g.At(first.Row, first.Col) == Flagged:
		return errorAt(ErrFlagged, first.Row, first.Col)
	}
	if err := cmp.Or(difficultyNames.Check(d, ErrInvalidConfig), effortNames.Check(s.Effort, ErrInvalidConfig)); err != nil {
		return err
	}
	l, err := s.layout(ctx, g.order(first, seed, d))
	if err != nil {
		return err
	}
	dealt := l.game(rules{winRule: g.rules.winRule, luck: g.rules.luck})
	for _, m := range slices.Concat(g.marksAtOrigin(), g.Moves(), []Move{{ActionReveal, first.Row, first.Col}}) {
		if err := dealt.Apply(m); err != nil {
			return err
		}
	}
	*g = *dealt
	return nil
}

func (g *Game) order(first Pos, seed int64, d Difficulty) deal.Order {
	return deal.Order{Rows: g.rows, Cols: g.cols, Mines: g.mines, First: position.Place(first), Seed: seed, Grade: proof.Grade(d)}
}

// NoGuessLayout returns a layout that has a zero at first, and that logic alone
// clears from there: until the game is won, [Analysis.SafeCells] is never empty.
// Within one release the same arguments give the same layout.
//
// A layout does not remember its first cell. To start a game, or to choose a
// difficulty, use [WithNoGuess] or [Solver.Deal].
//
// At the three levels every such layout is equally likely. Where random boards
// are too seldom solvable it repairs one instead, and as a last resort packs the
// mines along the edges. If all that fails within a budget that grows with the
// board, it returns [ErrNoLayout], never an ordinary board.
//
// A size that [New] would refuse is [ErrInvalidConfig]. So is a first cell off
// the board, which is also [ErrOutOfBounds], and a mine count that leaves no room
// for the zero, which is also ErrNoLayout. It returns the context's error soon
// after that is done.
func NoGuessLayout(ctx context.Context, rows, cols, mines int, seed int64, first Pos) (Layout, error) {
	if err := checkSize(rows, cols, mines, ErrInvalidConfig); err != nil {
		return Layout{}, err
	}
	if !within(rows, cols, first.Row, first.Col) {
		return Layout{}, fmt.Errorf("%w: %w", ErrInvalidConfig, errorOffBoard(first.Row, first.Col, rows, cols))
	}
	return new(Solver).layout(ctx, deal.Order{Rows: rows, Cols: cols, Mines: mines, First: position.Place(first), Seed: seed})
}

func (s *Solver) layout(ctx context.Context, o deal.Order) (Layout, error) {
	span := func(at, size int) int { return min(at+2, size) - max(at-1, 0) }
	if most := o.Rows*o.Cols - span(o.First.Row, o.Rows)*span(o.First.Col, o.Cols); o.Mines > most {
		return Layout{}, fmt.Errorf("%w: %w: %s, but a zero at the first cell leaves room for %d", ErrNoLayout, ErrInvalidConfig, english.Count(o.Mines, "mine"), most)
	}
	s.prepare(o.Rows * o.Cols)
	l := Layout{o.Rows, o.Cols, o.Mines, newBitmap(o.Rows * o.Cols)}
	err := deal.Deal(ctx, s.engine.logic, o, l.bits.flip)
	if errors.Is(err, work.ErrBudget) {
		err = fmt.Errorf("%w: every %d×%d board with %s that was tried needs a guess", ErrNoLayout, o.Rows, o.Cols, english.Count(o.Mines, "mine"))
		if o.Grade != deal.AnyGrade {
			err = fmt.Errorf("%w or is not %v", err, Difficulty(o.Grade))
		}
	}
	if err != nil {
		return Layout{}, err
	}
	return l, nil
}
