package guess

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

const mostRated = 5 // of a choice and its rivals

// Amounts of work.
const (
	rateWork        = 300_000_000 // for the Progress and Sunk of all the cells
	rateWorkPerCell = 20_000      // and more for each
	searchesOfWork  = 20          // for the Wins of all the cells, in searches of the endgame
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

func (s *Guesser) withRivals(choice int) ([]int, error) {
	cells := append(make([]int, 0, mostRated), choice)
	add := func(i int) bool {
		if !slices.Contains(cells, i) {
			cells = append(cells, i)
		}
		return len(cells) < mostRated
	}
	if s.pos.HasSafe() {
		s.pos.EachSafe(add)
		return cells, nil
	}
	if len(s.candidates[0]) == 0 { // the choice was made without looking ahead
		if err := s.updateScope(); err != nil {
			return nil, err
		}
		clear(s.relief)
		s.findInland()
		s.listCandidates(0, s.style.first)
	}
	for _, c := range s.candidates[0] {
		if !add(c.cell) {
			break
		}
	}
	if safest := s.safest(cells); !slices.Contains(cells, safest) {
		cells = append(cells[:min(len(cells), mostRated-1)], safest)
	}
	return cells, nil
}

// safest returns an unknown cell of the least risk. It prefers one of some cells, and then a candidate.
func (s *Guesser) safest(cells []int) int {
	const rounding = 1e-12
	best := cells[0]
	offer := func(i int) {
		if s.pos.Cells[i].Is == position.Unknown && s.root.Risk(s.pos, i) < s.root.Risk(s.pos, best)-rounding {
			best = i
		}
	}
	for _, i := range cells {
		offer(i)
	}
	for _, c := range s.candidates[0] {
		offer(c.cell)
	}
	offer(s.inland)
	for _, spot := range s.root.Spots() {
		for i := range s.pos.Members(spot.Cluster) {
			offer(i)
		}
	}
	return best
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
	r := rater{Guesser: s, view: s.logic.CloseUp(&s.imagined[1], &s.imagined[0]), inland: map[int]float64{}}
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

// addWins gives all the ratings their wins, or none. It goes only where the search of a guess can, so that the two
// agree.
func (s *Guesser) addWins(ratings []fact.Rating, cells []int) (err error) {
	e := &s.endgame
	if e.reach == untried {
		err = s.meter.Within(s.style.endgameWork, func() error {
			_, err := s.playPerfectly()
			return err
		})
	}
	wins := make([]int, len(cells))
	if e.reach == solved {
		err = s.meter.Within(searchesOfWork*s.style.endgameWork, func() (err error) {
			for n := 0; n < len(cells) && err == nil; n++ {
				if ratings[n].Risk < 1 {
					wins[n], err = e.winsOf(cells[n])
				}
			}
			return err
		})
	}
	for n := 0; n < len(cells) && e.reach == solved && err == nil; n++ {
		ratings[n].Wins, ratings[n].Layouts = wins[n], e.layouts
	}
	if errors.Is(err, budget.ErrExceeded) {
		return s.meter.Poll()
	}
	return err
}
