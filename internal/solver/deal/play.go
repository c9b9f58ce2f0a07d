package deal

import (
	"errors"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// isAsOrdered reports whether logic clears the board, and it is as hard as ordered.
func (d *dealer) isAsOrdered() (bool, error) {
	if cleared, err := d.playFromStart(); !cleared {
		return false, err
	}
	return d.isHardEnough()
}

// playFromStart reports whether logic clears the board from the start.
func (d *dealer) playFromStart() (bool, error) {
	if err := d.restart(); err != nil {
		return false, err
	}
	return d.playOn()
}

// restart forgets everything but that the first cell is safe.
func (d *dealer) restart() error {
	if err := d.pos.Cover(d.meter, d.order.Rows, d.order.Cols, d.laid); err != nil {
		return err
	}
	d.opened = 0
	d.hardest = proof.Single
	d.toil = 0
	if d.order.Grade > proof.Single {
		d.prover.Start(d.logic)
	}
	d.pos.Settle(d.pos.Index(d.order.First), position.Safe)
	return nil
}

// playOn opens all that logic proves safe, and reports whether that clears the board.
func (d *dealer) playOn() (cleared bool, err error) {
	for d.opened+d.laid < d.order.Cells() {
		i, err := d.findSafe()
		if i == 0 {
			return false, err
		}
		d.pos.Reveal(i, d.mined.Around(d.pos, i))
		d.opened++
		if err := d.meter.Spend(budget.Task); err != nil {
			return false, err
		}
	}
	return true, nil
}

// hasWorkToSpare reports whether more than single numbers may be used.
func (d *dealer) hasWorkToSpare() bool { return d.meter.Left() > d.reserve }

// findSafe returns a cell that is proven safe, by the easiest means and none harder than ordered, or 0.
func (d *dealer) findSafe() (int, error) {
	for {
		if err := d.pos.Deduce(); err != nil {
			return 0, err
		}
		if i := d.pos.NextSafe(); i != 0 || !d.hasWorkToSpare() {
			return i, nil
		}
		if d.order.Grade == proof.Single && d.pos.Mines > 0 { // the only single clue left is a total of 0
			return 0, nil
		}
		if d.order.Grade <= proof.Single || d.hardest == proof.Long { // the grade of this step changes nothing
			return d.findSafeByCount()
		}
		grade, took, err := d.prover.Take(min(d.order.Grade, proof.Triple))
		switch {
		case err != nil:
			return 0, err
		case took:
			d.hardest = max(d.hardest, grade)
			d.toil += int(grade-1) * int(grade-1)
		case d.order.Grade == proof.Long:
			d.hardest = proof.Long
			return d.findSafeByCount()
		default:
			return 0, nil
		}
	}
}

// findSafeByCount settles all that is certain, and returns a safe cell or 0.
func (d *dealer) findSafeByCount() (int, error) {
	if len(d.pos.Frontier()) > countedNumbers {
		return 0, nil
	}
	err := d.logic.Analyze()
	if err == nil {
		d.logic.SettleCertain(d.logic.Odds())
	} else if errors.Is(err, budget.ErrExceeded) { // a position too complex to count is as good as stuck
		err = d.meter.Poll()
	}
	return d.pos.NextSafe(), err
}

// isHardEnough reports whether a board that was just cleared is as hard as ordered. Only a walkthrough
// shows that an easy one takes a step at all, and that the arguments of a long one are short.
func (d *dealer) isHardEnough() (bool, error) {
	switch grade := d.order.Grade; {
	case d.hardest < grade:
		return false, nil
	case grade == proof.Single || grade == proof.Long:
		v, err := d.judge.Walk(d.meter, d.mined, func(*fact.Step, int) {})
		return v.AsOrdered, err
	}
	return true, nil
}
