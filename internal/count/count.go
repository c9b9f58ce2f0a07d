// Package count counts the layouts of mines that fit a position, without listing
// them, and weighs each cell's share of them.
package count

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// The memory that a count may take.
const (
	countRoom     = 2_500_000 // edges and weights, of 16 bytes each
	roomPerNumber = 24        // more for each number met, so that a frontier is not too complex for its length alone
	maxLayerEdges = 1 << 19
)

// Count is every layout that fits a position, in a form that can be weighed.
type Count struct {
	Interior   int     // unknown cells that touch no number
	LogLayouts float64 // the natural logarithm of the number of layouts

	// Set by Weigh. A risk is 0 or 1 only if that is certain.
	Spots        []Spot
	InteriorRisk float64

	regions []region

	// The storage of the regions that were swept for this count.
	clues   []position.Cluster
	groups  []group
	edges   []edge
	weights []weight

	products [][]weight // of runs of regions, by the place where the run splits
	outer    []weight   // for each number of mines in all regions, the ways to lay the rest
	byMines  []weight   // the product of all regions
	fewest   int        // mines in all regions
	scratch  []weight
}

// Spot is a group of cells, and the chance that any one of them is a mine.
type Spot struct {
	Cluster position.Cluster
	Risk    float64
}

// Counter makes counts of one position, and holds their scratch space. Its errors
// are [position.Impossible], [work.ErrBudget] and that of the meter's context.
type Counter struct {
	pos   *position.Position
	meter *work.Meter
	into  *Count

	progress   []progress // by cell; no number is seen between counts
	unfinished []int32
	freeBits   uint64
	fields     []field
	layer      []state
	next       []state
	slots      []int32 // a hash table of next; 0 is empty
	starts     []int32 // for each edge into next, the fewest mines that it arrives with
	onward     []weight
}

// Attach sets the position to count, and the meter to charge.
func (s *Counter) Attach(p *position.Position, m *work.Meter) { s.pos, s.meter = p, m }

func (s *Counter) begin(c *Count) {
	if len(s.progress) < len(s.pos.Cells) {
		s.progress = make([]progress, len(s.pos.Cells))
	}
	s.into = c
	c.regions, c.clues, c.groups, c.edges, c.weights = c.regions[:0], c.clues[:0], c.groups[:0], c.edges[:0], c.weights[:0]
	s.starts = s.starts[:0]
}

// end clears the marks of the sweeps and, unless they failed, adds up the regions.
func (s *Counter) end(err error) error {
	for _, n := range s.into.clues {
		s.progress[n.Anchor].seen = false
	}
	if err != nil {
		return err
	}
	return s.combine(s.into)
}

// sweepNew sweeps the region of cell i, unless that is done or i has none.
func (s *Counter) sweepNew(i int32) error {
	if s.progress[i].seen || s.pos.Cells[i].Among == 0 {
		return nil
	}
	return s.sweep(int(i))
}

// Count counts the position into c, given its frontier. Rounding depends on the order of that.
func (s *Counter) Count(c *Count, frontier []int32) (err error) {
	s.begin(c)
	for i := 0; i < len(frontier) && err == nil; i++ {
		err = s.sweepNew(frontier[i])
	}
	return s.end(err)
}

// Recount counts a position that differs from that of base by settled cells and,
// unless it is 0, the newly opened cell. It sweeps only the regions that changed,
// and borrows the rest from base. No number may be broken by itself.
func (s *Counter) Recount(c, base *Count, opened int) error {
	s.begin(c)
	err := s.sweepNew(int32(opened))
	for i := 0; i < len(base.regions) && err == nil; i++ {
		r := &base.regions[i]
		if s.isIntact(r) {
			c.regions = append(c.regions, *r)
			continue
		}
		for j := 0; j < len(r.clues) && err == nil; j++ {
			err = s.sweepNew(r.clues[j].Anchor)
		}
	}
	return s.end(err)
}

func (s *Counter) isIntact(r *region) bool {
	return !slices.ContainsFunc(r.clues, func(n position.Cluster) bool {
		return s.progress[n.Anchor].seen || s.pos.Cells[n.Anchor].Among != n.Cells
	})
}

// take returns n zero weights that last until the next count.
func (c *Count) take(n int) []weight {
	if len(c.scratch)+n > cap(c.scratch) {
		c.scratch = make([]weight, 0, 2*cap(c.scratch)+n) // those handed out keep the old array
	}
	c.scratch = work.Extend(c.scratch, n)
	return c.scratch[len(c.scratch)-n:]
}

// combine finds how many layouts the regions and the interior allow together.
func (s *Counter) combine(c *Count) (err error) {
	spent := work.Task
	c.Interior, c.fewest, c.scratch = s.pos.Unknowns, 0, c.scratch[:0]
	for i := range c.regions {
		c.fewest += c.regions[i].fewest
		for _, g := range c.regions[i].groups {
			c.Interior -= g.Cells.Count()
		}
		spent += len(c.regions[i].groups)
	}
	c.products = work.Extend(c.products[:0], len(c.regions))
	if c.byMines, err = s.multiply(c, 0, len(c.regions)); err != nil {
		return err
	}

	// The ways to lay the rest are binomial coefficients, each a small multiple
	// of the last. The first stands in as a number from which that can go far
	// up or down without leaving the fast path.
	const standIn = 1 << 100
	c.outer = c.take(len(c.byMines))
	rest := s.pos.Mines - c.fewest
	most, ways := min(rest, c.Interior), weight{m: standIn}
	for k := most; k >= 0 && rest-k < len(c.outer); k-- {
		c.outer[rest-k] = ways
		ways = ways.scaled(float64(k) / float64(c.Interior-k+1))
	}
	layouts := dot(c.byMines, c.outer)
	if layouts.isZero() {
		return position.Impossible(0)
	}
	c.LogLayouts = layouts.scaled(1.0/standIn).log() + logFactorial(c.Interior) - logFactorial(most) - logFactorial(c.Interior-most)
	return s.meter.Spend(spent)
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
		if err := s.meter.Spend(len(right)); err != nil {
			return nil, err
		}
	}
	c.products[mid] = product
	return product, nil
}

func (c *Count) product(lo, hi int) []weight {
	if hi-lo == 1 {
		return c.regions[lo].total
	}
	return c.products[(lo+hi)/2]
}
