package plant

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/deal"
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
	{"no steering", func(s *style) { s.steering = false }},
	{"no balancing", func(s *style) { s.balancing = false }},
	{"no cutting", func(s *style) { s.cutting = false }},
	{"no hoping", func(s *style) { s.hoping = false }},
	{"no abandoning", func(s *style) { s.abandoning = false }},
	{"no replanting", func(s *style) { s.replanting = false }},
	{"no saving", func(s *style) { s.saving = false }},
}

// tally is what some deals have come to.
type tally struct {
	stops, spread float64
	work          int64
	took          time.Duration
}

func (t *tally) plant(tb testing.TB, o deal.Order, s style, seed int64) {
	tb.Helper()
	o.Seed, o.First = seed, position.Place{Row: int(seed) % min(9, o.Rows), Col: int(2 * seed % 9)}
	p, start := newPlanter(tb.Context(), o, s), time.Now()
	mines, err := p.plant(tb.Context())
	t.took, t.work = t.took+time.Since(start), t.work+p.meter.Spent()
	require.NoError(tb, err)
	b, err := p.walkThrough(mines)
	require.True(tb, b.AsOrdered, err)
	t.stops, t.spread = t.stops+float64(b.stops.sum()), t.spread+float64(min(slices.Min(b.stops[:]), 1))
}

// BenchmarkTricks plants boards with each variant in turn, and logs their mean
// stops, the share with a stop in each third, and the time against all the tricks.
func BenchmarkTricks(b *testing.B) {
	for _, o := range []deal.Order{
		{Rows: 16, Cols: 16, Mines: 40, Grade: proof.Long},
		{Rows: 16, Cols: 30, Mines: 99, Grade: proof.Triple},
		{Rows: 48, Cols: 100, Mines: 990, Grade: proof.Triple},
	} {
		b.Run(fmt.Sprintf("%dx%d", o.Rows, o.Cols), func(b *testing.B) {
			tallies := make([]tally, len(variants))
			for seed := *firstSeed; b.Loop(); seed++ {
				for i, v := range variants {
					s := allTricks
					v.change(&s)
					tallies[i].plant(b, o, s, seed)
				}
			}
			for i, t := range tallies {
				b.Logf("%-14s %5.1f stops, %3.0f%% spread, %.2f×", variants[i].name, t.stops/float64(b.N),
					100*t.spread/float64(b.N), t.took.Seconds()/tallies[0].took.Seconds())
			}
		})
	}
}
