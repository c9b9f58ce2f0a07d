package position

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// Window is a set of cells within three steps of some number, eight bits to a row. That
// holds the cells of the number and of every number linked to it.
type Window uint64

// Count returns the size of the set.
func (w Window) Count() int { return bits.OnesCount64(uint64(w)) }

// window draws the set, for a number that is so far from the window's top left.
func (s Sides) window(down, right int) Window {
	above := Window(s & 0b111)
	beside := Window(s>>3&0b001 | s>>2&0b100)
	below := Window(s >> 5)
	return (above | beside<<8 | below<<16) << (8*down + right)
}

// Window returns the unknown cells of the number a, in the window around a.
func (p *Position) Window(a int32) Window { return p.Cells[a].Among.window(2, 2) }

// Linked yields, in row-major order, the other numbers that share an unknown cell with
// the number a, each with its unknown cells in the window around a.
func (p *Position) Linked(a int32) iter.Seq2[int32, Window] { return p.linked(a, p.Cells[a].Among) }

func (p *Position) linked(a int32, among Sides) iter.Seq2[int32, Window] {
	return func(yield func(int32, Window) bool) {
		const centre = 1 << 12
		var near uint32 // the numbers, in a 5×5 bitmap with a at its centre
		for s := among; s != 0; s = s.Rest() {
			near |= p.Cells[int(a)+p.Step[s.First()]].Numbers.Beyond(s.First())
		}
		for near &^= centre; near != 0; near &= near - 1 {
			bit := bits.TrailingZeros32(near)
			down, right := bit/5, bit%5
			b := a + int32((down-2)*(p.Cols+1)+right-2)
			if !yield(b, p.Cells[b].Among.window(down, right)) {
				return
			}
		}
	}
}

// Exceeds is the one rule of two numbers, given their cells in one window. If a needs
// more mines than b by as many as it has cells of its own, those are mines, and the
// cells that b has alone are safe. It reports whether that settles any.
func (p *Position) Exceeds(a, b int32, aCells, bCells Window) bool {
	return int(p.Cells[a].Need-p.Cells[b].Need) == (aCells&^bCells).Count() && aCells != bCells
}

// QuietNeeds is for a safe cell that is about to be opened, and has some unknown neighbours. It returns
// how few and how many mines among those would let it prove no cell safe, alone or with one other number.
func (p *Position) QuietNeeds(i int, among Sides) (fewest, most int) {
	own := among.window(2, 2)
	fewest, most = 1, own.Count()
	for b, theirs := range p.linked(int32(i), among) {
		need := int(p.Cells[b].Need)
		onlyOwn := (own &^ theirs).Count()
		onlyTheirs := (theirs &^ own).Count()
		// At either limit of what the two allow, the cells that one has alone are safe, if there are any.
		fewest = max(fewest, need-onlyTheirs+min(onlyOwn, 1))
		most = min(most, need+onlyOwn-min(onlyTheirs, 1))
	}
	return fewest, most
}

// SettleWindow settles some unknown cells in the window around the number a.
func (p *Position) SettleWindow(a int32, cells Window, is Knowledge) {
	for ; cells != 0; cells &= cells - 1 {
		bit := bits.TrailingZeros64(uint64(cells))
		down, right := bit/8-3, bit%8-3
		p.Settle(int(a)+down*(p.Cols+1)+right, is)
	}
}

// Regions returns the regions of some numbers, once each. A region is all the numbers
// that shared unknown cells link together.
func (p *Position) Regions(numbers []int32) (regions [][]int32, err error) {
	met := p.scratch()
	queue := make([]int32, 0, max(len(numbers), 32))
	defer func() {
		for _, n := range queue {
			met[n] = false
		}
	}()
	for _, seed := range numbers {
		if met[seed] {
			continue
		}
		start := len(queue)
		met[seed] = true
		queue = append(queue, seed)
		for next := start; next < len(queue); next++ {
			for n := range p.Linked(queue[next]) {
				if !met[n] {
					met[n] = true
					queue = append(queue, n)
				}
			}
			if err := p.meter.Spend(budget.Task); err != nil {
				return nil, err
			}
		}
		regions = append(regions, slices.Clip(queue[start:]))
	}
	return regions, nil
}
