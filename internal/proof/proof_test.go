package proof

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/brute"
	"github.com/minesweeper/minesweeper/internal/logic"
	"github.com/minesweeper/minesweeper/internal/work"
)

func start(t *testing.T, b brute.Board) *Prover {
	p, l := new(Prover), new(logic.Solver)
	require.NoError(t, logic.Load(t.Context(), l, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero))
	p.Start(l)
	return p
}

func TestBothWaysToForceAgree(t *testing.T) {
	rng, forcing := rand.New(rand.NewPCG(1, 1)), 0
	for range 3000 {
		p := start(t, brute.Random(rng, 4, 4, 2+rng.IntN(6), 7))
		clues, cells := append(p.appendNumbers(nil), total), slices.Clone(p.pos.Cells)
		rng.Shuffle(len(clues), func(i, j int) { clues[i], clues[j] = clues[j], clues[i] })
		clues = clues[:1+rng.IntN(3)]
		p.forceFew(clues)
		few := slices.Concat(p.step.safe, []int32{0}, p.step.mines)
		require.NoError(t, p.forceMany(clues))
		require.Equal(t, few, slices.Concat(p.step.safe, []int32{0}, p.step.mines))
		require.Equal(t, cells, p.pos.Cells, "no number stays muted")
		forcing += min(p.step.forced(), 1)
	}
	require.Greater(t, forcing, 500)
}

func forces(p *Prover, clues ...int32) bool {
	p.forceFew(clues)
	return p.step.forced() > 0
}

// The queues must lose no set of clues, however the position came about.
func TestIncrementalSearchMissesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		p := start(t, brute.Random(rng, 7, 9, 16, 22))
		for {
			s, err := p.direct(Triple)
			require.NoError(t, err)
			taken, size := step{}, 4
			if s != nil {
				taken, size = p.keep(s), len(s.clues)
			}
			all := append(p.appendNumbers(nil), total)
			for i, a := range all {
				require.False(t, size > 1 && forces(p, a))
				for j, b := range all[:i] {
					require.False(t, size > 2 && forces(p, a, b))
					require.False(t, size > 3 && slices.ContainsFunc(all[:j], func(c int32) bool { return forces(p, a, b, c) }))
				}
			}
			if s == nil {
				break
			}
			p.apply(&taken)
		}
	}
}

func TestSpentBudgetEndsTheSearch(t *testing.T) {
	p := start(t, brute.Lattice(21, 150, 3))
	require.ErrorIs(t, p.meter.Within(10_000, func() error {
		_, err := p.direct(Triple)
		return err
	}), work.ErrBudget)
}
