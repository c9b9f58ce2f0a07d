package position

import (
	"iter"
	"math/bits"
)

// Sides is a set of a cell's neighbours: bit d is the one at Position.Step[d].
// They run in row-major order, so side 7-d is opposite side d.
type Sides uint8

// First returns the lowest side of a set that is not empty.
func (s Sides) First() int { return bits.TrailingZeros8(uint8(s)) & 7 }

// OnlyFirst returns the set of just the first side.
func (s Sides) OnlyFirst() Sides { return s & -s }

// Rest returns the set without its first side.
func (s Sides) Rest() Sides { return s & (s - 1) }

// Count returns the size of the set.
func (s Sides) Count() int { return bits.OnesCount8(uint8(s)) }

// Opposite returns the side on which a cell lies for its neighbour on side d.
func Opposite(d int) Sides { return 0x80 >> (d & 7) }

// Around draws the set in a 5×5 bitmap that has the cell in its middle.
func (s Sides) Around() uint32 { return s.footprint() << 6 }

// Beyond draws the set in the bitmap of the cell that has this one on side d. So
// the sets of a cell and of all its neighbours can be compared.
func (s Sides) Beyond(d int) uint32 { return s.footprint() << (corner[d&7] & 31) }

// corner is where the footprint of the neighbour on each side starts.
var corner = [8]uint8{0, 1, 2, 5, 7, 10, 11, 12}

// footprint draws the set in the top left of a bitmap that is five bits wide.
func (s Sides) footprint() uint32 {
	n := uint32(s)
	return n&0b111 | n&0b1000<<2 | n&0b1_0000<<3 | n&0b1110_0000<<5
}

// Cluster is some of the neighbours of a cell.
type Cluster struct {
	Anchor int32
	Cells  Sides
}

// Members yields the cells of c in row-major order.
func (p *Position) Members(c Cluster) iter.Seq[int] {
	return func(yield func(int) bool) {
		for s := c.Cells; s != 0; s = s.Rest() {
			if !yield(int(c.Anchor) + p.Step[s.First()]) {
				return
			}
		}
	}
}

// Among returns the unknown cells around the number n.
func (p *Position) Among(n int32) Cluster { return Cluster{Anchor: n, Cells: p.Cells[n].Among} }

// CellsOf yields the unknown cells around the number n.
func (p *Position) CellsOf(n int32) iter.Seq[int] { return p.Members(p.Among(n)) }

// NumbersOf yields the numbers around a cell that is unknown, or as they were when it was settled.
func (p *Position) NumbersOf(i int) iter.Seq[int] {
	return p.Members(Cluster{Anchor: int32(i), Cells: p.Cells[i].Numbers})
}
