package logic

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/count"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

func load(t *testing.T, b brute.Board) *Solver {
	s := new(Solver)
	require.NoError(t, Load(t.Context(), s, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero))
	return s
}

func TestSafetyAndChancesEqualEnumeration(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		b := brute.Random(rng, 4, 5, 5, 4)
		s, layouts := load(t, b), b.Layouts()
		riskOf := func(i int) float64 {
			at := s.pos.Place(i)
			return brute.Risk(layouts, at.Row*b.Cols+at.Col)
		}
		safe, err := s.FindSafe()
		require.NoError(t, err)
		if safe != 0 {
			require.Zero(t, riskOf(safe))
			continue
		}
		s.odds.Chart(&s.pos)
		for i := range s.pos.EachUnknown {
			require.Positive(t, riskOf(i))
			require.InDelta(t, riskOf(i), s.odds.Risk(&s.pos, i), 1e-12)
			mark := s.pos.Mark()
			s.pos.Settle(i, position.Mine)
			chance, err := s.WhatIf(new(Odds), &s.odds, 0)
			require.NoError(t, err)
			require.InDelta(t, riskOf(i), chance, 1e-12)
			s.pos.Rewind(mark)
		}
	}
}

func TestLocalProofsAreSound(t *testing.T) {
	rng, proven := rand.New(rand.NewPCG(1, 1)), 0
	for range 500 {
		b := brute.Random(rng, 2, 12, 6, 6)
		s, layouts := load(t, b), b.Layouts()
		p := &s.pos
		require.NoError(t, p.Deduce())
		unknown := slices.Collect(p.EachUnknown)
		require.NoError(t, s.settleLocally())
		for _, i := range unknown {
			if is := p.Cells[i].Is; is != position.Unknown {
				require.Equal(t, count.Verdict(brute.Risk(layouts, p.Place(i).Row*b.Cols+p.Place(i).Col)), is)
				proven++
			}
		}
	}
	require.Greater(t, proven, 100)
}

func TestPairInsideAHardRegion(t *testing.T) {
	const side = 61
	b := brute.Lattice(side, 1100, 3)
	b.Cells[31*side+31], b.Cells[31*side+33] = '6', '1'
	require.ErrorIs(t, load(t, b).Analyze(), budget.ErrExceeded)
	s := load(t, b)
	safe, err := s.FindSafe()
	require.NoError(t, err)
	require.Equal(t, position.Place{Row: 30, Col: 33}, s.pos.Place(safe))
}

func TestJointRiskIsNeverRoundedToCertain(t *testing.T) {
	var cells []position.Place
	for col := range 8 {
		cells = append(cells, position.Place{Col: col})
	}
	risk, _, err := load(t, brute.Covered(100, 100, 9992)).Judge(cells)
	require.NoError(t, err)
	require.Greater(t, risk, 0.999)
	require.Less(t, risk, 1.0)
}

func TestPartialCountsLeaveTheOddsAlone(t *testing.T) {
	s := load(t, brute.Parse(3, ".1...1... ........."))
	require.NoError(t, s.Analyze())
	want := slices.Clone(s.Odds().Spots())
	_, err := s.Force(s.pos.Frontier()[:1], false, func(int32, position.Knowledge) {})
	require.NoError(t, err)
	require.NoError(t, s.settleLocally())
	require.Equal(t, want, s.Odds().Spots())
}
