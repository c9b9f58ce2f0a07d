package count

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// Lens narrows a count to the regions of a few cells. The others are merged into one that
// has only its totals, so a recount after a change to those cells does not go through them.
type Lens struct {
	whole    *Count
	regionOf map[int]int // by number
	near     []int       // the regions that were kept last time, rising; nil at first
}

// NewLens returns a Lens on a count, which must not change while that is in use.
func NewLens(whole *Count) *Lens {
	l := &Lens{whole: whole, regionOf: make(map[int]int, len(whole.clues))}
	for i := range whole.regions {
		for _, n := range whole.regions[i].clues {
			l.regionOf[int(n.Anchor)] = i
		}
	}
	return l
}

// Narrow makes c, which must be the same each time, a base for Recount after changes to some unknown cells.
func (s *Counter) Narrow(c *Count, l *Lens, cells []int) error {
	near := make([]int, 0, 8)
	for _, i := range cells {
		for n := range s.pos.NumbersOf(i) {
			near = append(near, l.regionOf[n])
		}
	}
	slices.Sort(near)
	near = slices.Compact(near)
	if l.near != nil && slices.Equal(near, l.near) {
		return nil
	}
	l.near = near
	c.regions = c.regions[:0]
	c.scratch = c.scratch[:0]
	c.LogLayouts = l.whole.LogLayouts
	c.farCells = s.pos.Unknowns - l.whole.Interior
	total, err := s.multiplyOthers(c, l.whole, 0, len(l.whole.regions), near)
	far := region{total: total, weights: total, fewest: l.whole.fewest}
	for _, i := range near {
		r := &l.whole.regions[i]
		c.regions = append(c.regions, *r)
		c.farCells -= r.cells()
		far.fewest -= r.fewest
	}
	c.regions = append(c.regions, far)
	return err
}

// multiplyOthers is multiply without some regions. It borrows every partial product that has none of them.
func (s *Counter) multiplyOthers(c, whole *Count, lo, hi int, without []int) ([]weight, error) {
	switch {
	case len(without) == hi-lo:
		return c.one(), s.meter.Spend(budget.Task)
	case len(without) == 0:
		return whole.product(lo, hi), nil
	}
	mid := (lo + hi) / 2
	split, _ := slices.BinarySearch(without, mid)
	left, err := s.multiplyOthers(c, whole, lo, mid, without[:split])
	if err != nil {
		return nil, err
	}
	right, err := s.multiplyOthers(c, whole, mid, hi, without[split:])
	if err != nil {
		return nil, err
	}
	return s.times(c, left, right)
}

// PressesFar reports, of a recount of a narrowed count, whether the total of mines may rule
// out layouts of the merged regions. If not, they have no certain cell that they did not have before.
func (c *Count) PressesFar() bool {
	return len(c.regions[len(c.regions)-1].total) > 1 && slices.ContainsFunc(c.outer, weight.isZero)
}
