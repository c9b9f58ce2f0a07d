package minesweeper_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	ms "github.com/minesweeper/minesweeper"
)

// plain is the yardstick of the engine's benchmarks: Minesweeper as one would
// first write it, with a slice a row and a flood that goes cell by cell.
type plain struct{ mine, open [][]bool }

func newPlain(rows, cols, mines int, seed int64, first ms.Pos) plain {
	p := plain{make([][]bool, rows), make([][]bool, rows)}
	for row := range rows {
		p.mine[row], p.open[row] = make([]bool, cols), make([]bool, cols)
	}
	for r := rand.New(rand.NewPCG(0, uint64(seed))); mines > 0; {
		if at := (ms.Pos{Row: r.IntN(rows), Col: r.IntN(cols)}); at != first && !p.mine[at.Row][at.Col] {
			p.mine[at.Row][at.Col] = true
			mines--
		}
	}
	p.reveal(first)
	return p
}

func (p plain) reveal(first ms.Pos) {
	p.open[first.Row][first.Col] = true
	for queue := []ms.Pos{first}; len(queue) > 0; queue = queue[1:] {
		at, zero, covered := queue[0], true, make([]ms.Pos, 0, 8)
		for row := max(at.Row-1, 0); row < min(at.Row+2, len(p.mine)); row++ {
			for col := max(at.Col-1, 0); col < min(at.Col+2, len(p.mine[row])); col++ {
				zero = zero && !p.mine[row][col]
				if !p.open[row][col] {
					covered = append(covered, ms.Pos{Row: row, Col: col})
				}
			}
		}
		for i := 0; zero && i < len(covered); i++ {
			p.open[covered[i].Row][covered[i].Col] = true
			queue = append(queue, covered[i])
		}
	}
}

var centre = ms.Pos{Row: 8, Col: 15}

// winningClicks returns reveals that win an expert game.
func winningClicks(g *ms.Game, seed int64) []ms.Pos {
	clicks := []ms.Pos{centre}
	replay(g, seed, clicks)
	layout := g.Layout()
	for p := range g.All() {
		if !layout.IsMine(p.Row, p.Col) && g.Reveal(p.Row, p.Col) == nil {
			clicks = append(clicks, p)
		}
	}
	return clicks
}

func replay(g *ms.Game, seed int64, clicks []ms.Pos) {
	g.Reset(seed)
	for _, p := range clicks {
		_ = g.Reveal(p.Row, p.Col)
	}
}

// bench times f, which gets 0, 1, 2, … so that no two boards in a row are alike.
func bench(b *testing.B, name string, f func(i int64)) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for i := int64(0); b.Loop(); i++ {
			f(i)
		}
	})
}

func BenchmarkEngineStart(b *testing.B) {
	bench(b, "plain", func(seed int64) { newPlain(16, 30, 99, seed, centre) })
	bench(b, "ours", func(seed int64) { _ = must(ms.Expert.New(seed)).Reveal(centre.Row, centre.Col) })
}

func BenchmarkEngineGame(b *testing.B) {
	bench(b, "plain", func(seed int64) {
		p := newPlain(16, 30, 99, seed, centre)
		for row := range p.mine {
			for col, mine := range p.mine[row] {
				if !mine && !p.open[row][col] {
					p.reveal(ms.Pos{Row: row, Col: col})
				}
			}
		}
	})
	const games = 2000
	g, clicks := must(ms.Expert.New(0)), make([][]ms.Pos, games)
	for seed := range clicks {
		clicks[seed] = winningClicks(g, int64(seed))
	}
	bench(b, "ours", func(i int64) { replay(g, i%games, clicks[i%games]) })
}

// BenchmarkEngineUndo makes an expert game's first reveal, and takes it back.
func BenchmarkEngineUndo(b *testing.B) {
	g := must(ms.Expert.New(1, ms.WithStart(ms.OpeningStart)))
	b.ReportAllocs()
	for b.Loop() {
		_ = g.Reveal(8, 15)
		g.Undo()
	}
}

