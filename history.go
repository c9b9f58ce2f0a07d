package minesweeper

import (
	"slices"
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
