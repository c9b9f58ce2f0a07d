package guess

import (
	"cmp"
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// searchesOfWork is the budget for the wins of several cells, in searches of the endgame. Past it, none are given.
const searchesOfWork = 20

// withEndgame runs a job on the solved endgame, and reports whether it got to its end. It goes only where the
// search for a guess can, so that the two agree.
func (s *Guesser) withEndgame(job func(*endgame) error) (done bool, err error) {
	e := &s.endgame
	if e.reach == untried {
		_, err = budget.Run(s.meter, s.style.endgameWork, s.playPerfectly)
	}
	if e.reach == solved {
		err = s.meter.Within(searchesOfWork*s.style.endgameWork, func() error { return job(e) })
	}
	if errors.Is(err, budget.ErrExceeded) {
		return false, s.meter.Poll()
	}
	return err == nil && e.reach == solved, err
}

// addWins gives all the ratings their wins, or none.
func (s *Guesser) addWins(ratings []fact.Rating, cells []int) error {
	wins := make([]int, len(cells))
	done, err := s.withEndgame(func(e *endgame) (err error) {
		for n, i := range cells {
			if ratings[n].Risk == 1 {
				continue
			}
			if wins[n], err = e.winsOf(i, 0); err != nil {
				return err
			}
		}
		return nil
	})
	if done {
		for n := range ratings {
			ratings[n].Wins = wins[n]
			ratings[n].Layouts = s.endgame.layouts
		}
	}
	return err
}

// rivalsByWins returns the cells, but for the choice, that win the most. It also returns the one that wins the
// most among those of the least risk. That is 0 if the wins are out of reach.
func (s *Guesser) rivalsByWins(choice int) (rivals []int, safest int, err error) {
	var amongSafest []int
	done, err := s.withEndgame(func(e *endgame) (err error) {
		risk := func(i int) float64 { return s.root.Risk(s.pos, i) }
		cells := slices.Clone(e.cells)
		slices.SortStableFunc(cells, func(i, j int) int { return cmp.Compare(risk(i), risk(j)) })
		equals := 1
		for equals < len(cells) && risk(cells[equals]) <= risk(cells[0])+sameRisk {
			equals++
		}
		if amongSafest, err = e.mostWinning(cells[:equals], 1); err != nil {
			return err
		}
		others := slices.DeleteFunc(cells, func(i int) bool { return i == choice })
		rivals, err = e.mostWinning(others, mostRated-1)
		return err
	})
	if !done {
		return nil, 0, err
	}
	return rivals, amongSafest[0], nil
}

// mostWinning returns up to so many of some cells, those with the most wins first. Of equals the earlier goes
// first. A cell is searched only until it is clear that it does not belong.
func (e *endgame) mostWinning(cells []int, most int) (best []int, err error) {
	var bestWins []int
	for _, i := range cells {
		toBeat := 0
		if len(best) == most {
			toBeat = bestWins[most-1]
		}
		wins, err := e.winsOf(i, toBeat)
		if err != nil {
			return nil, err
		}
		place := len(best)
		for place > 0 && bestWins[place-1] < wins {
			place--
		}
		kept := min(len(best)+1, most)
		best = slices.Insert(best, place, i)[:kept]
		bestWins = slices.Insert(bestWins, place, wins)[:kept]
	}
	return best, nil
}
