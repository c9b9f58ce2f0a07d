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

// divide sorts the cells into parts, or reports false if a list has a cell twice. Each cell
// walks down a tree, whose roots are the verdicts and which branches at each of its clues.
func (a *arguer) divide(s fact.Step) bool {
	type node struct{ parent, clue, latestChild, part int }
	const roots = 3
	tree := []node{{clue: -1}, {clue: -1}, {clue: -1}}
	root := func(v verdict) int { return int(v - safe) }
	var cells []fact.Cell
	at := map[fact.Cell]int{}
	for i, c := range slices.Concat(s.Safe, s.Mines) {
		cells, at[c] = append(cells, c), root(mine)
		if i < len(s.Safe) {
			at[c] = root(safe)
		}
	}
	for i, clue := range s.Clues {
		for _, c := range clue.Cells {
			n, known := at[c]
			if !known {
				cells, n = append(cells, c), root(either)
			}
			if tree[n].clue == i {
				return false
			}
			if tree[tree[n].latestChild].clue != i {
				tree[n].latestChild = len(tree)
				tree = append(tree, node{parent: n, clue: i})
			}
			at[c] = tree[n].latestChild
		}
	}
	for _, c := range cells {
		leaf := &tree[at[c]]
		if leaf.part == 0 { // it counts from 1
			var p part
			n := at[c]
			for ; n >= roots; n = tree[n].parent {
				held := &a.clues[tree[n].clue]
				p.clues, held.parts = append(p.clues, tree[n].clue), append(held.parts, len(a.parts))
			}
			slices.Reverse(p.clues)
			p.verdict = verdict(n) + safe
			a.parts = append(a.parts, p)
			leaf.part = len(a.parts)
		}
		p := &a.parts[leaf.part-1]
		p.cells = append(p.cells, c)
	}
	return len(cells) == len(at)
}

// decide settles the first n undecided cells of a part.
func (a *arguer) decide(part, n int, as verdict) {
	p := &a.parts[part]
	a.trail = append(a.trail, decision{part: part, cells: p.cells, as: as})
	p.cells = p.cells[n:]
	a.take(p, n, n*int(max(as, 0)))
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
		a.take(p, -n, -n*int(max(d.as, 0)))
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
			least, most = max(least, c.needs-(c.cells-size)), min(most, c.needs)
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
