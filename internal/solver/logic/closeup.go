package logic

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/count"
)

// CloseUp answers "what if" about a few cells at a time, at a cost that follows their regions and not the board.
type CloseUp struct {
	solver      *Solver
	lens        *count.Lens
	near, after *Odds
}

// CloseUp returns one of the position as it was last analyzed, in which all that is certain must be settled.
// It counts into the two odds that it is lent.
func (s *Solver) CloseUp(near, after *Odds) CloseUp {
	return CloseUp{solver: s, lens: count.NewLens(&s.odds.count), near: near, after: after}
}

// Aim says which unknown cells may be settled, or have a number opened beside them, until the next call.
func (c CloseUp) Aim(cells []int) error { return c.solver.counter.Narrow(&c.near.count, c.lens, cells) }

// Chance returns that of what is imagined, as [Solver.WhatIf] does.
func (c CloseUp) Chance(opened int) (float64, error) { return c.solver.WhatIf(c.after, c.near, opened) }

// NeedsNoGuess reports whether a cell would be certainly safe, or none left to open. It follows a Chance above 0.
func (c CloseUp) NeedsNoGuess(opened int) (bool, error) {
	s := c.solver
	if s.pos.HasSafe() || s.pos.Mines == s.pos.Unknowns {
		return true, nil
	}
	if c.after.count.PressesFar() {
		if _, err := s.WhatIf(c.after, &s.odds, opened); err != nil {
			return false, err
		}
	}
	if err := s.Weigh(c.after); err != nil {
		return false, err
	}
	if cells, risk := c.after.Interior(); cells > 0 && risk == 0 {
		return true, nil
	}
	return slices.ContainsFunc(c.after.Spots(), func(spot Spot) bool { return spot.Risk == 0 }), nil
}
