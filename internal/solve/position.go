package solve

import (
	"iter"
	"math"
	"math/bits"
)

// knowledge is what is known of a cell.
type knowledge uint8

const (
	outside knowledge = iota // the border
	unknown
	safe // but still covered
	mine
	open
)

// sides is a set of a cell's neighbours: bit d is the one at position.step[d].
// They run in row-major order, so side 7-d is opposite side d.
type sides uint8

func (s sides) first() int  { return bits.TrailingZeros8(uint8(s)) & 7 }
func (s sides) rest() sides { return s & (s - 1) }
func (s sides) count() int  { return bits.OnesCount8(uint8(s)) }
func opposite(d int) sides  { return 0x80 >> (d & 7) }

type cell struct {
	is      knowledge
	numbers sides // of an unknown cell: the open cells around it

	// Of an open cell: it needs so many more mines among these unknown neighbours.
	need  int8
	among sides

	// Of an open cell, during a count.
	seen     bool
	unplaced sides
	shift    uint8
}

// position is what is known of a board. It draws the conclusions that single
// numbers allow, and can take back anything that it was told.
type position struct {
	rows, cols int
	cells      []cell // row by row inside a border, whose one column serves both ends
	step       [8]int

	unknowns int
	mines    int // among the unknown cells

	frontier []int32 // open cells with unknown neighbours, and some that no longer have any
	decisive []int32 // open cells that may settle their neighbours
	trail    []int32 // cells in the order that they were settled or opened
}

// resize leaves every cell for the caller to fill in.
func (p *position) resize(rows, cols, mines int) {
	w := cols + 1
	*p = position{
		rows: rows, cols: cols, mines: mines,
		cells:    extend(p.cells[:0], (rows+2)*w+1),
		step:     [8]int{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1},
		frontier: p.frontier[:0], decisive: p.decisive[:0], trail: p.trail[:0],
	}
}

func (p *position) index(row, col int) int { return (row+1)*(p.cols+1) + col + 1 }

func (p *position) place(i int) Place {
	return Place{(i-1)/(p.cols+1) - 1, (i - 1) % (p.cols + 1)}
}

// look returns the unknown neighbours of cell i, and how many are known mines.
func (p *position) look(i int) (unknowns sides, mines int) {
	for d, step := range &p.step {
		is := p.cells[i+step].is
		unknowns |= isUnknown[is&7] << d
		mines += int(isMine[is&7])
	}
	return unknowns, mines
}

// Tables in place of branches, which would be mispredicted half the time.
var (
	isUnknown = [8]sides{unknown: 1}
	isMine    = [8]uint8{mine: 1}
)

// reveal records that the covered cell i shows a number.
func (p *position) reveal(i, number int) {
	if p.cells[i].is == unknown {
		p.settle(i, safe)
	}
	p.cells[i].is = open
	p.trail = append(p.trail, int32(i))
	p.link(i, number)
}

// link ties the open cell i to its unknown neighbours.
func (p *position) link(i, number int) {
	among, mines := p.look(i)
	c := &p.cells[i]
	c.among, c.need = among, int8(number-mines)
	for s := among; s != 0; s = s.rest() {
		p.cells[i+p.step[s.first()]].numbers |= opposite(s.first())
	}
	if among != 0 {
		p.frontier = append(p.frontier, int32(i))
	}
	p.notice(i)
}

// notice queues the open cell i if it settles its neighbours, or cannot be satisfied.
func (p *position) notice(i int) {
	if c := &p.cells[i]; (c.need <= 0 || int(c.need) >= c.among.count()) && (c.among != 0 || c.need != 0) {
		p.decisive = append(p.decisive, int32(i))
	}
}

// settle records that the unknown cell i is safe or a mine.
func (p *position) settle(i int, is knowledge) {
	mines := int8(isMine[is&7])
	p.cells[i].is = is
	p.unknowns--
	p.mines -= int(mines)
	p.trail = append(p.trail, int32(i))
	for s := p.cells[i].numbers; s != 0; s = s.rest() {
		n := i + p.step[s.first()]
		p.cells[n].among &^= opposite(s.first())
		p.cells[n].need -= mines
		p.notice(n)
	}
}

// settleAround settles the given unknown neighbours of cell i.
func (p *position) settleAround(i int, around sides, is knowledge) {
	for s := around; s != 0; s = s.rest() {
		p.settle(i+p.step[s.first()], is)
	}
}

// deduce settles all that single numbers settle. It returns a number that cannot
// be satisfied, or 0.
func (p *position) deduce() (broken int) {
	broken, _ = p.deduceUpTo(math.MaxInt)
	return broken
}

// deduceUpTo is deduce, but pauses after so many steps.
func (p *position) deduceUpTo(steps int) (broken int, done bool) {
	for ; len(p.decisive) > 0 && steps > 0; steps-- {
		i := int(p.decisive[len(p.decisive)-1])
		p.decisive = p.decisive[:len(p.decisive)-1]
		switch c := p.cells[i]; {
		case c.need == 0:
			p.settleAround(i, c.among, safe)
		case int(c.need) == c.among.count():
			p.settleAround(i, c.among, mine)
		case c.need < 0 || int(c.need) > c.among.count():
			p.decisive = p.decisive[:0]
			return i, true
		}
	}
	return 0, len(p.decisive) == 0
}

// rewind takes back everything since the trail had the given length.
func (p *position) rewind(length int) {
	for t := len(p.trail) - 1; t >= length; t-- {
		i := int(p.trail[t])
		if c := &p.cells[i]; c.is == open {
			for s := c.among; s != 0; s = s.rest() {
				p.cells[i+p.step[s.first()]].numbers &^= opposite(s.first())
			}
			if c.among != 0 {
				p.frontier = p.frontier[:len(p.frontier)-1]
			}
			c.is, c.among = safe, 0
		} else {
			mines := int8(isMine[c.is&7])
			for s := c.numbers; s != 0; s = s.rest() {
				n := &p.cells[i+p.step[s.first()]]
				n.among |= opposite(s.first())
				n.need += mines
			}
			c.is = unknown
			p.unknowns++
			p.mines += int(mines)
		}
	}
	p.trail, p.decisive = p.trail[:length], p.decisive[:0]
}

// cluster is some of the neighbours of a cell.
type cluster struct {
	anchor int32
	cells  sides
}

func (p *position) members(c cluster) iter.Seq[int] {
	return func(yield func(int) bool) {
		for s := c.cells; s != 0 && yield(int(c.anchor)+p.step[s.first()]); {
			s = s.rest()
		}
	}
}
