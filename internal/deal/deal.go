// Package deal lays boards that logic alone clears. It is the only part of the
// solver that holds mines.
package deal

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/internal/logic"
	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// The budget of a deal.
const (
	// dealtCells bounds the cells of all the random boards that are tried before
	// one is repaired. It allows 400 expert boards, of which more than one in
	// twenty is solvable from any cell.
	dealtCells = 400 * 16 * 30

	dealWork        = 100_000_000
	dealWorkPerCell = 2000
	changeWork      = 200
)

// dealer looks for a board that logic clears. It knows the mines, and tells its
// Solver only the numbers of cells that are proven safe.
type dealer struct {
	logic   *logic.Solver
	pos     *position.Position // logic's
	meter   *work.Meter        // logic's
	rng     *rand.Rand
	first   int
	mined   []uint8 // by cell, 0 or 1
	allowed []int32 // the cells that may hold a mine
	laid    int
	wanted  int
	opened  int
	evenly  bool // repairs steer towards an even spread
}

// Deal returns the mines of a board that has a zero at first, and that logic
// clears from there. The mines must fit outside that cell's neighbourhood. Its
// errors are [ErrBudget] and that of ctx.
func Deal(ctx context.Context, rows, cols, mines int, seed int64, first position.Place) (isMine func(position.Place) bool, err error) {
	d := dealer{rng: rand.New(rand.NewPCG(uint64(seed), uint64(seed)*0x9e3779b97f4a7c15)), wanted: mines}
	d.logic = new(logic.Solver)
	d.pos, d.meter = &d.logic.Position, &d.logic.Meter
	if err := d.logic.Start(ctx); err != nil {
		return nil, err
	}
	if err := d.pos.Cover(d.meter, rows, cols, mines); err != nil {
		return nil, err
	}
	d.first, d.mined, d.allowed = d.pos.Index(first), make([]uint8, len(d.pos.Cells)), make([]int32, 0, rows*cols)
	err = d.pos.EachStretch(func(n, i, length int) {
		for j := range length {
			if row, col := n/cols-first.Row, n%cols+j-first.Col; max(row, -row, col, -col) > 1 {
				d.allowed = append(d.allowed, int32(i+j))
			}
		}
	})
	if err == nil {
		err = d.meter.Within(dealWork+dealWorkPerCell*int64(rows*cols), d.search)
	}
	return func(at position.Place) bool { return d.mined[d.pos.Index(at)] != 0 }, err
}

// search tries random boards, which makes every solvable one equally likely. If
// none of those is solvable it turns to repair.
func (d *dealer) search() error {
	for range d.randomBoards() {
		if err := d.shuffle(); err != nil {
			return err
		}
		if err := d.restart(); err != nil {
			return err
		}
		if cleared, err := d.advance(); cleared || err != nil {
			return err
		}
	}
	return d.repairBest()
}

func (d *dealer) randomBoards() int { return max(dealtCells/max(d.pos.Rows*d.pos.Cols, 200), 1) }

func (d *dealer) shuffle() error {
	clear(d.mined)
	for n := range d.wanted {
		pick := n + d.rng.IntN(len(d.allowed)-n)
		d.allowed[n], d.allowed[pick] = d.allowed[pick], d.allowed[n]
		d.mined[d.allowed[n]] = 1
		if err := d.meter.Spend(work.Touch); err != nil {
			return err
		}
	}
	d.laid = d.wanted
	return nil
}

// restart forgets everything but that the first cell is safe.
func (d *dealer) restart() error {
	d.opened = 0
	err := d.pos.Cover(d.meter, d.pos.Rows, d.pos.Cols, d.laid)
	d.pos.Settle(d.first, position.Safe)
	return err
}

// advance opens all that logic proves safe, and reports whether that clears the board.
func (d *dealer) advance() (cleared bool, err error) {
	for d.opened+d.laid < d.pos.Rows*d.pos.Cols {
		i, err := d.logic.FindSafe()
		if errors.Is(err, work.ErrBudget) { // a position too complex to count is as good as stuck
			err = d.meter.Poll()
		}
		if i == 0 {
			return false, err
		}
		number := 0
		for _, step := range &d.pos.Step {
			number += int(d.mined[i+step])
		}
		d.pos.Reveal(i, number)
		d.opened++
		if err := d.meter.Spend(work.Task); err != nil {
			return false, err
		}
	}
	return true, nil
}
