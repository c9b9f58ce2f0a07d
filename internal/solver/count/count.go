// Package count counts the layouts of mines that fit a position, without listing
// them, weighs each cell's share of them, and draws samples.
package count

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// The memory that a count may take. Past any of these, the position is too complex.
const (
	countRoom     = 2_500_000 // edges and weights, or as many bytes of a wide front's rows
	bytesPerEntry = 16        // of an edge or a weight
	roomPerNumber = 24        // more for each number met, so that a frontier is not too complex for its length alone
	maxLayerEdges = 1 << 19   // the ways on from the states of one group
)

// Count is every layout that fits a position, in a form that can be weighed.
type Count struct {
	Interior   int     // unknown cells that touch no number
	LogLayouts float64 // the natural logarithm of the number of layouts

	// Set by Weigh. A risk is 0 or 1 only if that is certain.
	Spots        []Spot
	InteriorRisk float64

	regions  []region
	farCells int // of the regions that a Lens has merged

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

// Bytes returns roughly the memory that c holds.
func (c *Count) Bytes() int {
	return bytesPerEntry*(cap(c.edges)+cap(c.weights)+cap(c.scratch)) + 160*cap(c.regions)
}

// Spot is a group of cells, and the chance that any one of them is a mine.
type Spot struct {
	Cluster position.Cluster
	Risk    float64
}

// Counter makes counts of one position, and holds their scratch space. Its errors
// are [position.Impossible], [budget.ErrExceeded] and that of the meter's context.
type Counter struct {
	pos   *position.Position
	meter *budget.Meter
	into  *Count
	// tally is what a mine adds to a state's mines. It is 0 where no total matters, so that each state has one weight.
	tally int32

	progress   []progress // by cell; no number is seen between counts
	unfinished []int32
	freeBits   uint64
	fields     []field
	overflow   overflow
	layer      []state
	next       []state
	slots      []int32 // a hash table of next; 0 is empty
	starts     []int32 // for each edge into next, the fewest mines that it arrives with
	onward     []weight
}

// Bytes returns the memory that s holds for a wide front. The rest of its scratch space grows with its counts.
func (s *Counter) Bytes() int { return cap(s.overflow.rows.needs) + cap(s.overflow.next.needs) }

// Attach sets the position to count, and the meter to charge.
func (s *Counter) Attach(p *position.Position, m *budget.Meter) { s.pos, s.meter = p, m }

func (s *Counter) begin(c *Count) {
	if len(s.progress) < len(s.pos.Cells) {
		s.progress = make([]progress, len(s.pos.Cells))
	}
	s.into = c
	s.tally = 1
	s.starts = s.starts[:0]
	c.farCells = 0
	c.regions = c.regions[:0]
	c.clues = c.clues[:0]
	c.groups = c.groups[:0]
	c.edges = c.edges[:0]
	c.weights = c.weights[:0]
}

// end clears the marks of the sweeps.
func (s *Counter) end() {
	for _, n := range s.into.clues {
		s.progress[n.Anchor].seen = false
	}
}

// sweepNew sweeps the region of cell i, unless that is done or i has none.
func (s *Counter) sweepNew(i int32) error {
	if s.progress[i].seen || s.pos.Cells[i].Among == 0 {
		return nil
	}
	return s.sweep(int(i))
}

// Count counts the position into c, given its frontier. Rounding depends on the order of that.
func (s *Counter) Count(c *Count, frontier []int32) error {
	if err := s.sweepAll(c, frontier); err != nil {
		return err
	}
	return s.combine(c)
}

// CountLocally counts and weighs the regions of some numbers, each by itself and
// with no regard to the total of mines. Only its certainties mean anything.
func (s *Counter) CountLocally(c *Count, numbers []int32) error {
	s.begin(c)
	s.tally = 0
	if err := s.sweepEach(numbers); err != nil {
		return err
	}
	c.Interior = 0
	c.Spots = c.Spots[:0]
	c.scratch = c.scratch[:0]
	for i := range c.regions {
		if err := s.weighRegion(c, &c.regions[i], binomial[0][:1]); err != nil {
			return err
		}
	}
	return nil
}

// Holding is a region's numbers, and the mines that its cells can hold.
type Holding struct {
	Numbers []int32
	Cells   int
	Mines   Totals
}

// Holdings counts the regions of some numbers into c, each by itself.
func (s *Counter) Holdings(c *Count, numbers []int32) ([]Holding, error) {
	if err := s.sweepAll(c, numbers); err != nil {
		return nil, err
	}
	all := make([]Holding, len(c.regions))
	for i, r := range c.regions {
		h := &all[i]
		for _, n := range r.clues {
			h.Numbers = append(h.Numbers, n.Anchor)
		}
		h.Cells = r.cells()
		for k, layouts := range r.total {
			if !layouts.isZero() {
				h.Mines = h.Mines.with(span{r.fewest + k, r.fewest + k})
			}
		}
	}
	return all, nil
}

func (s *Counter) sweepAll(c *Count, numbers []int32) error {
	s.begin(c)
	return s.sweepEach(numbers)
}

func (s *Counter) sweepEach(numbers []int32) error {
	defer s.end()
	for _, n := range numbers {
		if err := s.sweepNew(n); err != nil {
			return err
		}
	}
	return nil
}

// Recount counts a position that differs from that of base by settled cells and,
// unless it is 0, the newly opened cell. It sweeps only the regions that changed,
// and borrows the rest from base. No number may be broken by itself.
func (s *Counter) Recount(c, base *Count, opened int) error {
	s.begin(c)
	c.farCells = base.farCells
	if err := s.sweepChanged(base, opened); err != nil {
		return err
	}
	return s.combine(c)
}

func (s *Counter) sweepChanged(base *Count, opened int) error {
	defer s.end()
	if err := s.sweepNew(int32(opened)); err != nil {
		return err
	}
	for i := range base.regions {
		r := &base.regions[i]
		if s.isIntact(r) {
			s.into.regions = append(s.into.regions, *r)
			continue
		}
		for _, n := range r.clues {
			if err := s.sweepNew(n.Anchor); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Counter) isIntact(r *region) bool {
	return !slices.ContainsFunc(r.clues, func(n position.Cluster) bool {
		return s.progress[n.Anchor].seen || s.pos.Cells[n.Anchor].Among != n.Cells
	})
}
