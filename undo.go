package minesweeper

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// Undo takes back the latest move, even one that won or lost, and returns it,
// or false if there is none. It costs what the move cost. To redo, [Game.Apply]
// the move.
//
// Undoing the first reveal makes the game [Ready] again, with the mines back
// where they were laid.
func (g *Game) Undo() (Move, bool) {
	if len(g.history.steps) == 0 {
		return Move{}, false
	}
	s, runs := g.history.pop(g.state)
	if s.action == ActionReveal || s.action == ActionChord {
		g.cover(runs)
	} else {
		g.setMarks(int(s.cell), s.oldMarks)
	}
	g.state = Playing
	if g.opened == 0 {
		g.state = Ready
		g.unprotect()
	}
	return g.moveOf(s), true
}

func (g *Game) cover(runs []run) {
	for _, r := range runs {
		cells := g.grid.Cells[r.start:r.end]
		for i := range cells {
			cells[i] &^= grid.Open
		}
		if cells[0]&grid.Mine == 0 { // a mine is a run by itself
			g.opened -= len(cells)
		}
	}
}

// checkpoint returns a function that takes back every move made after this
// call, and restores Changed too.
func (g *Game) checkpoint() (restore func()) {
	h := &g.history
	steps, latest := len(h.steps), h.latest
	undone := slices.Clone(h.runs[len(h.runs):max(latest.to, len(h.runs))]) // the next move would overwrite these
	return func() {
		for len(h.steps) > steps {
			g.Undo()
		}
		h.runs, h.latest = append(h.runs, undone...)[:len(h.runs)], latest
	}
}

// atStart returns a copy of g with every move taken back.
func (g *Game) atStart() *Game {
	start := g.Clone()
	for len(start.history.steps) > 0 {
		start.Undo()
	}
	return start
}
