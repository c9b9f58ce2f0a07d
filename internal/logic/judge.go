package logic

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
)

// Judge returns the chance of a mine in any of some covered cells, which is 0 or 1 only
// if that is certain. If it is above 0, forced says whether no cell at all is safe.
// It counts only if it must.
func (s *Solver) Judge(places []position.Place) (risk float64, forced bool, err error) {
	p, cells := &s.pos, make([]int, 0, 8)
	for _, at := range places {
		cells = append(cells, p.Index(at))
	}
	inDoubt := func(i int) bool { return p.Cells[i].Is != position.Safe }
	for progress, err := true, p.Deduce(); ; progress, err = s.Prove() {
		if err != nil || !slices.ContainsFunc(cells, inDoubt) {
			return 0, false, err
		}
		if !progress {
			break
		}
	}
	forced = p.NextSafe() == 0
	err = s.meter.Within(countWork, func() (err error) {
		risk, err = s.jointRisk(cells)
		return err
	})
	return risk, forced, err
}

// jointRisk adds up the risk of each cell, given that those before it were safe.
func (s *Solver) jointRisk(cells []int) (risk float64, err error) {
	const almostOne = 1 - 0x1p-53
	p, odds := &s.pos, &s.odds
	defer p.Rewind(p.Mark())
	for _, i := range cells {
		if len(p.Imagined()) > 0 && p.Cells[i].Is == position.Unknown {
			odds = &s.spare
			if _, err := s.WhatIf(odds, &s.odds, 0); err != nil {
				return 0, err
			}
			if err := s.Weigh(odds); err != nil {
				return 0, err
			}
		}
		odds.Chart(p)
		switch is := p.Cells[i].Is; {
		case is == position.Safe:
		case is == position.Mine || odds.Risk(p, i) == 1:
			return 1, nil
		default:
			risk = min(risk+(1-risk)*odds.Risk(p, i), almostOne)
			p.Settle(i, position.Safe)
		}
	}
	return risk, nil
}
