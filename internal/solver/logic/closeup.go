package logic

import (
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

// SafeAfter returns how many cells would be certainly safe, and whether that spares a guess. It does if there is
// one, or if no cell is left to open. It follows a Chance above 0, in a position that had no safe cell.
func (c CloseUp) SafeAfter(opened int) (cells int, needsNoGuess bool, err error) {
	s := c.solver
	if c.after.count.PressesFar() {
		if _, err := s.WhatIf(c.after, &s.odds, opened); err != nil {
			return 0, false, err
		}
	}
	if err := s.Weigh(c.after); err != nil {
		return 0, false, err
	}
	for range s.pos.EachSafe {
		cells++
	}
	if inland, risk := c.after.Interior(); risk == 0 {
		cells += inland
	}
	for _, spot := range c.after.Spots() {
		if spot.Risk == 0 {
			cells += spot.Cluster.Cells.Count()
		}
	}
	return cells, cells > 0 || s.pos.Mines == s.pos.Unknowns, nil
}
