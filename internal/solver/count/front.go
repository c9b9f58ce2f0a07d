package count

import (
	"math"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// The front of a sweep is the numbers that it has met and not yet finished.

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
	mask     uint8 // or inOverflow
}

const inOverflow = math.MaxUint8

// meet gives the number at i a field of 1 to 4 bits, and returns its need in that field. If the word has no room,
// the number is left to the overflow.
func (s *Counter) meet(i int) (needs uint64) {
	c := &s.pos.Cells[i]
	s.unfinished = append(s.unfinished, int32(i))
	s.into.clues = append(s.into.clues, s.pos.Among(int32(i)))
	width := bits.Len8(uint8(c.Need))
	starts := s.freeBits // of runs of free bits that are wide enough
	for n := 1; n < width; n++ {
		starts &= s.freeBits >> n
	}
	if starts == 0 {
		s.progress[i] = progress{seen: true, unplaced: c.Among, mask: inOverflow}
		return 0
	}
	shift := uint8(bits.TrailingZeros64(starts)) & 63
	mask := uint8(1<<width - 1)
	s.progress[i] = progress{seen: true, unplaced: c.Among, shift: shift, mask: mask}
	s.freeBits &^= uint64(mask) << shift
	return uint64(c.Need) << shift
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
		if fewest == 1 {
			break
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
func (s *Counter) place(g group) (fresh, ones uint64) {
	var i int
	for members := g.Cells; members != 0; members = members.Rest() {
		i = int(g.Anchor) + s.pos.Step[members.First()]
		for around := s.pos.Cells[i].Numbers; around != 0; around = around.Rest() {
			n := i + s.pos.Step[around.First()]
			if !s.progress[n].seen {
				fresh |= s.meet(n)
			}
			s.progress[n].unplaced &^= position.Opposite(around.First())
		}
	}
	s.fields = s.fields[:0]
	for around := s.pos.Cells[i].Numbers; around != 0; around = around.Rest() {
		n := i + s.pos.Step[around.First()]
		c := &s.progress[n]
		f := field{shift: c.shift & 63, mask: c.mask, room: int8(c.unplaced.Count())}
		if f.room == 0 {
			at := slices.Index(s.unfinished, int32(n))
			s.unfinished = slices.Delete(s.unfinished, at, at+1)
		}
		if f.mask == inOverflow {
			s.overflow.touch(int32(n), uint8(s.pos.Cells[n].Need), f.room)
			continue
		}
		s.fields = append(s.fields, f)
		ones |= 1 << f.shift
		if f.room == 0 { // its field is 0 in every state from here on
			s.freeBits |= uint64(f.mask) << f.shift
		}
	}
	return fresh, ones
}
