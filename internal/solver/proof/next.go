package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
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

func (p *Prover) directOf(g Grade) (*step, error) {
	for s := &p.searches[g]; ; {
		if last := len(s.untried) - 1; last >= 0 {
			p.forceFew(s.untried[last][:g])
			s.untried = s.untried[:last]
			if err := p.meter.Spend(budget.Task * int(g*g)); err != nil {
				return nil, err
			} else if p.step.forced() > 0 {
				return &p.step, nil
			}
			continue
		}
		if s.stage == frontListed {
			p.release(g, s.queue[s.head])
			s.stage = nothingListed
		}
		spent := len(s.partners)
		switch n, waiting := p.front(g); {
		case waiting:
			p.listAround(n, g)
			s.stage, spent = frontListed, budget.Task<<(2*g-2)
		case s.stage != totalListed:
			p.listPartners(g)
			s.stage, spent = totalListed, budget.Touch*len(s.partners)
		case len(s.partners) > 0:
			p.listWithTotal(g)
		default:
			return nil, nil
		}
		slices.Reverse(s.untried)
		if err := p.meter.Spend(spent); err != nil {
			return nil, err
		}
	}
}

// startOver drops the sets that were listed before the position changed.
func (p *Prover) startOver() {
	for g := Single; g <= Triple; g++ {
		s := &p.searches[g]
		s.stage, s.untried, s.partners = nothingListed, s.untried[:0], s.partners[:0]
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

// listAround lists the sets of linked numbers that include a, and force something. It
// leaves a set to any other of its numbers that is still waiting.
func (p *Prover) listAround(a int32, g Grade) {
	s := &p.searches[g]
	switch c := p.pos.Cells[a]; {
	case g == Single && (c.Need == 0 || int(c.Need) == c.Among.Count()):
		s.untried = append(s.untried, clueSet{a})
	case g == Pair:
		own := p.pos.Window(a)
		for b, theirs := range p.pos.Linked(a) {
			if !p.waits(g, b) && (p.pos.Exceeds(a, b, own, theirs) || p.pos.Exceeds(b, a, theirs, own)) {
				s.untried = append(s.untried, clueSet{a, b})
			}
		}
	case g == Triple:
		p.listTriples(a)
	}
}

// seen is a number, with its cells in the window around another.
type seen struct {
	number int32
	cells  position.Window
}

// listTriples goes by the middle number of each three, in whose window the other two lie.
func (p *Prover) listTriples(a int32) {
	s := &p.searches[Triple]
	try := func(a, b, c seen) {
		if p.threeForce(a, b, c) {
			s.untried = append(s.untried, clueSet{a.number, b.number, c.number})
		}
	}
	linked := make([]seen, 0, 24)
	for b, cells := range p.pos.Linked(a) {
		if !p.waits(Triple, b) {
			linked = append(linked, seen{number: b, cells: cells})
		}
	}
	beyond := make([]seen, 0, 24)
	for i, b := range linked {
		for _, c := range linked[:i] {
			try(seen{number: a, cells: p.pos.Window(a)}, b, c)
		}
		var end seen
		beyond = beyond[:0]
		for c, cells := range p.pos.Linked(b.number) {
			if c == a {
				end = seen{number: a, cells: cells}
			} else if !p.waits(Triple, c) {
				beyond = append(beyond, seen{number: c, cells: cells})
			}
		}
		for _, c := range beyond {
			if c.cells&end.cells == 0 {
				try(end, seen{number: b.number, cells: p.pos.Window(b.number)}, c)
			}
		}
	}
}

// listPartners begins the sets with the total. That adds something only if the other
// clues could hold all the mines that are left, or all the safe cells.
func (p *Prover) listPartners(g Grade) {
	const mostCells = 8 // of a number
	switch s := &p.searches[g]; {
	case min(p.pos.Mines, p.pos.Unknowns-p.pos.Mines) > mostCells*int(g-1):
	case g == Single:
		s.untried = append(s.untried, clueSet{total})
	default:
		s.partners = p.appendNumbers(s.partners)
		slices.Reverse(s.partners)
	}
}

// listWithTotal lists the sets of the total and the next of the partners.
func (p *Prover) listWithTotal(g Grade) {
	s := &p.searches[g]
	a := s.partners[len(s.partners)-1]
	s.partners = s.partners[:len(s.partners)-1]
	holds := func(n int32) (mines, safe int) {
		c := p.pos.Cells[n]
		return int(c.Need), c.Among.Count() - int(c.Need)
	}
	aMines, aSafe := holds(a)
	mines, safe := p.pos.Mines-aMines, p.pos.Unknowns-p.pos.Mines-aSafe
	if g == Pair {
		if mines <= 0 || safe <= 0 {
			s.untried = append(s.untried, clueSet{total, a})
		}
		return
	}
	for _, b := range s.partners {
		if bMines, bSafe := holds(b); bMines >= mines || bSafe >= safe {
			s.untried = append(s.untried, clueSet{total, a, b})
		}
	}
}

// appendNumbers appends the numbers that have unknown cells.
func (p *Prover) appendNumbers(to []int32) []int32 {
	for _, n := range p.pos.Frontier() {
		if p.pos.Cells[n].Among != 0 {
			to = append(to, n)
		}
	}
	return to
}