func BenchmarkEngineFlood(b *testing.B) {
	bench(b, "plain", func(int64) { newPlain(1000, 1000, 1000, 1, centre) })
	bench(b, "ours", func(int64) { _ = must(ms.New(1000, 1000, 1000, 1)).Reveal(centre.Row, centre.Col) })
}

func BenchmarkEngineExtremes(b *testing.B) {
	for _, c := range []struct {
		name              string
		rows, cols, mines int
	}{
		{"10000x10000", 10_000, 10_000, 10},
		{"1x10000000", 1, 10_000_000, 10},
		{"10000000x1", 10_000_000, 1, 10},
		{"2000x2000-full", 2000, 2000, 2000*2000 - 9},
	} {
		bench(b, c.name, func(seed int64) {
			_ = must(ms.New(c.rows, c.cols, c.mines, seed, ms.WithStart(ms.OpeningStart))).Reveal(c.rows/2, c.cols/2)
		})
	}
}

// BenchmarkFormats works on a game with a mine in ten cells, played to its last move.
func BenchmarkFormats(b *testing.B) {
	for _, rows := range []int{1000, 10_000} {
		g := must(ms.New(rows, 1000, rows*100, 1))
		_ = g.Reveal(0, 0)
		layout := g.Layout()
		for p, cell := range g.All() {
			if cell.Covered() && !layout.IsMine(p.Row, p.Col) {
				_ = g.Reveal(p.Row, p.Col)
			}
		}
		save, position, mines, viewJSON := must(
			g.MarshalBinary(),
		), g.String(), layout.String(), must(
			g.View().MarshalJSON(),
		)
		size := fmt.Sprintf("/%dx1000", rows)
		bench(b, "save"+size, func(int64) { must(g.MarshalBinary()) })
		bench(b, "load"+size, func(int64) { must(0, new(ms.Game).UnmarshalBinary(save)) })
		bench(b, "position"+size, func(int64) { must(ms.ParseView(position)) })
		bench(b, "layout"+size, func(int64) { must(ms.ParseLayout(mines)) })
		bench(b, "json"+size, func(int64) { must(0, new(ms.View).UnmarshalJSON(viewJSON)) })
	}
}

// BenchmarkSolverAnalyze counts the positions in which the bot had to guess in 200 expert games.
func BenchmarkSolverAnalyze(b *testing.B) {
	var solver ms.Solver
	stuck := slices.Collect(guessViews(b.Context(), 200))
	bench(b, "expert", func(i int64) { must(solver.Analyze(b.Context(), stuck[i%int64(len(stuck))])) })
	bench(b, "1000-samples", func(i int64) { must(solver.Sample(b.Context(), stuck[i%int64(len(stuck))], i, 1000)) })
	hard := lattice(99).View()
	bench(b, "too-complex", func(int64) { _, _ = new(ms.Solver).Analyze(b.Context(), hard) })
	for _, side := range []int{41, 99, 301} {
		wide := stripes(side).View()
		bench(b, fmt.Sprint("stripes-", side), func(int64) { must(solver.Analyze(b.Context(), wide)) })
	}
}

func BenchmarkSolverRate(b *testing.B) {
	var solver ms.Solver
	stuck := slices.Collect(guessViews(b.Context(), 200))
	all := func(name string, job func(ms.View)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, v := range stuck {
					job(v)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(stuck)), "µs/guess")
		})
	}
	all("hint", func(v ms.View) { must(solver.Hint(b.Context(), v)) })
	all("rate", func(v ms.View) { must(solver.Rate(b.Context(), v)) })
	all("advise", func(v ms.View) { must(solver.Advise(b.Context(), v)).Text(nil) })
	for _, pairs := range []int{1000, 10_000} {
		v, cells := pairsView(pairs)
		bench(b, fmt.Sprint(len(cells), "-cells"), func(int64) { must(solver.Rate(b.Context(), v, cells...)) })
	}
}

