package position

import (
	"iter"
	"math/bits"
)

// Linked yields, in row-major order, the other numbers that share an unknown cell with the number a.
func (p *Position) Linked(a int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		const centre = 1 << 12
		var near uint32
		for s := p.Cells[a].Among; s != 0; s = s.Rest() {
			near |= p.Cells[int(a)+p.Step[s.First()]].Numbers.Beyond(s.First())
		}
		for near &^= centre; near != 0; near &= near - 1 {
			if bit := bits.TrailingZeros32(near); !yield(a + int32((bit/5-2)*(p.Cols+1)+bit%5-2)) {
				return
			}
		}
	}
}

// shared returns the unknown neighbours of the number a that the number b touches too.
func (p *Position) shared(a, b int32) (shared Sides) {
	for s := p.Cells[a].Among; s != 0; s = s.Rest() {
		for t := p.Cells[b].Among; t != 0; t = t.Rest() {
			if int(a-b) == p.Step[t.First()]-p.Step[s.First()] {
				shared |= s & -s
			}
		}
	}
	return shared
}

// Pair applies the one rule of two numbers: if a needs more mines than b by as many
// as it has cells of its own, those are mines, and the cells that b has alone are safe.
func (p *Position) Pair(a, b int32) (mines, safe Cluster, ok bool) {
	own := p.Cells[a].Among &^ p.shared(a, b)
	if int(p.Cells[a].Need-p.Cells[b].Need) != own.Count() {
		return mines, safe, false
	}
	mines, safe = Cluster{a, own}, Cluster{b, p.Cells[b].Among &^ p.shared(b, a)}
	return mines, safe, mines.Cells|safe.Cells != 0
}
