// Package arguetest makes steps for tests, and checks their lines cell by cell. Only tests import it.
package arguetest

import (
	"context"
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

// ByHand reads clues such as "1ab", one mine among a and b, and a verdict. The cells are in row 0, the numbers in
// row 1.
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
		step.Clues = append(step.Clues, fact.Clue{
			At:    fact.Cell{Row: 1, Col: i},
			Shows: n,
			Cells: cells(c[1:]),
			Mines: n,
		})
	}
	return step
}

// Abstract returns clues that some layout of eight cells satisfies, and no board need show. It has no verdict.
func Abstract(rng *rand.Rand) (step fact.Step) {
	layout := rng.IntN(256)
	for i := range 1 + rng.IntN(7) {
		clue := fact.Clue{At: fact.Cell{Row: 1, Col: i}, Total: i == 2 && rng.IntN(2) == 0}
		set := rng.IntN(256)
		for col := range 8 {
			if set>>col&1 == 1 || clue.Total {
				clue.Cells = append(clue.Cells, fact.Cell{Col: col})
				clue.Mines += layout >> col & 1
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
		if fits(layout, step.Clues) {
			mined |= layout
			spared |= ^layout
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

// fits reports whether a layout, with a bit for each column, satisfies some clues.
func fits(layout int, clues []fact.Clue) bool {
	for _, c := range clues {
		mines := 0
		for _, cell := range c.Cells {
			mines += layout >> cell.Col & 1
		}
		if mines != c.Mines {
			return false
		}
	}
	return true
}

// Explain returns the proof of a cell, or nothing if it is uncertain. No cell is flagged.
func Explain(ctx context.Context, b brute.Board, at fact.Cell) (steps []fact.Step) {
	var l logic.Solver
	var p proof.Prover
	isOpen := b.Cells[at.Row*b.Cols+at.Col] >= brute.Zero
	if isOpen || logic.Load(ctx, &l, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero) != nil {
		return nil
	}
	p.Start(&l)
	_ = p.Explain(at, func(fact.Cell) bool { return false }, func(s *fact.Step) { // which emits nothing if it fails
		steps = append(steps, s.Clone())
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
				steps := Explain(ctx, b, fact.Cell{Row: rng.IntN(rows), Col: rng.IntN(cols)})
				if steps != nil && !yield(b, steps) {
					return
				}
			}
		}
	}
}
