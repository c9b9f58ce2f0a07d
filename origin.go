package minesweeper

import (
	"fmt"

	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/grid"
)

// FromView returns a game that stands at v, marks included, with the mines of l, which
// may come from [Solver.Sample]. The options are as for [FromLayout]. If v already
// meets the win rule, the game is [Won]. It has no moves, and [Game.Undo] stops at v.
//
// A finished view is [ErrGameOver]. A layout of another size or mine count, or one that
// does not fit an open cell, is [ErrContradiction].
func FromView(v View, l Layout, opts ...Option) (*Game, error) {
	if v.State().Over() {
		return nil, errorOver(v.State())
	}
	if v.rows != l.rows || v.cols != l.cols || v.mines != l.mines {
		return nil, fmt.Errorf("%w: the view is %d×%d with %s, but the layout %d×%d with %d",
			ErrContradiction, v.rows, v.cols, english.Count(v.mines, "mine"), l.rows, l.cols, l.mines)
	}
	g, err := FromLayout(l, opts...)
	if err != nil {
		return nil, err
	}
	o := newOrigin(len(v.cells))
	for n, cell := range v.cells {
		if shows := face(g.grid.Cells[g.grid.Nth(n)], Won); !cell.Covered() && cell != shows {
			return nil, fmt.Errorf("%w shows %v, which the layout does not fit", errorAt(ErrContradiction, n/v.cols, n%v.cols), cell)
		}
		o.set(n, min(cell, Open0))
	}
	g.startAt(o)
	return g, nil
}

// origin is where a game from FromView began, and never changes. It has two bits a cell, in
// row-major order from the lowest: Hidden, Flagged, Questioned, or Open0 for any open cell.
type origin []byte

func newOrigin(cells int) origin   { return make(origin, (cells+3)/4) }
func (o origin) at(n int) Cell     { return Cell(o[n/4] >> (n % 4 * 2) & 3) }
func (o origin) set(n int, c Cell) { o[n/4] |= byte(c) << (n % 4 * 2) }

// startAt puts a new game at o, which must open no mine.
func (g *Game) startAt(o origin) {
	g.origin = o
	for n := range g.Rows() * g.Cols() {
		switch i := g.grid.Nth(n); o.at(n) {
		case Flagged:
			g.setMarks(i, grid.Flag)
		case Questioned:
			g.setMarks(i, grid.Question)
		case Open0:
			g.grid.Cells[i] |= grid.Open
			g.opened++
			g.state = Playing
		}
	}
	if g.state == Playing && g.meetsWinRule() {
		g.state = Won
	}
}

// marksAtOrigin returns moves that would set the marks with which g began.
func (g *Game) marksAtOrigin() (moves []Move) {
	for n := range 4 * len(g.origin) {
		if action := [...]Action{Flagged: ActionFlag, Questioned: ActionQuestion, Open0: 0}[g.origin.at(n)]; action != 0 {
			moves = append(moves, Move{action, n / g.cols, n % g.cols})
		}
	}
	return moves
}
