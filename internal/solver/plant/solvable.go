package plant

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// isSolvableFromBehind reports whether the unknown cells among those just drawn could be solved from their other side.
// A 50/50 among them would otherwise come to light only much later, when it takes much work to go back. That matters
// only on a wide board.
func (p *planter) isSolvableFromBehind(drawn []int32) (bool, error) {
	doubtful := p.queueSurroundings(drawn)
	now := p.checkpoint(nil)
	defer p.drop(&now)
	p.steering = unsteered
	p.giveAwayInland()
	return p.solveQueue(doubtful)
}

// queueSurroundings queues the unknown frontier cells among some, and then the covered cells near those. It returns
// the first kind.
func (p *planter) queueSurroundings(cells []int32) []int32 {
	const reach = 2 // rings of neighbours
	p.begin()
	for _, i := range cells {
		if c := p.pos.Cells[i]; c.Is == position.Unknown && c.Numbers != 0 {
			p.add(i)
		}
	}
	onFrontier, from := len(p.queue), 0
	for range reach {
		ring := p.queue[from:]
		from = len(p.queue)
		for _, i := range ring {
			for _, step := range &p.pos.Step {
				if n := i + int32(step); p.isUndecided(n) {
					p.add(n)
				}
			}
		}
	}
	return p.queue[:onFrontier]
}

// giveAwayInland draws the queued cells that touch no number, and settles them, as if the player had come from there.
func (p *planter) giveAwayInland() {
	for _, i := range p.queue {
		if c := p.pos.Cells[i]; c.Is != position.Unknown || c.Numbers != 0 {
			continue
		}
		p.draw(int(i))
		if p.mined[i] == 1 {
			p.pos.Settle(int(i), position.Mine)
		} else {
			p.pos.Settle(int(i), position.Safe)
		}
	}
}

// solveQueue plays among the queued cells, and reports whether that settles all of some.
func (p *planter) solveQueue(doubtful []int32) (bool, error) {
	isUnknown := func(i int32) bool { return p.pos.Cells[i].Is == position.Unknown }
	for {
		opened := p.opened
		for _, i := range p.queue {
			if p.pos.Cells[i].Is == position.Safe {
				p.open(int(i))
			}
		}
		unknowns := p.pos.Unknowns
		if err := p.pos.Deduce(); err != nil {
			return false, err
		}
		if !slices.ContainsFunc(doubtful, isUnknown) {
			return true, p.meter.Spend(budget.Task * len(p.queue))
		}
		if isStuck := p.opened == opened && p.pos.Unknowns == unknowns; isStuck {
			if _, took, err := p.prover.Take(min(p.order.Grade, proof.Triple)); !took {
				return false, err
			}
		}
	}
}
