package solve

import (
	"math"
	"slices"
)

// The budget of a count.
const (
	countWork     = 300_000_000
	countRoom     = 2_500_000 // edges and weights, of 16 bytes each
	roomPerNumber = 24        // more for each number met, so that a frontier is not too complex for its length alone
	maxLayerEdges = 1 << 19

	groupWork = 16
	edgeWork  = 6
)

// impossible is the error of a position that no layout fits. It is the index of
// a number that cannot be satisfied, or 0 if the total of mines is to blame.
type impossible int32

func (impossible) Error() string { return "no layout fits" }

// count is every layout that fits a position, in a form that can be weighed.
type count struct {
	regions    []region
	interior   int     // unknown cells that touch no number
	logLayouts float64 // the natural logarithm of the number of layouts

	// Set by weigh. A risk is 0 or 1 only if that is certain.
	spots        []spot
	interiorRisk float64

	// The storage of the regions that were swept for this count.
	clues   []cluster
	groups  []group
	edges   []edge
	weights []weight

	products [][]weight // of runs of regions, by the place where the run splits
	outer    []weight   // for each number of mines in all regions, the ways to lay the rest
	byMines  []weight   // the product of all regions
	fewest   int        // mines in all regions
	scratch  []weight
}

// spot is a group of cells, and the chance that any one of them is a mine.
type spot struct {
	cluster
	risk float64
}

func (s *sweeper) begin(c *count) {
	s.into = c
	c.regions, c.clues, c.groups, c.edges, c.weights = c.regions[:0], c.clues[:0], c.groups[:0], c.edges[:0], c.weights[:0]
	s.starts = s.starts[:0]
}

// end clears the marks of the sweeps and, unless they failed, adds up the regions.
func (s *sweeper) end(err error) error {
	for _, n := range s.into.clues {
		s.cells[n.anchor].seen = false
	}
	if err != nil {
		return err
	}
	return s.combine(s.into)
}

// sweepNew sweeps the region of cell i, unless that is done or i has none.
func (s *sweeper) sweepNew(i int32) error {
	if c := &s.cells[i]; c.seen || c.among == 0 {
		return nil
	}
	return s.sweep(int(i))
}

// countAll counts a position in which deduce has nothing left to do. The trail
// cannot be rewound past it.
func (s *sweeper) countAll(c *count) (err error) {
	// In a fixed order, so that rounding does not depend on how the position came about.
	s.frontier = slices.DeleteFunc(s.frontier, func(i int32) bool { return s.cells[i].among == 0 })
	slices.Sort(s.frontier)
	s.begin(c)
	for i := 0; i < len(s.frontier) && err == nil; i++ {
		err = s.sweepNew(s.frontier[i])
	}
	return s.end(err)
}

// recount counts a position that differs from that of base by settled cells and,
// unless it is 0, the newly opened cell. It sweeps only the regions that changed,
// and borrows the rest from base.
func (s *sweeper) recount(c, base *count, opened int) error {
	if broken := s.deduce(); broken != 0 {
		return impossible(0) // which number is to blame does not matter, and this does not allocate
	}
	s.begin(c)
	err := s.sweepNew(int32(opened))
	for i := 0; i < len(base.regions) && err == nil; i++ {
		r := &base.regions[i]
		if s.isIntact(r) {
			c.regions = append(c.regions, *r)
			continue
		}
		for j := 0; j < len(r.clues) && err == nil; j++ {
			err = s.sweepNew(r.clues[j].anchor)
		}
	}
	return s.end(err)
}

func (s *sweeper) isIntact(r *region) bool {
	for _, n := range r.clues {
		if c := &s.cells[n.anchor]; c.seen || c.among != n.cells {
			return false
		}
	}
	return true
}

// take returns n zero weights that last until the next count.
func (c *count) take(n int) []weight {
	if len(c.scratch)+n > cap(c.scratch) {
		c.scratch = make([]weight, 0, 2*cap(c.scratch)+n) // those handed out keep the old array
	}
	c.scratch = extend(c.scratch, n)
	return c.scratch[len(c.scratch)-n:]
}

// combine finds how many layouts the regions and the interior allow together.
func (s *sweeper) combine(c *count) (err error) {
	work := groupWork
	c.interior, c.fewest, c.scratch = s.unknowns, 0, c.scratch[:0]
	for i := range c.regions {
		c.fewest += c.regions[i].fewest
		for _, g := range c.regions[i].groups {
			c.interior -= g.cells.count()
		}
		work += len(c.regions[i].groups)
	}
	c.products = extend(c.products[:0], len(c.regions))
	if c.byMines, err = s.multiply(c, 0, len(c.regions)); err != nil {
		return err
	}

	// The ways to lay the rest are binomial coefficients, each a small multiple
	// of the last. The first stands in as a number from which that can go far
	// up or down without leaving the fast path.
	const standIn = 1 << 100
	c.outer = c.take(len(c.byMines))
	rest := s.mines - c.fewest
	most, ways := min(rest, c.interior), weight{m: standIn}
	for k := most; k >= 0 && rest-k < len(c.outer); k-- {
		c.outer[rest-k] = ways
		ways = ways.scaled(float64(k) / float64(c.interior-k+1))
	}
	layouts := dot(c.byMines, c.outer)
	if layouts.isZero() {
		return impossible(0)
	}
	c.logLayouts = layouts.scaled(1.0/standIn).log() + logFactorial(c.interior) - logFactorial(most) - logFactorial(c.interior-most)
	return s.spend(work)
}

func logFactorial(n int) float64 {
	x, _ := math.Lgamma(float64(n + 1))
	return x
}

// multiply returns the layouts of the regions from lo up to hi together, by
// mines. Going by halves keeps every partial product that weigh needs in little memory.
func (s *sweeper) multiply(c *count, lo, hi int) ([]weight, error) {
	switch hi - lo {
	case 0:
		return append(c.take(1)[:0], weight{m: 1}), nil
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
	product := c.take(len(left) + len(right) - 1)
	for i, w := range left {
		addScaled(product[i:], right, w)
		if err := s.spend(len(right)); err != nil {
			return nil, err
		}
	}
	c.products[mid] = product
	return product, nil
}

func (c *count) product(lo, hi int) []weight {
	if hi-lo == 1 {
		return c.regions[lo].total
	}
	return c.products[(lo+hi)/2]
}
