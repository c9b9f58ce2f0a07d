package minesweeper

import (
	"context"
	"errors"
	"fmt"

	"github.com/minesweeper/minesweeper/internal/deal"
	"github.com/minesweeper/minesweeper/internal/logic"
	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// NoGuessLayout returns a layout that has a zero at first, and that logic alone
// clears from there: until the game is won, [Analysis.SafeCells] is never empty.
// Play it with [FromLayout]. Within one release the same arguments give the same
// layout; to keep a board, store the layout.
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
		return Layout{}, fmt.Errorf("%w: %w on a %d×%d board", ErrInvalidConfig, errorAt(ErrOutOfBounds, first.Row, first.Col), rows, cols)
	}
	span := func(at, size int) int { return min(at+2, size) - max(at-1, 0) }
	if most := rows*cols - span(first.Row, rows)*span(first.Col, cols); mines > most {
		return Layout{}, fmt.Errorf("%w: %w: %d mines, but a zero at the first cell leaves room for %d", ErrNoLayout, ErrInvalidConfig, mines, most)
	}
	var solver logic.Solver
	l := Layout{rows, cols, mines, newBitmap(rows * cols)}
	err := solver.Start(ctx)
	if err == nil {
		err = deal.Deal(&solver, deal.Order{Rows: rows, Cols: cols, Mines: mines, First: position.Place(first), Seed: seed}, l.bits.flip)
	}
	if errors.Is(err, work.ErrBudget) {
		err = fmt.Errorf("%w: every %d×%d board with %d mines that was tried needs a guess", ErrNoLayout, rows, cols, mines)
	}
	if err != nil {
		return Layout{}, err
	}
	return l, nil
}
