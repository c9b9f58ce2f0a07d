// Package arguetest makes steps for tests, and checks their lines cell by cell. Only tests import it.
package arguetest

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

// ByHand reads clues such as "1ab", one mine among a and b, and a verdict. The cells are in row 0, the numbers in row 1.
func ByHand(clues, safe, mines string) fact.Step {
	cells := func(letters string) (row []fact.Cell) {
		for _, r := range letters {
			row = append(row, fact.Cell{Col: int(r - 'a')})
		}
		return row
	}
	step := fact.Step{Safe: cells(safe), Mines: cells(mines)}
	for i, c := range strings.Fields(clues) {
		n := int(c[0] - '0')
		step.Clues = append(step.Clues, fact.Clue{At: fact.Cell{Row: 1, Col: i}, Shows: n, Cells: cells(c[1:]), Mines: n})
	}
	return step
}

// Abstract returns clues that some layout of eight cells satisfies, and no board need show. It has no verdict.
func Abstract(rng *rand.Rand) (step fact.Step) {
	layout := rng.IntN(256)
	for i := range 1 + rng.IntN(7) {
		clue, set := fact.Clue{At: fact.Cell{Row: 1, Col: i}, Total: i == 2 && rng.IntN(2) == 0}, rng.IntN(256)
		for col := range 8 {
			if set>>col&1 == 1 || clue.Total {
				clue.Cells, clue.Mines = append(clue.Cells, fact.Cell{Col: col}), clue.Mines+layout>>col&1
			}
		}
		clue.Shows = clue.Mines
		step.Clues = append(step.Clues, clue)
	}
	return step
}

// Forced returns what the clues of an Abstract step force, by trying every layout. It is nil if none fits.
func Forced(step fact.Step) Findings {
	var mined, spared int
	for layout := range 256 {
		if !slices.ContainsFunc(step.Clues, func(c fact.Clue) bool {
			for _, cell := range c.Cells {
				c.Mines -= layout >> cell.Col & 1
			}
			return c.Mines != 0
		}) {
			mined, spared = mined|layout, spared|^layout
		}
	}
	if mined|spared == 0 {
		return nil
	}
	forced := Findings{}
	for col := range 8 {
		if mined&spared>>col&1 == 0 {
			forced[fact.Cell{Col: col}] = mined>>col&1 == 1
		}
	}
	return forced
}

// Explain returns the proof of a cell, or nothing if it is uncertain. No cell is flagged.
func Explain(ctx context.Context, b brute.Board, at fact.Cell) (steps []fact.Step) {
	var l logic.Solver
	var p proof.Prover
	if b.Cells[at.Row*b.Cols+at.Col] >= brute.Zero || logic.Load(ctx, &l, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero) != nil {
		return nil
	}
	p.Start(&l)
	_ = p.Explain(at, func(fact.Cell) bool { return false }, func(s *fact.Step) { // which emits nothing if it fails
		step := fact.Step{Clues: slices.Clone(s.Clues), Safe: slices.Clone(s.Safe), Mines: slices.Clone(s.Mines)}
		for i := range step.Clues {
			step.Clues[i].Cells = slices.Clone(step.Clues[i].Cells)
		}
		steps = append(steps, step)
	})
	return steps
}

// Puzzles yields small boards with scattered numbers, which make the oddest steps, each with the proof of one cell.
func Puzzles(ctx context.Context, boards int) iter.Seq2[brute.Board, []fact.Step] {
	return func(yield func(brute.Board, []fact.Step) bool) {
		rng := rand.New(rand.NewPCG(1, 1))
		for range boards {
			rows, cols := 3+rng.IntN(5), 4+rng.IntN(4)
			b := brute.Random(rng, rows, cols, 1+rng.IntN(rows*cols*2/5), 2+rng.IntN(rows*cols/3))
			for range 6 {
				if steps := Explain(ctx, b, fact.Cell{Row: rng.IntN(rows), Col: rng.IntN(cols)}); steps != nil && !yield(b, steps) {
					return
				}
			}
		}
	}
}

