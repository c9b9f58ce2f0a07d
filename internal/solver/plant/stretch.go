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
func (s *stretch) isClosing() bool   { return s.steerFrom < math.MaxInt }

// care is the most cells of an area that a stretch may leave where logic cannot clear it.
type care int

const (
	keepAll        care = 0
	abandonPockets care = 48
	abandonAny     care = math.MaxInt32
)

// newStretch starts from all the leads of the first area or, where a wide flood has left many, from a few.
func (p *planter) newStretch(c care) stretch {
	const many, few = 64, 8
	areas := p.latest().areas
	s, others := stretch{care: c}, areas.leads
	for l := p.stillCovered(areas.leads); l != nil && len(s.leads) < many; l = p.stillCovered(l.next) {
		if len(s.leads) == few {
			others = l
		}
		s.leads = append(s.leads, l.cell)
	}
	if len(s.leads) == many {
		s.leads, s.rest = s.leads[:few], &area{leads: others, next: areas.next}
	} else {
		s.rest = &area{leads: nil, next: areas.next}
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
	opened, mayCut, mostSurplus, widest := 0, p.style.cutting && s.isClosing(), p.mostSurplus(), max(wideFront, len(s.leads)+4)
	whole = true
	for read, more := p.latest().trail, true; more && err == nil; {
		if err = p.pos.Deduce(); err != nil {
			return false, err
		}
		read = p.collectSafe(read)
		switch {
		case mayCut && (len(p.pending)-opened > widest || p.surplus() > mostSurplus):
			whole, more = false, false
		case opened == len(p.pending):
			more, err = p.takeEasier()
		case opened == s.length:
			more = false
		default:
			if opened == s.steerFrom {
				p.steering = p.againstEasier()
			}
			p.open(int(p.pending[opened]))
			opened++
		}
	}
	p.pending = p.pending[opened:]
	if err != nil {
		return false, err
	}
	return whole, p.meter.Spend(2 * budget.Task * (opened + 1))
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
	if s.care == keepAll && areas.leads == nil && slices.ContainsFunc(changed, func(i int32) bool { return p.pos.Cells[i].Among != 0 }) {
		return nil, false, nil // by far the most common end
	}
	if areas, err = p.divide(changed, areas, s.care); areas == nil {
		return nil, false, err
	}
	if s.care == keepAll && p.style.hoping {
		if hopeful, err := p.hasHope(p.drawn[p.latest().drawn:]); !hopeful {
			return nil, false, err
		}
	}
	return areas, stop && len(p.pending) > 0, nil
}
