// Package argue finds the lines that lead from the clues of one step to its verdict.
//
// There is one rule. Put some clues on a side called More and some on a side called Less.
// A cell weighs the More clues that hold it, less the Less clues. What More needs beyond
// Less is the gap, and only mines of positive weight can supply it; all of them together
// are the room. If the gap fills the room, those cells are mines and the cells of negative
// weight are safe. If it is larger, something that was supposed is false.
//
// [Lines] proves all that a step forces, in few lines. [Small] proves chosen cells, in lines that are small.
package argue

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// ErrFalse means that the clues of a step do not bear out its verdict.
var ErrFalse = errors.New("the clues do not force the verdict")

// Kind tells the sorts of line apart.
type Kind uint8

// The kinds of line.
const (
	Deduction Kind = iota
	Supposition
	Contradiction
)

// Line is one move of an argument.
type Line struct {
	Kind        Kind
	Depth       int         // suppositions that are open before it
	More, Less  []Term      // by rising index
	Groups      []Group     // the undecided cells of those clues
	Safe, Mines []fact.Cell // row by row
}

// Term is a clue as a line finds it.
type Term struct {
	Index int // in the step's clues
	Needs int // its mines, less those decided
}

// Group is cells that the same clues of the step hold.
type Group struct {
	Cells      []fact.Cell
	More, Less []int // the indexes of those on each side of the line
}

// Weight returns how much a mine in the group adds to the gap.
func (g Group) Weight() int { return len(g.More) - len(g.Less) }

const (
	// The work that an argument may take. Past it, a step is told only by its clues and its verdict.
	baseBudget    = 30_000_000
	budgetPerCell = 500 // for each cell of each clue

	// mostPatientLines bounds an argument that spells out what it could fold into a sum.
	// One with several suppositions may have twice as many.
	mostPatientLines = 6
	mostTried        = 8 // cells to suppose, of which the one with the shortest argument is taken
)

// Length returns how many lines the argument for a step needs, at less cost than [Lines], which may spell a short
// one out to 12.
func Length(ctx context.Context, s fact.Step) (int, error) {
	_, lines, err := shortest(ctx, s)
	return len(lines), err
}

func shortest(ctx context.Context, s fact.Step) (*arguer, []Line, error) {
	a, err := newArguer(s)
	if err != nil {
		return nil, nil, err
	}
	a.meter.Start(ctx)
	lines, err := budget.Run(&a.meter, a.budget(), a.lines)
	return a, lines, err
}

func (a *arguer) budget() int64 { return baseBudget + budgetPerCell*int64(a.size) }

// Lines returns the argument for a step, [ErrFalse], [budget.ErrExceeded] or the context's error.
func Lines(ctx context.Context, s fact.Step) ([]Line, error) {
	a, lines, err := shortest(ctx, s)
	suppositions := 0
	for _, l := range lines {
		suppositions += count(l.Kind == Supposition)
	}
	most := max(mostPatientLines, 3*suppositions)
	if suppositions == 0 || len(lines) > most {
		return lines, err
	}
	a.patient = true
	spelledOut, err := budget.Run(&a.meter, baseBudget/10, a.lines)
	if err == nil && len(spelledOut) <= min(most, 2*mostPatientLines) {
		return spelledOut, nil
	}
	return lines, nil // on any failure the first argument stands
}

func (a *arguer) lines() ([]Line, error) {
	a.rewind(0)
	if a.fits() == no {
		return nil, ErrFalse
	}
	moves, err := a.argueUntil(func() bool { return !slices.ContainsFunc(a.parts, part.awaitsVerdict) })
	if err != nil {
		return nil, err
	}
	a.rewind(0)
	return a.write(nil, moves, 0)
}

// move is a deduction or, if it has a refutation, the proof of one cell by supposing the opposite.
type move struct {
	sides      []side
	part       int
	supposed   verdict
	refutation []move // of which the last is the contradiction
	decided    []int  // the parts in which it decides cells
}

// length is how much there is to read in some moves.
func length(moves []move) (n int) {
	for _, m := range moves {
		n += 2 + len(m.sides) + length(m.refutation)
	}
	return n
}

