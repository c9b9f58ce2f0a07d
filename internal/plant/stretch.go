package deal

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

const (
	mostTries    = 300 // stretches from one checkpoint, in search of a stop
	fewTries     = 24  // the same, once one of them will do
	mostRepeats  = 16  // stretches in a row with nothing new, which show that there are no more
	longest      = 45  // cells that a stretch may open, beyond its leads
	widestFront  = 16  // safe cells left covered, past which a stop is unlikely
	surplusMines = 3   // by which the mines drawn may differ from their share

	// richShare is the chance of a mine in most stretches, of 2^32. It takes a crowded frontier to be stuck.
	richShare = 30 << 32 / 100
)

// stretch is one way to play on from the latest checkpoint.
type stretch struct {
	leads []int32
	rest  *area  // the other leads of the same area, and the other areas
	seed  uint64 // which decides the mines, and how far it goes
	care  care
}

// care says whether a stretch may leave an area that logic cannot clear.
type care bool

const (
	keepAll     care = true
	abandonLost care = false
)

// advance plays on from the latest checkpoint, and returns the areas that are then left, or nil if it
// found no way. It tries stretches until one ends in a stop. Failing that it takes the one from which
// a stop is likeliest: with few safe cells to open, and mines in hand to block their way.
func (p *planter) advance(c care) (*area, error) {
	p.retry()
	s := p.newStretch(c)
	hasAllLeads := s.rest.leads == nil
	ambitious := hasAllLeads && c == keepAll && p.hasCredit()
	widest, mostSurplus := p.bounds(s, ambitious)
	best, least := s, math.MaxInt
	clear(p.met)
	for try, repeats := 0, 0; try < mostTries && repeats < mostRepeats; try++ {
		if try >= fewTries && least < math.MaxInt && (!ambitious || !p.hasCredit()) {
			break
		}
		s.seed = p.rng.Uint64()
		if err := p.play(s); err != nil {
			return nil, err
		}
		repeats++
		if p.met[p.outcome] {
			continue
		}
		p.met[p.outcome], repeats = true, 0
		stuck := len(p.pending) == 0
		isBetter := func() bool { return p.cost() < least && len(p.pending) <= widest && abs(p.surplus()) <= mostSurplus }
		if !isBetter() && (!stuck || abs(p.surplus()) > mostSurplus+p.wallMines()) {
			continue
		}
		areas, stop, err := p.conclude(s)
		switch {
		case err != nil:
			return nil, err
		case areas == nil:
		case stuck && stop && hasAllLeads:
			p.hasStop = true
			return areas, nil
		case isBetter() && stuck && !hasAllLeads:
			return areas, nil
		case isBetter():
			best, least = s, p.cost()
		}
	}
	if least == math.MaxInt {
		return nil, nil
	}
	if err := p.play(best); err != nil {
		return nil, err
	}
	areas, _, err := p.conclude(best)
	return areas, err
}

// bounds returns how many safe cells a stretch may leave covered, and how far the mines may then be from
// their share. Both loosen with each setback.
func (p *planter) bounds(s stretch, ambitious bool) (widest, mostSurplus int) {
	allowed := surplusMines + p.setbacks/8
	switch {
	case s.care == abandonLost:
		return math.MaxInt, p.order.Mines
	case ambitious:
		return max(widestFront+2*p.setbacks, len(s.leads)), max(abs(p.surplus())-surplusMines, allowed)
	}
	if s.rest.leads == nil { // a front that has once grown wide gives no stop until it closes
		return max(2*widestFront+2*p.setbacks, len(s.leads)), max(abs(p.surplus()), allowed)
	}
	return math.MaxInt, max(abs(p.surplus()), allowed)
}

// wallMines is how many more mines than their share a stop may use. The first
// may take what it needs, since a sparse board has no other way to its grade.
func (p *planter) wallMines() int {
	if !p.hasStop && p.order.Mines < p.cells()/10 {
		return 12
	}
	return surplusMines
}

// cost is how bad a place the stretch just played has reached, to look for a stop from.
func (p *planter) cost() int {
	return 30*p.surplus() + 20*len(p.pending) - (p.uncovered - p.latest().uncovered)
}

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
		s.leads, s.rest = s.leads[:few], &area{others, areas.next}
	} else {
		s.rest = &area{nil, areas.next}
	}
	return s
}

// play opens the leads of a stretch, and goes on by steps easier than those ordered, until it is stuck or has gone its length.
func (p *planter) play(s stretch) error {
	p.retry()
	p.dice.Seed(s.seed, 0)
	p.outcome, p.share = 0, 0
	if s.seed>>62 != 0 {
		p.share = richShare
	}
	p.pending = append(p.pending[:0], s.leads...)
	length, opened := len(s.leads)+int(s.seed%longest), 0
	for read, more := p.latest().trail, true; more; {
		if err := p.pos.Deduce(); err != nil {
			return err
		}
		p.collectSafe(read)
		read = len(p.pos.Imagined())
		if opened < min(len(p.pending), length) {
			p.open(int(p.pending[opened]))
			opened++
			continue
		}
		if opened < len(p.pending) {
			break
		}
		var err error
		if _, more, err = p.prover.Take(p.order.Grade - 1); err != nil {
			return err
		}
	}
	p.pending, p.outcome = p.pending[opened:], p.outcome+uint64(opened)
	return p.meter.Spend(2 * work.Task * (opened + 1))
}

// collectSafe adds to pending the cells that were proven safe from a point of the trail on, and are still covered.
func (p *planter) collectSafe(from int) {
	for _, i := range p.pos.Imagined()[from:] {
		if p.pos.Cells[i].Is == position.Safe {
			p.pending = append(p.pending, i)
		}
	}
}

// conclude takes every step that a stretch has made possible. It returns the areas, or nil
// if one is lost, and whether there was a step of the grade ordered.
func (p *planter) conclude(s stretch) (areas *area, stop bool, err error) {
	read := len(p.pos.Imagined())
	if stop, err = p.prover.Exhaust(p.order.Grade); err != nil {
		return nil, false, err
	}
	p.collectSafe(read)
	areas = &area{s.rest.leads, s.rest.next}
	for _, i := range p.pending {
		areas.leads = &lead{i, areas.leads}
	}
	if s.care == abandonLost {
		return areas, false, nil
	}
	changed := p.pos.Imagined()[p.latest().trail:]
	if areas.leads == nil && slices.ContainsFunc(changed, func(i int32) bool { return p.pos.Cells[i].Among != 0 }) {
		return nil, false, nil // by far the most common end
	}
	if areas, err = p.divide(changed, areas); areas == nil {
		return nil, false, err
	}
	if hopeful, err := p.hasHope(p.drawn[p.latest().drawn:]); !hopeful {
		return nil, false, err
	}
	return areas, stop && len(p.pending) > 0, nil
}
