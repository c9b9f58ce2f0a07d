package deal

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Logic seldom gets past a wall of mines, so a board under repair never has one:
// its safe cells stay connected by king's moves.

// scatter lays the mines at random, or as many as a few rounds find room for.
func (d *dealer) scatter() error {
	const rounds = 8
	clear(d.mined)
	d.laid = 0
	for n := 0; n < rounds*len(d.allowed) && d.laid < d.order.Mines; n++ {
		if i := d.draw(n % len(d.allowed)); d.mined[i] == 0 && d.mayFlip(i) {
			d.mined[i] = 1
			d.laid++
		}
		if err := d.meter.Spend(budget.Task); err != nil {
			return err
		}
	}
	return nil
}

// mayFlip reports whether the safe cells are sure to stay connected if cell i gains or loses its mine.
func (d *dealer) mayFlip(i int) bool {
	var safe position.Sides
	for side, step := range &d.pos.Step {
		if d.isSafe(i + step) {
			safe |= 1 << side
		}
	}
	if safe == 0 {
		return false
	}
	return d.mined[i] != 0 || areConnected(safe)
}

// mayFill reports whether, with a mine in every cell of c, each safe cell still has a way to an open one.
func (d *dealer) mayFill(c position.Cluster) bool {
	filled := make([]int, 0, 8)
	for i := range d.pos.Members(c) {
		if d.mined[i] == 0 {
			d.mined[i] = 1
			filled = append(filled, i)
		}
	}
	wallsIn := slices.ContainsFunc(filled, d.hasWalledInNeighbour)
	for _, i := range filled {
		d.mined[i] = 0
	}
	return !wallsIn
}

func (d *dealer) hasWalledInNeighbour(i int) bool {
	for _, step := range &d.pos.Step {
		if d.isSafe(i+step) && !d.reachesOpen(i+step) {
			return true
		}
	}
	return false
}

// reachesOpen reports whether a short way over safe cells leads from cell i to an open one.
func (d *dealer) reachesOpen(i int) bool {
	const far = 32
	queue := append(make([]int, 0, far+8), i)
	for next := 0; next < len(queue) && len(queue) < far; next++ {
		if d.pos.Cells[queue[next]].Is == position.Open {
			return true
		}
		for _, step := range &d.pos.Step {
			if n := queue[next] + step; d.isSafe(n) && !slices.Contains(queue, n) {
				queue = append(queue, n)
			}
		}
	}
	return false
}

func (d *dealer) isSafe(i int) bool { return d.mined[i] == 0 && d.pos.Cells[i].Is != position.Outside }

// areConnected reports whether some neighbours of a cell reach each other without that cell.
func areConnected(neighbours position.Sides) bool {
	all := neighbours.Around()
	reached := all & -all
	for before := uint32(0); reached != before; {
		before = reached
		reached |= reached<<1 | reached>>1
		reached = (reached | reached<<5 | reached>>5) & all
	}
	return reached == all
}
