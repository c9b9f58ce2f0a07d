package minesweeper

import (
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// Action is the kind of a move.
type Action uint8

// The actions. The zero Action is none of them.
const (
	ActionReveal   Action = iota + 1 // Reveal
	ActionChord                      // Chord
	ActionFlag                       // SetMark with Flag
	ActionQuestion                   // SetMark with Question
	ActionUnmark                     // SetMark with NoMark
)

var actionNames = enum[Action]{"Action", []string{"", "reveal", "chord", "flag", "question", "unmark"}}

// String returns "reveal", "chord", "flag", "question" or "unmark".
func (a Action) String() string { return actionNames.name(a) }

// MarshalText returns the action's name, or [ErrFormat] for an unknown value.
func (a Action) MarshalText() ([]byte, error) { return actionNames.marshal(a) }

// UnmarshalText reads an action's name, in any letter case. Other text is [ErrFormat].
func (a *Action) UnmarshalText(text []byte) error { return actionNames.unmarshal(a, text) }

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

// Changed yields, once each and in no set order, the cells whose face the
// latest successful move or undo changed, those of a win or a loss included. A
// UI that draws only these is always right. Finish the loop before the next move.
//
// It is empty for a game that is new, reset, cloned or loaded. A refused move
// leaves it as it was.
func (g *Game) Changed() iter.Seq2[Pos, Cell] {
	return func(yield func(Pos, Cell) bool) {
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
