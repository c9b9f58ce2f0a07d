package position

import (
	"iter"
	"math/bits"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// Window is a set of cells within three steps of some number, eight bits to a row. That
// holds the cells of the number and of every number linked to it.
type Window uint64

// Count returns the size of the set.
func (w Window) Count() int { return bits.OnesCount64(uint64(w)) }

// window draws the set, for a number that is so far from the window's top left.
func (s Sides) window(down, right int) Window {
	return Window(uint64(s&7)|uint64(s>>3&1|s>>2&4)<<8|uint64(s>>5)<<16) << (8*down + right)
}

// Window returns the unknown cells of the number a, in the window around a.
func (p *Position) Window(a int32) Window { return p.Cells[a].Among.window(2, 2) }

// Linked yields, in row-major order, the other numbers that share an unknown cell with
// the number a, each with its unknown cells in the window around a.
func (p *Position) Linked(a int32) iter.Seq2[int32, Window] { return p.linked(a, p.Cells[a].Among) }

func (p *Position) linked(a int32, among Sides) iter.Seq2[int32, Window] {
	return func(yield func(int32, Window) bool) {
		const centre = 1 << 12
		var near uint32
		for s := among; s != 0; s = s.Rest() {
			near |= p.Cells[int(a)+p.Step[s.First()]].Numbers.Beyond(s.First())
		}
		for near &^= centre; near != 0; near &= near - 1 {
			down, right := bits.TrailingZeros32(near)/5, bits.TrailingZeros32(near)%5
			if b := a + int32((down-2)*(p.Cols+1)+right-2); !yield(b, p.Cells[b].Among.window(down, right)) {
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
		need, onlyOwn, onlyTheirs := int(p.Cells[b].Need), (own &^ theirs).Count(), (theirs &^ own).Count()
		fewest, most = max(fewest, need-onlyTheirs+min(onlyOwn, 1)), min(most, need+onlyOwn-min(onlyTheirs, 1))
	}
	return fewest, most
}

// SettleWindow settles some unknown cells in the window around the number a.
func (p *Position) SettleWindow(a int32, cells Window, is Knowledge) {
	for ; cells != 0; cells &= cells - 1 {
		bit := bits.TrailingZeros64(uint64(cells))
		p.Settle(int(a)+(bit/8-3)*(p.Cols+1)+bit%8-3, is)
	}
}

// Regions returns the regions of some numbers, once each. A region is all the numbers
// that shared unknown cells link together.
func (p *Position) Regions(numbers []int32) (regions [][]int32, err error) {
	met := p.scratch()
	queue, next := make([]int32, 0, max(len(numbers), 32)), 0
	for _, seed := range numbers {
		if met[seed] || err != nil {
			continue
		}
		start := len(queue)
		queue, met[seed] = append(queue, seed), true
		for ; next < len(queue) && err == nil; next++ {
			for n := range p.Linked(queue[next]) {
				if !met[n] {
					queue, met[n] = append(queue, n), true
				}
			}
			err = p.meter.Spend(budget.Task)
		}
		regions = append(regions, queue[start:len(queue):len(queue)])
	}
	for _, n := range queue {
		met[n] = false
	}
	return regions, err
}
