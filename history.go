package minesweeper

import (
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// history is the moves of a game and the cells that each touched.
type history struct {
	steps  []step
	runs   []run // of all the steps, in order
	latest change
}

// step is one move.
type step struct {
	cell     int32
	runs     int32 // how many are this move's
	action   Action
	oldMarks byte
}

// run is the cells of one row from start up to end.
type run struct{ start, end int32 }

// change is what the latest move or undo did.
type change struct {
	from, to int   // in history.runs; past its length after an undo
	ending   State // if Over, the game entered or left this state
}

// newHistory has room for a typical first reveal.
func newHistory() history { return history{runs: make([]run, 0, 32)} }

func (h *history) emptied() history { return history{steps: h.steps[:0], runs: h.runs[:0]} }

func (h *history) clone() history {
	return history{steps: slices.Clone(h.steps), runs: slices.Clone(h.runs)}
}

// A move calls begin, then touch for each run that it changes, then commit.
func (h *history) begin() { h.latest = change{from: len(h.runs), to: len(h.runs)} }

func (h *history) touch(start, end int) { h.runs = append(h.runs, run{int32(start), int32(end)}) }

func (h *history) commit(action Action, cell int, oldMarks byte, after State) {
	h.latest.to, h.latest.ending = len(h.runs), after
	h.steps = append(h.steps, step{int32(cell), int32(h.latest.to - h.latest.from), action, oldMarks})
}

// pop removes the last step, which left the game in the given state.
func (h *history) pop(after State) (step, []run) {
	s, all := h.steps[len(h.steps)-1], h.runs
	h.latest = change{from: len(all) - int(s.runs), to: len(all), ending: after}
	h.steps, h.runs = h.steps[:len(h.steps)-1], all[:h.latest.from]
	return s, all[h.latest.from:]
}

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

// Changed yields, once each and in no set order, the cells whose face the
// latest successful move or undo changed, those of a win or a loss included. A
// UI that draws only these is always right. Finish the loop before the next move.
//
// It is empty for a game that is new, reset, cloned or loaded. A refused move
// leaves it as it was.
func (g *Game) Changed() iter.Seq2[Pos, Cell] {
	return func(yield func(Pos, Cell) bool) {
		if g.veil == nil {
			return
		}
		cells, latest, state := g.grid, g.history.latest, g.state
		for _, r := range g.history.runs[latest.from:latest.to] {
			row, col := cells.RowCol(int(r.start))
			for n, cell := range cells.Cells[r.start:r.end] {
				if !shownByEnding(cell, latest.ending) && !yield(Pos{row, col + n}, face(cell, state)) {
					return
				}
			}
		}
		if !latest.ending.Over() {
			return
		}
		for row := range cells.Rows {
			for col, cell := range cells.Row(row) {
				if shownByEnding(cell, latest.ending) && !yield(Pos{row, col}, face(cell, state)) {
					return
				}
			}
		}
	}
}

// shownByEnding reports whether the end of the game alone changes a cell's face.
func shownByEnding(cell byte, ending State) bool {
	switch ending {
	case Won: // every flag is right and stays
		return cell&grid.Blocked == 0
	case Lost:
		kind := cell & (grid.Blocked | grid.Mine)
		return kind == grid.Mine || kind == grid.Flag
	default:
		return false
	}
}
