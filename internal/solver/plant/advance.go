package plant

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// How many attempts are made from one checkpoint.
const (
	mostStopAttempts    = 64 // that are steered towards a stop
	mostPlainAttempts   = 24 // that only get further, if no stop was found
	mostCrowdedAttempts = 80 // the same on a crowded board, where most fail
	mostRepeats         = 16 // in a row with nothing new, which show that there is no more
	mostChecked         = 12 // of the best fallbacks, until one loses no area
)

// How many cells an attempt opens, beside the safe cells that it starts from.
const (
	longestPlain      = 20
	longestShortPlain = 10 // in a short game, which cannot afford to pass a place for a stop
	longestUnsteered  = 12 // before an attempt at a stop is steered
	steeredFor        = 12 // after that
)

// mostWaiting is the most safe cells that may wait to be opened. With more, a stop is unlikely.
const mostWaiting = 14

// The mines drawn stay near their share, so that no part of the board is left empty. See sketch.surplus.
const (
	idealSurplus  = -2 // which has mines in hand for a stop
	stopSurplus   = 5  // the most after a stop
	sparseSurplus = 15 // the same on a sparse board, which has no other way to its grade
)

// search is how far the attempts from one checkpoint have come.
type search struct {
	base    attempt // what they have in common
	surplus int     // at the checkpoint
	repeats int     // attempts in a row that came to nothing new
	stuck   int     // attempts that ran out of easy steps
	found   *area   // the areas that are left after the attempt that ended the search
}

// advance plays on from the latest checkpoint. It makes attempts until one ends in a stop. If none does, it takes
// the one after which a stop is likeliest. It returns the areas that are then left, or nil if every attempt failed.
func (p *planter) advance(limit abandonLimit) (*area, error) {
	p.retry()
	clear(p.outcomes)
	p.fallbacks = p.fallbacks[:0]
	s := search{base: p.newAttempt(limit), surplus: p.surplus()}
	if limit == abandonNothing && s.base.opensAllSafeCells() && p.mayLookForStop() {
		for n := 0; s.goesOn() && n < p.scale()*s.stopAttempts(); n++ {
			if err := p.try(&s, p.stopAttempt(&s)); err != nil {
				return nil, err
			}
		}
	}
	s.repeats = 0
	for n := 0; s.goesOn() && n < p.plainAttempts(); n++ {
		if err := p.try(&s, p.plainAttempt(&s)); err != nil {
			return nil, err
		}
	}
	if s.found != nil {
		return s.found, nil
	}
	return p.takeBestFallback()
}

func (s *search) goesOn() bool { return s.found == nil && s.repeats < mostRepeats }

// stopAttempts returns how many attempts at a stop to make. Only an attempt that gets stuck can end in one. So each
// that does earns more attempts, and a place where none does is soon left.
func (s *search) stopAttempts() int {
	const (
		atFirst  = 12
		perStuck = 5
	)
	return min(atFirst+perStuck*s.stuck, mostStopAttempts)
}

func (p *planter) plainAttempts() int {
	if p.isCrowded() {
		return mostCrowdedAttempts
	}
	return mostPlainAttempts
}

// plainAttempt returns an attempt that goes wherever its mines let it.
func (p *planter) plainAttempt(s *search) attempt {
	longest := longestPlain
	if p.isShort() {
		longest = longestShortPlain
	}
	a := s.base
	a.seed = p.rng.Uint64()
	a.length = len(a.safeCells) + p.rng.IntN(longest)
	a.steerFrom = never
	a.density = p.balancingDensity(s.surplus)
	return a
}

// balancingDensity returns a density that brings a surplus of mines back towards its ideal.
func (p *planter) balancingDensity(surplus int) density {
	switch {
	case !p.style.balancing || p.isCrowded():
		return averageDensity
	case surplus < idealSurplus && p.rng.IntN(2) == 0:
		return highDensity
	case surplus > 1:
		return lowDensity
	}
	return averageDensity
}

