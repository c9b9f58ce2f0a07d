package minesweeper_test

import (
	"context"
	"fmt"
	"testing"

	ms "github.com/minesweeper/minesweeper"
)

// dealt returns a no-guess game after its first reveal.
func dealt(ctx context.Context, rows, cols, mines int, seed int64, d ms.Difficulty) *ms.Game {
	g := must(ms.New(rows, cols, mines, 0))
	must(0, new(ms.Solver).Deal(ctx, g, ms.Pos{Row: 3, Col: 3}, seed, d))
	return g
}

// BenchmarkProofStep works on the positions of 20 evil expert boards in which one clue proves nothing new.
func BenchmarkProofStep(b *testing.B) {
	var (
		solver           ms.Solver
		views            []ms.View
		cells            []ms.Pos
		evil, evilsClues float64
	)
	for seed := range int64(20) {
		g := dealt(b.Context(), 16, 30, 99, seed, ms.Evil)
		for _, step := range must(solver.Walkthrough(b.Context(), g)) {
			if step.Difficulty() > ms.Easy {
				safe := must(solver.Analyze(b.Context(), g.View())).SafeCells()
				views, cells = append(views, g.View()), append(cells, safe[len(safe)/2])
			}
			if step.Difficulty() == ms.Evil {
				evil, evilsClues = evil+1, evilsClues+float64(len(step.Clues))
			}
			for _, p := range step.Safe {
				_ = g.Reveal(p.Row, p.Col)
			}
		}
	}
	n := int64(len(views))
	bench(b, "deduce", func(i int64) { must(solver.Deduce(b.Context(), views[i%n])) })
	bench(b, "explain", func(i int64) { must(solver.Explain(b.Context(), views[i%n], cells[i%n].Row, cells[i%n].Col)) })
	hard := lattice(99).View()
	bench(b, "too-complex", func(int64) { _, _ = new(ms.Solver).Deduce(b.Context(), hard) })
	b.Logf("%.0f evil steps have %.2f clues on average", evil, evilsClues/evil)
}

func BenchmarkProofWalkthrough(b *testing.B) {
	var solver ms.Solver
	for _, c := range [][4]int{{16, 30, 99, 200}, {100, 100, 1500, 20}, {316, 316, 15_000, 5}} {
		var games []*ms.Game
		for seed := range int64(c[3]) {
			games = append(games, dealt(b.Context(), c[0], c[1], c[2], seed, ms.AnyDifficulty))
		}
		bench(b, fmt.Sprintf("%dx%d-%d", c[0], c[1], c[2]), func(i int64) { must(solver.Walkthrough(b.Context(), games[i%int64(c[3])])) })
	}
}

func BenchmarkLines(b *testing.B) {
	var steps [ms.Evil + 1][]ms.Step
	for seed := int64(0); len(steps[ms.Evil]) < 100; seed++ {
		for _, step := range must(new(ms.Solver).Walkthrough(b.Context(), dealt(b.Context(), 16, 30, 99, seed, ms.AnyDifficulty))) {
			steps[step.Difficulty()] = append(steps[step.Difficulty()], step)
		}
	}
	for d := ms.Easy; d <= ms.Evil; d++ {
		bench(b, d.String(), func(i int64) { must(steps[d][i%int64(len(steps[d]))].Lines(cellName)) })
	}
	for _, cells := range []int{800, 8000, 80_000} {
		step := nested(2, cells)
		bench(b, fmt.Sprintf("two-clues-of-%d", cells), func(int64) { must(step.Lines(cellName)) })
	}
}
