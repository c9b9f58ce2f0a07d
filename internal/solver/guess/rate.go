package guess

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

const mostRated = 5 // of a choice and its rivals

// The work that ratings may take. Past it they are refused as too complex.
const (
	rateWork        = 300_000_000 // for the Progress and Sunk of all the cells
	rateWorkPerCell = 20_000      // and more for each
)

// settle settles all that is certain, and charts the odds of the rest.
func (s *Guesser) settle() error {
	for {
		if err := s.logic.Analyze(); err != nil {
			return err
		}
		if !s.logic.SettleCertain(s.root) {
			s.root.Chart(s.pos)
			return nil
		}
	}
}

// RateChoice rates the choice that has just been made, and then its best rivals. One of them all is a safest cell.
func (s *Guesser) RateChoice(choice position.Place) ([]fact.Rating, error) {
	if err := s.settle(); err != nil {
		return nil, err
	}
	cells, err := s.withRivals(s.pos.Index(choice))
	if err != nil {
		return nil, err
	}
	ratings, err := s.rate(cells)
	if err == nil {
		slices.SortStableFunc(ratings[1:], func(a, b fact.Rating) int { return b.Wins - a.Wins })
	}
	return ratings, err
}

// withRivals returns a choice, and then the cells to set beside it.
func (s *Guesser) withRivals(choice int) ([]int, error) {
	if s.pos.HasSafe() {
		return firstRated(choice, slices.Collect(s.pos.EachSafe)), nil
	}
	rivals, safest, err := s.rivalsByWins(choice)
	if err == nil && safest == 0 {
		rivals, safest, err = s.rivalsByLookahead(choice)
	}
	if err != nil {
		return nil, err
	}
	cells := firstRated(choice, rivals)
	isAsSafe := func(i int) bool { return s.root.Risk(s.pos, i) <= s.root.Risk(s.pos, safest)+sameRisk }
	if !slices.ContainsFunc(cells, isAsSafe) {
		cells = append(cells[:min(len(cells), mostRated-1)], safest)
	}
	return cells, nil
}

// sameRisk is the most by which rounding parts two equal risks.
const sameRisk = 1e-12

// firstRated returns a choice, and as many of some other cells as are rated with it.
func firstRated(choice int, others []int) []int {
	cells := []int{choice}
	for _, i := range others {
		if i != choice && len(cells) < mostRated {
			cells = append(cells, i)
		}
	}
	return cells
}

// rivalsByLookahead returns the candidates of a guess, the best first, and a cell of the least risk.
func (s *Guesser) rivalsByLookahead(choice int) (rivals []int, safest int, err error) {
	if len(s.candidates[0]) == 0 { // the choice was made without looking ahead
		if err := s.updateScope(); err != nil {
			return nil, 0, err
		}
		clear(s.relief)
		s.findInland()
		s.listCandidates(0, s.style.first)
	}
	safest = choice
	offer := func(i int) {
		if s.pos.Cells[i].Is == position.Unknown && s.root.Risk(s.pos, i) < s.root.Risk(s.pos, safest)-sameRisk {
			safest = i
		}
	}
	for _, c := range s.candidates[0] {
		rivals = append(rivals, c.cell)
		offer(c.cell)
	}
	offer(s.inland)
	for _, spot := range s.root.Spots() {
		for i := range s.pos.Members(spot.Cluster) {
			offer(i)
		}
	}
	return rivals, safest, nil
}

// Rate rates covered cells. Where the position cannot be counted, or the cells are too costly, it returns
// [budget.ErrExceeded].
func (s *Guesser) Rate(places []position.Place) ([]fact.Rating, error) {
	if err := s.settle(); err != nil {
		return nil, err
	}
	cells := make([]int, len(places))
	for n, at := range places {
		cells[n] = s.pos.Index(at)
	}
	return s.rate(cells)
}

func (s *Guesser) rate(cells []int) ([]fact.Rating, error) {
	r := rater{Guesser: s, view: s.logic.CloseUp(&s.imagined[1], &s.imagined[0]), inland: map[int]prospect{}}
	for range s.pos.EachSafe {
		r.safeCells++
	}
	ratings := make([]fact.Rating, len(cells))
	err := s.meter.Within(rateWork+rateWorkPerCell*int64(len(cells)), func() (err error) {
		for n := 0; n < len(cells) && err == nil; n++ {
			ratings[n], err = r.rateCell(cells[n])
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return ratings, s.addWins(ratings, cells)
}
