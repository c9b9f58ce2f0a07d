package logic

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// What can be proven a part at a time, where the whole is too complex to count.

// glanceWork is what a region may cost for each of its numbers at first, so that
// hard regions cannot use up the budget before an easy one has had its turn.
const glanceWork = 2000

// settleLocally settles what pairs of numbers prove and, unless that gives a safe
// cell, what each region that can be counted proves by itself.
func (s *Solver) settleLocally() error {
	p := &s.pos
	for before := -1; before != p.Unknowns && p.NextSafe() == 0; {
		before = p.Unknowns
		if err := s.settlePairs(); err != nil {
			return err
		}
	}
	if p.NextSafe() != 0 {
		return nil
	}
	regions, err := p.Regions(p.Frontier())
	if err != nil || len(regions) == 1 { // the count of the whole has just failed on that one
		return err
	}
	var hard [][]int32
	for _, numbers := range regions {
		err := s.meter.Within(glanceWork*int64(len(numbers)), func() error { return s.settleRegion(numbers) })
		if errors.Is(err, budget.ErrExceeded) {
			hard = append(hard, numbers)
		} else if err != nil {
			return err
		}
	}
	slices.SortStableFunc(hard, func(a, b []int32) int { return len(a) - len(b) })
	for _, numbers := range hard {
		if err := s.settleRegion(numbers); budget.IsFatal(err) {
			return err
		}
	}
	return nil
}

func (s *Solver) settlePairs() error {
	p := &s.pos
	for _, a := range p.Frontier() {
		for b, theirs := range p.Linked(a) {
			if own := p.Window(a); p.Exceeds(a, b, own, theirs) {
				p.SettleWindow(a, own&^theirs, position.Mine)
				p.SettleWindow(a, theirs&^own, position.Safe)
			}
		}
		if err := s.meter.Spend(8 * budget.Task); err != nil {
			return err
		}
	}
	return p.Deduce()
}

func (s *Solver) settleRegion(numbers []int32) error {
	err := s.counter.CountLocally(&s.spare.count, numbers)
	if err == nil {
		s.SettleCertain(&s.spare)
	}
	return err
}
