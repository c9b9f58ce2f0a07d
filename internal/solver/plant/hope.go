package plant

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// hasHope reports whether the unknown cells among those just drawn could be solved from their other side.
// A 50/50 among them would otherwise come to light only much later, when it takes much work to go back. That matters
// only on a wide board.
func (p *planter) hasHope(drawn []int32) (bool, error) {
	const reach = 2
	p.begin()
	for _, i := range drawn {
		if c := p.pos.Cells[i]; c.Is == position.Unknown && c.Numbers != 0 {
			p.add(i)
		}
	}
	seen, from := len(p.queue), 0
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
	now := p.checkpoint(nil)
	p.steering = unsteered
	defer p.drop(&now)
	for _, i := range p.queue {
		if c := p.pos.Cells[i]; c.Is == position.Unknown && c.Numbers == 0 {
			p.draw(int(i))
			p.pos.Settle(int(i), [...]position.Knowledge{position.Safe, position.Mine}[p.mined[i]])
		}
	}
	for {
		before := p.opened
		for _, i := range p.queue {
			if p.pos.Cells[i].Is == position.Safe {
				p.open(int(i))
			}
		}
		unknowns := p.pos.Unknowns
		if err := p.pos.Deduce(); err != nil {
			return false, err
		}
		if !slices.ContainsFunc(p.queue[:seen], func(i int32) bool { return p.pos.Cells[i].Is == position.Unknown }) {
			return true, p.meter.Spend(budget.Task * len(p.queue))
		}
		if p.opened == before && p.pos.Unknowns == unknowns {
			if _, took, err := p.prover.Take(min(p.order.Grade, proof.Triple)); !took {
				return false, err
			}
		}
	}
}
