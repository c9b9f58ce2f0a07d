package solve

import "slices"

// ply is a counted position, real or imagined.
type ply struct {
	count
	risks      []float64 // by cell; only those on the frontier are kept up
	candidates []candidate
}

// candidate is a cell that may be worth opening.
type candidate struct {
	cell   int
	safety float64
	relief float64
	merit  float64 // by a glance at first, then by looking ahead
}

// breadth says which cells are candidates.
type breadth struct {
	cells  int     // the most
	inland int     // the most of them that touch no number
	reach  float64 // the least merit, as a part of the best
}

// chart spreads the risks of a count over its cells.
func (p *position) chart(at *ply) {
	if len(at.risks) < len(p.cells) {
		at.risks = make([]float64, len(p.cells))
	}
	for _, spot := range at.spots {
		for i := range p.members(spot.cluster) {
			at.risks[i] = spot.risk
		}
	}
}

// riskOf returns the risk of an unknown cell in a charted ply.
func (p *position) riskOf(i int, at *ply) float64 {
	if p.cells[i].numbers == 0 {
		return at.interiorRisk
	}
	return at.risks[i]
}

// chanceOfZero is roughly the chance that none of the given neighbours of cell i is a mine.
func (p *position) chanceOfZero(i int, around sides, at *ply) float64 {
	chance := 1.0
	for ; around != 0; around = around.rest() {
		chance *= 1 - p.riskOf(i+p.step[around.first()], at)
	}
	return chance
}

// isDead reports whether cell i can show only one number, because the unknown
// cells around it are just those of some open cells. It misses subtler cases.
func (s *Solver) isDead(i int, around sides) bool {
	const centre = 6 // shifts a footprint to the middle of its bitmap
	left := footprint[around] << centre
	for n := s.cells[i].numbers; n != 0 && left != 0; n = n.rest() {
		d := n.first()
		if theirs := footprint[s.cells[i+s.step[d]].among&^opposite(d)] << corner[d]; theirs&^left == 0 {
			left &^= theirs
		}
	}
	return left == 0 && s.style.shunDead
}

// consider adds the unknown cell i to a list of at most limit candidates, best first, if it belongs there.
func (s *Solver) consider(list []candidate, limit, i int, at *ply) []candidate {
	c := candidate{cell: i, safety: 1 - s.riskOf(i, at)}
	if at == s.root() {
		c.relief = s.relief[int32(i)]
	}
	const zeroBonus = 0.1
	outdone := func(merit float64) bool { return len(list) == limit && merit <= list[limit-1].merit }
	if c.merit = c.safety + c.relief; outdone(c.merit * (1 + zeroBonus)) {
		return list
	}
	around, _ := s.look(i)
	c.merit *= 1 + zeroBonus*s.chanceOfZero(i, around, at)
	if s.isDead(i, around) {
		c.merit *= deadRating
	}
	if outdone(c.merit) {
		return list
	}
	place := len(list)
	for place > 0 && list[place-1].merit < c.merit {
		place--
	}
	return slices.Insert(list[:min(len(list), limit-1)], place, c)
}

// listInland finds the best cells that touch no number. It is done once a guess:
// a move or two changes little about which those are.
func (s *Solver) listInland() {
	s.inland = s.inland[:0]
	for i := range s.eachUnknown {
		if s.cells[i].numbers == 0 {
			s.inland = s.consider(s.inland, s.style.first.inland, i, s.root())
		}
	}
}

// listCandidates returns the cells of a charted ply that deserve a closer look, best first.
func (s *Solver) listCandidates(at *ply, b breadth) []candidate {
	list := at.candidates[:0]
	for _, c := range s.inland {
		if s.cells[c.cell].is == unknown && s.cells[c.cell].numbers == 0 {
			list = s.consider(list, b.inland, c.cell, at)
		}
	}
	for _, spot := range at.spots {
		for i := range s.members(spot.cluster) {
			if s.cells[i].is == unknown {
				list = s.consider(list, b.cells, i, at)
			}
		}
	}
	at.candidates = list
	return b.shortlist(list)
}

// shortlist returns the start of a sorted list that lies within the breadth.
func (b breadth) shortlist(list []candidate) []candidate {
	list = list[:min(b.cells, len(list))]
	for len(list) > 1 && list[len(list)-1].merit < list[0].merit*b.reach {
		list = list[:len(list)-1]
	}
	return list
}
