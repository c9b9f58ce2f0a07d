package deal

import (
	"errors"

	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/proof"
	"github.com/minesweeper/minesweeper/internal/work"
)

// passes reports whether logic clears the board, and it is as hard as ordered.
func (d *dealer) passes() (bool, error) {
	if cleared, err := d.clears(); !cleared {
		return false, err
	}
	return d.suits()
}

// clears reports whether logic clears the board from the start.
func (d *dealer) clears() (bool, error) {
	if err := d.restart(); err != nil {
		return false, err
	}
	return d.advance()
}

// restart forgets everything but that the first cell is safe.
func (d *dealer) restart() error {
	if err := d.pos.Cover(d.meter, d.order.Rows, d.order.Cols, d.laid); err != nil {
		return err
	}
	d.opened, d.hardest = 0, 1
	if d.order.Clues > 1 {
		d.prover.Start(d.logic)
	}
	d.pos.Settle(d.pos.Index(d.order.First), position.Safe)
	return nil
}

// advance opens all that logic proves safe, and reports whether that clears the board.
func (d *dealer) advance() (cleared bool, err error) {
	for d.opened+d.laid < d.cells() {
		i, err := d.findSafe()
		if i == 0 {
			return false, err
		}
		d.pos.Reveal(i, d.number(i))
		d.opened++
		if err := d.meter.Spend(work.Task); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (d *dealer) counts() bool { return d.meter.Left() > d.reserve }

func (d *dealer) number(i int) (mines int) {
	for _, step := range &d.pos.Step {
		mines += int(d.mined[i+step])
	}
	return mines
}

// findSafe returns a cell that is proven safe, by the easiest means and none harder than ordered, or 0.
func (d *dealer) findSafe() (int, error) {
	for {
		if err := d.pos.Deduce(); err != nil {
			return 0, err
		}
		if i := d.pos.NextSafe(); i != 0 || !d.counts() {
			return i, nil
		}
		if d.order.Clues == 1 && d.pos.Mines > 0 { // the only single clue left is a total of 0
			return 0, nil
		}
		if d.order.Clues <= 1 || d.hardest > proof.MostDirect {
			return d.count()
		}
		step, err := d.prover.Direct(min(d.order.Clues, proof.MostDirect))
		switch {
		case err != nil || step == nil && d.order.Clues <= proof.MostDirect:
			return 0, err
		case step == nil:
			d.hardest = proof.MostDirect + 1
			return d.count()
		}
		d.hardest = max(d.hardest, len(step.Clues))
		d.prover.Apply(step)
	}
}

// count settles all that is certain, and returns a safe cell or 0.
func (d *dealer) count() (int, error) {
	if len(d.pos.Frontier()) > countedNumbers {
		return 0, nil
	}
	err := d.logic.Analyze()
	if err == nil {
		d.logic.SettleCertain(&d.logic.Odds)
	} else if errors.Is(err, work.ErrBudget) { // a position too complex to count is as good as stuck
		err = d.meter.Poll()
	}
	return d.pos.NextSafe(), err
}

// suits reports whether a board that was just cleared is as hard as ordered.
func (d *dealer) suits() (bool, error) {
	if d.order.Clues != 1 {
		return d.hardest >= d.order.Clues, nil
	}
	// A board that its first reveal clears takes no step at all.
	if err := d.restart(); err != nil {
		return false, err
	}
	d.prover.Start(d.logic)
	opened, err := d.prover.Flood(func(at position.Place) int { return d.number(d.pos.Index(at)) })
	return err == nil && opened+d.laid < d.cells(), err
}
