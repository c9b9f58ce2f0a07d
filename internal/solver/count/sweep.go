package count

import (
	"math"
	"math/bits"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// A region is a set of numbers linked by the unknown cells that they share. Its
// layouts are counted by a sweep that decides one group of cells at a time. After
// each group, all that matters of the past is what the numbers met but not yet
// finished still need, so partial layouts that agree on that merge into one
// state. Real frontiers are thin, so there are few states, and their needs fit one word.
//
// A state holds a weight for each number of mines used so far.
type region struct {
	clues   []position.Cluster // each number with its unknown neighbours, as they were at the sweep
	groups  []group
	edges   []edge
	weights []weight // of every state
	fewest  int      // mines in any of its layouts
	total   []weight // the last state's weights: layouts by mines, from fewest
}

// group is unknown cells that touch the same numbers, and so are interchangeable.
type group struct {
	position.Cluster       // around one of those numbers
	edges            int32 // how many of the region's edges decide this group
}

// edge leads from a state to one in the next layer by putting mines in a group.
type edge struct {
	from, to, width int32 // the weights from:from+width feed those from to on
	mines           int32
}

type state struct {
	needs        uint64 // a bit field for each unfinished number
	row          int32  // of the overflow, for the numbers that have no field
	fewest, most int32  // mines used
	at           int32  // in region.weights
}

// binomial is written out, since a table that is filled at start-up is linked into every program.
var binomial = [9][9]weight{
	{{m: 1}},
	{{m: 1}, {m: 1}},
	{{m: 1}, {m: 2}, {m: 1}},
	{{m: 1}, {m: 3}, {m: 3}, {m: 1}},
	{{m: 1}, {m: 4}, {m: 6}, {m: 4}, {m: 1}},
	{{m: 1}, {m: 5}, {m: 10}, {m: 10}, {m: 5}, {m: 1}},
	{{m: 1}, {m: 6}, {m: 15}, {m: 20}, {m: 15}, {m: 6}, {m: 1}},
	{{m: 1}, {m: 7}, {m: 21}, {m: 35}, {m: 35}, {m: 21}, {m: 7}, {m: 1}},
	{{m: 1}, {m: 8}, {m: 28}, {m: 56}, {m: 70}, {m: 56}, {m: 28}, {m: 8}, {m: 1}},
}

// sweep counts the region of the number at seed, and adds it to the count.
func (s *Counter) sweep(seed int) error {
	c := s.into
	// Where the region starts in the count's storage.
	clues, groups := len(c.clues), len(c.groups)
	edges, weights := len(c.edges), len(c.weights)

	c.weights = append(c.weights, weight{m: 1})
	s.unfinished = s.unfinished[:0]
	s.freeBits = math.MaxUint64
	s.overflow.reset()
	s.layer = append(s.layer[:0], state{needs: s.meet(seed)})
	for len(s.unfinished) > 0 {
		anchor := s.pickNumber()
		for s.progress[anchor].unplaced != 0 {
			if err := s.decide(s.nextGroup(anchor), weights); err != nil {
				return err
			}
		}
	}
	last := s.layer[0]
	c.regions = append(c.regions, region{
		clues:   c.clues[clues:],
		groups:  c.groups[groups:],
		edges:   c.edges[edges:],
		weights: c.weights[weights:],
		fewest:  int(last.fewest),
		total:   c.weights[weights+int(last.at):],
	})
	return nil
}

// decide tries each number of mines in a group from each state, and moves on to
// the states reached. The region's weights start at base in the count's.
func (s *Counter) decide(g group, base int) error {
	fresh, ones := s.place(g)
	c, size := s.into, g.Cells.Count()
	mostEdges := len(s.layer) * (size + 1)
	if mostEdges > maxLayerEdges {
		return budget.ErrExceeded
	}
	first := len(c.edges)
	c.edges = budget.Extend(c.edges, mostEdges)[:first]
	s.next = s.next[:0]
	s.slots = budget.Extend(s.slots[:0], 2<<bits.Len(uint(mostEdges)))
	overflows := len(s.overflow.touched) > 0
	if overflows {
		s.overflow.begin(mostEdges)
	}
	for _, from := range s.layer {
		needs := from.needs | fresh
		least, most := 0, size // the mines that the group's numbers allow it
		for _, f := range s.fields {
			need := int(uint8(needs>>(f.shift&63)) & f.mask)
			least = max(least, need-int(f.room))
			most = min(most, need)
		}
		if overflows {
			least, most = s.overflow.narrow(from.row, least, most)
			if err := s.chargeRows(most - least + 1); err != nil {
				return err
			}
		}
		for mines := int32(least); mines <= int32(most); mines++ {
			row, added := from.row, mines*s.tally
			if overflows {
				row = s.overflow.after(row, mines)
			}
			to := s.reach(needs-uint64(mines)*ones, row, from.fewest+added, from.most+added)
			c.edges = append(c.edges, edge{from: from.at, to: to, width: from.most - from.fewest + 1, mines: mines})
			s.starts = append(s.starts, from.fewest+added)
		}
	}
	if overflows {
		s.overflow.end()
	}
	if len(s.next) == 0 {
		return position.Impossible(g.Anchor)
	}
	g.edges = int32(len(c.edges) - first)
	c.groups = append(c.groups, g)
	return s.carry(c.edges[first:], size, base)
}

// chargeRows counts the work of so many new rows of the overflow, and the memory of those that there are.
func (s *Counter) chargeRows(rows int) error {
	const bytesPerUnit = 16 // that are copied, hashed and compared in a unit of work
	if s.room() < 0 {
		return budget.ErrExceeded
	}
	return s.meter.Spend(max(rows, 0) * (budget.Task + s.overflow.next.width/bytesPerUnit))
}

// room returns how many more edges and weights the count may take.
func (s *Counter) room() int {
	const mostNumbers = 1 << 21 // so that the room fits 32 bits
	c := s.into
	used := len(c.edges) + len(c.weights) + s.overflow.inUse()/bytesPerEntry
	return countRoom + roomPerNumber*min(len(c.clues), mostNumbers) - used
}

// reach returns the index of the next layer's state with these needs, and widens its range of mines.
func (s *Counter) reach(needs uint64, row, fewest, most int32) int32 {
	const scramble = 0x9e3779b97f4a7c15 // Fibonacci hashing: the top bits of the product are the slot
	mask := uint64(len(s.slots) - 1)
	for h := (needs + uint64(row)*scramble) * scramble >> bits.LeadingZeros64(mask); ; h = (h + 1) & mask {
		if s.slots[h] == 0 {
			s.next = append(s.next, state{needs: needs, row: row, fewest: fewest, most: most})
			s.slots[h] = int32(len(s.next))
			return s.slots[h] - 1
		}
		if t := &s.next[s.slots[h]-1]; t.needs == needs && t.row == row {
			t.fewest, t.most = min(t.fewest, fewest), max(t.most, most)
			return s.slots[h] - 1
		}
	}
}

// carry gives the next layer its weights. Until now each edge has named its
// target by its index in that layer.
func (s *Counter) carry(edges []edge, size, base int) error {
	c := s.into
	end := len(c.weights)
	limit := end + s.room()
	for i := range s.next {
		t := &s.next[i]
		t.at = int32(end - base)
		end += int(t.most-t.fewest) + 1
		if end > limit {
			return budget.ErrExceeded
		}
	}
	c.weights = budget.Extend(c.weights, end-len(c.weights))
	weights, spent := c.weights[base:], budget.Task
	spent += len(s.overflow.numbers) // on a wide front, the lists of numbers take time to search
	for i := range edges {
		e := &edges[i]
		t := &s.next[e.to]
		e.to = t.at + s.starts[i] - t.fewest
		addScaled(weights[e.to:], weights[e.from:e.from+e.width], binomial[size][e.mines])
		spent += budget.Touch + int(e.width)
	}
	s.layer, s.next = s.next, s.layer
	s.starts = s.starts[:0]
	return s.meter.Spend(spent)
}
