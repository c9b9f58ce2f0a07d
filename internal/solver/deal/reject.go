package deal

import (
	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// reject tries random boards, which makes every solvable one equally likely.
//
// At the three levels, with AnyGrade, its board is promised for every release. So the draws of Order.Rand and
// dealer.draw, and their order, must never change, and neither may it try fewer boards.
func (d *dealer) reject() (found bool, err error) {
	for range d.rejectTries() {
		clear(d.mined)
		for d.laid = 0; d.laid < d.order.Mines; d.laid++ {
			d.mined[d.draw(d.laid)] = 1
			if err := d.meter.Spend(budget.Touch); err != nil {
				return false, err
			}
		}
		if found, err := d.isAsOrdered(); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

// rejectTries returns how many random boards are worth trying.
func (d *dealer) rejectTries() int {
	tries := d.randomBoards()
	if d.order.Grade != AnyGrade {
		// The logarithm of the chance falls with the mines times their density squared. That is
		// 4.2 on expert, where about one board in a thousand is easy.
		const hopeless = 6
		mines := float64(d.order.Mines)
		density := mines / float64(d.order.Cells())
		if mines*(density*density) > hopeless {
			return 0
		}
		tries = d.boards(50 * dealtCells)
	}
	if d.order.Mines > d.order.Cells()/4 { // all but hopeless
		return 1 + tries/8
	}
	return tries
}

func (d *dealer) randomBoards() int { return d.boards(dealtCells) }

// boards returns how many boards have so many cells in all, counting tiny ones as larger.
func (d *dealer) boards(cells int) int {
	if d.order.Size() == 0 { // there is only one
		return 1
	}
	return max(cells/max(d.order.Cells(), 200), 1)
}
