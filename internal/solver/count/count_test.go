package count

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

func load(t *testing.T, b brute.Board) (*Counter, *position.Position) {
	s, p, m := new(Counter), new(position.Position), new(budget.Meter)
	m.Start(t.Context())
	s.Attach(p, m)
	require.NoError(t, position.Load(p, m, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero))
	return s, p
}

func requireCounts(t *testing.T, s *Counter, c *Count, layouts []uint64) {
	requireRisks(t, s, c, len(layouts), func(n int) float64 { return brute.Risk(layouts, n) })
}

func requireRisks(t *testing.T, s *Counter, c *Count, layouts int, riskOf func(n int) float64) {
	require.NoError(t, s.Weigh(c))
	require.InDelta(t, math.Log(float64(layouts)), c.LogLayouts, 1e-9)
	risks := map[int]float64{}
	for _, spot := range c.Spots {
		for i := range s.pos.Members(spot.Cluster) {
			risks[i] = spot.Risk
		}
	}
	for i := range s.pos.EachUnknown {
		risk, onFrontier := risks[i]
		if !onFrontier {
			risk = c.InteriorRisk
		}
		at := s.pos.Place(i)
		require.InDelta(t, riskOf(at.Row*s.pos.Cols+at.Col), risk, 1e-12)
	}
}

func TestCountAndRecountEqualEnumeration(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		b := brute.Random(rng, 3, 8, 5, 5)
		s, p := load(t, b)
		var c, after Count
		require.NoError(t, p.Deduce())
		require.NoError(t, s.Count(&c, p.Frontier()))
		requireCounts(t, s, &c, b.Layouts())

		n, number := rng.IntN(len(b.Cells)), rng.IntN(3)
		i := p.Index(position.Place{Row: n / b.Cols, Col: n % b.Cols})
		if p.Cells[i].Is != position.Unknown {
			continue
		}
		b.Cells[n] = brute.Zero + byte(number)
		p.Reveal(i, number)
		layouts := b.Layouts()
		require.Equal(t, len(layouts) > 0, p.Follow() && s.Recount(&after, &c, i) == nil)
		if len(layouts) > 0 {
			requireCounts(t, s, &after, layouts)
		}
	}
}
