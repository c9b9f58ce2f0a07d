package argue

import (
	"math/bits"
	"slices"
)

// A line is small if it has up to three clues, and no cell counts twice on one side.

// cellSet has a bit for each undecided cell of a step.
type cellSet uint64

const mostWalkCells = 64

func (s cellSet) size() int { return bits.OnesCount64(uint64(s)) }

func (s cellSet) first() cellSet { return s & -s }

// chart is the undecided cells of a step as sets, which is how a walk sees them.
type chart struct {
	clues   []clue
	cellsOf []cellSet // by clue
	firstOf []cellSet // by part: its first cell
	lines   []smallLine
}

// smallLine is a line that is small once its cells that count twice are decided.
type smallLine struct {
	sides      []side
	more, less cellSet // the cells of each side
	twice      cellSet
}

// newChart returns false for a step with too many cells or clues.
func newChart(clues []clue, parts []part) (chart, bool) {
	if len(clues) > mostWalkCells {
		return chart{}, false
	}
	c := chart{clues: clues, cellsOf: make([]cellSet, len(clues)), firstOf: make([]cellSet, len(parts))}
	used := 0
	for i, p := range parts {
		if used+len(p.cells) > mostWalkCells {
			return chart{}, false
		}
		cells := (cellSet(1)<<len(p.cells) - 1) << used
		used += len(p.cells)
		c.firstOf[i] = cells.first()
		for _, holder := range p.clues {
			c.cellsOf[holder] |= cells
		}
	}
	c.listLines()
	return c, true
}

// listLines sets each clue against none, one and two of those that share a cell with it.
func (c *chart) listLines() {
	for middle, cells := range c.cellsOf {
		var near []int
		for other := range c.cellsOf {
			if other != middle && c.cellsOf[other]&cells != 0 {
				near = append(near, other)
			}
		}
		c.addLine(middle, -1)
		c.addLine(middle, 1)
		for i, first := range near {
			c.addLine(middle, 1, first)
			for _, second := range near[:i] {
				c.addLine(middle, 1, first, second)
				c.addLine(middle, -1, first, second)
			}
		}
	}
}

// addLine puts one clue on the side of a sign, and some on the other.
func (c *chart) addLine(clue, sign int, others ...int) {
	l := smallLine{sides: append(make([]side, 0, 1+len(others)), side{clue: clue, sign: sign})}
	var against cellSet
	for _, other := range others {
		l.sides = append(l.sides, side{clue: other, sign: -sign})
		l.twice |= against & c.cellsOf[other]
		against |= c.cellsOf[other]
	}
	l.more, l.less = c.cellsOf[clue], against
	if sign < 0 {
		l.more, l.less = l.less, l.more
	}
	slices.SortFunc(l.sides, func(s, t side) int { return s.clue - t.clue })
	c.lines = append(c.lines, l)
}

func (l *smallLine) touches(cells cellSet) bool { return (l.more|l.less)&cells != 0 }

// gap returns what More needs beyond Less, once some cells are mines.
func (c *chart) gap(l *smallLine, mines cellSet) (gap int) {
	for _, s := range l.sides {
		gap += s.sign * (c.clues[s.clue].needs - (c.cellsOf[s.clue] & mines).size())
	}
	return gap
}
