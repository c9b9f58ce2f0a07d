package minesweeper

import (
	"context"
	"fmt"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// Reveal opens a cell. If no mine is next to it, its neighbours open too, and so on. A flagged cell stays covered,
// even if the flag is wrong. A cell with a question mark opens like any other.
//
// Hitting a mine is not an error. Reveal returns nil, and the state becomes [Lost] if no life is left.
//
// The errors are checked in this order: [ErrGameOver], [ErrOutOfBounds], [ErrRevealed] and [ErrFlagged]. With
// [WithNoGuess], the first reveal may also return [ErrNoLayout].
func (g *Game) Reveal(row, col int) error { return g.reveal(context.Background(), row, col) }

func (g *Game) reveal(ctx context.Context, row, col int) error {
	if !g.canMove(row, col) {
		return g.whyNoMove(row, col)
	}
	i := g.grid.Index(row, col)
	switch cell := g.grid.Cells[i]; {
	case cell&grid.Open != 0:
		return errorAt(ErrRevealed, row, col)
	case cell&grid.Flag != 0:
		return errorAt(ErrFlagged, row, col)
	}
	if g.arbiter != nil {
		if err := g.consult(ctx, Move{ActionReveal, row, col}); err != nil {
			return err
		}
	}
	if g.state == Ready {
		g.protect(row, col)
		g.state, g.firstReveal = Playing, len(g.history.Steps)+1
	}
	g.history.Begin()
	g.open(i)
	g.finish(ActionReveal, i, 0)
	return nil
}

// Chord opens all the unflagged cells around a number, as both mouse buttons do in the classic game. The number
// must equal the flags and known mines around it. If a flag is wrong, the chord hits a mine. That costs one life,
// and the safe neighbours still open.
//
// The errors are checked in this order: [ErrGameOver], [ErrOutOfBounds] and [ErrCannotChord].
func (g *Game) Chord(row, col int) error { return g.chord(context.Background(), row, col) }

func (g *Game) chord(ctx context.Context, row, col int) error {
	if !g.canMove(row, col) {
		return g.whyNoMove(row, col)
	}
	i := g.grid.Index(row, col)
	around, flags, unblocked := g.grid.Around(i), 0, 0
	for _, n := range around {
		switch g.grid.Cells[n] & grid.Blocked {
		case grid.Flag, grid.Blocked: // the second is a known mine
			flags++
		case 0:
			unblocked++
		}
	}
	switch number, open := g.At(row, col).Number(); {
	case !open:
		return fmt.Errorf("%w is covered", errorAt(ErrCannotChord, row, col))
	case number != flags:
		return fmt.Errorf("%w shows %d, but the flags around it count %d",
			errorAt(ErrCannotChord, row, col), number, flags)
	case unblocked == 0:
		return fmt.Errorf("%w has no neighbour left to open", errorAt(ErrCannotChord, row, col))
	}
	if g.arbiter != nil {
		if err := g.consult(ctx, Move{ActionChord, row, col}); err != nil {
			return err
		}
	}
	g.history.Begin()
	for _, n := range around {
		if g.grid.Cells[n]&grid.Blocked == 0 {
			g.open(n)
		}
	}
	g.finish(ActionChord, i, 0)
	return nil
}

func (g *Game) canMove(row, col int) bool {
	return !g.state.Over() && grid.Within(g.Rows(), g.Cols(), row, col)
}

func (g *Game) whyNoMove(row, col int) error {
	if g.state.Over() {
		return errorOver(g.state)
	}
	return errorOffBoard(row, col, g.Rows(), g.Cols())
}

// open opens the unblocked cell i, and all that follows from it.
func (g *Game) open(i int) {
	switch cell := g.grid.Cells[i]; {
	case cell&grid.Mine != 0:
		g.grid.Cells[i] |= grid.Open
		g.history.Touch(i, i+1)
		g.state = Lost
	case cell&grid.Count != 0:
		g.openNumber(i)
	default:
		g.flood(i)
	}
}

func (g *Game) openNumber(i int) {
	g.grid.Cells[i] |= grid.Open
	g.history.Touch(i, i+1)
	g.opened++
}

// flood opens the area around the zero at i, a horizontal run of zeros at a
// time. Each run joins the history as it opens, and the history is the queue:
// there is no recursion, and no memory beyond what Changed and Undo need.
func (g *Game) flood(i int) {
	next, stride := len(g.history.Runs), g.grid.Stride()
	g.openZeros(i)
	for ; next < len(g.history.Runs); next++ {
		if r := g.history.Runs[next]; grid.IsZero(g.grid.Cells[r.Start]) {
			g.openSpan(int(r.Start)-1-stride, int(r.End)+1-stride)
			g.openSpan(int(r.Start)-1+stride, int(r.End)+1+stride)
		}
	}
}

// openSpan opens the cells from i to end, which all touch a zero and so are safe.
func (g *Game) openSpan(i, end int) {
	for i = g.grid.NextUnblocked(i, end); i < end; i = g.grid.NextUnblocked(i+1, end) {
		if grid.IsZero(g.grid.Cells[i]) {
			i = g.openZeros(i)
		} else {
			g.openNumber(i)
		}
	}
}

// openZeros opens the run of zeros through i and the number at each end, and
// returns the end of the run.
func (g *Game) openZeros(i int) int {
	start, end := g.grid.OpenZeros(i)
	g.history.Touch(start, end)
	g.opened += end - start
	if g.grid.Cells[start-1]&grid.Blocked == 0 {
		g.openNumber(start - 1)
	}
	if g.grid.Cells[end]&grid.Blocked == 0 {
		g.openNumber(end)
	}
	return end
}

// finish ends a move on cell i: it records the move, and sees whether the game is over.
func (g *Game) finish(action Action, i int, oldMarks byte) {
	g.history.Commit(byte(action), i, oldMarks)
	if g.undone != nil && action.opens() { // which has redone the first of them
		_, runs := g.history.Last()
		g.undone = g.undone.After(runs)
	}
	if g.state == Lost && int(g.hits) < g.rules.spareLives {
		g.spendLife()
	}
	if g.state == Playing && g.meetsWinRule() {
		g.state = Won
	}
	g.ending = g.state
}

// spendLife lets the game go on after the last move, by flagging the mines that it opened.
func (g *Game) spendLife() {
	g.state = Playing
	g.hits++
	_, runs := g.history.Last()
	for _, r := range runs {
		if cell := g.grid.Cells[r.Start]; cell&grid.Mine != 0 { // a mine is a run by itself
			g.setMarks(int(r.Start), cell&grid.Marks|grid.Flag)
		}
	}
}

func (g *Game) meetsWinRule() bool {
	cleared := g.SafeLeft() == 0
	if g.rules.winRule == WinByClearing {
		return cleared
	}
	flagged := g.flags == g.mines && g.rightFlags == g.mines
	if g.rules.winRule == WinByClearingOrFlagging {
		return cleared || flagged
	}
	return cleared && flagged
}