// Findings says of some cells whether they are mines.
type Findings map[fact.Cell]bool

// FindingsOf returns a verdict as Findings.
func FindingsOf(safe, mines []fact.Cell) Findings {
	f := Findings{}
	for i, p := range slices.Concat(safe, mines) {
		f[p] = i >= len(safe)
	}
	return f
}

// Verdict is the inverse of FindingsOf.
func (f Findings) Verdict() (safe, mines []fact.Cell) {
	for _, c := range slices.SortedFunc(maps.Keys(f), fact.Compare) {
		if f[c] {
			mines = append(mines, c)
		} else {
			safe = append(safe, c)
		}
	}
	return safe, mines
}

// Weighing is a line worked out by the rule.
type Weighing struct {
	Decided   Findings          // before the line
	Weights   map[fact.Cell]int // of the undecided cells
	Needs     map[int]int       // by clue
	Gap, Room int
}

func weigh(step fact.Step, line argue.Line, decided Findings) (w Weighing, forced Findings) {
	w, forced = Weighing{Decided: maps.Clone(decided), Weights: map[fact.Cell]int{}, Needs: map[int]int{}}, Findings{}
	for n, term := range slices.Concat(line.More, line.Less) {
		sign, clue := 1, step.Clues[term.Index]
		if n >= len(line.More) {
			sign = -1
		}
		for _, p := range clue.Cells {
			if mine, known := decided[p]; !known {
				w.Weights[p] += sign
			} else if mine {
				clue.Mines--
			}
		}
		w.Needs[term.Index], w.Gap = clue.Mines, w.Gap+sign*clue.Mines
	}
	for p, weight := range w.Weights {
		if weight != 0 {
			w.Room, forced[p] = w.Room+max(weight, 0), weight > 0
		}
	}
	return w, forced
}

// Check returns the weighing of each line, or the first way in which they break the rule or miss the verdict.
func Check(step fact.Step, lines []argue.Line) (all []Weighing, err error) {
	var before, opposite []Findings
	decided := Findings{}
	for _, line := range lines {
		w, forced := weigh(step, line, decided)
		terms, said, last := slices.Concat(line.More, line.Less), FindingsOf(line.Safe, line.Mines), len(before)-1
		byIndex := func(a, b argue.Term) int { return a.Index - b.Index }
		ok := line.Depth == len(before) && len(w.Needs) == len(terms) && slices.IsSortedFunc(line.More, byIndex) && slices.IsSortedFunc(line.Less, byIndex) &&
			slices.IsSortedFunc(line.Safe, fact.Compare) && slices.IsSortedFunc(line.Mines, fact.Compare) &&
			!slices.ContainsFunc(terms, func(t argue.Term) bool { return t.Needs != w.Needs[t.Index] })
		switch line.Kind {
		case argue.Deduction:
			ok = ok && w.Gap == w.Room && len(said) > 0 && maps.Equal(forced, said)
		case argue.Supposition:
			_, isDecided := decided[slices.Concat(line.Safe, line.Mines)[0]]
			ok = ok && len(terms) == 0 && len(said) == 1 && !isDecided
			before, opposite = append(before, w.Decided), append(opposite, FindingsOf(line.Mines, line.Safe))
		case argue.Contradiction:
			ok = ok && w.Gap > w.Room && maps.Equal(opposite[last], said)
			decided, before, opposite = maps.Clone(before[last]), before[:last], opposite[:last]
		}
		if !ok {
			return nil, fmt.Errorf("the line %+v breaks the rule in %+v", line, step)
		}
		maps.Copy(decided, said)
		all = append(all, w)
	}
	if len(before) > 0 || !maps.Equal(decided, FindingsOf(step.Safe, step.Mines)) {
		return nil, fmt.Errorf("the lines of %+v end with %d suppositions open and %v decided", step, len(before), decided)
	}
	return all, nil
}
