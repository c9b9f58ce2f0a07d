package argue

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// A walk is an argument in small lines, with one supposition at most. The search tries the easiest walks first, as
// Dijkstra's algorithm does.

// walkBudget is the work that one search for a walk may take.
const walkBudget = 1_000_000

// reach says which walks a search tries.
type reach uint8

const (
	deducing  reach = iota // those that suppose nothing
	branching              // those in which each line uses the supposition, or anything that followed from it
	onePath                // those in which each line goes on from the one before it
)

// walker searches for a walk.
type walker struct {
	chart
	meter     *budget.Meter
	goals     cellSet
	mineGoals cellSet // the goals that are mines
}

// knowledge is what some lines have decided.
type knowledge struct {
	decided, mines cellSet
	latest         cellSet // what the last of them decided
	supposed       cellSet // the goal whose opposite is supposed, if any
	imagined       cellSet // that goal, and what they have decided since
}

// path is a walk so far. Each is one line longer than its parent.
type path struct {
	knowledge
	parent *path
	sides  []side // of its last line; none for a supposition
	isDone bool
}

// walk returns the easiest walk to a goal, or nil if it finds none. It supposes something only if it must. Around a
// long ring of numbers the branches are too many to try, but one path is not.
func (g *guide) walk() []move {
	w, ok := g.newWalker()
	if !ok {
		return nil
	}
	for _, r := range []reach{deducing, branching, onePath} {
		if end, _ := budget.Run(&g.meter, walkBudget, func() (*path, error) { return w.search(r) }); end != nil {
			return g.movesTo(end, w.chart)
		}
	}
	return nil
}

// newWalker returns false for a step that is too large, or that counts the mines. Counting takes larger lines.
func (g *guide) newWalker() (*walker, bool) {
	if g.hasTotal {
		return nil, false
	}
	c, ok := newChart(g.clues, g.parts)
	if !ok {
		return nil, false
	}
	w := &walker{chart: c, meter: &g.meter}
	for i, p := range g.parts {
		if g.isGoal(p) {
			w.goals |= c.firstOf[i]
		}
		if g.isGoal(p) && p.verdict == mine {
			w.mineGoals |= c.firstOf[i]
		}
	}
	return w, true
}

// search returns the easiest path that decides a goal, or nil.
func (w *walker) search(r reach) (*path, error) {
	queue := [][]*path{{{}}} // by how much harder they are than the path in hand
	offer := func(effort int, p path) {
		for len(queue) <= effort {
			queue = append(queue, nil)
		}
		queue[effort] = append(queue[effort], &p)
	}
	seen := map[knowledge]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, p := range queue[0] {
			if p.isDone {
				return p, nil
			}
			place := p.placeIn(r)
			if seen[place] {
				continue
			}
			seen[place] = true
			if err := w.meter.Spend(budget.Touch * len(w.lines)); err != nil {
				return nil, err
			}
			w.extend(p, r, offer)
		}
	}
	return nil, nil
}

// placeIn returns what tells paths apart in a search. Of those with the same place, only the easiest goes on. On one
// path that is only where it began and where it stands, so that the places are few.
func (k *knowledge) placeIn(r reach) knowledge {
	if r != onePath {
		return *k
	}
	return knowledge{supposed: k.supposed, latest: k.latest, mines: k.mines & k.latest}
}

// extend offers each path that is one line longer than p, with the effort of that line.
func (w *walker) extend(p *path, r reach, offer func(effort int, next path)) {
	lead := p.imagined
	if r == onePath {
		lead = p.latest
	}
	for i := range w.lines {
		l := &w.lines[i]
		if p.imagined != 0 && !l.touches(lead) {
			continue
		}
		if next, ok := w.follow(p, l); ok {
			offer(p.effortOf(l), next)
		}
	}
	if r != deducing && p.imagined == 0 {
		for goals := w.goals; goals != 0; goals &^= goals.first() {
			offer(oneClueEffort, w.suppose(p, goals.first()))
		}
	}
}

// suppose takes a goal for the opposite of what it is.
func (w *walker) suppose(p *path, goal cellSet) path {
	return path{parent: p, knowledge: knowledge{
		decided:  p.decided | goal,
		mines:    p.mines | goal&^w.mineGoals,
		latest:   goal,
		supposed: goal,
		imagined: goal,
	}}
}

// follow adds a line to a path. It returns false unless the line is small there, and is a deduction or a
// contradiction.
func (w *walker) follow(p *path, l *smallLine) (next path, ok bool) {
	mines := l.more &^ l.less &^ p.decided
	decided := (l.more ^ l.less) &^ p.decided
	gap, room := w.gap(l, p.mines), mines.size()
	if l.twice&^p.decided != 0 || gap < room {
		return path{}, false
	}
	next = path{knowledge: p.knowledge, parent: p, sides: l.sides}
	if gap > room {
		next.isDone = true
		return next, p.imagined != 0
	}
	next.decided |= decided
	next.mines |= mines
	next.latest = decided
	if p.imagined != 0 {
		next.imagined |= decided
		return next, decided != 0
	}
	goals := decided & w.goals
	next.isDone = goals != 0
	deniesGoal := mines&goals != w.mineGoals&goals // in a step that was made by hand
	return next, decided != 0 && !deniesGoal
}

// effortOf returns how hard a line is to follow as the next one.
func (k *knowledge) effortOf(l *smallLine) int {
	effort := smallEffort[len(l.sides)]
	if moreHasOwnCells := l.more&^l.less&^k.decided != 0; moreHasOwnCells && len(l.sides) > 1 {
		effort += atMostEffort
	}
	if k.imagined != 0 && !l.touches(k.latest) {
		effort += jumpEffort
	}
	return effort
}

// movesTo returns the moves of a path.
func (g *guide) movesTo(end *path, c chart) (moves []move) {
	for p := end; p.parent != nil; p = p.parent {
		if p.sides != nil {
			moves = slices.Insert(moves, 0, move{sides: p.sides})
			continue
		}
		part := slices.Index(c.firstOf, p.supposed)
		moves = []move{{part: part, supposed: g.parts[part].verdict.opposite(), refutation: moves}}
	}
	return moves
}
