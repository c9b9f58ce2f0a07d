package count

import (
	"math"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// A region is a set of numbers linked by the unknown cells that they share. Its
// layouts are counted by a sweep that decides one group of cells at a time. After
// each group, all that matters of the past is what the numbers met but not yet
// finished still need, so partial layouts that agree on that merge into one
// state. Frontiers are thin, so there are few states.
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
	fewest, most int32  // mines used
	at           int32  // in region.weights
}

// field is one number's part of state.needs, and how many of its cells are left after this group.
type field struct {
	shift, mask uint8
	room        int8
}

// progress is how far a sweep has come with one number.
type progress struct {
	seen     bool
	unplaced position.Sides
	shift    uint8 // of its field
	mask     uint8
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
	needs, _ := s.meet(seed)
	s.layer = append(s.layer[:0], state{needs: needs})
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

// meet gives the number at i a field, and returns its need in that field, or false if there is no room.
// The unfinished numbers share 64 bits, at 1 to 3 bits each. A front that needs more is too complex.
func (s *Counter) meet(i int) (needs uint64, ok bool) {
	c := &s.pos.Cells[i]
	width := bits.Len8(uint8(c.Need))
	starts := s.freeBits // of runs of free bits that are wide enough
	for n := 1; n < width; n++ {
		starts &= s.freeBits >> n
	}
	shift := uint8(bits.TrailingZeros64(starts)) & 63
	mask := uint8(1<<width - 1)
	s.progress[i] = progress{seen: true, unplaced: c.Among, shift: shift, mask: mask}
	s.freeBits &^= uint64(mask) << shift
	s.unfinished = append(s.unfinished, int32(i))
	s.into.clues = append(s.into.clues, s.pos.Among(int32(i)))
	return uint64(c.Need) << shift, starts != 0
}

// pickNumber returns the unfinished number with the fewest cells left, because
// finishing numbers is what keeps the states few. Among equals the oldest goes
// first, so that the sweep advances as one front.
func (s *Counter) pickNumber() int {
	best, fewest := 0, 9
	for _, i := range s.unfinished {
		if n := s.progress[i].unplaced.Count(); n < fewest {
			best, fewest = int(i), n
		}
	}
	return best
}

// nextGroup returns the first unplaced cell around anchor, and its equals.
func (s *Counter) nextGroup(anchor int) group {
	numbersOf := func(d int) uint32 { return s.pos.Cells[anchor+s.pos.Step[d]].Numbers.Beyond(d) }
	unplaced := s.progress[anchor].unplaced
	numbers := numbersOf(unplaced.First())
	members := unplaced.OnlyFirst()
	for rest := unplaced.Rest(); rest != 0; rest = rest.Rest() {
		if numbersOf(rest.First()) == numbers {
			members |= rest.OnlyFirst()
		}
	}
	return group{Cluster: position.Cluster{Anchor: int32(anchor), Cells: members}}
}

// place takes a group out of its numbers' unplaced cells, and lists their fields.
// It returns the needs of the numbers that are new, and a 1 in every field.
func (s *Counter) place(g group) (fresh, ones uint64, err error) {
	var i int
	for members := g.Cells; members != 0; members = members.Rest() {
		i = int(g.Anchor) + s.pos.Step[members.First()]
		for around := s.pos.Cells[i].Numbers; around != 0; around = around.Rest() {
			n := i + s.pos.Step[around.First()]
			if !s.progress[n].seen {
				needs, ok := s.meet(n)
				if !ok {
					return 0, 0, budget.ErrExceeded
				}
				fresh |= needs
			}
			s.progress[n].unplaced &^= position.Opposite(around.First())
		}
	}
	s.fields = s.fields[:0]
	for around := s.pos.Cells[i].Numbers; around != 0; around = around.Rest() {
		n := i + s.pos.Step[around.First()]
		c := &s.progress[n]
		f := field{shift: c.shift & 63, mask: c.mask, room: int8(c.unplaced.Count())}
		s.fields = append(s.fields, f)
		ones |= 1 << f.shift
		if f.room == 0 { // its field is 0 in every state from here on
			s.freeBits |= uint64(f.mask) << f.shift
			at := slices.Index(s.unfinished, int32(n))
			s.unfinished = slices.Delete(s.unfinished, at, at+1)
		}
	}
	return fresh, ones, nil
}

// decide tries each number of mines in a group from each state, and moves on to
// the states reached. The region's weights start at base in the count's.
func (s *Counter) decide(g group, base int) error {
	fresh, ones, err := s.place(g)
	if err != nil {
		return err
	}
	c, size := s.into, g.Cells.Count()
	mostEdges := len(s.layer) * (size + 1)
	if mostEdges > maxLayerEdges {
		return budget.ErrExceeded
	}
	first := len(c.edges)
	c.edges = budget.Extend(c.edges, mostEdges)[:first]
	s.next = s.next[:0]
	s.slots = budget.Extend(s.slots[:0], 2<<bits.Len(uint(mostEdges)))
	for _, from := range s.layer {
		needs := from.needs | fresh
		least, most := 0, size // the mines that the group's numbers allow it
		for _, f := range s.fields {
			need := int(uint8(needs>>(f.shift&63)) & f.mask)
			least = max(least, need-int(f.room))
			most = min(most, need)
		}
		for mines := int32(least); mines <= int32(most); mines++ {
			added := mines * s.tally
			to := s.reach(needs-uint64(mines)*ones, from.fewest+added, from.most+added)
			c.edges = append(c.edges, edge{from: from.at, to: to, width: from.most - from.fewest + 1, mines: mines})
			s.starts = append(s.starts, from.fewest+added)
		}
	}
	if len(s.next) == 0 {
		return position.Impossible(g.Anchor)
	}
	g.edges = int32(len(c.edges) - first)
	c.groups = append(c.groups, g)
	return s.carry(c.edges[first:], size, base)
}

// reach returns the index of the next layer's state with these needs, and widens its range of mines.
func (s *Counter) reach(needs uint64, fewest, most int32) int32 {
	const scramble = 0x9e3779b97f4a7c15 // Fibonacci hashing: the top bits of the product are the slot
	mask := uint64(len(s.slots) - 1)
	for h := needs * scramble >> bits.LeadingZeros64(mask); ; h = (h + 1) & mask {
		if s.slots[h] == 0 {
			s.next = append(s.next, state{needs: needs, fewest: fewest, most: most})
			s.slots[h] = int32(len(s.next))
			return s.slots[h] - 1
		}
		if t := &s.next[s.slots[h]-1]; t.needs == needs {
			t.fewest, t.most = min(t.fewest, fewest), max(t.most, most)
			return s.slots[h] - 1
		}
	}
}

// carry gives the next layer its weights. Until now each edge has named its
// target by its index in that layer.
func (s *Counter) carry(edges []edge, size, base int) error {
	c := s.into
	const mostNumbers = 1 << 21 // so that the room fits 32 bits
	room := countRoom + roomPerNumber*min(len(c.clues), mostNumbers)
	end := len(c.weights)
	for i := range s.next {
		t := &s.next[i]
		t.at = int32(end - base)
		end += int(t.most-t.fewest) + 1
		if end+len(c.edges) > room {
			return budget.ErrExceeded
		}
	}
	c.weights = budget.Extend(c.weights, end-len(c.weights))
	weights, spent := c.weights[base:], budget.Task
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
