// Package position holds what is known of a board: the numbers that it has shown,
// and the covered cells that are settled as safe or as mines. It draws the
// conclusions that single numbers allow, and can take back what it was told.
package position

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// Place is a cell of the board.
type Place struct{ Row, Col int }

// Knowledge is what is known of a cell.
type Knowledge uint8

// What a cell may be.
const (
	Outside Knowledge = iota // the border
	Unknown
	Safe // but still covered
	Mine
	Open
)

// Cell is a cell and its ties to its neighbours.
type Cell struct {
	Is      Knowledge
	Numbers Sides // of an unknown cell: the open cells around it

	// Of an open cell: it shows a number, and so needs so many more mines among these unknown neighbours.
	Shows uint8
	Need  int8
	Among Sides
}

// Position is what is known of a board. A cell is named by its index in Cells,
// which is never 0. Other packages read the fields, and only methods write them.
type Position struct {
	Rows, Cols int
	Cells      []Cell // row by row inside a border, whose one column serves both ends
	Step       [8]int // from a cell to its neighbours

	Unknowns int
	Mines    int // among the unknown cells
	Total    int // of mines on the board

	meter    *budget.Meter
	frontier []int32 // open cells with unknown neighbours, and some that no longer have any
	decisive []int32 // open cells that may settle their neighbours
	safe     []int32 // a queue of the cells settled as safe
	taken    int     // no cell before this in the queue is still covered
	trail    []int32 // the undo log: cells as they were settled or opened since the oldest mark
	changed  []int32 // open cells, if watched
	met      []bool  // see scratch
	watched  bool
	marks    int // that are not yet rewound
}

// Cover makes p a board on which every cell is unknown. Its long jobs are charged to m.
func (p *Position) Cover(m *budget.Meter, rows, cols, mines int) error {
	p.resize(m, rows, cols, mines)
	p.Unknowns = rows * cols
	return p.EachStrip(func(_, i, length int) {
		for j := range length {
			p.Cells[i+j].Is = Unknown
		}
	})
}

// Load is Cover for a board in play, whose cells run row by row. A cell from zero
// to zero+8 shows the number cell-zero. One below is covered, and one above is a known mine.
func Load[C ~uint8](p *Position, m *budget.Meter, rows, cols, mines int, cells []C, zero C) error {
	p.resize(m, rows, cols, mines)
	err := p.EachStrip(func(n, i, length int) {
		row, unknowns := p.Cells[i:i+length], 0
		for j, c := range cells[n : n+length] {
			row[j].Is = Open
			if c < zero {
				row[j].Is = Unknown
				unknowns++
			} else if c-zero > 8 {
				row[j].Is = Mine
				p.Mines--
			}
		}
		p.Unknowns += unknowns
	})
	if err != nil {
		return err
	}
	return p.EachStrip(func(n, i, length int) {
		for j, c := range cells[n : n+length] {
			if c-zero <= 8 { // what is below zero wraps around
				p.link(i+j, int(c-zero))
			}
		}
	})
}

func (p *Position) resize(m *budget.Meter, rows, cols, mines int) {
	w := cols + 1
	*p = Position{
		Rows:  rows,
		Cols:  cols,
		Mines: mines,
		Total: mines,
		Cells: budget.Extend(p.Cells[:0], (rows+2)*w+1),
		Step:  [8]int{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1},
		meter: m,

		// The buffers are kept.
		frontier: p.frontier[:0],
		decisive: p.decisive[:0],
		safe:     p.safe[:0],
		trail:    p.trail[:0],
		changed:  p.changed[:0],
		met:      p.met,
	}
}

// Bytes returns roughly the memory that p and the tables kept beside it hold.
func (p *Position) Bytes() int64 { return BytesPerCell * int64(cap(p.Cells)) }

// BytesPerCell is about what the solver needs for each cell of a board.
const BytesPerCell = 40

// Index returns the index of the cell at a place.
func (p *Position) Index(at Place) int { return (at.Row+1)*(p.Cols+1) + at.Col + 1 }

// Place is the inverse of Index.
func (p *Position) Place(i int) Place {
	return Place{(i-1)/(p.Cols+1) - 1, (i - 1) % (p.Cols + 1)}
}

// Number returns how many cells of the board come before cell i in row-major order.
func (p *Position) Number(i int) int {
	i -= p.Index(Place{})
	return i - int(uint32(i)/uint32(p.Cols+1)) // one border cell for each row passed
}

