package proof

import (
	"bytes"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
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
			missesNone := func(clues ...int32) {
				if len(clues) < size {
					require.False(t, forces(p, clues...), "%v make an easier step", clues)
				}
			}
			all := append(p.appendNumbers(nil), total)
			for i, a := range all {
				missesNone(a)
				for j, b := range all[:i] {
					missesNone(a, b)
					for _, c := range all[:j] {
						missesNone(a, b, c)
					}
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
	}), budget.ErrExceeded)
}

// evilRegions yields small boards whose first step takes more than three numbers, and not the total.
func evilRegions(t *testing.T) iter.Seq[brute.Board] {
	return func(yield func(brute.Board) bool) {
		for rng := rand.New(rand.NewPCG(1, 1)); ; {
			b := brute.Random(rng, 5, 5, 8, 6)
			s, err := start(t, b).next(Long, anySafe)
			if err == nil && s.grade() == Long && !slices.Contains(s.clues, total) && !yield(b) {
				return
			}
		}
	}
}

// under returns top with a smaller board below it, in the right corner and out of its reach.
func under(top, b brute.Board) brute.Board {
	top.Cells = append(slices.Clone(top.Cells), bytes.Repeat([]byte("."), 2*top.Cols)...)
	for row := range slices.Chunk(b.Cells, b.Cols) {
		top.Cells = slices.Concat(top.Cells, bytes.Repeat([]byte("."), top.Cols-b.Cols), row)
	}
	top.Rows, top.Mines = top.Rows+2+b.Rows, top.Mines+b.Mines
	return top
}

// evilCorner returns such a board that stays so with covered cells above, below and to the left of it.
func evilCorner(t *testing.T) (b brute.Board) {
	for b = range evilRegions(t) {
		if s, err := start(
			t,
			under(under(brute.Covered(9, 9, 30), b), brute.Covered(1, 1, 0)),
		).next(
			Long,
			anySafe,
		); err == nil &&
			s.grade() == Long {
			break
		}
	}
	return b
}

func TestHardRegionIsPassedOver(t *testing.T) {
	s, err := start(t, under(brute.Lattice(41, 600, 3), evilCorner(t))).next(Long, anySafe)
	require.NoError(t, err)
	require.Equal(t, Long, s.grade())
}

func TestLongStepIsSoughtNearTheGoal(t *testing.T) {
	b := evilCorner(t)
	p := start(t, under(brute.Covered(9, 9, 30), b))
	s, err := p.next(Long, anySafe)
	require.NoError(t, err)
	at := p.pos.Place(int(slices.Concat(s.safe, s.mines)[0]))

	p = start(t, under(under(brute.Covered(9, 9, 30), b), b))
	at.Row += 2 + b.Rows
	g := goal{int32(p.pos.Index(at)), true}
	s, err = p.long(g)
	require.NoError(t, err)
	require.True(t, g.reachedBy(s))
}

// Shortening takes steps in positions that they were not found in, and thinning never counts its clues.
func TestEveryStepNeedsEachClue(t *testing.T) {
	rng, none := rand.New(rand.NewPCG(1, 1)), func(position.Place) bool { return false }
	for range 1500 {
		b := brute.Random(rng, 7, 9, 16, 20)
		p, checker := start(t, b), start(t, b)
		at := position.Place{Row: rng.IntN(b.Rows), Col: rng.IntN(b.Cols)}
		if p.pos.Cells[p.pos.Index(at)].Is == position.Open {
			continue
		}
		err := p.Explain(at, none, func(s *fact.Step) {
			var clues []int32
			for _, c := range s.Clues {
				clues = append(clues, map[bool]int32{true: total, false: int32(p.pos.Index(c.At))}[c.Total])
			}
			requireNeedsEach(t, checker, clues)
			checker.apply(&checker.step)
		})
		if err != nil {
			require.ErrorIs(t, err, ErrUncertain)
		}
	}
}

func requireNeedsEach(t *testing.T, p *Prover, clues []int32) {
	require.NoError(t, p.force(clues))
	forced := p.step.forced()
	require.Positive(t, forced)
	for i := 0; i < len(clues) && len(clues) > 1; i++ {
		require.NoError(t, p.force(slices.Concat(clues[:i], clues[i+1:])))
		require.Less(t, p.step.forced(), forced)
	}
	require.NoError(t, p.force(clues))
}

func TestThinnedStepNeedsEachClue(t *testing.T) {
	rng, thinned := rand.New(rand.NewPCG(1, 1)), 0
	for range 3000 {
		p := start(t, brute.Random(rng, 4, 12, 5, 10))
		s, err := p.next(Long, anySafe)
		for ; err == nil && !slices.Contains(s.clues, total); s, err = p.next(Long, anySafe) {
			p.apply(s)
		}
		if err == nil && s.grade() == Long {
			cell := p.centres(anySafe)[0]
			clues, err := p.thin(p.appendNumbers(nil), cell)
			require.NoError(t, err)
			requireNeedsEach(t, p, clues)
			require.Contains(t, p.centres(anySafe), cell)
			thinned++
		}
	}
	require.Greater(t, thinned, 50)
}

func TestTotalIsTriedWithTheLargestNumbers(t *testing.T) {
	for g, b := range map[Grade]brute.Board{
		Pair:   brute.Parse(7, "....... .7..... ......."),
		Triple: brute.Parse(14, "............ .7...7...... ............"),
	} {
		s, err := start(t, b).direct(g)
		require.NoError(t, err)
		require.NotNil(t, s)
	}
}

// Without the step before it, a pair may force only what one of its numbers does.
func TestReplayTrimsSpareClues(t *testing.T) {
	p := start(t, brute.Parse(2, "1.1. ...."))
	first, second := int32(p.pos.Index(position.Place{})), int32(p.pos.Index(position.Place{Col: 2}))
	p.pos.Settle(p.pos.Index(position.Place{Row: 1}), position.Mine)
	p.pos.Settle(p.pos.Index(position.Place{Row: 1, Col: 3}), position.Safe)
	steps, err := p.without(0, anySafe, []step{{clues: []int32{second}}, {clues: []int32{first, second}}})
	require.NoError(t, err)
	require.Equal(t, []int32{first}, steps[0].clues)
}

func TestThreeForceEqualsTheStep(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 5))
	for range 300 {
		b, l, p := brute.Random(rng, 4, 5, 7, 6), new(logic.Solver), new(Prover)
		require.NoError(t, logic.Load(t.Context(), l, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero))
		p.Start(l)
		for _, m := range p.pos.Frontier() {
			middle := seen{m, p.pos.Window(m)}
			for a, aCells := range p.pos.Linked(m) {
				for c, cCells := range p.pos.Linked(m) {
					if a < c {
						p.forceFew([]int32{m, a, c})
						require.Equal(t, p.step.forced() > 0, p.threeForce(middle, seen{a, aCells}, seen{c, cCells}))
						require.Equal(t, p.step.forced() > 0, p.threeForce(seen{a, aCells}, middle, seen{c, cCells}))
					}
				}
			}
		}
	}
}
