package argue

import (
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// A walk is an argument in small lines, with one supposition at most. A line is small if it has up to three clues,
// and no cell counts twice on one side. The search tries the easiest walks first, as Dijkstra's algorithm does.

// cellSet has a bit for each undecided cell of a step. A step with more cells than that gets no walk.
type cellSet uint64

const mostWalkCells = 64

func (s cellSet) size() int { return bits.OnesCount64(uint64(s)) }

// walker searches for a walk.
type walker struct {
	*guide
	cellsOf  []cellSet // by clue
	firstOf  []cellSet // by part: its first cell
	goals    cellSet
	mineGoal cellSet  // the goals that are mines
	lines    [][]side // every line that might be small
}

// knowledge is what some lines have decided.
type knowledge struct {
	decided, mines cellSet
	latest         cellSet // what the last of them decided
	supposed       cellSet // the goal whose opposite is supposed, if any
}

// path is a walk so far. Each is one line longer than its parent.
type path struct {
	knowledge
	parent *path
	sides  []side // of its last line; none for a supposition
	isDone bool
}

// walk returns the easiest walk to a goal, or nil if it finds none. It supposes something only if it must.
func (g *guide) walk() []move {
	moves, _ := budget.Run(&g.meter, walkBudget, func() ([]move, error) {
		w, ok := g.newWalker()
		if !ok {
			return nil, nil
		}
		end, err := w.search(outright)
		if end == nil && err == nil {
			end, err = w.search(supposing)
		}
		return w.movesTo(end), err
	})
	return moves
}

// newWalker returns false for a step that is too large, or that counts the mines. Counting takes larger lines.
func (g *guide) newWalker() (*walker, bool) {
	if g.hasTotal || len(g.clues) > mostWalkCells {
		return nil, false
	}
	w := &walker{guide: g, cellsOf: make([]cellSet, len(g.clues)), firstOf: make([]cellSet, len(g.parts))}
	used := 0
	for i, p := range g.parts {
		if used+len(p.cells) > mostWalkCells {
			return nil, false
		}
		cells := (cellSet(1)<<len(p.cells) - 1) << used
		w.firstOf[i] = cells & -cells
		used += len(p.cells)
		for _, c := range p.clues {
			w.cellsOf[c] |= cells
		}
		if g.isGoal(p) {
			w.goals |= w.firstOf[i]
		}
		if g.isGoal(p) && p.verdict == mine {
			w.mineGoal |= w.firstOf[i]
		}
	}
	w.listLines()
	return w, true
}

// listLines sets each clue against none, one and two of those that share a cell with it.
func (w *walker) listLines() {
	for middle, cells := range w.cellsOf {
		var near []int
		for other := range w.cellsOf {
			if other != middle && w.cellsOf[other]&cells != 0 {
				near = append(near, other)
			}
		}
		w.addLine(middle, -1)
		w.addLine(middle, 1)
		for i, first := range near {
			w.addLine(middle, 1, first)
			for _, second := range near[:i] {
				w.addLine(middle, 1, first, second)
				w.addLine(middle, -1, first, second)
			}
		}
	}
}

// addLine puts one clue on the side of a sign, and some on the other.
func (w *walker) addLine(clue, sign int, others ...int) {
	sides := []side{{clue: clue, sign: sign}}
	for _, other := range others {
		sides = append(sides, side{clue: other, sign: -sign})
	}
	slices.SortFunc(sides, func(s, t side) int { return s.clue - t.clue })
	w.lines = append(w.lines, sides)
}

// search returns the easiest path that decides a goal, or nil.
func (w *walker) search(within scope) (*path, error) {
	queue := [][]*path{{{}}} // by how much harder they are than the path in hand
	offer := func(cost int, p path) {
		for len(queue) <= cost {
			queue = append(queue, nil)
		}
		queue[cost] = append(queue[cost], &p)
	}
	seen := map[knowledge]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, p := range queue[0] {
			if p.isDone {
				return p, nil
			}
			if seen[p.knowledge] {
				continue
			}
			seen[p.knowledge] = true
			if err := w.meter.Spend(budget.Touch * len(w.lines)); err != nil {
				return nil, err
			}
			for _, sides := range w.lines {
				if next, cost, ok := w.follow(p, sides); ok {
					offer(cost, next)
				}
			}
			if within == supposing && p.supposed == 0 {
				for goals := w.goals; goals != 0; goals &= goals - 1 {
					offer(oneClueEffort, w.suppose(p, goals&-goals))
				}
			}
		}
	}
	return nil, nil
}

// suppose takes a goal for the opposite of what it is.
func (w *walker) suppose(p *path, goal cellSet) path {
	return path{parent: p, knowledge: knowledge{
		decided:  p.decided | goal,
		mines:    p.mines | goal&^w.mineGoal,
		latest:   goal,
		supposed: goal,
	}}
}

// follow adds a line to a path, and returns what that costs. It returns false unless the line is small there, and
// is a deduction or a contradiction.
func (w *walker) follow(p *path, sides []side) (next path, cost int, ok bool) {
	var more, less, touched cellSet
	gap := 0
	for _, s := range sides {
		cells, own := w.cellsOf[s.clue], &more
		if s.sign < 0 {
			own = &less
		}
		if *own&cells != 0 {
			return next, 0, false
		}
		*own |= cells &^ p.decided
		touched |= cells
		gap += s.sign * (w.clues[s.clue].needs - (cells & p.mines).size())
	}
	mines, decided := more&^less, more^less
	next = path{knowledge: p.knowledge, parent: p, sides: sides}
	switch room := mines.size(); {
	case gap > room && p.supposed != 0:
		next.isDone = true
	case gap == room && decided != 0:
		next.decided |= decided
		next.mines |= mines
		next.latest = decided
		next.isDone = p.supposed == 0 && decided&w.goals != 0
	default:
		return next, 0, false
	}
	cost = smallEffort[len(sides)]
	if p.supposed != 0 && touched&p.latest == 0 {
		cost += jumpEffort
	}
	deniesGoal := p.supposed == 0 && (mines^w.mineGoal)&decided&w.goals != 0 // in a step that was made by hand
	return next, cost, !deniesGoal
}

// movesTo returns the moves of a path.
func (w *walker) movesTo(end *path) (moves []move) {
	for p := end; p != nil && p.parent != nil; p = p.parent {
		if p.sides != nil {
			moves = slices.Insert(moves, 0, move{sides: p.sides})
			continue
		}
		part := slices.Index(w.firstOf, p.supposed)
		moves = []move{{part: part, supposed: w.parts[part].verdict.opposite(), refutation: moves}}
	}
	return moves
}