func BenchmarkSolverPlay(b *testing.B) {
	play := func(name string, effort ms.Effort, g *ms.Game) {
		solver := ms.Solver{Effort: effort}
		bench(b, name, func(seed int64) {
			g.Reset(seed)
			must(0, solver.Play(b.Context(), g))
		})
	}
	opening := ms.WithStart(ms.OpeningStart)
	play("fast", ms.Fast, must(ms.Expert.New(0)))
	play("fast-1000x1000", ms.Fast, must(ms.New(1000, 1000, 100_000, 0, opening)))
	play("fast-3x100000", ms.Fast, must(ms.New(3, 100_000, 3000, 0, opening)))
	play("fast-3x1000000", ms.Fast, must(ms.New(3, 1_000_000, 30_000, 0, opening)))
	play("strong", ms.Strong, must(ms.Expert.New(0)))
	play("strong-opening", ms.Strong, must(ms.Expert.New(0, opening)))
}

// BenchmarkSolverHint follows Strong's hints through one expert game after another.
func BenchmarkSolverHint(b *testing.B) {
	var (
		solver         ms.Solver
		hints          float64
		total, slowest time.Duration
	)
	for seed := int64(0); b.Loop(); seed++ {
		for g := must(ms.Expert.New(seed)); !g.State().Over(); hints++ {
			v, start := g.View(), time.Now()
			hint := must(solver.Hint(b.Context(), v))
			took := time.Since(start)
			total, slowest = total+took, max(slowest, took)
			must(0, g.Apply(hint.Move))
		}
	}
	b.ReportMetric(float64(total.Microseconds())/hints, "µs/hint")
	b.ReportMetric(float64(slowest.Milliseconds()), "ms/slowest")
}

// BenchmarkSolverCancel ends long calls after 1 to 200 ms, and reports the longest wait for one to return.
func BenchmarkSolverCancel(b *testing.B) {
	cancel := func(name string, call func(context.Context)) {
		b.Run(name, func(b *testing.B) {
			var longest time.Duration
			for i := time.Duration(0); b.Loop(); i++ {
				deadline := time.Now().Add((1 + i*37%200) * time.Millisecond)
				ctx, stop := context.WithDeadline(b.Context(), deadline)
				call(ctx)
				longest = max(longest, time.Since(deadline))
				stop()
			}
			b.ReportMetric(longest.Seconds()*1000, "ms/longest")
		})
	}
	hard, huge := lattice(999).View(), must(ms.New(2000, 2000, 400_000, 0, ms.WithStart(ms.OpeningStart)))
	cancel("hint", func(ctx context.Context) { _, _ = new(ms.Solver).Hint(ctx, hard) })
	cancel("play", func(ctx context.Context) { _ = new(ms.Solver).Play(ctx, huge.Clone()) })
	cancel("no-guess", func(ctx context.Context) { _, _ = ms.NoGuessLayout(ctx, 1000, 1000, 300_000, 0, centre) })
	cancel("deal", func(ctx context.Context) {
		_ = new(ms.Solver).Deal(ctx, must(ms.New(1000, 1000, 200_000, 0)), centre, 0, ms.Evil)
	})
	cancel(
		"no-guess-row",
		func(ctx context.Context) { _, _ = ms.NoGuessLayout(ctx, 1, 4_000_000, 800_000, 0, ms.Pos{}) },
	)
}

func BenchmarkNoGuess(b *testing.B) {
	for _, c := range [][3]int{
		{16, 30, 99}, {16, 30, 130}, {16, 30, 170}, {16, 30, 240}, {50, 50, 2000},
		{100, 100, 2000}, {100, 100, 5000}, {1000, 1000, 300_000},
	} {
		bench(b, fmt.Sprintf("%dx%d-%d", c[0], c[1], c[2]), func(seed int64) {
			must(ms.NoGuessLayout(b.Context(), c[0], c[1], c[2], seed, ms.Pos{Row: 3, Col: 3}))
		})
	}
}

