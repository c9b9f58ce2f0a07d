package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/position"
)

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
