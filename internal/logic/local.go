package logic

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// What can be proven a part at a time, where the whole is too complex to count.

// glanceWork is what a region may cost for each of its numbers at first, so that
// hard regions cannot use up the budget before an easy one has had its turn.
const glanceWork = 2000

// settleLocally settles what pairs of numbers prove and, unless that gives a safe
// cell, what each region that can be counted proves by itself.
func (s *Solver) settleLocally() error {
	p := &s.Position
	for before := -1; before != p.Unknowns && p.NextSafe() == 0; {
		before = p.Unknowns
		if err := s.settlePairs(); err != nil {
			return err
		}
	}
	if p.NextSafe() != 0 {
		return nil
	}
	regions, err := s.regions()
	if err != nil || len(regions) == 1 { // the count of the whole has just failed on that one
		return err
	}
	var hard [][]int32
	for _, numbers := range regions {
		err := s.Meter.Within(glanceWork*int64(len(numbers)), func() error { return s.settleRegion(numbers) })
		if errors.Is(err, work.ErrBudget) {
			hard = append(hard, numbers)
		} else if err != nil {
			return err
		}
	}
	slices.SortStableFunc(hard, func(a, b []int32) int { return len(a) - len(b) })
	for _, numbers := range hard {
		if err := s.settleRegion(numbers); err != nil && !errors.Is(err, work.ErrBudget) {
			return err
		}
	}
	return nil
}

func (s *Solver) settlePairs() error {
	p := &s.Position
	for _, a := range p.Frontier() {
		for b := range p.Linked(a) {
			if mines, safe, ok := p.Pair(a, b); ok {
				p.SettleAll(mines, position.Mine)
				p.SettleAll(safe, position.Safe)
			}
		}
		if err := s.Meter.Spend(8 * work.Task); err != nil {
			return err
		}
	}
	return p.Deduce()
}

// regions sorts the frontier into sets of numbers that share unknown cells.
func (s *Solver) regions() (regions [][]int32, err error) {
	p := &s.Position
	frontier, met := p.Frontier(), make([]bool, len(p.Cells))
	queue := make([]int32, 0, len(frontier))
	for _, seed := range frontier {
		if met[seed] {
			continue
		}
		start := len(queue)
		queue, met[seed] = append(queue, seed), true
		for next := start; next < len(queue); next++ {
			for n := range p.Linked(queue[next]) {
				if !met[n] {
					queue, met[n] = append(queue, n), true
				}
			}
			if err := s.Meter.Spend(work.Task); err != nil {
				return nil, err
			}
		}
		regions = append(regions, queue[start:])
	}
	return regions, nil
}

func (s *Solver) settleRegion(numbers []int32) error {
	err := s.Counter.CountLocally(&s.Odds.Count, numbers)
	if err == nil {
		s.SettleCertain(&s.Odds)
	}
	return err
}
