package minesweeper

import (
	"iter"
	"slices"
	"sort"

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
	from, to    int32 // in history.runs; past its length after an undo
	undoneFlips int32 // how many lie past the length of the game's flips
	ending      State // if Over, the game entered or left this state
}

// newHistory has room for a typical first reveal.
func newHistory() history { return history{runs: make([]run, 0, 32)} }

func (h *history) emptied() history { return history{steps: h.steps[:0], runs: h.runs[:0]} }

func (h *history) clone() history {
	return history{steps: slices.Clone(h.steps), runs: slices.Clone(h.runs)}
}

// A move calls begin, then touch for each run that it changes, then commit.
func (h *history) begin() { h.latest = change{from: int32(len(h.runs)), to: int32(len(h.runs))} }

func (h *history) touch(start, end int) { h.runs = append(h.runs, run{int32(start), int32(end)}) }

func (h *history) commit(action Action, cell int, oldMarks byte, after State) {
	h.latest.to, h.latest.ending = int32(len(h.runs)), after
	h.steps = append(h.steps, step{int32(cell), h.latest.to - h.latest.from, action, oldMarks})
}

// pop removes the last step, which left the game in the given state.
func (h *history) pop(after State) (step, []run) {
	s, all := h.steps[len(h.steps)-1], h.runs
	h.latest = change{from: int32(len(all)) - s.runs, to: int32(len(all)), ending: after}
	h.steps, h.runs = h.steps[:len(h.steps)-1], all[:h.latest.from]
	return s, all[h.latest.from:]
}

// flip is a cell that gained or lost a mine just before a step. Every rule that moves mines does it by these.
type flip struct{ step, cell int32 }

// flip adds or removes the mine of cell i, as part of the move that is about to be made.
func (g *Game) flip(i int) {
	g.toggleMine(i)
	g.flips = append(g.flips, flip{int32(len(g.history.steps)), int32(i)})
}

func (g *Game) toggleMine(i int) {
	g.countFlag(i, -1)
	if g.grid.Cells[i]&grid.Mine != 0 {
		g.grid.RemoveMine(i)
	} else {
		g.grid.AddMine(i)
	}
	g.countFlag(i, +1)
}

// flipsOf returns the flips of one step.
func (g *Game) flipsOf(step int) []flip {
	start := func(step int) int {
		return sort.Search(len(g.flips), func(i int) bool { return int(g.flips[i].step) >= step })
	}
	return g.flips[start(step):start(step+1)]
}

// Undo takes back the latest move, even one that won or lost, and returns it,
// or false if there is none. It costs what the move cost. To redo, [Game.Apply]
// the move.
//
// Mines that the move had moved go back. So undoing the first reveal makes the
// game [Ready] again, with the mines where they were laid.
func (g *Game) Undo() (Move, bool) {
	if len(g.history.steps) == 0 {
		return Move{}, false
	}
	s, runs := g.history.pop(g.state)
	if s.action.opens() {
		g.cover(runs)
	} else {
		g.setMarks(int(s.cell), s.oldMarks)
	}
	g.state = Playing
	if g.opened == 0 {
		g.state = Ready
	}
	for last := len(g.flips) - 1; last >= 0 && int(g.flips[last].step) == len(g.history.steps); last-- {
		g.toggleMine(int(g.flips[last].cell))
		g.flips = g.flips[:last]
		g.history.latest.undoneFlips++
	}
	g.referee.forgetPast(len(g.history.steps))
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
	// The next move would overwrite these.
	runs, flips := slices.Clone(h.runs[len(h.runs):max(int(latest.to), len(h.runs))]), slices.Clone(g.undoneFlips())
	return func() {
		for len(h.steps) > steps {
			g.Undo()
		}
		h.runs, h.latest = append(h.runs, runs...)[:len(h.runs)], latest
		g.flips = append(g.flips, flips...)[:len(g.flips)]
	}
}

func (g *Game) undoneFlips() []flip { return g.flips[len(g.flips):][:g.history.latest.undoneFlips] }

// atStart returns a copy of g with every move taken back, and with plain rules, for redo.
func (g *Game) atStart() *Game {
	start := g.Clone()
	for len(start.history.steps) > 0 {
		start.Undo()
	}
	start.rules = g.rules.plain()
	return start
}

// redo makes the next of the moves that the original has made, with the mines that it moved.
func (g *Game) redo(original *Game) error {
	step := len(g.history.steps)
	for _, f := range original.flipsOf(step) {
		g.flip(int(f.cell))
	}
	return g.Apply(original.moveOf(original.history.steps[step]))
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
		undone := g.undoneFlips()
		for _, r := range g.history.runs[latest.from:latest.to] {
			row, col := cells.RowCol(int(r.start))
			for n, cell := range cells.Cells[r.start:r.end] {
				comesBelow := latest.ending.Over() && shownByEnding(cell, int(r.start)+n, latest.ending, undone)
				if !comesBelow && !yield(Pos{row, col + n}, face(cell, state)) {
					return
				}
			}
		}
		if !latest.ending.Over() {
			return
		}
		for row := range cells.Rows {
			for col, cell := range cells.Row(row) {
				if shownByEnding(cell, cells.Index(row, col), latest.ending, undone) && !yield(Pos{row, col}, face(cell, state)) {
					return
				}
			}
		}
	}
}

// shownByEnding reports whether the end of the game alone changes the face of cell i. A loss
// showed the mines as they lay before the undone flips, which for a losing move are in rising order.
func shownByEnding(cell byte, i int, ending State, undone []flip) bool {
	if ending == Won { // every flag is right and stays
		return cell&grid.Blocked == 0
	}
	if len(undone) > 0 && isFlipped(i, undone) {
		cell ^= grid.Mine
	}
	kind := cell & (grid.Blocked | grid.Mine)
	return kind == grid.Mine || kind == grid.Flag
}

func isFlipped(i int, flips []flip) bool {
	_, found := slices.BinarySearchFunc(flips, i, func(f flip, i int) int { return int(f.cell) - i })
	return found
}