// EachStrip covers the board with pieces of rows, short enough to be cancelled
// between. Each starts at the board's nth cell, which has the index i.
func (p *Position) EachStrip(do func(n, i, length int)) error {
	for row := range p.Rows {
		for col := 0; col < p.Cols; col += budget.PollEvery {
			length := min(p.Cols-col, budget.PollEvery)
			do(row*p.Cols+col, p.Index(Place{row, col}), length)
			if err := p.meter.Spend(length); err != nil {
				return err
			}
		}
	}
	return nil
}

// EachUnknown yields the unknown cells in row-major order. If the context ends it
// stops short, and the meter's next Spend reports that.
func (p *Position) EachUnknown(yield func(int) bool) {
	for i := range p.Cells {
		if i%budget.PollEvery == budget.PollEvery-1 && p.meter.Cancelled() {
			return
		}
		if p.Cells[i].Is == Unknown && !yield(i) {
			return
		}
	}
}

// EachInland is EachUnknown for the cells that touch no number.
func (p *Position) EachInland(yield func(int32) bool) {
	for i := range p.EachUnknown {
		if p.Cells[i].Numbers == 0 && !yield(int32(i)) {
			return
		}
	}
}

// Frontier returns the open cells that have unknown neighbours, in row-major order.
// Between a mark and its rewind the list is not tidied: it may be out of order, and
// hold cells that have none left.
func (p *Position) Frontier() []int32 {
	if p.marks > 0 {
		return p.frontier
	}
	p.frontier = slices.DeleteFunc(p.frontier, func(i int32) bool { return p.Cells[i].Among == 0 })
	slices.Sort(p.frontier)
	return p.frontier
}

// Look returns the unknown neighbours of cell i, and how many others are known mines.
func (p *Position) Look(i int) (unknowns Sides, mines int) {
	for d, step := range &p.Step {
		is := p.Cells[i+step].Is
		unknowns |= isUnknown[is&7] << d
		mines += int(isMine[is&7])
	}
	return unknowns, mines
}

// Tables in place of branches, which would be mispredicted half the time.
var (
	isUnknown = [8]Sides{Unknown: 1}
	isMine    = [8]uint8{Mine: 1}
)

// Reveal records that the covered cell i shows a number.
func (p *Position) Reveal(i, number int) {
	if p.Cells[i].Is == Unknown {
		p.Settle(i, Safe)
	}
	p.Cells[i].Is = Open
	p.record(i)
	p.link(i, number)
}

// link ties the open cell i to its unknown neighbours.
func (p *Position) link(i, number int) {
	among, mines := p.Look(i)
	c := &p.Cells[i]
	c.Shows = uint8(number)
	c.Among = among
	c.Need = int8(number - mines)
	for s := among; s != 0; s = s.Rest() {
		p.Cells[i+p.Step[s.First()]].Numbers |= Opposite(s.First())
	}
	if among != 0 {
		p.frontier = append(p.frontier, int32(i))
	}
	p.notice(i)
}

// Settle records that the unknown cell i is [Safe] or a [Mine].
func (p *Position) Settle(i int, is Knowledge) {
	mines := int8(isMine[is&7])
	p.Cells[i].Is = is
	p.Unknowns--
	p.Mines -= int(mines)
	p.record(i)
	if is == Safe {
		p.safe = append(p.safe, int32(i))
	}
	for s := p.Cells[i].Numbers; s != 0; s = s.Rest() {
		n := i + p.Step[s.First()]
		p.Cells[n].Among &^= Opposite(s.First())
		p.Cells[n].Need -= mines
		p.notice(n)
	}
}

// SettleAll settles a cluster of unknown cells.
func (p *Position) SettleAll(c Cluster, is Knowledge) {
	for s := c.Cells; s != 0; s = s.Rest() {
		p.Settle(int(c.Anchor)+p.Step[s.First()], is)
	}
}

// EachSafe yields the safe cells that are still covered, in the order that they were settled.
func (p *Position) EachSafe(yield func(int) bool) {
	for _, i := range p.safe[p.taken:] {
		if p.Cells[i].Is == Safe && !yield(int(i)) {
			return
		}
	}
}

// HasSafe reports whether EachSafe yields anything.
func (p *Position) HasSafe() bool {
	return slices.ContainsFunc(p.safe[p.taken:], func(i int32) bool { return p.Cells[i].Is == Safe })
}

// NextSafe returns the first cell of EachSafe, or 0, and drops the open ones before
// it from the queue. It must not be called between a mark and its rewind.
func (p *Position) NextSafe() int {
	for ; p.taken < len(p.safe); p.taken++ {
		if i := int(p.safe[p.taken]); p.Cells[i].Is == Safe {
			return i
		}
	}
	p.safe, p.taken = p.safe[:0], 0
	return 0
}
