// Package history is the log of a game: its moves, the cells that each one changed,
// and the mines that moved before it. Cells are named by their index in a grid.
package history

import (
	"slices"
	"sort"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// Log is the moves of a game. To record one, call Flip for each mine that it moves,
// then Begin, then Touch for the cells that it changes, then Commit.
type Log struct {
	Steps []Step
	Runs  []grid.Run // of all the steps, in order
	Flips []Flip     // likewise

	latest   int32    // the first run of the latest move
	isPopped bool     // a Pop has come after that move
	popped   *removed // by the latest Pop; nil before the first
}

// removed is what one step had in a Log.
type removed struct {
	runs  []grid.Run
	flips []Flip
}

// Step is one move.
type Step struct {
	Cell     int32
	runs     int32 // how many are this move's
	Action   byte
	OldMarks byte
}

// Flip is a cell that gained or lost a mine just before a step.
type Flip struct{ step, Cell int32 }

// New returns a Log with room for a typical first reveal.
func New() Log { return Log{Runs: make([]grid.Run, 0, 32)} }

// Emptied returns an empty Log that reuses the memory of l.
func (l *Log) Emptied() Log {
	return Log{Steps: l.Steps[:0], Runs: l.Runs[:0], Flips: l.Flips[:0], popped: l.popped}
}

// Clone returns a copy of l, in which nothing has just changed.
func (l *Log) Clone() Log {
	clone := Log{Steps: slices.Clone(l.Steps), Runs: slices.Clone(l.Runs), Flips: slices.Clone(l.Flips)}
	clone.Begin()
	return clone
}

// Flip records that cell i gains or loses a mine before the next step.
func (l *Log) Flip(i int) { l.Flips = append(l.Flips, Flip{step: int32(len(l.Steps)), Cell: int32(i)}) }

// Begin starts a move, which has changed nothing so far.
func (l *Log) Begin() {
	l.latest = int32(len(l.Runs))
	l.isPopped = false
}

// Touch records that the move changes the cells from start up to end.
func (l *Log) Touch(start, end int) {
	l.Runs = append(l.Runs, grid.Run{Start: int32(start), End: int32(end)})
}

// Commit ends a move on cell i.
func (l *Log) Commit(action byte, i int, oldMarks byte) {
	runs := int32(len(l.Runs)) - l.latest
	l.Steps = append(l.Steps, Step{Cell: int32(i), runs: runs, Action: action, OldMarks: oldMarks})
}

// Last returns the last step and its runs. There must be one.
func (l *Log) Last() (Step, []grid.Run) {
	s := l.Steps[len(l.Steps)-1]
	return s, l.Runs[len(l.Runs)-int(s.runs):]
}

// Pop removes the last step, and returns it. Latest then has its runs and flips.
func (l *Log) Pop() Step {
	s, runs := l.Last()
	l.Steps = l.Steps[:len(l.Steps)-1]
	kept := len(l.Flips)
	for kept > 0 && int(l.Flips[kept-1].step) == len(l.Steps) {
		kept--
	}
	l.notePopped(runs, l.Flips[kept:])
	l.Runs = l.Runs[:len(l.Runs)-len(runs)]
	l.Flips = l.Flips[:kept]
	return s
}

func (l *Log) notePopped(runs []grid.Run, flips []Flip) {
	if l.popped == nil {
		l.popped = new(removed)
	}
	l.popped.runs = append(l.popped.runs[:0], runs...)
	l.popped.flips = append(l.popped.flips[:0], flips...)
	l.isPopped = true
}

// Latest returns the runs of the latest move or undo and, after an undo, the flips that it removed.
func (l *Log) Latest() (runs []grid.Run, undone []Flip) {
	if l.isPopped {
		return l.popped.runs, l.popped.flips
	}
	return l.Runs[l.latest:], nil
}

// KeepLatest returns a function that makes Latest as it is now, once every later move has been popped.
func (l *Log) KeepLatest() (restore func()) {
	if !l.isPopped {
		latest := l.latest
		return func() { l.latest, l.isPopped = latest, false }
	}
	runs, flips := slices.Clone(l.popped.runs), slices.Clone(l.popped.flips)
	return func() { l.notePopped(runs, flips) }
}

// All yields each step with its runs, oldest first.
func (l *Log) All(yield func(Step, []grid.Run) bool) {
	runs := l.Runs
	for _, s := range l.Steps {
		if !yield(s, runs[:s.runs]) {
			return
		}
		runs = runs[s.runs:]
	}
}

// FlipsOf returns the flips of the step with the given index.
func (l *Log) FlipsOf(step int) []Flip {
	start := func(step int) int {
		return sort.Search(len(l.Flips), func(i int) bool { return int(l.Flips[i].step) >= step })
	}
	return l.Flips[start(step):start(step+1)]
}

// Has reports whether cell i is among some flips, whose cells must rise.
func Has(flips []Flip, i int) bool {
	_, found := slices.BinarySearchFunc(flips, i, func(f Flip, i int) int { return int(f.Cell) - i })
	return found
}
