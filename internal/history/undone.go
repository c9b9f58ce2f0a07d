package history

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// Undone is the reveals and chords that were taken back, the next to redo first. It is for games whose mines move:
// with it a move that is made again moves the same mines, whatever a solver would decide now.
//
// It never changes, so games may share one. A nil *Undone is empty.
type Undone struct {
	Move  Identity
	Flips []int      // the cells that gained or lost a mine before the move
	Runs  []grid.Run // that it opened
	Later *Undone
}

// Identity tells moves apart that start from the same open cells.
type Identity struct {
	Cell int32
	// Around has a bit for each neighbour that a chord opens, which depends on the flags. It is 0 for a reveal.
	Around uint8
}

// StartsWith reports whether a move is the next to redo.
func (u *Undone) StartsWith(move Identity) bool { return u != nil && u.Move == move }

// After returns what is left to redo once the first move has been made again, and has opened some runs. If flags
// have made those differ, the later moves were decided for another position, and nothing is left.
func (u *Undone) After(runs []grid.Run) *Undone {
	if u == nil || !slices.Equal(u.Runs, runs) {
		return nil
	}
	return u.Later
}