// argueUntil takes the simplest move, again and again, until enough of the verdict stands.
func (a *arguer) argueUntil(isEnough func() bool) (moves []move, err error) {
	for !isEnough() {
		found, err := a.compare(outright)
		m := move{sides: found.sides}
		switch {
		case err != nil:
		case found.contradicts:
			err = ErrFalse
		case found.sides == nil:
			m, err = a.bestSupposition(outright)
		}
		if err != nil {
			return nil, err
		}
		m.decided = a.play(m)
		moves = append(moves, m)
	}
	return moves, nil
}

// bestSupposition decides one cell. Outright, that is a cell of the verdict. Within a
// supposition no layout fits, so any cell will do, and one that many clues hold does most.
func (a *arguer) bestSupposition(within scope) (best move, err error) {
	tries := a.suppositions(within)
	if len(tries) == 0 {
		return best, ErrFalse // every cell is decided, and no clue objects
	}
	best = tries[0]
	if best.refutation, err = a.refute(best.part, best.supposed); err != nil {
		return move{}, err
	}
	for _, m := range tries[1:] {
		// A shorter argument must not cost the one that there is.
		refute := func() ([]move, error) { return a.refute(m.part, m.supposed) }
		if m.refutation, err = budget.Run(&a.meter, a.meter.Left()/32, refute); err != nil {
			break
		}
		if length(m.refutation) < length(best.refutation) {
			best = m
		}
	}
	return best, nil //nolint:nilerr // only the search for a shorter argument has failed
}

// suppositions returns those that are worth trying, the most promising first.
func (a *arguer) suppositions(within scope) (tries []move) {
	for i, p := range a.parts {
		if within == outright && p.awaitsVerdict() {
			tries = append(tries, move{part: i, supposed: p.verdict.opposite()})
		} else if within == supposing && len(p.cells) > 0 {
			tries = append(tries, move{part: i, supposed: mine})
		}
	}
	slices.SortStableFunc(tries, func(m, n move) int {
		p, q := &a.parts[m.part], &a.parts[n.part]
		return cmp.Or(len(p.cells)-len(q.cells), len(q.clues)-len(p.clues))
	})
	if within == supposing {
		return tries[:min(len(tries), 1)]
	}
	return tries[:min(len(tries), mostTried)]
}

// refute supposes one cell of a part, and returns moves that end in a contradiction.
func (a *arguer) refute(part int, supposed verdict) (moves []move, err error) {
	defer a.rewind(len(a.trail))
	a.decide(part, 1, supposed)
	if a.fits() == yes {
		return nil, ErrFalse
	}
	for {
		found, err := a.compare(supposing)
		if a.patient {
			found = a.easyPartOf(found)
		}
		m := move{sides: found.sides}
		if err == nil && found.sides == nil {
			m, err = a.bestSupposition(supposing)
		}
		if err != nil {
			return nil, err
		}
		if found.contradicts {
			return a.withoutDetours(append(moves, m)), nil
		}
		m.decided = a.play(m)
		moves = append(moves, m)
	}
}

// easyPartOf returns the deduction that a clue of a longer line makes by itself, if there is
// one. A reader would rather see it done than find it folded into a sum.
func (a *arguer) easyPartOf(line comparison) comparison {
	for _, s := range line.sides {
		switch c := a.clues[s.clue]; {
		case len(line.sides) == 1 || c.cells == 0:
		case c.needs == 0:
			return comparison{sides: []side{{clue: s.clue, sign: -1}}}
		case c.needs == c.cells:
			return comparison{sides: []side{{clue: s.clue, sign: 1}}}
		}
	}
	return line
}

// withoutDetours drops the moves that decide no cell of a later move's clues.
func (a *arguer) withoutDetours(moves []move) (kept []move) {
	used := map[int]bool{}
	var use func(move)
	use = func(m move) {
		for _, s := range m.sides {
			used[s.clue] = true
		}
		for _, inner := range m.refutation {
			use(inner)
		}
	}
	isUsed := func(part int) bool {
		return slices.ContainsFunc(a.parts[part].clues, func(c int) bool { return used[c] })
	}
	for _, m := range slices.Backward(moves) {
		if kept == nil || slices.ContainsFunc(m.decided, isUsed) {
			use(m)
			kept = append(kept, m)
		}
	}
	slices.Reverse(kept)
	return kept
}
