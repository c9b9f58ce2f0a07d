package minesweeper_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ms "github.com/minesweeper/minesweeper"
)

// stopsOf plays a dealt game out, and returns its stops in each third.
func stopsOf(ctx context.Context, g *ms.Game) (thirds [3][]ms.Step) {
	proof, all, latest := must(new(ms.Solver).Walkthrough(ctx, g)), g.SafeLeft(), 0
	d := proof.Difficulty()
	for _, step := range proof {
		if step.Difficulty() == d && !step.Clues[len(step.Clues)-1].Total && latest != g.SafeLeft() {
			latest = g.SafeLeft()
			thirds[3*(all-latest)/all] = append(thirds[3*(all-latest)/all], step)
		}
		for _, p := range step.Safe {
			_ = g.Reveal(p.Row, p.Col) // a flood may have opened it
		}
	}
	return thirds
}

func isSpread(thirds [3][]ms.Step) bool {
	return min(len(thirds[0]), len(thirds[1]), len(thirds[2])) > 0
}

// shapeOf tells stops apart by their clues and what they force, wherever they lie and however they are turned.
func shapeOf(s ms.Step) string {
	var clues []int
	for _, c := range s.Clues {
		clues = append(clues, 10*len(c.Cells)+c.Mines)
	}
	slices.Sort(clues)
	return fmt.Sprint(clues, len(s.Safe), len(s.Mines))
}

func TestExpertIsHardAllTheWayThrough(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("deals 18 hard expert boards")
	}
	const boards = 6
	for d, want := range map[ms.Difficulty]int{ms.Medium: 30, ms.Hard: 9, ms.Evil: 9} {
		stops, clicks, usual, shapes := 0, 0, 0, map[string]int{}
		for seed := range int64(boards) {
			g := dealt(t.Context(), 16, 30, 99, seed, d)
			clicks += g.Layout().Stats().BBBV
			usual += dealt(t.Context(), 16, 30, 99, seed, ms.AnyDifficulty).Layout().Stats().BBBV
			thirds := stopsOf(t.Context(), g)
			assert.True(t, isSpread(thirds), "%v, seed %d", d, seed)
			for _, step := range slices.Concat(thirds[:]...) {
				stops++
				shapes[shapeOf(step)]++
				assert.LessOrEqual(t, len(must(step.Lines(nil))), 20)
			}
		}
		assert.GreaterOrEqual(t, stops, want*boards, d)
		assert.InEpsilon(t, usual, clicks, 0.4, "3BV of %v", d)
		for shape, n := range shapes {
			assert.Less(t, n, stops/3, "%v stops are mostly %s", d, shape)
		}
	}
}

func TestRareBoardsAreBuilt(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("searches for seconds")
	}
	for _, c := range []struct {
		rows, cols, mines, seeds int
		d                        ms.Difficulty
	}{{18, 9, 72, 4, ms.Evil}, {9, 9, 50, 2, ms.Evil}, {100, 100, 100, 3, ms.Medium}} {
		for seed := range int64(c.seeds) {
			g := dealt(t.Context(), c.rows, c.cols, c.mines, seed, c.d)
			assert.Equal(t, c.d, must(new(ms.Solver).Walkthrough(t.Context(), g)).Difficulty(), c)
		}
	}
}

func TestSameOrderGivesTheSameBoard(t *testing.T) {
	var solver ms.Solver
	for _, seed := range []int64{1, 2, 1} {
		g := must(ms.Intermediate.New(0))
		require.NoError(t, solver.Deal(t.Context(), g, ms.Pos{Row: 3, Col: 3}, seed, ms.Hard))
		assert.True(t, g.Layout().Equal(dealt(t.Context(), 16, 16, 40, seed, ms.Hard).Layout()))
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
			require.ErrorIs(b, new(ms.Solver).Deal(b.Context(), must(ms.New(c[0], c[1], c[2], 0)), ms.Pos{}, seed, ms.Evil), ms.ErrNoLayout)
		})
	}
}
