package plant

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// stretch is one way to play on from the latest checkpoint. It goes the same way whenever it is played.
type stretch struct {
	leads []int32
	rest  *area // the other leads of the same area, and the other areas
	care  care

	seed      uint64
	length    int // the most cells that it opens
	lean      lean
	steerFrom int // after so many cells it is steered against the easier steps
}

func (s *stretch) hasAllLeads() bool { return s.rest.leads == nil }
func (s *stretch) isClosing() bool   { return s.steerFrom != never }

// care is the most cells of an area that a stretch may leave where logic cannot clear it.
type care int

const (
	keepAll        care = 0
	abandonPockets care = 48
	abandonAny     care = math.MaxInt32
)

// newStretch starts from all the leads of the first area or, where a wide flood has left many, from a few.
func (p *planter) newStretch(c care) stretch {
	const (
		many = 64
		few  = 8
	)
	areas := p.latest().areas
	s := stretch{care: c, rest: &area{next: areas.next}}
	var afterFew *lead
	for l := p.stillCovered(areas.leads); l != nil && len(s.leads) < many; l = p.stillCovered(l.next) {
		if len(s.leads) == few {
			afterFew = l
		}
		s.leads = append(s.leads, l.cell)
	}
	if len(s.leads) == many {
		s.leads = s.leads[:few]
		s.rest.leads = afterFew
	}
	return s
}

// play opens the leads of a stretch, and goes on by steps easier than those ordered, until it is stuck or
// has gone its length. It returns false if it has cut a closing stretch short, for its mines or its front.
func (p *planter) play(s stretch) (whole bool, err error) {
	p.retry()
	p.pen = pen{lean: s.lean}
	p.dice.Seed(s.seed, 0)
	p.pending = append(p.pending[:0], s.leads...)
	opened, whole, err := p.openPending(s)
	if err != nil {
		return false, err
	}
	p.pending = p.pending[opened:]
	return whole, p.meter.Spend(2 * budget.Task * (opened + 1))
}

// openPending opens the pending cells in turn, and adds to them those that it proves safe.
func (p *planter) openPending(s stretch) (opened int, whole bool, err error) {
	mayCut := p.style.cutting && s.isClosing()
	mostSurplus := p.mostSurplus()
	widest := max(wideFront, len(s.leads)+4)
	read := p.latest().trail
	for {
		if err := p.pos.Deduce(); err != nil {
			return opened, false, err
		}
		read = p.collectSafe(read)
		front := len(p.pending) - opened
		switch {
		case mayCut && (front > widest || p.surplus() > mostSurplus || p.isWasteful()):
			return opened, false, nil
		case front == 0:
			if took, err := p.takeEasier(); !took || err != nil {
				return opened, true, err
			}
		case opened == s.length:
			return opened, true, nil
		default:
			if opened == s.steerFrom {
				p.steering = p.againstEasier()
			}
			p.open(int(p.pending[opened]))
			opened++
		}
	}
}

// takeEasier takes a step below the grade ordered, and reports whether there was one.
func (p *planter) takeEasier() (took bool, err error) {
	if p.order.Grade == proof.Long {
		return p.prover.TakeShort()
	}
	_, took, err = p.prover.Take(p.order.Grade - 1)
	return took, err
}

// collectSafe adds to pending the cells that were proven safe from a point of the trail on, and returns its end.
func (p *planter) collectSafe(from int) int {
	trail := p.pos.Imagined()
	for _, i := range trail[from:] {
		if p.pos.Cells[i].Is == position.Safe {
			p.pending = append(p.pending, i)
		}
	}
	return len(trail)
}

// conclude takes every step that a stretch has made possible. It returns the areas, or nil
// if one is lost, and whether there was a step of the grade ordered.
func (p *planter) conclude(s stretch) (areas *area, stop bool, err error) {
	read := len(p.pos.Imagined())
	if stop, err = p.prover.Exhaust(p.order.Grade); err != nil {
		return nil, false, err
	}
	p.collectSafe(read)
	areas = &area{leads: s.rest.leads, next: s.rest.next}
	for _, i := range p.pending {
		areas.leads = &lead{cell: i, next: areas.leads}
	}
	if s.care == abandonAny {
		return areas, false, nil
	}
	changed := p.pos.Imagined()[p.latest().trail:]
	isOnFrontier := func(i int32) bool { return p.pos.Cells[i].Among != 0 }
	if s.care == keepAll && areas.leads == nil && slices.ContainsFunc(changed, isOnFrontier) {
		return nil, false, nil // by far the most common end
	}
	if areas, err = p.divide(changed, areas, s.care); areas == nil {
		return nil, false, err
	}
	if s.care == keepAll && p.style.hoping && p.isWide() {
		if hopeful, err := p.hasHope(p.drawn[p.latest().drawn:]); !hopeful {
			return nil, false, err
		}
	}
	return areas, stop && len(p.pending) > 0, nil
}

// never is the steerFrom of a stretch that is not steered.
const never = math.MaxInt
