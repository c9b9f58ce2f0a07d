package count

import (
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Weigh finds the risk of every unknown cell of the position just counted.
func (s *Counter) Weigh(c *Count) error {
	var mined, free weight
	for k, w := range c.byMines {
		if rest := s.pos.Mines - c.fewest - k; !c.outer[k].isZero() {
			w = w.times(c.outer[k])
			mined = mined.plus(w.scaled(float64(rest)))
			free = free.plus(w.scaled(float64(c.Interior - rest)))
		}
	}
	c.InteriorRisk = mined.share(free)
	c.Spots = c.Spots[:0]
	return s.distribute(c, 0, len(c.regions), c.outer)
}

// distribute weighs the regions from lo up to hi, given the ways to lay
// everything else for each number of mines in them.
func (s *Counter) distribute(c *Count, lo, hi int, outer []weight) error {
	switch hi - lo {
	case 0:
		return nil
	case 1:
		return s.weighRegion(c, &c.regions[lo], outer)
	}
	half := func(lo, hi int, other []weight) error {
		inner := c.take(len(outer) - len(other) + 1)
		for k := range inner {
			inner[k] = dot(other, outer[k:])
			if err := s.meter.Spend(len(other)); err != nil {
				return err
			}
		}
		return s.distribute(c, lo, hi, inner)
	}
	mid := (lo + hi) / 2
	if err := half(lo, mid, c.product(mid, hi)); err != nil {
		return err
	}
	return half(mid, hi, c.product(lo, mid))
}

// weighRegion goes back through a sweep, finding the ways to finish from each
// state. The layouts through an edge are the ways to it times the ways on from it.
func (s *Counter) weighRegion(c *Count, r *region, outer []weight) error {
	s.onward = budget.Extend(s.onward[:0], len(r.weights))
	onward, edges := s.onward, r.edges
	copy(onward[len(onward)-len(outer):], outer)
	for i := len(r.groups) - 1; i >= 0; i-- {
		g := r.groups[i]
		var byMines [9]weight
		size, spent := g.Cells.Count(), 0
		for _, e := range edges[len(edges)-int(g.edges):] {
			ways, after := binomial[size][e.mines], onward[e.to:e.to+e.width]
			if through := dot(after, r.weights[e.from:]); !through.isZero() {
				addScaled(onward[e.from:], after, ways)
				byMines[e.mines] = byMines[e.mines].plus(through)
			}
			spent += budget.Touch + 2*int(e.width)
		}
		edges = edges[:len(edges)-int(g.edges)]
		// A given cell is mined in C(size-1, k-1) of the ways to put k mines in its group.
		others := binomial[size-1][:size]
		mined := dot(others, byMines[1:])
		free := dot(others, byMines[:])
		c.Spots = append(c.Spots, Spot{Cluster: g.Cluster, Risk: mined.share(free)})
		if err := s.meter.Spend(spent); err != nil {
			return err
		}
	}
	return nil
}

// Verdict returns what a risk proves of a cell: that it is safe, a mine, or still unknown.
func Verdict(risk float64) position.Knowledge {
	switch risk {
	case 0:
		return position.Safe
	case 1:
		return position.Mine
	}
	return position.Unknown
}
