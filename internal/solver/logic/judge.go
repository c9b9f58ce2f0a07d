package logic

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Judge returns the chance of a mine in any of some covered cells, which is 0 or 1 only
// if that is certain. If it is above 0, forced says whether no cell at all is safe, and all
// that is certain has been settled. It counts only if it must.
func (s *Solver) Judge(places []position.Place) (risk float64, forced bool, err error) {
	p := &s.pos
	inDoubt := func(at position.Place) bool { return p.Cells[p.Index(at)].Is != position.Safe }
	allSafe, err := s.proveUntil(func() bool { return !slices.ContainsFunc(places, inDoubt) })
	if err != nil || allSafe {
		return 0, false, err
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
