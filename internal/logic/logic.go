// Package logic is a position with its count: it says which cells are safe, and
// how risky the rest are. It is given only numbers and a total of mines, so it
// cannot cheat. docs/solver.md explains the method.
package logic

import (
	"context"
	"errors"

	"github.com/minesweeper/minesweeper/internal/count"
	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// countWork is the budget of one count.
const countWork = 300_000_000

// Solver follows one position. The zero Solver is ready for [Load] or [Solver.Start].
//
// The errors of its methods are [position.Impossible], [work.ErrBudget] and that of the context.
type Solver struct {
	Meter    work.Meter
	Position position.Position
	Counter  count.Counter
	Odds     Odds // as of the latest Analyze
	imagined Odds
}

// Start begins a job that ends with ctx. The position is left for the caller to set up.
func (s *Solver) Start(ctx context.Context) error {
	s.Meter.Start(ctx)
	s.Counter.Attach(&s.Position, &s.Meter)
	return ctx.Err()
}

// Bytes returns roughly the memory that s holds, beyond what the board's size needs.
func (s *Solver) Bytes() int { return s.Odds.Count.Bytes() + s.imagined.Count.Bytes() }

// Load starts s on a board as [position.Load] takes it.
func Load[C ~uint8](ctx context.Context, s *Solver, rows, cols, mines int, cells []C, zero C) error {
	if err := s.Start(ctx); err != nil {
		return err
	}
	return position.Load(&s.Position, &s.Meter, rows, cols, mines, cells, zero)
}

// Show tells s that a covered cell now shows a number.
func (s *Solver) Show(at position.Place, number int) error {
	s.Position.Reveal(s.Position.Index(at), number)
	return s.Meter.Spend(work.Touch)
}

// Analyze settles what single numbers settle, and counts and weighs the rest into s.Odds.
func (s *Solver) Analyze() error {
	if err := s.Position.Deduce(); err != nil {
		return err
	}
	return s.Meter.Within(countWork, func() error {
		if err := s.Counter.Count(&s.Odds.Count, s.Position.Frontier()); err != nil {
			return err
		}
		return s.Counter.Weigh(&s.Odds.Count)
	})
}

// FindSafe returns a covered cell that is certainly safe, counting only if it
// must. If it returns 0 and no error there is none, and s.Odds is up to date.
func (s *Solver) FindSafe() (int, error) {
	for progress, err := true, s.Position.Deduce(); ; progress, err = s.Prove() {
		if err != nil {
			return 0, err
		}
		if i := s.Position.NextSafe(); i != 0 || !progress {
			return i, nil
		}
	}
}

// Prove settles all that is certain, and reports whether single numbers had left any
// of it. If the position is too complex to count, it settles what its parts prove;
// only if that is nothing does it return [work.ErrBudget].
func (s *Solver) Prove() (progress bool, err error) {
	p := &s.Position
	if err = s.Analyze(); !errors.Is(err, work.ErrBudget) {
		return err == nil && s.SettleCertain(&s.Odds), err
	}
	before := p.Unknowns
	if err := s.Meter.Within(countWork, s.settleLocally); err != nil && !errors.Is(err, work.ErrBudget) {
		return false, err
	}
	switch {
	case p.Mines < 0 || p.Mines > p.Unknowns:
		return false, position.Impossible(0)
	case p.Unknowns < before:
		return true, nil
	}
	return false, err
}

// SettleCertain settles every cell that weighed odds are certain of, and reports whether there was any.
func (s *Solver) SettleCertain(o *Odds) bool {
	p, c := &s.Position, &o.Count
	before := p.Unknowns
	if is := count.Verdict(c.InteriorRisk); c.Interior > 0 && is != position.Unknown {
		for i := range p.EachUnknown {
			if p.Cells[i].Numbers == 0 {
				p.Settle(i, is)
			}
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
