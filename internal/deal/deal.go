// Package deal lays boards that logic alone clears. It is the only part of the
// solver that holds mines. docs/solver.md explains the method.
package deal

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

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
	workPerMine     = 500_000 // in place of dealWork, where a grade is ordered: see size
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
	judge  judge

	mined   []uint8 // by cell, 0 or 1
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
// Its errors are [work.ErrBudget] and that of the context.
func Deal(ctx context.Context, o Order, lay func(n int)) error {
	d, err := newDealer(ctx, new(logic.Solver), o)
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

func newDealer(ctx context.Context, l *logic.Solver, o Order) (*dealer, error) {
	if err := l.Start(ctx); err != nil {
		return nil, err
	}
	d := &dealer{order: o, logic: l, judge: judge{ctx: ctx, mostLines: mostLines}}
	d.pos, d.meter = l.Table()
	d.rng = rand.New(rand.NewPCG(uint64(o.Seed), uint64(o.Seed)*0x9e3779b97f4a7c15))
	if err := d.restart(); err != nil {
		return nil, err
	}
	d.mined, d.allowed = make([]uint8, len(d.pos.Cells)), make([]int32, 0, d.cells())
	return d, d.pos.EachStretch(func(n, i, length int) {
		for j := range length {
			if d.isAllowed(position.Place{Row: n / o.Cols, Col: n%o.Cols + j}) {
				d.allowed = append(d.allowed, int32(i+j))
			}
		}
	})
}

func abs(n int) int { return max(n, -n) }

// isAllowed reports whether a cell of the board may hold a mine.
func (d *dealer) isAllowed(at position.Place) bool {
	return max(abs(at.Row-d.order.First.Row), abs(at.Col-d.order.First.Col)) > 1
}

func (d *dealer) cells() int { return d.order.Rows * d.order.Cols }

func (d *dealer) safeCells() int { return d.cells() - d.order.Mines }

// size is how much of a puzzle the board can be: its mines or, if they are fewer, the other cells that could
// hold one. Budgets go by it, so that a board with no room for a hard step is soon refused. It is at most 200.
func (d *dealer) size() int { return min(d.order.Mines, len(d.allowed)-d.order.Mines, 200) }

// way is a way to find a board, with its budget.
type way struct {
	find func() (bool, error)
	work int64
}

// search tries the ways to find a board, those that give the best boards first.
func (d *dealer) search() error {
	budget := dealWork + dealWorkPerCell*int64(d.cells())
	if d.order.Grade != AnyGrade {
		budget = workPerMine*int64(d.size()+2) + dealWorkPerCell*int64(d.cells())
	}
	ways := []way{{d.reject, budget}, {d.repairBest, budget}, {d.pack, budget}}
	if d.size() > 2 { // a rare board with few mines is soonest found by chance
		ways[0].work = max(budget, dealWork)
	}
	if d.order.Grade > proof.Single && d.size() > 0 {
		ways = slices.Insert(ways, 0, way{d.plant, 4*budget + 3*stopWork[d.order.Grade]*int64(d.order.Mines)})
	}
	for _, way := range ways {
		found := false
		err := d.meter.Within(way.work, func() (err error) {
			found, err = way.find()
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
