package solve

import (
	"math"
	"math/bits"
	"slices"
)

// A region is a set of numbers linked by the unknown cells that they share. Its
// layouts are counted by a sweep that decides one group of cells at a time. After
// each group, all that matters of the past is what the numbers met but not yet
// finished still need, so partial layouts that agree on that merge into one
// state. Frontiers are thin, so there are few states.
//
// A state holds a weight for each number of mines used so far.
type region struct {
	clues   []cluster // each number with its unknown neighbours, as they were at the sweep
	groups  []group
	edges   []edge
	weights []weight // of every state
	fewest  int      // mines in any of its layouts
	total   []weight // the last state's weights: layouts by mines, from fewest
}

// group is unknown cells that touch the same numbers, and so are interchangeable.
type group struct {
	cluster       // around one of those numbers
	edges   int32 // how many of the region's edges decide this group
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

// sweeper holds the scratch space of a sweep.
type sweeper struct {
	*position
	*meter
	into       *count
	unfinished []int32
	freeBits   uint64
	fields     []field
	layer      []state
	next       []state
	slots      []int32 // a hash table of next; 0 is empty
	starts     []int32 // for each edge into next, the fewest mines that it arrives with
	onward     []weight
}

var binomial = func() (table [9][9]weight) {
	for n := range table {
		table[n][0].m = 1
		for k := 1; k <= n; k++ {
			table[n][k].m = table[n-1][k-1].m + table[n-1][k].m
		}
	}
	return table
}()

// sweep counts the region of the number at seed, and adds it to the count.
func (s *sweeper) sweep(seed int) error {
	c := s.into
	clues, groups, edges, weights := len(c.clues), len(c.groups), len(c.edges), len(c.weights)
	c.weights = append(c.weights, weight{m: 1})
	s.unfinished, s.freeBits = s.unfinished[:0], math.MaxUint64
	needs, _ := s.meet(seed)
	s.layer = append(s.layer[:0], state{needs: needs})
	for len(s.unfinished) > 0 {
		for anchor := s.pickNumber(); s.cells[anchor].unplaced != 0; {
			if err := s.decide(s.nextGroup(anchor), weights); err != nil {
				return err
			}
		}
	}
	last := s.layer[0]
	c.regions = append(c.regions, region{
		c.clues[clues:], c.groups[groups:], c.edges[edges:], c.weights[weights:],
		int(last.fewest), c.weights[weights+int(last.at):],
	})
	return nil
}

// meet gives the number at i a field, and returns its need in that field, or false if there is no room.
func (s *sweeper) meet(i int) (needs uint64, ok bool) {
	c := &s.cells[i]
	width := bits.Len8(uint8(c.need))
	starts := s.freeBits
	for n := 1; n < width; n++ {
		starts &= s.freeBits >> n
	}
	c.seen, c.unplaced, c.shift = true, c.among, uint8(bits.TrailingZeros64(starts))
	s.freeBits &^= uint64(fieldMask(c.need)) << (c.shift & 63)
	s.unfinished = append(s.unfinished, int32(i))
	s.into.clues = append(s.into.clues, cluster{int32(i), c.among})
	return uint64(c.need) << (c.shift & 63), starts != 0
}

func fieldMask(need int8) uint8 { return 1<<bits.Len8(uint8(need)) - 1 }

// pickNumber returns the unfinished number with the fewest cells left, because
// finishing numbers is what keeps the states few. Among equals the oldest goes
// first, so that the sweep advances as one front.
func (s *sweeper) pickNumber() int {
	best, fewest := 0, 9
	for _, i := range s.unfinished {
		if n := s.cells[i].unplaced.count(); n < fewest {
			best, fewest = int(i), n
		}
	}
	return best
}

// footprint draws a set of sides in a 5×5 bitmap. Shifted by corner[d], it is
// the set as seen from the cell that has this one on side d.
var (
	corner    = [8]uint8{0, 1, 2, 5, 7, 10, 11, 12}
	footprint = func() (table [256]uint32) {
		for set := range table {
			for s := sides(set); s != 0; s = s.rest() {
				table[set] |= 1 << corner[s.first()]
			}
		}
		return table
	}()
)

// nextGroup returns the first unplaced cell around anchor, and its equals.
func (s *sweeper) nextGroup(anchor int) group {
	numbersOf := func(d int) uint32 { return footprint[s.cells[anchor+s.step[d]].numbers] << (corner[d] & 31) }
	unplaced := s.cells[anchor].unplaced
	g, numbers := group{cluster: cluster{int32(anchor), unplaced & -unplaced}}, numbersOf(unplaced.first())
	for rest := unplaced.rest(); rest != 0; rest = rest.rest() {
		if numbersOf(rest.first()) == numbers {
			g.cells |= rest & -rest
		}
	}
	return g
}

// place takes a group out of its numbers' unplaced cells, and lists their fields.
// It returns the needs of the numbers that are new, and a 1 in every field.
func (s *sweeper) place(g group) (fresh, ones uint64, err error) {
	var i int
	for members := g.cells; members != 0; members = members.rest() {
		i = int(g.anchor) + s.step[members.first()]
		for around := s.cells[i].numbers; around != 0; around = around.rest() {
			n := i + s.step[around.first()]
			if !s.cells[n].seen {
				needs, ok := s.meet(n)
				if !ok {
					return 0, 0, ErrBudget
				}
				fresh |= needs
			}
			s.cells[n].unplaced &^= opposite(around.first())
		}
	}
	s.fields = s.fields[:0]
	for around := s.cells[i].numbers; around != 0; around = around.rest() {
		n := i + s.step[around.first()]
		c := &s.cells[n]
		f := field{c.shift & 63, fieldMask(c.need), int8(c.unplaced.count())}
		s.fields = append(s.fields, f)
		ones |= 1 << f.shift
		if f.room == 0 { // its field is 0 in every state from here on
			s.freeBits |= uint64(f.mask) << f.shift
			at := slices.Index(s.unfinished, int32(n))
			s.unfinished = append(s.unfinished[:at], s.unfinished[at+1:]...)
		}
	}
	return fresh, ones, nil
}

// decide tries each number of mines in a group from each state, and moves on to
// the states reached. The region's weights start at base in the count's.
func (s *sweeper) decide(g group, base int) error {
	fresh, ones, err := s.place(g)
	if err != nil {
		return err
	}
	c, size := s.into, g.cells.count()
	if len(s.layer)*(size+1) > maxLayerEdges {
		return ErrBudget
	}
	first := len(c.edges)
	c.edges = extend(c.edges, len(s.layer)*(size+1))[:first]
	s.next, s.slots = s.next[:0], extend(s.slots[:0], 2<<bits.Len(uint(len(s.layer)*(size+1))))
	for _, from := range s.layer {
		needs, least, most := from.needs|fresh, 0, size
		for _, f := range s.fields {
			need := int(uint8(needs>>(f.shift&63)) & f.mask)
			least, most = max(least, need-int(f.room)), min(most, need)
		}
		for mines := int32(least); mines <= int32(most); mines++ {
			to := s.reach(needs-uint64(mines)*ones, from.fewest+mines, from.most+mines)
			c.edges = append(c.edges, edge{from.at, to, from.most - from.fewest + 1, mines})
			s.starts = append(s.starts, from.fewest+mines)
		}
	}
	if len(s.next) == 0 {
		return impossible(g.anchor)
	}
	g.edges = int32(len(c.edges) - first)
	c.groups = append(c.groups, g)
	return s.carry(c.edges[first:], size, base)
}

// reach returns the index of the next layer's state with these needs, and widens its range of mines.
func (s *sweeper) reach(needs uint64, fewest, most int32) int32 {
	mask := uint64(len(s.slots) - 1)
	for h := needs * 0x9e3779b97f4a7c15 >> bits.LeadingZeros64(mask); ; h = (h + 1) & mask {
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
func (s *sweeper) carry(edges []edge, size, base int) error {
	c := s.into
	end, room := len(c.weights), countRoom+roomPerNumber*min(len(c.clues), 1<<21)
	for i := range s.next {
		t := &s.next[i]
		t.at = int32(end - base)
		if end += int(t.most-t.fewest) + 1; end+len(c.edges) > room {
			return ErrBudget
		}
	}
	c.weights = extend(c.weights, end-len(c.weights))
	weights, work := c.weights[base:], groupWork
	for i := range edges {
		e := &edges[i]
		t := &s.next[e.to]
		e.to = t.at + s.starts[i] - t.fewest
		addScaled(weights[e.to:], weights[e.from:e.from+e.width], binomial[size][e.mines])
		work += edgeWork + int(e.width)
	}
	s.layer, s.next, s.starts = s.next, s.layer, s.starts[:0]
	return s.spend(work)
}
