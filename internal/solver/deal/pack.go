package deal

import (
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// pack lays the mines along the edges of the board. That makes a dull game, but a
// board that is nearly full, or only two cells wide, may have no other.
func (d *dealer) pack() (found bool, err error) {
	const mostTries = 64
	chancesOfAColumn := [...]float64{0.5, 0, 1} // taken by turns
	d.reserve = 0
	for try := range min(mostTries, 1+d.randomBoards()) {
		if err := d.layEdges(chancesOfAColumn[try%len(chancesOfAColumn)]); err != nil {
			return false, err
		}
		if found, err := d.isAsOrdered(); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

// side is one of the four sides of a rectangle.
type side struct {
	isColumn bool
	isFar    bool // the bottom or the right
}

// rectangle is the cells from first to last.
type rectangle struct{ first, last position.Place }

// cut returns one side of r, and what is left of r without it.
func (r rectangle) cut(s side) (strip, rest rectangle) {
	strip, rest = r, r
	switch s {
	case side{isColumn: false, isFar: false}:
		strip.last.Row = r.first.Row
		rest.first.Row++
	case side{isColumn: false, isFar: true}:
		strip.first.Row = r.last.Row
		rest.last.Row--
	case side{isColumn: true, isFar: false}:
		strip.last.Col = r.first.Col
		rest.first.Col++
	default:
		strip.first.Col = r.last.Col
		rest.last.Col--
	}
	return strip, rest
}

// touches reports whether r holds a cell or one of its neighbours.
func (r rectangle) touches(at position.Place) bool {
	return r.first.Row-1 <= at.Row && at.Row <= r.last.Row+1 && r.first.Col-1 <= at.Col && at.Col <= r.last.Col+1
}

// layEdges shrinks a rectangle of safe cells, one random side at a time, until the
// mines are laid. While it has the choice, it takes a column with the given chance.
func (d *dealer) layEdges(chanceOfAColumn float64) error {
	clear(d.mined)
	d.laid = 0
	safe := rectangle{last: position.Place{Row: d.order.Rows - 1, Col: d.order.Cols - 1}}
	for d.laid < d.order.Mines {
		isFar := d.rng.IntN(2) == 1
		isColumn := d.rng.Float64() < chanceOfAColumn
		// A side that has reached the first cell's neighbourhood cannot move, but one of the four has room.
		for _, s := range [...]side{
			{isColumn: isColumn, isFar: isFar},
			{isColumn: isColumn, isFar: !isFar},
			{isColumn: !isColumn, isFar: !isFar},
			{isColumn: !isColumn, isFar: isFar},
		} {
			if strip, rest := safe.cut(s); !strip.touches(d.order.First) {
				if err := d.fill(strip); err != nil {
					return err
				}
				safe = rest
				break
			}
		}
	}
	return nil
}

// fill lays mines in a rectangle, until it is full or all are laid.
func (d *dealer) fill(r rectangle) error {
	for row := r.first.Row; row <= r.last.Row; row++ {
		for col := r.first.Col; col <= r.last.Col; col++ {
			if d.laid == d.order.Mines {
				return nil
			}
			d.laid += d.mined.Flip(d.pos.Index(position.Place{Row: row, Col: col}))
			if err := d.meter.Spend(budget.Touch); err != nil {
				return err
			}
		}
	}
	return nil
}
