package argue

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// verdict is what a cell is, and the sign of the weight that proves it.
type verdict int8

const (
	safe verdict = iota - 1
	either
	mine
)

func (v verdict) opposite() verdict { return -v }

// part is cells that the same clues hold and of which the step says the same. The search
// works on parts, so that its cost does not grow with the cells.
type part struct {
	cells   []fact.Cell // those that are undecided
	clues   []int       // rising
	verdict verdict
}

func (p part) awaitsVerdict() bool { return p.verdict != either && len(p.cells) > 0 }

type clue struct {
	parts        []int
	needs, cells int // among its undecided cells
}

// decision can take back a call of decide.
type decision struct {
	part  int
	cells []fact.Cell // the part's, before
	as    verdict
}

type arguer struct {
	meter   budget.Meter
	size    int // the cells of all clues
	clues   []clue
	parts   []part
	trail   []decision
	patient bool // see easyPartOf
	apart   bool // no cell may count twice on one side
	sweep
}

func newArguer(s fact.Step) (*arguer, error) {
	a := &arguer{clues: make([]clue, len(s.Clues))}
	for i, c := range s.Clues {
		if c.Mines < 0 || c.Mines > len(c.Cells) {
			return nil, ErrFalse
		}
		a.clues[i] = clue{needs: c.Mines, cells: len(c.Cells)}
		a.size += len(c.Cells)
	}
	if !a.divide(s) {
		return nil, ErrFalse
	}
	return a, a.plan(s)
}

// divide sorts the cells into parts, or reports false if a list has a cell twice.
func (a *arguer) divide(s fact.Step) bool {
	tree, ok := sortCells(s)
	if !ok {
		return false
	}
	partOf := make([]int, len(tree.nodes)) // by leaf, counting from 1
	for _, c := range tree.cells {
		leaf := tree.nodeOf[c]
		if partOf[leaf] == 0 {
			a.addPart(tree.partAt(leaf))
			partOf[leaf] = len(a.parts)
		}
		p := &a.parts[partOf[leaf]-1]
		p.cells = append(p.cells, c)
	}
	return true
}

func (a *arguer) addPart(p part) {
	for _, c := range p.clues {
		a.clues[c].parts = append(a.clues[c].parts, len(a.parts))
	}
	a.parts = append(a.parts, p)
}

// decide settles the first n undecided cells of a part.
func (a *arguer) decide(part, n int, as verdict) {
	p := &a.parts[part]
	a.trail = append(a.trail, decision{part: part, cells: p.cells, as: as})
	p.cells = p.cells[n:]
	a.take(p, n, n*count(as == mine))
}

// take removes cells of a part, of which some are mines, from its clues.
func (a *arguer) take(p *part, cells, mines int) {
	for _, c := range p.clues {
		a.clues[c].cells -= cells
		a.clues[c].needs -= mines
	}
}

// rewind takes back decisions until so many are left.
func (a *arguer) rewind(decisions int) {
	for _, d := range slices.Backward(a.trail[decisions:]) {
		p := &a.parts[d.part]
		n := len(d.cells) - len(p.cells)
		p.cells = d.cells
		a.take(p, -n, -n*count(d.as == mine))
	}
	a.trail = a.trail[:decisions]
}

type answer uint8

const (
	unknown answer = iota
	yes
	no
)

// fits tells whether some layout of the undecided cells satisfies every clue. It spares the
// search a false step, and gives up early, since lines are sound whatever it would have said.
func (a *arguer) fits() answer {
	if slices.ContainsFunc(a.clues, func(c clue) bool { return c.needs < 0 || c.needs > c.cells }) {
		return no
	}
	tries := 1000 + 4*len(a.parts)
	var fill func(parts []int) answer
	fill = func(parts []int) answer {
		if len(parts) == 0 {
			return yes
		}
		p := &a.parts[parts[0]]
		size := len(p.cells)
		least, most := 0, size
		for _, i := range p.clues {
			c := a.clues[i]
			least = max(least, c.needs-(c.cells-size))
			most = min(most, c.needs)
		}
		for mines := least; mines <= most; mines++ {
			tries--
			if tries < 0 || a.meter.Spend(budget.Touch*len(p.clues)) != nil {
				return unknown
			}
			a.take(p, size, mines)
			rest := fill(parts[1:])
			a.take(p, -size, -mines)
			if rest != no {
				return rest
			}
		}
		return no
	}
	return fill(a.partOrder)
}
