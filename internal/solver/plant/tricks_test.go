package plant

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/deal"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

var firstSeed = flag.Int64("seed", 1, "the first seed of the benchmark")

// variants are changes to allTricks. To try an idea, add it here.
var variants = []struct {
	name   string
	change func(*style)
}{
	{"all tricks", func(*style) {}},
	{"no opening", func(s *style) { s.opening = false }},
	{"no steering", func(s *style) { s.steering = false }},
	{"no balancing", func(s *style) { s.balancing = false }},
	{"no cutting", func(s *style) { s.cutting = false }},
	{"no check from behind", func(s *style) { s.checkingBehind = false }},
	{"no abandoning", func(s *style) { s.abandoning = false }},
	{"no replanting", func(s *style) { s.replanting = false }},
	{"no saving for later", func(s *style) { s.savingForLater = false }},
	{"no sparing mines", func(s *style) { s.sparingMines = false }},
	{"no polishing", func(s *style) { s.polishing = false }},
}

// sample is a figure of each board.
type sample []float64

func (s sample) mean() (mean float64) {
	for _, x := range s {
		mean += x / float64(len(s))
	}
	return mean
}

func (s sample) standardError() float64 {
	mean, squares := s.mean(), 0.0
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	return math.Sqrt(squares) / float64(len(s))
}

// tally is what some deals have come to.
type tally struct {
	stops  sample
	spread sample // 1 for a board with a stop in each third, or else 0
	views  []string
	shapes []map[shape]int
	took   time.Duration
}

func (t *tally) plant(tb testing.TB, o deal.Order, s style) {
	tb.Helper()
	p, start := newPlanter(tb.Context(), o, s), time.Now()
	mines, err := p.plant(tb.Context())
	t.took += time.Since(start)
	require.NoError(tb, err)
	b, err := p.walkThrough(mines)
	require.True(tb, b.AsOrdered, err)
	t.stops = append(t.stops, float64(b.stops.sum()))
	t.spread = append(t.spread, float64(1-min(b.stops.empty(), 1)))
	t.views = append(t.views, firstView(p.pos, o.First, mines))

	shapes := map[shape]int{}
	_, err = p.judge.Walk(p.meter, mines, func(step *fact.Step, _ int) {
		if proof.GradeOf(step) == o.Grade {
			shapes[shapeOf(step)]++
		}
	})
	require.NoError(tb, err)
	t.shapes = append(t.shapes, shapes)
}

// firstView names what the first reveal shows. Its turns and mirror images have the same name.
func firstView(pos *position.Position, first position.Place, mines deal.Mines) string {
	open := []int{pos.Index(first)}
	for n := 0; n < len(open); n++ {
		for _, step := range &pos.Step {
			i := open[n] + step
			if mines.Around(pos, open[n]) == 0 && pos.Cells[i].Is != position.Outside && !slices.Contains(open, i) {
				open = append(open, i)
			}
		}
	}
	var names []string
	for turn := range 8 {
		var cells []string
		for _, i := range open {
			down, across := pos.Place(i).Row-first.Row, pos.Place(i).Col-first.Col
			for range turn % 4 {
				down, across = across, -down
			}
			if turn >= 4 {
				down = -down
			}
			cells = append(cells, fmt.Sprint(down, across, mines.Around(pos, i)))
		}
		slices.Sort(cells)
		names = append(names, fmt.Sprintf("%q", cells))
	}
	return slices.Min(names)
}

func commonest[K comparable](counts map[K]int) K {
	return slices.MaxFunc(slices.Collect(maps.Keys(counts)), func(a, b K) int { return counts[a] - counts[b] })
}

// sameView has a 1 for each board that starts with the commonest view, and a 0 for each other.
func (t *tally) sameView() sample {
	counts := map[string]int{}
	for _, view := range t.views {
		counts[view]++
	}
	same := make(sample, len(t.views))
	for i := range counts[commonest(counts)] {
		same[i] = 1
	}
	return same
}

// sameShape has the share of each board's hardest steps that have the commonest shape of all the boards.
func (t *tally) sameShape() (same sample) {
	counts := map[shape]int{}
	steps := make([]int, len(t.shapes))
	for i, shapes := range t.shapes {
		for s, n := range shapes {
			counts[s] += n
			steps[i] += n
		}
	}
	usual := commonest(counts)
	for i, shapes := range t.shapes {
		same = append(same, float64(shapes[usual])/float64(steps[i]))
	}
	return same
}

func (t *tally) String() string {
	percent := func(s sample) string { return fmt.Sprintf("%3.0f ± %.0f%%", 100*s.mean(), 100*s.standardError()) }
	return fmt.Sprintf("%5.1f ± %.1f stops, %s spread, %s same view, %s same shape",
		t.stops.mean(), t.stops.standardError(), percent(t.spread), percent(t.sameView()), percent(t.sameShape()))
}

// fromTheMiddle returns an order with a seed, and with the first cell at which boards are most alike.
func fromTheMiddle(o deal.Order, seed int64) deal.Order {
	o.Seed = seed
	o.First = position.Place{Row: o.Rows / 2, Col: o.Cols / 2}
	return o
}

// BenchmarkTricks plants boards with each variant in turn. It logs the means of their figures with standard errors,
// and the time against all the tricks.
func BenchmarkTricks(b *testing.B) {
	for _, o := range []deal.Order{
		{Rows: 9, Cols: 9, Mines: 10, Grade: proof.Long},
		{Rows: 16, Cols: 16, Mines: 40, Grade: proof.Long},
		{Rows: 16, Cols: 30, Mines: 99, Grade: proof.Pair},
		{Rows: 48, Cols: 100, Mines: 990, Grade: proof.Triple},
	} {
		b.Run(fmt.Sprintf("%dx%d", o.Rows, o.Cols), func(b *testing.B) {
			tallies := make([]tally, len(variants))
			for seed := *firstSeed; b.Loop(); seed++ {
				for i, v := range variants {
					s := allTricks
					v.change(&s)
					tallies[i].plant(b, fromTheMiddle(o, seed), s)
				}
			}
			for i, t := range tallies {
				b.Logf("%-20s %v, %.1f×", variants[i].name, &t, t.took.Seconds()/tallies[0].took.Seconds())
			}
		})
	}
}
