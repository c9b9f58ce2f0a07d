package logic

import (
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/count"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// An area is covered cells, certain mines aside, that are linked by being neighbours or by touching
// the same open cell. Play elsewhere can teach nothing about it but how many mines it holds. So a guess is
// needed if no cell of the board is safe, or if its area has none and always holds the same number of mines.

// IsNeeded reports whether a guess at a cell is needed. It follows a Judge that found a risk below 1 there.
func (s *Solver) IsNeeded(at position.Place) (bool, error) {
	cell := s.pos.Index(at)
	needed := true
	err := s.eachNeedless(func(i int) {
		if i == cell {
			needed = false
		}
	})
	return needed, err
}

// eachNeedless visits the covered cells where a guess is not needed. All that is certain must be settled.
func (s *Solver) eachNeedless(visit func(i int)) error {
	p, a := &s.pos, &s.areas
	if !p.HasSafe() {
		return nil
	}
	a.met = budget.Extend(a.met[:0], len(p.Cells))
	a.queue = a.queue[:0]
	for i := range p.EachSafe {
		a.add(i)
	}
	open, err := s.flood(0)
	s.visitArea(open, visit)
	if err != nil || open.unknowns == p.Unknowns {
		return err
	}
	return s.meter.Within(countWork, func() error {
		pockets, err := s.varyingPockets()
		if err != nil || len(pockets.areas) == 0 {
			return err
		}
		others, err := s.holding(open)
		if err != nil {
			return err
		}
		visitPocket := func(pocket area) { s.visitArea(pocket, visit) }
		return s.eachUnfixed(pockets.areas, others.Plus(pockets.rest), visitPocket)
	})
}

// areas is the scratch space of a flood.
type areas struct {
	met   []bool // by cell
	queue []int32
}

func (a *areas) add(i int) {
	a.met[i] = true
	a.queue = append(a.queue, int32(i))
}

// area is one area, or all those that have a safe cell.
type area struct {
	cells    []int32 // with the open ones that they touch
	unknowns int
	mines    count.Totals // that its numbers allow
}

// flood finishes the area of the cells that are queued from start on.
func (s *Solver) flood(start int) (found area, err error) {
	p, a := &s.pos, &s.areas
	for next := start; next < len(a.queue); next++ {
		i := int(a.queue[next])
		from := p.Cells[i].Is
		if from == position.Unknown {
			found.unknowns++
		}
		for _, step := range &p.Step {
			if n := i + step; !a.met[n] && spreads(from, p.Cells[n].Is) {
				a.add(n)
			}
		}
		if err := s.meter.Spend(budget.Touch); err != nil {
			return area{}, err
		}
	}
	found.cells = a.queue[start:]
	return found, nil
}

// spreads reports whether an area goes on from a cell to its neighbour. It never goes through two open cells.
func spreads(from, to position.Knowledge) bool {
	if to == position.Open {
		return from != position.Open
	}
	return to == position.Unknown
}

func (s *Solver) visitArea(a area, visit func(i int)) {
	for _, i := range a.cells {
		if s.pos.Cells[i].Is != position.Open {
			visit(int(i))
		}
	}
}

// pockets is the areas without a safe cell.
type pockets struct {
	areas []area       // those whose numbers allow more than one total
	rest  count.Totals // what the others hold together
}

// varyingPockets floods every area that is left.
func (s *Solver) varyingPockets() (pockets, error) {
	found := pockets{rest: count.UpTo(0)}
	for i := range s.pos.EachUnknown {
		if s.areas.met[i] {
			continue
		}
		s.areas.add(i)
		pocket, err := s.flood(len(s.areas.queue) - 1)
		if err == nil {
			pocket.mines, err = s.holding(pocket)
		}
		switch {
		case err != nil:
			return found, err
		case pocket.mines.IsSingle():
			found.rest = found.rest.Plus(pocket.mines)
		default:
			found.areas = append(found.areas, pocket)
		}
	}
	return found, s.meter.Spend(0) // which tells if the loop was cut short
}

// holding returns the totals of mines that the numbers of an area allow it.
func (s *Solver) holding(a area) (count.Totals, error) {
	regions, err := s.counter.Holdings(&s.spare.count, a.cells)
	if err != nil {
		return nil, err
	}
	inland := a.unknowns
	for _, r := range regions {
		inland -= r.Cells
	}
	mines := count.UpTo(inland)
	for _, r := range regions {
		if mines, err = s.plus(mines, r.Mines); err != nil {
			return nil, err
		}
	}
	return mines, nil
}

// plus charges before it adds, since totals with many gaps take much memory.
func (s *Solver) plus(a, b count.Totals) (count.Totals, error) {
	const mostRuns = 1 << 12 // so that the charge fits 32 bits
	if err := s.meter.Spend(4 * budget.Task * min(len(a), mostRuns) * min(len(b), mostRuns)); err != nil {
		return nil, err
	}
	return a.Plus(b), nil
}

// eachUnfixed visits the pockets whose mines the total of the board does not fix, given what
// all other cells can hold. It goes by halves, so that no pocket has to add up all the rest.
func (s *Solver) eachUnfixed(all []area, others count.Totals, visit func(area)) (err error) {
	if len(all) == 1 {
		if !all[0].mines.IsFixed(others, s.pos.Mines) {
			visit(all[0])
		}
		return nil
	}
	halves := [2][]area{all[:len(all)/2], all[len(all)/2:]}
	for i, half := range halves {
		rest := others
		for _, pocket := range halves[1-i] {
			if rest, err = s.plus(rest, pocket.mines); err != nil {
				return err
			}
		}
		if err := s.eachUnfixed(half, rest, visit); err != nil {
			return err
		}
	}
	return nil
}
