package guess

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// candidate is a cell that may be worth opening.
type candidate struct {
	cell   int
	safety float64
	relief float64
	merit  float64 // by a glance at first, then by looking ahead
}

// breadth says which cells are candidates.
type breadth struct {
	cells int     // the most
	reach float64 // the least merit, as a part of the best
}

// chanceOfZero is roughly the chance that none of the given neighbours of cell i is a mine.
func (s *Guesser) chanceOfZero(i int, around position.Sides, at *logic.Odds) float64 {
	chance := 1.0
	for ; around != 0; around = around.Rest() {
		chance *= 1 - at.Risk(s.pos, i+s.pos.Step[around.First()])
	}
	return chance
}

// isDead reports whether cell i can show only one number, because the unknown
// cells around it are just those of some open cells. It misses subtler cases.
func (s *Guesser) isDead(i int, around position.Sides) bool {
	left := around.Around()
	for n := s.pos.Cells[i].Numbers; n != 0 && left != 0; n = n.Rest() {
		side := n.First()
		number := s.pos.Cells[i+s.pos.Step[side]]
		theirs := (number.Among &^ position.Opposite(side)).Beyond(side) // without cell i itself
		if theirs&^left == 0 {
			left &^= theirs
		}
	}
	return left == 0 && s.style.shunDead
}

// consider adds the unknown cell i to a list of at most limit candidates, best first, if it belongs there.
func (s *Guesser) consider(list []candidate, limit, i int, at *logic.Odds) []candidate {
	c := candidate{cell: i, safety: 1 - at.Risk(s.pos, i)}
	if at == s.root {
		c.relief = s.relief[int32(i)]
	}
	const zeroBonus = 0.1
	outdone := func(merit float64) bool { return len(list) == limit && merit <= list[limit-1].merit }
	c.merit = c.safety + c.relief
	if outdone(c.merit * (1 + zeroBonus)) {
		return list
	}
	around, _ := s.pos.Look(i)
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

// findInland finds the best cell that touches no number. It is done once a guess:
// a move or two changes little about which that is.
func (s *Guesser) findInland() { s.findInlandBut(func(int) bool { return false }) }

func (s *Guesser) findInlandBut(isLeftOut func(i int) bool) {
	best := make([]candidate, 0, 1)
	for _, cell := range s.scope.cells {
		i := int(cell)
		if s.pos.Cells[i].Numbers == 0 && !isLeftOut(i) {
			best = s.consider(best, 1, i, s.root)
		}
	}
	s.inland = 0
	if len(best) > 0 {
		s.inland = best[0].cell
	}
}

// listCandidates returns the cells of a charted ply that deserve a closer look, best first.
func (s *Guesser) listCandidates(ply int, b breadth) []candidate {
	at, list := s.odds(ply), s.candidates[ply][:0]
	if c := s.pos.Cells[s.inland]; c.Is == position.Unknown && c.Numbers == 0 {
		list = s.consider(list, b.cells, s.inland, at)
	}
	for _, spot := range at.Spots() {
		for i := range s.pos.Members(spot.Cluster) {
			if s.pos.Cells[i].Is == position.Unknown {
				list = s.consider(list, b.cells, i, at)
			}
		}
	}
	s.candidates[ply] = list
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
