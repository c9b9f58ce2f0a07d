// Package deal lays boards that logic alone clears. It tries random ones, repairs
// them, or packs the mines away. docs/solver.md explains the method.
package deal

import (
	"context"
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

const (
	// dealtCells bounds the cells of all the random boards that are tried before
	// one is repaired. It allows 400 expert boards, of which more than one in
	// twenty is solvable from any cell.
	dealtCells = 400 * 16 * 30

	// countedNumbers is the longest frontier that is counted. Combining regions is
	// quadratic, so a longer one is as good as stuck.
	countedNumbers = 2000

	// The budget of each way to find a board. Past it, the next way is tried.
	dealWork        = 100_000_000
	dealWorkPerCell = 1000
	workPerMine     = 500_000 // in place of dealWork, where a grade is ordered: see Order.Size
)

// dealer looks for a board that logic clears. It knows the mines, and tells logic
// only the numbers of cells that are proven safe.
type dealer struct {
	order  Order
	logic  *logic.Solver
	pos    *position.Position // logic's
	meter  *budget.Meter      // logic's
	rng    *rand.Rand
	prover proof.Prover
	judge  *Judge

	mined   Mines
	allowed []int32 // the cells that may hold a mine
	laid    int
	opened  int
	hardest proof.Grade // of the steps so far
	toil    int         // grows with their number and their grades

	reserve int64 // with less work left than this, only single numbers are used
	evenly  bool  // repairs steer towards an even spread
}

// Deal finds a board that has a zero at the first cell, and that logic clears from
// there, and calls lay with the row-major number of each mine.
// Its errors are [budget.ErrExceeded] and that of the context.
func Deal(ctx context.Context, o Order, lay func(n int)) error {
	d, err := newDealer(ctx, o)
	if err == nil {
		err = d.search()
	}
	if err != nil {
		return err
	}
	return d.mined.Each(d.pos, lay)
}

// Mend changes a board wherever logic is stuck, until it is as ordered, and reports whether it came to be.
// It charges its work to m, and takes no more than that has left.
func Mend(ctx context.Context, m *budget.Meter, o Order, mines Mines) (found bool, err error) {
	d, err := newDealer(ctx, o)
	if err != nil {
		return false, err
	}
	d.mined = mines
	d.laid = o.Mines
	defer m.Add(d.meter)
	return budget.Run(d.meter, m.Left(), d.mend)
}

func newDealer(ctx context.Context, o Order) (*dealer, error) {
	l := new(logic.Solver)
	if err := l.Start(ctx); err != nil {
		return nil, err
	}
	d := &dealer{order: o, logic: l, rng: o.Rand(), judge: NewJudge(ctx, o)}
	d.pos, d.meter = l.Table()
	if err := d.restart(); err != nil {
		return nil, err
	}
	d.mined = make(Mines, len(d.pos.Cells))
	d.allowed = make([]int32, 0, d.order.Cells())
	return d, d.pos.EachStrip(func(n, i, length int) {
		for j := range length {
			if d.order.isAllowed(position.Place{Row: n / o.Cols, Col: n%o.Cols + j}) {
				d.allowed = append(d.allowed, int32(i+j))
			}
		}
	})
}

// way is a way to find a board, with its budget.
type way struct {
	find func() (bool, error)
	work int64
}

// search tries the ways to find a board, those that give the best boards first.
func (d *dealer) search() error {
	limit := d.order.Budget()
	rejectLimit := limit
	if d.order.Size() > 2 { // a rare board with few mines is soonest found by chance
		rejectLimit = max(limit, dealWork)
	}
	ways := []way{
		{find: d.reject, work: rejectLimit},
		{find: d.repairBest, work: limit},
		{find: d.pack, work: limit},
	}
	for _, way := range ways {
		found, err := budget.Run(d.meter, way.work, way.find)
		if found || budget.IsFatal(err) {
			return err
		}
	}
	return budget.ErrExceeded
}

// draw returns a random allowed cell, other than the n that the last n draws gave.
func (d *dealer) draw(n int) int {
	other := n + d.rng.IntN(len(d.allowed)-n)
	d.allowed[n], d.allowed[other] = d.allowed[other], d.allowed[n]
	return int(d.allowed[n])
}
