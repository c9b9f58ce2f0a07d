package deal

import (
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// pack lays the mines along the edges of the board. That makes a dull game, but a
// board that is nearly full, or only two cells wide, may have no other.
func (d *dealer) pack() (found bool, err error) {
	const tries = 64
	d.reserve = 0
	for try := 0; try < min(tries, 1+d.randomBoards()) && !found && err == nil; try++ {
		if err = d.layEdges([...]float64{0.5, 0, 1}[try%3]); err == nil {
			found, err = d.isAsOrdered()
		}
	}
	return found, err
}

// layEdges shrinks a rectangle of safe cells, one random side at a time, until the
// mines are laid. While it has the choice, it takes a column with the given chance.
func (d *dealer) layEdges(columns float64) error {
	clear(d.mined)
	// By axis, rows then columns: the bounds of the rectangle, and the first cell.
	bounds := [2][2]int{{0, d.order.Rows - 1}, {0, d.order.Cols - 1}}
	first := [2]int{d.order.First.Row, d.order.First.Col}
	for d.laid = 0; d.laid < d.order.Mines; {
		axis, end := 0, d.rng.IntN(2)
		if d.rng.Float64() < columns {
			axis = 1
		}
		// A side that has reached the first cell's neighbourhood cannot move. Flipping the
		// end and the axis by turns visits the other three, of which one has room.
		for turn := 0; abs(bounds[axis][end]-first[axis]) <= 1; turn ^= 1 {
			axis, end = axis^turn, end^turn^1
		}
		var at [2]int
		at[axis] = bounds[axis][end]
		for at[1-axis] = bounds[1-axis][0]; at[1-axis] <= bounds[1-axis][1] && d.laid < d.order.Mines; at[1-axis]++ {
			d.mined[d.pos.Index(position.Place{Row: at[0], Col: at[1]})] = 1
			d.laid++
			if err := d.meter.Spend(budget.Touch); err != nil {
				return err
			}
		}
		bounds[axis][end] += 1 - 2*end
	}
	return nil
}
