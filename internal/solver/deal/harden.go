package deal

import "github.com/minesweeper/minesweeper/internal/solver/position"

// harden takes a board that logic has just cleared too easily, and moves one mine at a time to a cell
// nearby, until the board is as ordered. It keeps a move after which logic clears the board with no less toil.
// Each move costs a whole play, so this is only for a small board: one too crowded to be planted to its end.
func (d *dealer) harden() (found bool, err error) {
	const (
		triesPerMine = 100
		mostCells    = 1000
	)
	if d.order.Cells() > mostCells {
		return false, nil
	}
	mostToil := d.toil
	for range triesPerMine * d.order.Size() {
		a := d.draw(0)
		b := a + d.pos.Step[d.rng.IntN(len(d.pos.Step))]
		if d.mined[a] == d.mined[b] || d.pos.Cells[b].Is == position.Outside || !d.order.isAllowed(d.pos.Place(b)) {
			continue
		}
		d.mined.swap(a, b)
		cleared, err := d.playFromStart()
		if cleared {
			found, err = d.isHardEnough()
		}
		switch {
		case found || err != nil:
			return found, err
		case cleared && d.toil >= mostToil:
			mostToil = d.toil
		default:
			d.mined.swap(a, b)
		}
	}
	return false, nil
}
