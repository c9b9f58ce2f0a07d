package plant

import (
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
	longestRoam = 20 // beyond its leads
	shortRoam   = 10 // the same in a short game, which cannot afford to pass a place for a stop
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
	f := search{base: p.newStretch(c), surplus: p.surplus()}
	if c == keepAll && f.base.hasAllLeads() && p.hasCredit() {
		for n := 0; f.goesOn() && n < p.scale()*f.closingTries(); n++ {
			if err := p.try(&f, p.closing(p.roaming(&f))); err != nil {
				return nil, err
			}
		}
	}
	f.repeats = 0
	for n := 0; f.goesOn() && n < p.roamingTries(); n++ {
		if err := p.try(&f, p.roaming(&f)); err != nil {
			return nil, err
		}
	}
	if f.found != nil {
		return f.found, nil
	}
	return p.takeBest()
}

// closingTries returns how many stretches to try in search of a stop. Only a stretch that gets stuck can end
// in one, so each that does earns more tries, and a place where none does is soon left.
func (f *search) closingTries() int {
	const (
		atFirst  = 12
		perStuck = 5
	)
	return min(atFirst+perStuck*f.stuck, mostClosing)
}

func (p *planter) roamingTries() int {
	if p.isCrowded() {
		return crowdedRoaming
	}
	return mostRoaming
}

func (p *planter) roamLength() int {
	if p.isShort() {
		return shortRoam
	}
	return longestRoam
}

func (f *search) goesOn() bool { return f.found == nil && f.repeats < mostRepeats }

// roaming returns a stretch that goes wherever its mines let it.
func (p *planter) roaming(f *search) stretch {
	s := f.base
	s.seed = p.rng.Uint64()
	s.length = len(s.leads) + p.rng.IntN(p.roamLength())
	s.steerFrom = never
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

func (p *planter) isWide() bool { return min(p.order.Rows, p.order.Cols) > 2*wideFront }

// scale is 2 on a wide board, whose fronts take more mines and more tries to close.
func (p *planter) scale() int {
	if p.isWide() {
		return 2
	}
	return 1
}

// candidate is a way on that is no stop.
type candidate struct {
	stretch
	cost int
}

// try plays a stretch. It ends the search if that is a stop, or nothing better can come, and else notes it as a
// candidate.
func (p *planter) try(f *search, s stretch) error {
	whole, err := p.play(s)
	if err != nil {
		return err
	}
	if p.met[p.outcome()] {
		f.repeats++
		return nil
	}
	p.met[p.outcome()] = true
	f.repeats = 0
	switch {
	case !whole:
		return nil
	case len(p.pending) > 0: // easy steps are left
		p.candidates = append(p.candidates, candidate{stretch: s, cost: p.cost()})
		return nil
	}
	f.stuck++
	return p.tryStuck(f, s)
}

// tryStuck is try for a stretch that has just run out of easy steps.
func (p *planter) tryStuck(f *search, s stretch) error {
	way := candidate{stretch: s, cost: p.cost()}
	surplus, most := p.surplus(), p.mostSurplus()
	isBalanced := min(-most, f.surplus+1) <= surplus && surplus <= most
	mayStop := s.hasAllLeads() && isBalanced
	if s.isClosing() && !mayStop {
		return nil
	}
	areas, stop, err := p.conclude(s)
	switch {
	case areas == nil:
	case stop && mayStop:
		p.stops[p.third(p.opened)]++
		f.found = areas
	case len(p.drawn) == p.latest().drawn: // nothing was drawn, so every stretch would go this way
		f.found = areas
	case !s.hasAllLeads() && surplus <= max(f.surplus, 0): // a part of a wide front is done, at no cost
		f.found = areas
	default:
		p.candidates = append(p.candidates, way)
	}
	return err
}

// cost is how bad a place the stretch just played has reached, to look for a stop from. It is counted in cells opened.
func (p *planter) cost() int {
	const (
		perMine = 45 // away from the ideal surplus
		perLead = 20 // that is still covered
	)
	off := p.surplus() - idealSurplus
	gained := p.opened - p.latest().opened
	return perMine*max(off, -off) + perLead*len(p.pending) - gained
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
