package deal

import (
	"errors"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

const changeWork = 200

var errWalledIn = errors.New("safe cells are walled in")

// repairBest repairs a few random boards, and keeps the one with the fewest buried
// mines. Those touch no safe cell, and so are no part of the puzzle.
func (d *dealer) repairBest() (found bool, err error) {
	const minesPerBuried = 40
	if min(d.order.Rows, d.order.Cols) < 3 { // any mine is a wall or a 50/50
		return false, nil
	}
	var best []uint8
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
		buried := 0
		for i, mined := range d.mined {
			if mined != 0 && !slices.ContainsFunc(d.pos.Step[:], func(step int) bool { return d.isSafe(i + step) }) {
				buried++
			}
		}
		if buried < fewest {
			best, fewest = slices.Clone(d.mined), buried
		}
	}
	copy(d.mined, best)
	return best != nil, nil
}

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
	const (
		// After these, or a quarter of the budget, it uses single numbers alone. One that
		// has been used has no unknown cell left, so no change can spoil it.
		countedPlays = 24
		evenPlays    = 60 // a nearly full board has no even spread that logic clears
		patience     = 40 // plays that may come no nearer the total
	)
	d.reserve = 0
	if d.order.Grade <= proof.Single { // else single numbers would make it too easy
		d.reserve = d.meter.Left() * 3 / 4
	}
	first := 0
	if d.isNearlyFull() && d.order.Grade <= proof.Single {
		first = evenPlays
	}
	for play, nearest, last := first, math.MaxInt, max(first, countedPlays)+patience; play < last; play++ {
		d.evenly = play < evenPlays
		if play >= countedPlays && d.order.Grade <= proof.Single {
			d.reserve = math.MaxInt64
		}
		clean, err := d.playAndMend()
		miss := abs(d.laid - d.order.Mines)
		if errors.Is(err, errWalledIn) {
			return false, nil
		} else if err != nil {
			return false, err
		}
		if clean && miss == 0 {
			if d.hardest < d.order.Grade {
				return d.harden()
			}
			if found, err := d.isHardEnough(); found || err != nil || !d.untangle() {
				return found, err
			}
			continue
		}
		if !d.hasWorkToSpare() && miss < nearest-nearest/8 {
			nearest, last = miss, play+patience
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

// untangle changes a cell of each step that the judge found too long to argue, and reports whether there was one.
func (d *dealer) untangle() bool {
	for _, at := range d.judge.tangles {
		i := d.pos.Index(at)
		d.laid += 1 - 2*int(d.mined[i])
		d.mined[i] ^= 1
	}
	return len(d.judge.tangles) > 0
}

// fillWalledIn lays a mine in each safe cell that is left, if a grade is ordered and they are few. They were
// abandoned in planting, or the total proved a far cell safe and a change has walled it in.
func (d *dealer) fillWalledIn() error {
	if d.order.Grade == AnyGrade || d.order.Cells()-d.laid-d.opened > 8+d.order.Cells()/100 {
		return errWalledIn
	}
	for i, c := range d.pos.Cells {
		if c.Is == position.Unknown && d.mined[i] == 0 {
			d.mined[i] = 1
			d.laid++
		}
	}
	return nil
}

// simplify makes the unknown cells around some number all safe or all mines. Of a
// few numbers it takes the one that changes least, and best evens out the mines.
func (d *dealer) simplify(frontier []int32) {
	const tries = 16
	var best position.Cluster
	to, least := uint8(0), math.MaxInt
	for range tries {
		i := frontier[d.rng.IntN(len(frontier))]
		c, excess := d.pos.Cells[i], d.excess(int(i))
		around := d.pos.Among(i)
		for mined, added := range [...]int{-int(c.Need), c.Among.Count() - int(c.Need)} {
			cost := 4*(abs(added)+abs(d.laid+added-d.order.Mines)) + added*excess
			if cost < least && (mined == 0 || d.mayFill(around)) {
				best, to, least = around, uint8(mined), cost
			}
		}
	}
	for i := range d.pos.Members(best) {
		if added := int(to) - int(d.mined[i]); added != 0 {
			d.mined[i] = to
			d.laid += added
			d.pos.AddMines(i, added)
		}
	}
}

// balance adds or removes mines until there are as many as wanted, or it has tried
// every cell. Of a few random cells it changes the one that best evens them out.
func (d *dealer) balance() error {
	const tries = 8
	added := 1
	if d.laid > d.order.Mines {
		added = -1
	}
	for n := 0; d.laid != d.order.Mines && n < len(d.allowed); {
		best := 0
		for found := 0; found < tries && n < len(d.allowed); n++ {
			if i := d.draw(n); int(d.mined[i]) == (1-added)/2 && d.mayFlip(i) {
				found++
				if best == 0 || added*d.excess(i) < added*d.excess(best) {
					best = i
				}
			}
			if err := d.meter.Spend(budget.Task); err != nil {
				return err
			}
		}
		if best != 0 {
			d.mined[best] ^= 1
			d.laid += added
		}
	}
	return nil
}

// excess returns how many more mines lie within two steps of cell i than its
// share, or 0 once an even spread is given up.
func (d *dealer) excess(i int) int {
	if !d.evenly {
		return 0
	}
	at, cells, mines := d.pos.Place(i), 0, 0
	for row := max(at.Row-2, 0); row < min(at.Row+3, d.pos.Rows); row++ {
		for col := max(at.Col-2, 0); col < min(at.Col+3, d.pos.Cols); col++ {
			cells++
			mines += int(d.mined[d.pos.Index(position.Place{Row: row, Col: col})])
		}
	}
	return mines - int(int64(cells)*int64(d.order.Mines)/int64(d.order.Cells()))
}
