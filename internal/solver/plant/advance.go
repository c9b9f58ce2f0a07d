package plant

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// How many stretches are tried from one checkpoint.
const (
	mostClosing    = 64 // in search of a stop
	mostRoaming    = 24 // for the best way on, if there is no stop
	crowdedRoaming = 80 // the same on a crowded board, where most die
	mostRepeats    = 16 // in a row with nothing new, which show that there is no more
	mostChecked    = 12 // of the best ways on, until one loses no area
)

// The shapes of stretches, in cells.
const (
	longestRoam = 38 // beyond its leads
	longestRun  = 12 // before it is steered
	steeredFor  = 12 // beyond that and its leads
	wideFront   = 14 // safe cells left covered, past which a stop is unlikely
)

// The mines drawn stay near their share, so that no part of the board is left empty.
const (
	idealSurplus  = -2 // which has mines in hand for a stop
	stopSurplus   = 5  // the most after a stop
	sparseSurplus = 15 // the same on a sparse board, which has no other way to its grade
)

// search is how far the tries from one checkpoint have come.
type search struct {
	base           stretch
	surplus        int // at the checkpoint
	repeats, stuck int // stretches so far
	found          *area
}

// advance plays on from the latest checkpoint, and returns the areas that are then left, or nil if it found
// no way. It tries stretches until one ends in a stop. Failing that it takes the one from which a stop is likeliest.
func (p *planter) advance(c care) (*area, error) {
	p.retry()
	clear(p.met)
	p.candidates = p.candidates[:0]
	f, roams := search{base: p.newStretch(c), surplus: p.surplus()}, mostRoaming
	if p.isCrowded() {
		roams = crowdedRoaming
	}
	var err error
	if c == keepAll && f.base.hasAllLeads() && p.hasCredit() {
		for n := 0; err == nil && f.goesOn() && n < p.scale()*f.worthClosing(); n++ {
			err = p.try(&f, p.closing(p.roaming(&f)))
		}
	}
	f.repeats = 0
	for n := 0; err == nil && f.goesOn() && n < roams; n++ {
		err = p.try(&f, p.roaming(&f))
	}
	if err != nil || f.found != nil {
		return f.found, err
	}
	return p.takeBest()
}

func (f *search) goesOn() bool { return f.found == nil && f.repeats < mostRepeats }

// worthClosing returns how many stretches are, which is few where they seldom get stuck at all.
func (f *search) worthClosing() int {
	const atFirst, perStuck = 12, 5
	return min(atFirst+perStuck*f.stuck, mostClosing)
}

// roaming returns a stretch that goes wherever its mines let it.
func (p *planter) roaming(f *search) stretch {
	s := f.base
	s.seed, s.length, s.steerFrom = p.rng.Uint64(), len(s.leads)+p.rng.IntN(longestRoam), math.MaxInt
	switch {
	case !p.style.balancing || p.isCrowded():
	case f.surplus < idealSurplus && p.rng.IntN(2) == 0:
		s.lean = rich
	case f.surplus > 1:
		s.lean = poor
	}
	return s
}

// closing makes a roaming stretch one that soon tries to get stuck.
func (p *planter) closing(s stretch) stretch {
	s.steerFrom = p.rng.IntN(longestRun + 1)
	s.length = len(s.leads) + s.steerFrom + steeredFor
	if p.isShort() && p.rng.IntN(2) == 0 { // or its few mines would nearly always make the same ring
		s.lean = rich
	} else if s.lean == poor {
		s.lean = fair
	}
	return s
}

// againstEasier returns the steering that keeps off the steps below the grade ordered, as far as any does.
func (p *planter) againstEasier() steering {
	switch {
	case !p.style.steering:
		return unsteered
	case p.order.Grade == proof.Pair:
		return againstSingle
	}
	return againstPairs
}

func (p *planter) mostSurplus() int {
	if p.order.Mines < p.order.Cells()/10 {
		return sparseSurplus
	}
	return stopSurplus * p.scale()
}

// scale is 2 on a wide board, whose fronts take more mines and more tries to close.
func (p *planter) scale() int {
	if min(p.order.Rows, p.order.Cols) > 2*wideFront {
		return 2
	}
	return 1
}

// candidate is a way on that is no stop.
type candidate struct {
	stretch
	cost int
}

// try plays a stretch. It ends the search if that is a stop, or nothing better can come, and else notes it as a candidate.
func (p *planter) try(f *search, s stretch) error {
	whole, err := p.play(s)
	if f.repeats++; err != nil || p.met[p.outcome()] {
		return err
	}
	p.met[p.outcome()], f.repeats = true, 0
	way, surplus, most := candidate{stretch: s, cost: p.cost()}, p.surplus(), p.mostSurplus()
	if len(p.pending) > 0 || !whole {
		if whole {
			p.candidates = append(p.candidates, way)
		}
		return nil
	}
	f.stuck++
	mayStop := s.hasAllLeads() && min(-most, f.surplus+1) <= surplus && surplus <= most
	if s.isClosing() && !mayStop {
		return nil
	}
	areas, stop, err := p.conclude(s)
	switch {
	case areas == nil:
	case stop && mayStop:
		p.stops[p.third(p.opened)]++
		f.found = areas
	case len(p.drawn) == p.latest().drawn || !s.hasAllLeads() && surplus <= max(f.surplus, 0):
		f.found = areas
	default:
		p.candidates = append(p.candidates, way)
	}
	return err
}

// cost is how bad a place the stretch just played has reached, to look for a stop from. It is counted in cells opened.
func (p *planter) cost() int {
	const perMine, perLead = 45, 20
	off := p.surplus() - idealSurplus
	return perMine*max(off, -off) + perLead*len(p.pending) - (p.opened - p.latest().opened)
}

// takeBest plays the cheapest candidate that loses no area.
func (p *planter) takeBest() (*area, error) {
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return a.cost - b.cost })
	for _, c := range p.candidates[:min(len(p.candidates), mostChecked)] {
		if _, err := p.play(c.stretch); err != nil {
			return nil, err
		}
		if areas, _, err := p.conclude(c.stretch); areas != nil || err != nil {
			return areas, err
		}
	}
	return nil, nil
}
