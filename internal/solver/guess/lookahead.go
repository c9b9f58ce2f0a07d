package guess

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// The lookahead rates a guess by the chance of surviving it and the next move or
// two, each played as well as it can see. A safe cell is a move that costs nothing,
// so a guess that proves cells safe rates high without a rule to say so.

// The weights of the ratings, fitted to the results of self-play.
const (
	caution    = 0.2   // the guess at hand counts this much more than those imagined
	runnerUp   = 0.3   // the part of a glance that goes to the second safest cell
	drought    = 0.035 // taken off a position in which no safe cell will be a zero
	deadRating = 0.3   // of a guess that can tell nothing
)

// lookAhead returns the best candidate, or the best so far if it runs out of work.
func (s *Guesser) lookAhead() (int, error) {
	s.findInland()
	list := s.listCandidates(0, s.style.first)
	finalists := s.style.finalists
	if finalists.cells == 0 {
		err := s.rank(list, 0, 1)
		return list[0].cell, err
	}
	err := s.rank(list, 0, finalists.reach)
	if err == nil {
		err = s.rank(finalists.shortlist(list), 1, 1)
	}
	return list[0].cell, err
}

// rank sorts candidates by their rating with so many moves imagined after them.
// Only those within reach of the best are rated exactly.
func (s *Guesser) rank(list []candidate, moves int, reach float64) error {
	if len(list) == 1 {
		return nil
	}
	top := 0.0
	for i := range list {
		c := &list[i]
		merit, err := s.score(c, moves, reach*top)
		if err != nil {
			return err
		}
		c.merit = merit
		top = max(top, merit)
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.merit, a.merit) })
	return nil
}

// score is what the lookahead makes of a guess, with so many moves imagined after it. It takes toBeat as
// rateMove does.
func (s *Guesser) score(c *candidate, moves int, toBeat float64) (float64, error) {
	bias := (1 + c.relief) * math.Pow(c.safety, caution)
	rating, err := s.rateMove(0, moves, c, toBeat/bias)
	return rating * bias, err
}

// Scores returns the lookahead's score of each of some uncertain cells that have just been rated, in a position
// with no safe cell. It returns nil if they cost too much.
func (s *Guesser) Scores(places []position.Place) ([]float64, error) {
	if err := s.updateScope(); err != nil {
		return nil, err
	}
	moves := min(s.style.finalists.cells, 1) // as the last round of lookAhead has them
	scores := make([]float64, len(places))
	err := s.meter.Within(Strong.work*int64(len(places)), func() (err error) {
		if _, err := s.findTwins(); err != nil {
			return err
		}
		for n, at := range places {
			i := s.pos.Index(at)
			// The move after it may go to the best inland cell that it leaves inland. So all corners score alike.
			s.findInlandBut(func(j int) bool { return j == i || slices.Contains(s.pos.Step[:], j-i) })
			c := candidate{cell: i, safety: 1 - s.root.Risk(s.pos, i), relief: s.relief[int32(i)]}
			if scores[n], err = s.score(&c, moves, 0); err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, budget.ErrExceeded) {
		return nil, s.meter.Poll()
	}
	return scores, err
}

// rateMove sums, over the numbers that a candidate of the given ply could show,
// their chance times the rating of what follows. If that is no more than toBeat,
// it may return anything that is no more either.
func (s *Guesser) rateMove(ply, moves int, c *candidate, toBeat float64) (float64, error) {
	around, mines := s.pos.Look(c.cell)
	sum, untried := 0.0, c.safety
	for number := mines; number <= mines+around.Count() && untried > negligible; number++ {
		if sum+untried <= toBeat {
			return 0, nil
		}
		mark := s.pos.Mark()
		s.pos.Reveal(c.cell, number)
		chance, err := s.logic.WhatIf(s.odds(ply+1), s.odds(ply), c.cell)
		untried -= chance
		isOnlyNumber := chance > c.safety-negligible
		isDeadGuess := isOnlyNumber && c.safety < 1 && s.style.shunDead
		rating := deadRating
		if chance > 0 && !isDeadGuess {
			rating, err = s.ratePosition(ply+1, moves, (toBeat-sum-untried)/chance)
		}
		s.pos.Rewind(mark)
		if err != nil {
			return 0, err
		}
		sum += chance * rating
	}
	return sum, nil
}

// ratePosition rates the position just counted into a ply, with toBeat as in rateMove.
func (s *Guesser) ratePosition(ply, moves int, toBeat float64) (float64, error) {
	at := s.odds(ply)
	if err := s.logic.Weigh(at); err != nil {
		return 0, err
	}
	s.logic.SettleCertain(at)
	if s.pos.Unknowns == 0 {
		return 1, nil
	}
	at.Chart(s.pos)
	free, cell, noZero := s.freeMoves(at)
	var next []candidate
	switch {
	case moves > 0 && free == 0:
		next = s.listCandidates(ply, s.style.second)
	case moves > 0 && free == 1:
		next = []candidate{{cell: cell, safety: 1}}
	}
	if len(next) == 0 {
		return s.glance(at, free) * (1 - drought*noZero), s.meter.Spend(len(s.pos.Imagined()))
	}
	best := 0.0
	for i := range next {
		rating, err := s.rateMove(ply, moves-1, &next[i], max(best, toBeat))
		if err != nil {
			return 0, err
		}
		best = max(best, rating)
	}
	return best, nil
}

// freeMoves counts the first few safe cells that are not dead. It also returns one
// of them, and roughly the chance that none is a zero.
func (s *Guesser) freeMoves(at *logic.Odds) (n, cell int, noZero float64) {
	const plenty = 8
	noZero = 1
	for i := range s.pos.EachSafe {
		if around, _ := s.pos.Look(i); !s.isDead(i, around) {
			cell = i
			noZero *= 1 - s.chanceOfZero(i, around, at)
			n++
			if n == plenty {
				break
			}
		}
	}
	return n, cell, noZero
}

// glance rates a position without looking ahead, by its two safest cells that are not dead.
func (s *Guesser) glance(at *logic.Odds, free int) float64 {
	first, second := 0.0, 0.0
	offer := func(safety float64) {
		second = max(second, min(first, safety))
		first = max(first, safety)
	}
	for range free {
		offer(1)
	}
	if cells, risk := at.Interior(); 0 < risk && risk < 1 {
		for range min(cells, 2) {
			offer(1 - risk)
		}
	}
	for _, spot := range at.Spots() {
		if spot.Risk == 0 || 1-spot.Risk <= second {
			continue
		}
		for i := range s.pos.Members(spot.Cluster) {
			if around, _ := s.pos.Look(i); !s.isDead(i, around) {
				offer(1 - spot.Risk)
			}
		}
	}
	if first == 0 { // nothing more can be learnt, so just one layout is won
		return math.Exp(-at.LogLayouts())
	}
	return (1-runnerUp)*first + runnerUp*cmp.Or(second, first)
}

// negligible is a difference between chances that rounding alone can make.
const negligible = 1e-9
