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
//
// What Pop removes stays in the spare capacity of the lists until the next move
// overwrites it. That is how Latest knows what an undo changed, without a copy.
type Log struct {
	Steps []Step
	Runs  []grid.Run // of all the steps, in order
	Flips []Flip     // likewise

	from, to int32 // the runs of the latest move or undo
	undone   int32 // how many flips the latest undo removed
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
func (l *Log) Emptied() Log { return Log{Steps: l.Steps[:0], Runs: l.Runs[:0], Flips: l.Flips[:0]} }

// Clone returns a copy of l, in which nothing has just changed.
func (l *Log) Clone() Log {
	return Log{Steps: slices.Clone(l.Steps), Runs: slices.Clone(l.Runs), Flips: slices.Clone(l.Flips)}
}

// Flip records that cell i gains or loses a mine before the next step.
func (l *Log) Flip(i int) { l.Flips = append(l.Flips, Flip{step: int32(len(l.Steps)), Cell: int32(i)}) }

// Begin starts a move, which has changed nothing so far.
func (l *Log) Begin() {
	l.from = int32(len(l.Runs))
	l.to = l.from
	l.undone = 0
}

// Touch records that the move changes the cells from start up to end.
func (l *Log) Touch(start, end int) {
	l.Runs = append(l.Runs, grid.Run{Start: int32(start), End: int32(end)})
}

// Commit ends a move on cell i.
func (l *Log) Commit(action byte, i int, oldMarks byte) {
	l.to = int32(len(l.Runs))
	l.Steps = append(l.Steps, Step{Cell: int32(i), runs: l.to - l.from, Action: action, OldMarks: oldMarks})
}

// Last returns the last step and its runs. There must be one.
func (l *Log) Last() (Step, []grid.Run) {
	s := l.Steps[len(l.Steps)-1]
	return s, l.Runs[len(l.Runs)-int(s.runs):]
}

// Pop removes the last step, and returns it. Latest then has its runs and flips.
func (l *Log) Pop() Step {
	s, flips := l.Steps[len(l.Steps)-1], len(l.Flips)
	l.Steps = l.Steps[:len(l.Steps)-1]
	l.from, l.to = int32(len(l.Runs))-s.runs, int32(len(l.Runs))
	l.Runs = l.Runs[:l.from]
	for len(l.Flips) > 0 && int(l.Flips[len(l.Flips)-1].step) == len(l.Steps) {
		l.Flips = l.Flips[:len(l.Flips)-1]
	}
	l.undone = int32(flips - len(l.Flips))
	return s
}

// Latest returns the runs of the latest move or undo and, after an undo, the flips that it removed.
func (l *Log) Latest() (runs []grid.Run, undone []Flip) {
	return l.Runs[l.from:l.to], l.Flips[len(l.Flips):][:l.undone]
}

// KeepLatest returns a function that makes Latest as it is now, once every later move has been popped.
func (l *Log) KeepLatest() (restore func()) {
	was := *l
	// What an undo removed lies past the ends of the lists, where later moves will overwrite it.
	runs := slices.Clone(l.Runs[len(l.Runs):max(int(l.to), len(l.Runs))])
	undone := slices.Clone(l.Flips[len(l.Flips):][:l.undone])
	return func() {
		l.Runs = append(l.Runs, runs...)[:len(l.Runs)]
		l.Flips = append(l.Flips, undone...)[:len(l.Flips)]
		l.from, l.to, l.undone = was.from, was.to, was.undone
	}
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
