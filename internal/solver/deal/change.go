package deal

import (
	"math"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// untangle changes a cell of each step that the judge found too long to argue.
func (d *dealer) untangle() {
	for _, at := range d.judge.tangles {
		d.laid += d.mined.Flip(d.pos.Index(at))
	}
}

// fillWalledIn lays a mine in each safe cell that is left, if a grade is ordered and they are few. They were
// abandoned in planting, or the total proved a far cell safe and a change has walled it in.
func (d *dealer) fillWalledIn() error {
	safeLeft := d.order.Cells() - d.laid - d.opened
	if few := 8 + d.order.Cells()/100; d.order.Grade == AnyGrade || safeLeft > few {
		return errWalledIn
	}
	for i, c := range d.pos.Cells {
		if c.Is == position.Unknown && d.mined[i] == 0 {
			d.laid += d.mined.Flip(i)
		}
	}
	return nil
}

// simplify makes the unknown cells around some number all safe or all mines. Of a
// few numbers it takes the one that changes least, and best evens out the mines.
func (d *dealer) simplify(frontier []int32) {
	const tries = 16
	var best position.Cluster
	var bestMined uint8 // what its cells become
	least := math.MaxInt
	for range tries {
		i := frontier[d.rng.IntN(len(frontier))]
		around := d.pos.Among(i)
		need, excess := int(d.pos.Cells[i].Need), d.excess(int(i))
		if cost := d.costOfChange(-need, excess); cost < least {
			best, bestMined, least = around, 0, cost
		}
		if cost := d.costOfChange(around.Cells.Count()-need, excess); cost < least && d.mayFill(around) {
			best, bestMined, least = around, 1, cost
		}
	}
	for i := range d.pos.Members(best) {
		if d.mined[i] != bestMined {
			added := d.mined.Flip(i)
			d.laid += added
			d.pos.AddMines(i, added)
		}
	}
}

// costOfChange is low for a change that adds or removes few mines, nears their total and evens them out.
func (d *dealer) costOfChange(added, excess int) int {
	const perMine = 4
	miss := abs(d.laid + added - d.order.Mines)
	return perMine*(abs(added)+miss) + added*excess
}

// balance adds or removes mines until there are as many as wanted, or it has tried
// every cell. Of a few random cells it changes the one that best evens them out.
func (d *dealer) balance() error {
	const tries = 8
	isAdding := d.laid < d.order.Mines
	isBetter := func(i, than int) bool {
		if isAdding {
			return d.excess(i) < d.excess(than)
		}
		return d.excess(i) > d.excess(than)
	}
	drawn := 0
	for d.laid != d.order.Mines && drawn < len(d.allowed) {
		best := 0
		for found := 0; found < tries && drawn < len(d.allowed); drawn++ {
			i := d.draw(drawn)
			if isFree := d.mined[i] == 0; isFree == isAdding && d.mayFlip(i) {
				found++
				if best == 0 || isBetter(i, best) {
					best = i
				}
			}
			if err := d.meter.Spend(budget.Task); err != nil {
				return err
			}
		}
		if best != 0 {
			d.laid += d.mined.Flip(best)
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
	at := d.pos.Place(i)
	cells, mines := 0, 0
	for row := max(at.Row-2, 0); row < min(at.Row+3, d.pos.Rows); row++ {
		for col := max(at.Col-2, 0); col < min(at.Col+3, d.pos.Cols); col++ {
			cells++
			mines += int(d.mined[d.pos.Index(position.Place{Row: row, Col: col})])
		}
	}
	return mines - int(int64(cells)*int64(d.order.Mines)/int64(d.order.Cells()))
}