func BenchmarkSolverReview(b *testing.B) {
	solver := ms.Solver{Effort: ms.Fast}
	for _, c := range [][4]int{{16, 30, 99, 300}, {300, 300, 11_000, 3}} {
		var games []*ms.Game
		for seed := range int64(c[3]) {
			games = append(games, must(ms.New(c[0], c[1], c[2], seed, ms.WithStart(ms.OpeningStart))))
			must(0, solver.Play(b.Context(), games[seed]))
		}
		bench(
			b,
			fmt.Sprintf("%dx%d-%d", c[0], c[1], c[2]),
			func(i int64) { must(solver.Review(b.Context(), games[i%int64(c[3])])) },
		)
	}
}

// BenchmarkLuck replays games that the bot won under Strict luck, with expert's share of mines.
// It reports the mean of all moves, and the mean and the slowest of those that move mines.
func BenchmarkLuck(b *testing.B) {
	for _, c := range [][4]int{{16, 30, 99, 200}, {48, 100, 990, 20}, {160, 300, 9900, 2}} {
		b.Run(fmt.Sprintf("%dx%d-%d", c[0], c[1], c[2]), func(b *testing.B) {
			var all, moving, slowest time.Duration
			var moves, moved float64
			for b.Loop() {
				for seed := range int64(c[3]) {
					g := must(ms.New(c[0], c[1], c[2], seed, ms.WithLuck(ms.Strict)))
					won := g.Clone()
					must(0, (&ms.Solver{Effort: ms.Fast}).Play(b.Context(), won))
					guesses, before := map[int]bool{}, ms.Layout{}
					for _, guess := range must(new(ms.Solver).Review(b.Context(), won)) {
						guesses[guess.Index] = true
					}
					for i, m := range won.Moves() {
						if guesses[i] {
							before = g.Layout()
						}
						start := time.Now()
						must(0, g.Apply(m))
						took := time.Since(start)
						all, moves = all+took, moves+1
						if guesses[i] && !before.Equal(g.Layout()) {
							moving, moved, slowest = moving+took, moved+1, max(slowest, took)
						}
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(all)/moves, "ns/move")
			b.ReportMetric(float64(moving)/moved, "ns/moving")
			b.ReportMetric(float64(slowest), "ns/slowest")
		})
	}
}

func BenchmarkLoadWithLuck(b *testing.B) {
	g := must(ms.Expert.New(1, ms.WithLuck(ms.Strict)))
	must(0, new(ms.Solver).Play(b.Context(), g))
	save := must(g.MarshalBinary())
	bench(b, "expert", func(int64) { must(0, g.UnmarshalBinary(save)) })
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
		bench(
			b,
			fmt.Sprintf("%dx%d-%d", c[0], c[1], c[2]),
			func(i int64) { must(solver.Walkthrough(b.Context(), games[i%int64(c[3])])) },
		)
	}
}

func BenchmarkLines(b *testing.B) {
	var steps [ms.Evil + 1][]ms.Step
	for seed := int64(0); len(steps[ms.Evil]) < 100; seed++ {
		g := dealt(b.Context(), 16, 30, 99, seed, ms.AnyDifficulty)
		for _, step := range must(new(ms.Solver).Walkthrough(b.Context(), g)) {
			steps[step.Difficulty()] = append(steps[step.Difficulty()], step)
		}
	}
	for d := ms.Easy; d <= ms.Evil; d++ {
		bench(b, d.String(), func(i int64) { must(steps[d][i%int64(len(steps[d]))].Lines(ms.Pos.Name)) })
	}
	for _, cells := range []int{800, 8000, 80_000} {
		step := nested(2, cells)
		bench(b, fmt.Sprintf("two-clues-of-%d", cells), func(int64) { must(step.Lines(ms.Pos.Name)) })
	}
}

// BenchmarkAdviceText words the Evil hints of 20 Evil expert boards, and counts the lines of their last steps.
func BenchmarkAdviceText(b *testing.B) {
	var solver ms.Solver
	var hints []ms.Advice
	var lines []int
	for seed := range int64(20) {
		for g := dealt(b.Context(), 16, 30, 99, seed, ms.Evil); !g.State().Over(); {
			a := must(solver.Advise(b.Context(), g.View()))
			if last := len(a.Proof) - 1; a.Proof[last].Difficulty() == ms.Evil {
				hints = append(hints, a)
				lines = append(lines, len(a.Lines(nil)[last]))
			}
			require.NoError(b, g.Apply(a.Move))
		}
	}
	for i := 0; b.Loop(); i++ {
		hints[i%len(hints)].Text(ms.Pos.Name)
	}
	slices.Sort(lines)
	b.ReportMetric(float64(lines[len(lines)/2]), "median-lines")
	b.ReportMetric(float64(lines[len(lines)*9/10]), "p90-lines")
}

// BenchmarkLargeAdviceText words advice that no board gives, but JSON may. One clue finds many mines, and the next
// counts them.
func BenchmarkLargeAdviceText(b *testing.B) {
	for _, mines := range []int{1000, 10_000, 100_000} {
		cells := make([]ms.Pos, mines+1)
		for i := range cells {
			cells[i].Col = i
		}
		step := ms.Step{Mines: cells[:mines], Safe: cells[mines:]}
		for _, held := range [][]ms.Pos{step.Mines, cells} {
			step.Clues = append(step.Clues, ms.Clue{Shows: mines, Cells: held, Mines: mines})
		}
		a := ms.Advice{Pos: step.Safe[0], Verdict: ms.CertainlySafe, Proof: ms.Proof{step}}
		bench(b, fmt.Sprint(mines), func(int64) { a.Text(ms.Pos.Name) })
	}
}

// BenchmarkStops reports the time of Deal alone, and the boards that it gives.
func BenchmarkStops(b *testing.B) {
	for _, c := range [][3]int{{9, 9, 10}, {16, 16, 40}, {16, 30, 99}, {48, 100, 990}, {160, 300, 9900}} {
		for d := ms.Easy; d <= ms.Evil; d++ {
			b.Run(fmt.Sprintf("%dx%d-%d/%v", c[0], c[1], c[2], d), func(b *testing.B) {
				var times []time.Duration
				var stops, spread float64
				for seed := int64(0); b.Loop(); seed++ {
					start := time.Now()
					g := dealt(b.Context(), c[0], c[1], c[2], seed, d)
					times = append(times, time.Since(start))
					b.StopTimer()
					thirds := stopsOf(b.Context(), g)
					stops += float64(len(slices.Concat(thirds[:]...)))
					if isSpread(thirds) {
						spread++
					}
					b.StartTimer()
				}
				slices.Sort(times)
				b.ReportMetric(times[(99*len(times)-1)/100].Seconds()*1000, "ms/p99")
				b.ReportMetric(stops/float64(len(times)), "stops")
				b.ReportMetric(spread/float64(len(times)), "spread")
			})
		}
	}
}

func BenchmarkNoLayout(b *testing.B) {
	for _, c := range [][3]int{{9, 9, 0}, {9, 9, 1}, {3, 3, 1}, {100, 100, 0}} {
		bench(b, fmt.Sprintf("%dx%d-%d", c[0], c[1], c[2]), func(seed int64) {
			require.ErrorIs(b,
				new(ms.Solver).Deal(b.Context(), must(ms.New(c[0], c[1], c[2], 0)), ms.Pos{}, seed, ms.Evil),
				ms.ErrNoLayout)
		})
	}
}

// nested returns a step of so many clues, each of which holds the cells of the one before and one more.
func nested(clues, cells int) ms.Step {
	var step ms.Step
	row := make([]ms.Pos, cells+clues)
	for i := range row {
		row[i].Col = i
	}
	for i := range clues {
		step.Clues = append(
			step.Clues,
			ms.Clue{At: ms.Pos{Row: 1, Col: i}, Shows: cells / 2, Cells: row[:cells+i], Mines: cells / 2},
		)
	}
	step.Safe = row[cells : cells+clues-1]
	return step
}
