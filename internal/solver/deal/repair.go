package deal

import (
	"errors"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

const changeWork = 200

var errWalledIn = errors.New("safe cells are walled in")

// repairBest repairs a few random boards, and keeps the one with the fewest buried
// mines. Those touch no safe cell, and so are no part of the puzzle.
func (d *dealer) repairBest() (found bool, err error) {
	const minesPerBuried = 40                // a board with no more buried mines than this is good enough
	if min(d.order.Rows, d.order.Cols) < 3 { // any mine is a wall or a 50/50
		return false, nil
	}
	var best Mines
	fewest := math.MaxInt
	for try := 0; try < d.repairTries(best != nil) && fewest > d.order.Mines/minesPerBuried; try++ {
		repaired, err := d.repair()
		if errors.Is(err, budget.ErrExceeded) {
			break
		} else if err != nil {
			return false, err
		}
		if !repaired {
			continue
		}
		if buried := d.buriedMines(); buried < fewest {
			best, fewest = slices.Clone(d.mined), buried
		}
	}
	copy(d.mined, best)
	return best != nil, nil
}

func (d *dealer) buriedMines() (n int) {
	for i, mined := range d.mined {
		leadsToSafe := func(step int) bool { return d.isSafe(i + step) }
		if mined != 0 && !slices.ContainsFunc(d.pos.Step[:], leadsToSafe) {
			n++
		}
	}
	return n
}

// The course of a repair, in plays.
const (
	// After countedPlays, or a quarter of the budget, it uses single numbers alone. One that
	// has been used has no unknown cell left, so no change can spoil it.
	countedPlays = 24
	evenPlays    = 60 // after these it gives up an even spread, which a nearly full board cannot have
	patience     = 40 // plays that may come no nearer the total of mines
)

// repairTries is more where a repair often fails or turns out too easy, until one is found.
func (d *dealer) repairTries(found bool) int {
	switch {
	case d.order.Grade != AnyGrade && !found:
		return min(3+d.boards(10*dealtCells), 200)
	case d.isNearlyFull() && found:
		return 0
	case d.isNearlyFull():
		return min(32, d.randomBoards())
	}
	return min(8, d.randomBoards())
}

// isNearlyFull reports whether the mines must lie in lumps. Then a repair gains nothing from a count or
// from an even spread, and one board buries about as many as another.
func (d *dealer) isNearlyFull() bool { return d.order.Mines > d.order.Cells()/8*5 }

// repair lays a board, plays it again and again, and changes it wherever logic is
// stuck, until one play needs no change. A change may spoil an earlier deduction,
// which is why only a clean play counts.
//
// A change adds or removes mines on the spot, steering towards the wanted total
// and an even spread. Moving them into the unknown instead would push them ahead
// of the player, into one lump.
func (d *dealer) repair() (bool, error) {
	if err := d.scatter(); err != nil {
		return false, err
	}
	return d.mend()
}

// mend is repair for the board as it lies.
func (d *dealer) mend() (bool, error) {
	singlesWillDo := d.order.Grade <= proof.Single // for another grade they would make the board too easy
	first := 0
	d.reserve = 0
	if singlesWillDo {
		d.reserve = d.meter.Left() * 3 / 4
		if d.isNearlyFull() {
			first = evenPlays
		}
	}
	nearest := math.MaxInt // that the mines have come to their total
	last := max(first, countedPlays) + patience
	for play := first; play < last; play++ {
		d.evenly = play < evenPlays
		if play >= countedPlays && singlesWillDo {
			d.reserve = math.MaxInt64
		}
		clean, err := d.playAndMend()
		if errors.Is(err, errWalledIn) {
			return false, nil
		} else if err != nil {
			return false, err
		}
		miss := abs(d.laid - d.order.Mines)
		if clean && miss == 0 {
			if d.hardest < d.order.Grade {
				return d.harden()
			}
			found, err := d.isHardEnough()
			if found || err != nil || len(d.judge.tangles) == 0 {
				return found, err
			}
			d.untangle()
			continue
		}
		if !d.hasWorkToSpare() && miss < nearest-nearest/8 {
			nearest = miss
			last = play + patience
		}
		if clean || !d.hasWorkToSpare() {
			if err := d.balance(); err != nil {
				return false, err
			}
		}
	}
	return false, nil
}

// playAndMend clears the board, and reports whether that took no change. The safe
// cells are connected, so wherever it is stuck there is a number to simplify.
func (d *dealer) playAndMend() (clean bool, err error) {
	clean, err = d.playFromStart()
	for cleared := clean; !cleared && err == nil; {
		// A long frontier gets many repairs for the price of one count.
		frontier := d.pos.Frontier()
		if len(frontier) == 0 {
			return false, d.fillWalledIn()
		}
		for range 1 + len(frontier)/64 {
			d.simplify(frontier)
			if err := d.meter.Spend(changeWork); err != nil {
				return false, err
			}
		}
		cleared, err = d.playOn()
	}
	return clean, err
}
