// Package logic is a position with its count: it says which cells are safe, and
// how risky the rest are. It is given only numbers and a total of mines, so it
// cannot cheat. docs/solver.md explains the method.
package logic

import (
	"context"
	"errors"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/count"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// countWork is the budget of one count: about two seconds. Past it, the position is too complex.
const countWork = 300_000_000

// Solver follows one position. The zero Solver is ready for [Load] or [Solver.Start].
//
// The errors of its methods are [position.Impossible], [budget.ErrExceeded] and that of the context.
type Solver struct {
	meter   budget.Meter
	pos     position.Position
	counter count.Counter
	odds    Odds // of the latest Analyze that succeeded
	spare   Odds // for every other count, so that one that fails or is partial spoils nothing
	puzzle  position.Puzzle
	muted   []int32
	areas   areas
}

// Start begins a job that ends with ctx. The position is left for the caller to set up.
func (s *Solver) Start(ctx context.Context) error {
	s.meter.Start(ctx)
	s.counter.Attach(&s.pos, &s.meter)
	return budget.Ended(ctx)
}

// Table returns the position and the meter of s, for the packages that play on them:
// those that prove, deal and guess. Any other caller asks s a question.
func (s *Solver) Table() (*position.Position, *budget.Meter) { return &s.pos, &s.meter }

// Bytes returns roughly the memory that s holds.
func (s *Solver) Bytes() int64 {
	return s.pos.Bytes() + int64(s.counter.Bytes()) + int64(s.odds.Bytes()) + int64(s.spare.Bytes())
}

// Blame returns the number that an error is about, or false if it is about the total of mines.
func (s *Solver) Blame(err position.Impossible) (position.Place, bool) {
	return s.pos.Place(int(err)), err != position.ImpossibleTotal
}

// Pass charges for a move that shows no number, so that a long run of them can be cancelled.
func (s *Solver) Pass() error { return s.meter.Spend(budget.Task) }

// Load starts s on a board as [position.Load] takes it.
func Load[C ~uint8](ctx context.Context, s *Solver, rows, cols, mines int, cells []C, zero C) error {
	if err := s.Start(ctx); err != nil {
		return err
	}
	return position.Load(&s.pos, &s.meter, rows, cols, mines, cells, zero)
}

// Show tells s that a cell shows a number, unless it knows.
func (s *Solver) Show(at position.Place, number int) error {
	if i := s.pos.Index(at); s.pos.Cells[i].Is != position.Open {
		s.pos.Reveal(i, number)
	}
	return s.meter.Spend(budget.Touch)
}

// ShowMine tells s that a cell is a mine, unless it knows.
func (s *Solver) ShowMine(at position.Place) {
	if i := s.pos.Index(at); s.pos.Cells[i].Is == position.Unknown {
		s.pos.Settle(i, position.Mine)
	}
}

// Analyze settles what single numbers settle, and counts and weighs the rest into [Solver.Odds].
func (s *Solver) Analyze() error {
	if err := s.pos.Deduce(); err != nil {
		return err
	}
	return s.meter.Within(countWork, func() error {
		if err := s.counter.Count(&s.spare.count, s.pos.Frontier()); err != nil {
			return err
		}
		if err := s.Weigh(&s.spare); err != nil {
			return err
		}
		s.odds.count, s.spare.count = s.spare.count, s.odds.count
		return nil
	})
}

// Odds returns those of the latest Analyze that succeeded.
func (s *Solver) Odds() *Odds { return &s.odds }

// FindSafe returns a covered cell that is certainly safe, counting only if it
// must. If it returns 0 and no error there is none, and its odds are up to date.
func (s *Solver) FindSafe() (int, error) {
	if _, err := s.proveUntil(func() bool { return s.pos.NextSafe() != 0 }); err != nil {
		return 0, err
	}
	return s.pos.NextSafe(), nil
}

// proveUntil settles cells until a goal is met, with single numbers first and with counts only if those
// fall short. If it returns false and no error, all that is certain is settled and the odds are up to date.
func (s *Solver) proveUntil(goal func() bool) (met bool, err error) {
	if err := s.pos.Deduce(); err != nil {
		return false, err
	}
	for !goal() {
		progress, err := s.Prove()
		if err != nil {
			return false, err
		}
		if !progress {
			return goal(), nil
		}
	}
	return true, nil
}

// Prove settles all that is certain, and reports whether single numbers had left any
// of it. If the position is too complex to count, it settles what its parts prove;
// only if that is nothing does it return [budget.ErrExceeded].
func (s *Solver) Prove() (progress bool, err error) {
	switch err := s.Analyze(); {
	case err == nil:
		return s.SettleCertain(&s.odds), nil
	case !errors.Is(err, budget.ErrExceeded):
		return false, err
	}
	p := &s.pos
	before := p.Unknowns
	switch err := s.meter.Within(countWork, s.settleLocally); {
	case budget.IsFatal(err):
		return false, err
	case p.Mines < 0 || p.Mines > p.Unknowns:
		return false, position.ImpossibleTotal
	case p.Unknowns == before:
		return false, budget.ErrExceeded
	}
	return true, nil
}

// SettleCertain settles every cell that weighed odds are certain of, and reports whether there was any.
func (s *Solver) SettleCertain(o *Odds) bool {
	p, c := &s.pos, &o.count
	before := p.Unknowns
	if is := count.Verdict(c.InteriorRisk); c.Interior > 0 && is != position.Unknown {
		for i := range p.EachInland {
			p.Settle(int(i), is)
		}
	}
	for _, spot := range c.Spots {
		if is := count.Verdict(spot.Risk); is != position.Unknown {
			p.SettleAll(spot.Cluster, is)
		}
	}
	p.SkipDeduction()
	return p.Unknowns < before
}
