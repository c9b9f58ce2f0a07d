package logic

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// Judge returns the chance of a mine in any of some covered cells, which is 0 or 1 only
// if that is certain. If it is above 0, forced says whether no cell at all is safe, and all
// that is certain has been settled. It counts only if it must.
func (s *Solver) Judge(places []position.Place) (risk float64, forced bool, err error) {
	p := &s.pos
	inDoubt := func(at position.Place) bool { return p.Cells[p.Index(at)].Is != position.Safe }
	for progress, err := true, p.Deduce(); ; progress, err = s.Prove() {
		if err != nil || !slices.ContainsFunc(places, inDoubt) {
			return 0, false, err
		}
		if !progress {
			break
		}
	}
	forced = p.NextSafe() == 0
	defer p.Rewind(p.Mark())
	risk, err = s.jointRisk(places, math.Inf(1))
	return risk, forced, err
}

// jointRisk adds up the risk of each cell, given that those before it were safe, and settles
// them so. The cell with which the sum reaches enough is settled as a mine, and is the last.
func (s *Solver) jointRisk(places []position.Place, enough float64) (risk float64, err error) {
	const almostOne = 1 - 0x1p-53
	p, odds := &s.pos, &s.odds
	for _, at := range places {
		i := p.Index(at)
		if len(p.Imagined()) > 0 && p.Cells[i].Is == position.Unknown {
			odds = &s.spare
			if err := s.meter.Within(countWork, s.reweigh); err != nil {
				return 0, err
			}
		}
		odds.Chart(p)
		switch is := p.Cells[i].Is; {
		case is == position.Safe:
			continue
		case is == position.Mine || odds.Risk(p, i) == 1:
			return 1, nil
		}
		risk = min(risk+(1-risk)*odds.Risk(p, i), almostOne)
		if risk >= enough {
			p.Settle(i, position.Mine)
			break
		}
		p.Settle(i, position.Safe)
	}
	return risk, nil
}

// reweigh finds the spare odds of the position as it is now imagined.
func (s *Solver) reweigh() error {
	if _, err := s.WhatIf(&s.spare, &s.odds, 0); err != nil {
		return err
	}
	return s.Weigh(&s.spare)
}

// IsWalledIn reports whether the area of a cell has no safe cell. It follows a Judge that found a risk.
func (s *Solver) IsWalledIn(at position.Place) (bool, error) {
	cell, reached := s.pos.Index(at), false
	err := s.floodFromSafe(func(i int) { reached = reached || i == cell })
	return !reached, err
}

// floodFromSafe visits the covered cells of each area that has a cell settled as safe. An area is
// cells other than known mines that are linked by being neighbours, or by touching the same open cell.
func (s *Solver) floodFromSafe(visit func(i int)) error {
	p := &s.pos
	s.flooded, s.flood = work.Extend(s.flooded[:0], len(p.Cells)), s.flood[:0]
	flooded, stack := s.flooded, s.flood
	for i := range p.EachSafe {
		flooded[i], stack = true, append(stack, int32(i))
	}
	for len(stack) > 0 {
		i := int(stack[len(stack)-1])
		stack = stack[:len(stack)-1]
		covered := p.Cells[i].Is != position.Open
		if covered {
			visit(i)
		}
		for _, step := range &p.Step {
			if n := i + step; !flooded[n] {
				if is := p.Cells[n].Is; is == position.Unknown || is == position.Open && covered {
					flooded[n], stack = true, append(stack, int32(n))
				}
			}
		}
		if err := s.meter.Spend(work.Touch); err != nil {
			return err
		}
	}
	s.flood = stack
	return nil
}

// Redraw follows a Judge of the same places that found a risk between 0 and 1. It returns, by their
// rising numbers, the cells that must gain or lose a mine so that the places hold some mine or,
// unless hit, none. If the mines were uniform over the layouts with the other outcome, they are
// then uniform over those with this one.
func (s *Solver) Redraw(places []position.Place, risk float64, hit bool, isMine func(n int) bool, rng *rand.Rand) (flips []int, err error) {
	p, enough := &s.pos, math.Inf(1)
	if hit { // each cell is the first mine in proportion to its share of the risk
		enough = max(risk*(1-rng.Float64()), math.SmallestNonzeroFloat64)
	}
	defer p.Rewind(p.Mark())
	if _, err := s.jointRisk(places, enough); err != nil {
		return nil, err
	}
	sampler, err := s.Sampler(rng)
	if err != nil {
		return nil, err
	}
	drawn := make([]bool, p.Rows*p.Cols)
	lay := func(n int) { drawn[n] = true }
	sampler.Settled(lay)
	if err := sampler.Draw(lay); err != nil {
		return nil, err
	}

	// Of the interior, the draw decides only how many mines it has. They lie evenly
	// there already, and still do when a random few are added or taken away.
	var gains, losses []int
	err = p.EachStretch(func(first, i, length int) {
		for j, c := range p.Cells[i : i+length] {
			switch n := first + j; {
			case c.Is == position.Open || drawn[n] == isMine(n):
			case c.Is != position.Unknown || c.Numbers != 0:
				flips = append(flips, n)
			case drawn[n]:
				gains = append(gains, n)
			default:
				losses = append(losses, n)
			}
		}
	})
	if len(gains) < len(losses) {
		gains, losses = losses, gains
	}
	rng.Shuffle(len(gains), func(a, b int) { gains[a], gains[b] = gains[b], gains[a] })
	flips = append(flips, gains[len(losses):]...)
	slices.Sort(flips)
	return flips, err
}