// stopAttempt returns an attempt that is soon steered, so that it gets stuck.
func (p *planter) stopAttempt(s *search) attempt {
	a := p.plainAttempt(s)
	a.steerFrom = p.rng.IntN(longestUnsteered + 1)
	a.length = len(a.safeCells) + a.steerFrom + steeredFor
	if p.isShort() && p.rng.IntN(2) == 0 { // or its few mines would nearly always make the same ring
		a.density = highDensity
	} else if a.density == lowDensity {
		a.density = averageDensity
	}
	return a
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

func (p *planter) isWide() bool { return min(p.order.Rows, p.order.Cols) > 2*mostWaiting }

// scale is 2 on a wide board. There the frontier is longer, so a stop takes more mines and more attempts.
func (p *planter) scale() int {
	if p.isWide() {
		return 2
	}
	return 1
}

// fallback is an attempt that got further, but made no stop.
type fallback struct {
	attempt
	cost int
}

// try plays an attempt. It ends the search if that makes a stop, or if nothing better can come. Otherwise it keeps
// the attempt as a fallback.
func (p *planter) try(s *search, a attempt) error {
	whole, err := p.play(a)
	if err != nil {
		return err
	}
	if p.outcomes[p.outcome()] {
		s.repeats++
		return nil
	}
	p.outcomes[p.outcome()] = true
	s.repeats = 0
	switch {
	case !whole:
		return nil
	case len(p.pending) > 0: // easy steps are left
		p.fallbacks = append(p.fallbacks, fallback{attempt: a, cost: p.cost()})
		return nil
	}
	s.stuck++
	return p.tryStuck(s, a)
}

// tryStuck is try for an attempt that has just run out of easy steps.
func (p *planter) tryStuck(s *search, a attempt) error {
	cost, surplus := p.cost(), p.surplus()
	mayStop := a.opensAllSafeCells() && p.allowsStop(surplus, s.surplus)
	if a.seeksStop() && !mayStop {
		return nil
	}
	areas, isStop, err := p.finish(a)
	if areas == nil {
		return err
	}
	drewNothing := len(p.drawn) == p.latest().drawn
	hasSpentNoMines := surplus <= max(s.surplus, 0)
	switch {
	case isStop && mayStop:
		p.stops[p.third(p.opened)]++
		s.found = areas
	case drewNothing: // so every attempt would go this way
		s.found = areas
	case !a.opensAllSafeCells() && hasSpentNoMines: // a part of a long frontier is done, at no cost
		s.found = areas
	default:
		p.fallbacks = append(p.fallbacks, fallback{attempt: a, cost: cost})
	}
	return nil
}

// allowsStop reports whether a stop may leave a surplus, given the surplus before it.
func (p *planter) allowsStop(surplus, before int) bool {
	most := p.mostSurplus()
	isImproved := surplus > before // which is enough where far too few mines have been drawn
	return surplus <= most && (surplus >= -most || isImproved)
}

// cost is how bad a place the attempt just played has reached, to look for a stop from. It is counted in cells opened.
func (p *planter) cost() int {
	const (
		perMine     = 45 // away from the ideal surplus
		perSafeCell = 20 // that is still covered
	)
	off := p.surplus() - idealSurplus
	gained := p.opened - p.latest().opened
	return perMine*max(off, -off) + perSafeCell*len(p.pending) - gained
}

// takeBestFallback plays the cheapest fallback that loses no area.
func (p *planter) takeBestFallback() (*area, error) {
	slices.SortStableFunc(p.fallbacks, func(a, b fallback) int { return a.cost - b.cost })
	for _, f := range p.fallbacks[:min(len(p.fallbacks), mostChecked)] {
		if _, err := p.play(f.attempt); err != nil {
			return nil, err
		}
		if areas, _, err := p.finish(f.attempt); areas != nil || err != nil {
			return areas, err
		}
	}
	return nil, nil
}
