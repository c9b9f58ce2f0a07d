package guess

import (
	"cmp"
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

const (
	mostRated = 5 // of a choice and its rivals

	// The budget for Progress and Sunk, and for all the searches of an endgame as a multiple of one.
	rateWork, rateWorkPerCell = 300_000_000, 20_000
	searchesOfWork            = 20
)

// settle settles all that is certain, and charts the odds of the rest.
func (s *Guesser) settle() error {
	for progress := true; progress; progress = s.logic.SettleCertain(s.root) {
		if err := s.logic.Analyze(); err != nil {
			return err
		}
	}
	s.root.Chart(s.pos)
	return nil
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

// Rate rates covered cells. Where the position cannot be counted, or the cells are too costly, it returns [budget.ErrExceeded].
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

// rater finds all of a rating but its wins.
type rater struct {
	*Guesser
	view      logic.CloseUp
	safeCells int
	inland    map[int]float64 // the progress of cells far from any number, by how many unknown neighbours they have
	near      []int
}

func (r *rater) rateCell(i int) (fact.Rating, error) {
	rating, othersSafe := fact.Rating{At: r.pos.Place(i)}, r.safeCells
	var twins []twin
	r.near = r.near[:0]
	switch r.pos.Cells[i].Is {
	case position.Mine:
		rating.Risk = 1
		return rating, r.meter.Spend(budget.Task)
	case position.Safe:
		othersSafe--
	default:
		rating.Risk, twins, r.near = r.root.Risk(r.pos, i), r.twinsOf(i), append(r.near, i)
	}
	rating.Progress = 1 - rating.Risk
	err := r.meter.Spend(16 * budget.Task)
	if err == nil && othersSafe == 0 {
		var share float64
		share, err = r.shareOfProgress(i)
		rating.Progress *= share
	}
	if err == nil && rating.Risk > 0 {
		rating.Sunk, err = r.sunk(i, twins, rating.Risk)
	}
	return rating, err
}

// shareOfProgress returns the chance that no guess follows cell i, given that it is safe and no other is.
func (r *rater) shareOfProgress(i int) (share float64, err error) {
	around, mines := r.pos.Look(i)
	r.near = slices.AppendSeq(r.near, r.pos.Members(position.Cluster{Anchor: int32(i), Cells: around}))
	isInland := r.safeCells == 0 && !slices.ContainsFunc(r.near, func(j int) bool { return r.pos.Cells[j].Numbers != 0 })
	if share, ok := r.inland[len(r.near)]; ok && isInland {
		return share, nil
	}
	all, err := 0.0, r.view.Aim(r.near)
	for number := mines; number <= mines+around.Count() && err == nil; number++ {
		mark := r.pos.Mark()
		r.pos.Reveal(i, number)
		var chance float64
		var helps bool
		if chance, err = r.view.Chance(i); chance > 0 {
			helps, err = r.view.NeedsNoGuess(i)
		}
		r.pos.Rewind(mark)
		if all += chance; helps {
			share += chance
		}
	}
	share /= cmp.Or(all, 1) // which underflows only where the cell is all but certainly a mine
	if isInland {
		r.inland[len(r.near)] = share
	}
	return share, err
}

func (r *rater) sunk(i int, twins []twin, risk float64) (float64, error) {
	if isChain, err := r.startsChain(i); err != nil || isChain {
		return risk, err
	}
	if len(twins) == 0 {
		return 0, nil
	}
	for _, t := range twins {
		r.near = r.appendCells(r.near, t)
	}
	if err := r.view.Aim(r.near); err != nil {
		return 0, err
	}
	chance, err := r.chanceOfAny(twins, r.view)
	return min(chance, risk), err
}

// addWins gives all the ratings their wins, or none. It goes only where the search of a guess can, so that the two agree.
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
