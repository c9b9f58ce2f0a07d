package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// This is the one source of steps. Each pull gives the easiest that is left. A caller
// takes it with apply, or passes over it by pulling again.
//
// Clues that forced nothing can do so only after one of them has changed. So each grade
// has a queue of the numbers that changed since it was last tried with them.

// flags are a number's bits: one for each grade whose queue it waits in, and chosen.
type flags uint8

const (
	chosen     flags = 1 // marks a set of cells for as long as one function runs
	everyQueue flags = 1<<Single | 1<<Pair | 1<<Triple | 1<<Long
)

// clueSet is the clues of a direct step, as many as its grade.
type clueSet [Triple]int32

// search is how far the look for steps of one grade has come.
type search struct {
	queue []int32
	head  int

	// All the rest starts over when the position changes.
	stage    stage
	untried  []clueSet // the last is next
	partners []int32   // numbers that have yet to be tried with the total
}

// stage is what the untried sets of a search belong to.
type stage uint8

const (
	nothingListed stage = iota
	frontListed         // the number at the front of the queue
	totalListed         // the total, which comes once the queue is empty
)

// next returns the easiest step that is no harder than most. Short of [Long] that may be
// nil. A long one is looked for near the goal first. The step lasts until p is next used.
func (p *Prover) next(most Grade, near goal) (*step, error) {
	s, err := p.direct(min(most, Triple))
	if s != nil || err != nil || most < Long {
		return s, err
	}
	return p.long(near)
}

// direct is next for the grades that are searched set by set.
func (p *Prover) direct(most Grade) (*step, error) {
	if changed := p.pos.Changed(); len(changed) > 0 {
		p.enqueue(changed)
		p.startOver()
	}
	for g := Single; g <= most; g++ {
		if s, err := p.directOf(g); s != nil || err != nil {
			return s, err
		}
	}
	return nil, nil
}

// directOf returns the next step of just one grade, or nil.
func (p *Prover) directOf(g Grade) (*step, error) {
	s := &p.searches[g]
	for {
		for len(s.untried) > 0 {
			last := len(s.untried) - 1
			p.forceFew(s.untried[last][:g])
			s.untried = s.untried[:last]
			if err := p.meter.Spend(budget.Task * int(g*g)); err != nil {
				return nil, err
			}
			if p.step.forced() > 0 {
				return &p.step, nil
			}
		}
		spent, listed := p.listMore(g)
		if !listed {
			return nil, nil
		}
		slices.Reverse(s.untried)
		if err := p.meter.Spend(spent); err != nil {
			return nil, err
		}
	}
}

// listMore moves a search on to its next sets, and returns the work that took. It returns false at the end.
func (p *Prover) listMore(g Grade) (spent int, listed bool) {
	s := &p.searches[g]
	if s.stage == frontListed {
		p.release(g, s.queue[s.head])
		s.stage = nothingListed
	}
	if n, waiting := p.front(g); waiting {
		p.listAround(n, g)
		s.stage = frontListed
		return budget.Task << (2 * (g - 1)), true // each grade costs four times the one before
	}
	if s.stage != totalListed {
		p.listPartners(g)
		s.stage = totalListed
		return budget.Touch * len(s.partners), true
	}
	partners := len(s.partners)
	if partners > 0 {
		p.listWithTotal(g)
	}
	return partners, partners > 0
}

// startOver drops the sets that were listed before the position changed.
func (p *Prover) startOver() {
	for g := Single; g <= Triple; g++ {
		s := &p.searches[g]
		s.stage = nothingListed
		s.untried = s.untried[:0]
		s.partners = s.partners[:0]
	}
}

// Forget empties the queues. It is for after a rewind to a position that had no step left.
func (p *Prover) Forget() {
	for g := range p.searches {
		s := &p.searches[g]
		for _, n := range s.queue[s.head:] {
			p.flags[n] = 0
		}
		s.queue, s.head = s.queue[:0], 0
	}
	p.pos.Changed()
	p.startOver()
}

func (p *Prover) enqueue(numbers []int32) {
	for _, n := range numbers {
		if p.pos.Cells[n].Among == 0 || p.flags[n]&everyQueue == everyQueue {
			continue
		}
		for g := Single; g <= Long; g++ {
			if !p.waits(g, n) {
				p.searches[g].queue = append(p.searches[g].queue, n)
			}
		}
		p.flags[n] |= everyQueue
	}
}

func (p *Prover) waits(g Grade, n int32) bool { return p.flags[n]>>g&1 != 0 }
func (p *Prover) release(g Grade, n int32)    { p.flags[n] &^= 1 << g }

// front returns the number that has waited longest in a queue, if there is any.
func (p *Prover) front(g Grade) (n int32, ok bool) {
	s := &p.searches[g]
	for ; s.head < len(s.queue); s.head++ {
		if n := s.queue[s.head]; p.waits(g, n) && p.pos.Cells[n].Among != 0 {
			return n, true
		}
		p.release(g, s.queue[s.head])
	}
	s.queue, s.head = s.queue[:0], 0
	return 0, false
}
