package count

import (
	"math"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// take returns n zero weights that last until the next count.
func (c *Count) take(n int) []weight {
	if len(c.scratch)+n > cap(c.scratch) {
		c.scratch = make([]weight, 0, 2*cap(c.scratch)+n) // those handed out keep the old array
	}
	c.scratch = budget.Extend(c.scratch, n)
	return c.scratch[len(c.scratch)-n:]
}

// combine finds how many layouts the regions and the interior allow together.
func (s *Counter) combine(c *Count) (err error) {
	spent := budget.Task
	c.Interior = s.pos.Unknowns - c.farCells
	c.fewest = 0
	c.scratch = c.scratch[:0]
	for i := range c.regions {
		c.fewest += c.regions[i].fewest
		c.Interior -= c.regions[i].cells()
		spent += len(c.regions[i].groups)
	}
	c.products = budget.Extend(c.products[:0], len(c.regions))
	if c.byMines, err = s.multiply(c, 0, len(c.regions)); err != nil {
		return err
	}
	rest := s.pos.Mines - c.fewest
	c.outer = c.waysInside(rest)
	layouts := dot(c.byMines, c.outer)
	if layouts.isZero() {
		return position.ImpossibleTotal
	}
	// In waysInside, standIn took the place of the ways to lay the most mines. Put the true number back.
	most := min(rest, c.Interior)
	c.LogLayouts = layouts.scaled(1.0/standIn).log() +
		logFactorial(c.Interior) - logFactorial(most) - logFactorial(c.Interior-most)
	return s.meter.Spend(spent)
}

func (r *region) cells() (n int) {
	for _, g := range r.groups {
		n += g.Cells.Count()
	}
	return n
}

// standIn is a number from which a weight can go far up or down without leaving the fast path.
const standIn = 1 << 100

// waysInside returns, for each number of extra mines in the regions, the ways to lay the rest in the interior.
// These are binomial coefficients, each a small multiple of the last. The one with the most mines is given as standIn.
func (c *Count) waysInside(rest int) []weight {
	all, ways := c.take(len(c.byMines)), weight{m: standIn}
	for k := min(rest, c.Interior); k >= 0 && rest-k < len(all); k-- {
		all[rest-k] = ways
		ways = ways.scaled(float64(k) / float64(c.Interior-k+1))
	}
	return all
}

func logFactorial(n int) float64 {
	x, _ := math.Lgamma(float64(n + 1))
	return x
}

// multiply returns the layouts of the regions from lo up to hi together, by
// mines. Going by halves keeps every partial product that weigh needs in little memory.
func (s *Counter) multiply(c *Count, lo, hi int) ([]weight, error) {
	switch hi - lo {
	case 0:
		return c.one(), nil
	case 1:
		return c.regions[lo].total, nil
	}
	mid := (lo + hi) / 2
	left, err := s.multiply(c, lo, mid)
	if err != nil {
		return nil, err
	}
	right, err := s.multiply(c, mid, hi)
	if err != nil {
		return nil, err
	}
	c.products[mid], err = s.times(c, left, right)
	return c.products[mid], err
}

// times returns the layouts of two parts of the board together, by mines.
func (s *Counter) times(c *Count, left, right []weight) ([]weight, error) {
	product := c.take(len(left) + len(right) - 1)
	for i, w := range left {
		addScaled(product[i:], right, w)
		if err := s.meter.Spend(len(right)); err != nil {
			return nil, err
		}
	}
	return product, nil
}

func (c *Count) product(lo, hi int) []weight {
	if hi-lo == 1 {
		return c.regions[lo].total
	}
	return c.products[(lo+hi)/2]
}

// one returns the layouts of no cells at all: a single one, with no mine.
func (c *Count) one() []weight { return append(c.take(1)[:0], weight{m: 1}) }
