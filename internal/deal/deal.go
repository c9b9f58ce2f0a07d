// Package deal lays boards that logic alone clears. It is the only part of the
// solver that holds mines. docs/solver.md explains the method.
package deal

import (
	"errors"
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/internal/logic"
	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/proof"
	"github.com/minesweeper/minesweeper/internal/work"
)

const (
	// dealtCells bounds the cells of all the random boards that are tried before
	// one is repaired. It allows 400 expert boards, of which more than one in
	// twenty is solvable from any cell.
	dealtCells = 400 * 16 * 30

	// countedNumbers is the longest frontier that is counted. Combining regions is
	// quadratic, so a longer one is as good as stuck.
	countedNumbers = 2000

	// The budget of each way to find a board.
	dealWork        = 100_000_000
	dealWorkPerCell = 1000
)

// AnyGrade orders a board of whatever difficulty.
const AnyGrade proof.Grade = 0

// Order says which board to deal. The mines must fit outside the first cell's neighbourhood.
type Order struct {
	Rows, Cols, Mines int
	First             position.Place
	Seed              int64
	Grade             proof.Grade // of the hardest step, or AnyGrade
}

// dealer looks for a board that logic clears. It knows the mines, and tells logic
// only the numbers of cells that are proven safe.
type dealer struct {
	order  Order
	logic  *logic.Solver
	pos    *position.Position // logic's
	meter  *work.Meter        // logic's
	rng    *rand.Rand
	prover proof.Prover

	mined   []uint8 // by cell, 0 or 1
	allowed []int32 // the cells that may hold a mine
	laid    int
	opened  int
	hardest proof.Grade // of the steps so far

	reserve int64 // with less work left than this, only single numbers are used
	evenly  bool  // repairs steer towards an even spread
}

// Deal finds a board that has a zero at the first cell, and that logic clears from
// there, and calls lay with the row-major number of each mine. It works in l, which
// must be started. Its errors are [work.ErrBudget] and that of the context.
func Deal(l *logic.Solver, o Order, lay func(n int)) error {
	d, err := newDealer(l, o)
	if err == nil {
		err = d.search()
	}
	if err != nil {
		return err
	}
	return d.pos.EachStretch(func(n, i, length int) {
		for j, mined := range d.mined[i : i+length] {
			if mined != 0 {
				lay(n + j)
			}
		}
	})
}

func newDealer(l *logic.Solver, o Order) (*dealer, error) {
	d := &dealer{order: o, logic: l}
	d.pos, d.meter = l.Table()
	d.rng = rand.New(rand.NewPCG(uint64(o.Seed), uint64(o.Seed)*0x9e3779b97f4a7c15))
	if err := d.restart(); err != nil {
		return nil, err
	}
	d.mined, d.allowed = make([]uint8, len(d.pos.Cells)), make([]int32, 0, d.cells())
	return d, d.pos.EachStretch(func(n, i, length int) {
		for j := range length {
			if max(abs(n/o.Cols-o.First.Row), abs(n%o.Cols+j-o.First.Col)) > 1 {
				d.allowed = append(d.allowed, int32(i+j))
			}
		}
	})
}

func abs(n int) int { return max(n, -n) }

func (d *dealer) cells() int { return d.order.Rows * d.order.Cols }

// search tries the ways to find a board, those that give the best boards first.
func (d *dealer) search() error {
	for _, way := range []func() (bool, error){d.reject, d.repairBest, d.pack} {
		found := false
		err := d.meter.Within(dealWork+dealWorkPerCell*int64(d.cells()), func() (err error) {
			found, err = way()
			return err
		})
		if found || err != nil && !errors.Is(err, work.ErrBudget) {
			return err
		}
	}
	return work.ErrBudget
}

// draw returns a random allowed cell, other than the n that the last n draws gave.
func (d *dealer) draw(n int) int {
	other := n + d.rng.IntN(len(d.allowed)-n)
	d.allowed[n], d.allowed[other] = d.allowed[other], d.allowed[n]
	return int(d.allowed[n])
}
