package minesweeper_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ms "github.com/minesweeper/minesweeper"
)

func TestSamplesAreUniform(t *testing.T) {
	t.Parallel()
	const each = 40
	var solver ms.Solver
	rng := rand.New(rand.NewPCG(3, 3))
	views := []ms.View{view("20x1x7 .1.1..1.1...1.1..1..")} // regions that compete for the mines
	for range 200 {
		views = append(views, smallGame(rng).View())
	}
	var chiSquare, freedom float64
	for seed, v := range views {
		e, drawn := enumerate(v), map[uint]float64{}
		for _, l := range must(solver.Sample(t.Context(), v, int64(seed), each*len(e.layouts))) {
			var set uint
			for i, p := range e.covered {
				if l.IsMine(p.Row, p.Col) {
					set |= 1 << i
				}
			}
			drawn[set]++
		}
		require.Len(t, drawn, len(e.layouts))
		for _, layout := range e.layouts {
			require.InDelta(t, each, drawn[layout], 5*math.Sqrt(each), "%v", v)
			chiSquare += (drawn[layout] - each) * (drawn[layout] - each) / each
		}
		freedom += float64(len(e.layouts) - 1)
	}
	assert.InDelta(t, freedom, chiSquare, 4*math.Sqrt(2*freedom))
}

func TestSamplesBeyondFloat64(t *testing.T) {
	v := view(fmt.Sprintf("%dx1x%d %s", 1500*5, 2250, strings.Repeat(".1.1.", 1500))) // half the pieces have one mine
	var solver ms.Solver
	layouts, first := must(solver.Sample(t.Context(), v, 1, 400)), 0
	for _, l := range layouts {
		must(ms.FromView(v, l))
		require.Equal(t, 2250, strings.Count(l.String(), "*"))
		if l.IsMine(0, 2) {
			first++
		}
	}
	assert.InDelta(t, 200, first, 40)
	assert.Equal(t, layouts[:3], must(new(ms.Solver).Sample(t.Context(), v, 1, 3)))
	assert.NotEqual(t, layouts[:3], must(solver.Sample(t.Context(), v, 2, 3)))
}

func TestSampleRefusals(t *testing.T) {
	var solver ms.Solver
	small, large := view("3x1x1 .1."), must(ms.New(100, 100, 10, 1)).View()
	refusal := func(_ []ms.Layout, err error) error { return err }
	for _, c := range [][2]error{
		{ms.ErrInvalidConfig, refusal(solver.Sample(t.Context(), small, 1, -1))},
		{ms.ErrInvalidConfig, refusal(solver.Sample(t.Context(), small, 1, 1_000_001))},
		{ms.ErrInvalidConfig, refusal(solver.Sample(t.Context(), large, 1, 100_001))},
		{ms.ErrInvalidConfig, refusal(solver.Sample(t.Context(), ms.View{}, 1, 1))},
		{ms.ErrContradiction, refusal(solver.Sample(t.Context(), view("3x1x2 .1."), 1, 0))},
		{ms.ErrTooComplex, refusal(solver.Sample(t.Context(), lattice(61).View(), 1, 1))},
	} {
		assert.ErrorIs(t, c[1], c[0])
	}
	assert.ErrorIs(t, refusal(solver.Sample(&fuse{t.Context(), 20}, large, 1, 100_000)), context.Canceled)
}

func TestGameFromAViewPlaysOnAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		played := anyPosition(t)
		if played.State().Over() {
			_, err := ms.FromView(played.View(), played.Layout())
			require.ErrorIs(t, err, ms.ErrGameOver)
			played.Undo()
		}
		rule, start := ms.WithWinRule(played.WinRule()), played.View()
		g := must(ms.FromLayout(played.Layout(), rule))
		for _, m := range played.Moves() {
			require.NoError(t, g.Apply(m))
		}
		resumed := must(ms.FromView(start, g.Layout(), rule))
		require.Empty(t, resumed.Moves())
		require.Empty(t, collect(t, resumed.Changed()))
		for range 15 {
			m := anyMove(t, g)
			require.Equal(t, m.on(g), m.on(resumed))
			require.Equal(t, fmt.Sprint(g, g.State(), g.MinesLeft(), g.SafeLeft()), fmt.Sprint(resumed, resumed.State(), resumed.MinesLeft(), resumed.SafeLeft()))
		}
		var loaded ms.Game
		require.NoError(t, loaded.UnmarshalBinary(must(resumed.MarshalBinary())))
		requireSameFuture(t, resumed, &loaded)
		for ok := true; ok; {
			_, ok = loaded.Undo()
		}
		require.Equal(t, start, loaded.View())
		loaded.Reset(1)
		require.EqualValues(t, 1, must(loaded.MarshalBinary())[4], "the format version")
	})
}

func TestFromView(t *testing.T) {
	assert.Equal(t, ms.Won, must(ms.FromView(view("3x1x1 .10"), drawn("*..").Layout())).State())
	for text, want := range map[string]string{"4x1x1 .1..": "1×4", "3x1x2 .1.": "2 mines", "3x1x1 0..": "column 0 shows 0", "3x1x1 ..1": "column 2 shows 1"} {
		_, err := ms.FromView(view(text), drawn("*..").Layout())
		require.ErrorIs(t, err, ms.ErrContradiction)
		assert.ErrorContains(t, err, want)
	}
	_, err := ms.FromView(view("3x1x1 .1."), drawn("*..").Layout(), ms.WithStart(ms.SafeStart))
	require.ErrorIs(t, err, ms.ErrInvalidConfig)
	_, err = ms.FromView(ms.View{}, ms.Layout{})
	require.ErrorIs(t, err, ms.ErrInvalidConfig)

	g := must(ms.FromView(view("6x1x1 ....F?"), drawn("*.....").Layout()))
	require.NoError(t, new(ms.Solver).Deal(t.Context(), g, ms.Pos{}, 1, ms.AnyDifficulty))
	assert.Equal(t, "[{flag 0 4} {question 0 5} {reveal 0 0}]", fmt.Sprint(g.Moves()))
	assert.EqualValues(t, 1, must(g.MarshalBinary())[4], "the format version")
}

// judge returns the risk of a move in a small view, and whether no cell was safe.
func judge(v ms.View, m ms.Move) (risk float64, forced bool) {
	e, at := enumerate(v), ms.Pos{Row: m.Row, Col: m.Col}
	var opened, everMined uint
	for i, p := range e.covered {
		if p == at || m.Action == ms.ActionChord && e.touching(at)>>i&1 != 0 && v.At(p.Row, p.Col) != ms.Flagged {
			opened |= 1 << i
		}
	}
	for _, layout := range e.layouts {
		risk, everMined = risk+float64(min(layout&opened, 1)), everMined|layout
	}
	return risk / float64(len(e.layouts)), everMined == 1<<len(e.covered)-1
}

func TestReviewEqualsEnumeration(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	rng, kinds := rand.New(rand.NewPCG(4, 4)), map[string]int{}
	for range 1500 {
		start := smallGame(rng)
		g, want := must(ms.FromView(start.View(), start.Layout())), []ms.Guess{}
		for range 40 {
			v, m := g.View(), ms.Move{Action: ms.Action(1 + rng.IntN(3)), Row: rng.IntN(g.Rows()), Col: rng.IntN(g.Cols())}
			if g.Apply(m) != nil || m.Action == ms.ActionFlag {
				continue
			}
			if risk, forced := judge(v, m); risk > 0 {
				want = append(want, ms.Guess{Index: len(g.Moves()) - 1, Move: m, Risk: risk, Forced: forced})
				kinds[fmt.Sprint(m.Action, forced, risk == 1)]++
			}
		}
		was, got := snap(g), must(solver.Review(t.Context(), g))
		require.Equal(t, was, snap(g))
		for i := range min(len(got), len(want)) {
			if math.Abs(got[i].Risk-want[i].Risk) < 1e-12 && want[i].Risk < 1 {
				got[i].Risk = want[i].Risk
			}
		}
		require.Equal(t, want, got)
	}
	assert.Len(t, kinds, 8, "reveals and chords, forced or not, certain or not")
}

func TestBotMakesOnlyForcedGuesses(t *testing.T) {
	solver := ms.Solver{Effort: ms.Fast}
	for seed := range int64(50) {
		g := must(ms.Expert.New(seed))
		require.NoError(t, solver.Play(t.Context(), g))
		guesses := must(solver.Review(t.Context(), g))
		assert.False(t, slices.ContainsFunc(guesses, func(guess ms.Guess) bool { return !guess.Forced || guess.Index == 0 }))
		assert.True(t, g.State() == ms.Won || guesses[len(guesses)-1].Index == len(g.Moves())-1)
	}
	_, err := solver.Review(t.Context(), new(ms.Game))
	require.ErrorIs(t, err, ms.ErrInvalidConfig)
	assert.Empty(t, must(solver.Review(t.Context(), must(ms.FromView(view("3x1x1 .10"), drawn("*..").Layout())))))
}

func TestSolvedBBBV(t *testing.T) {
	for moves, want := range map[string]int{"f00": 0, "r02": 0, "r00": 1, "r04": 1, "f13 r04": 0, "r04 r00 r10 r01": 3, "r04 r00 r10 r21": 4} {
		g := drawn(".*... .*... *....")
		require.NoError(t, play(t, g, moves))
		assert.Equal(t, want, g.SolvedBBBV(), moves)
	}
	g := drawn("*..*.", ms.WithWinRule(ms.WinByClearingOrFlagging))
	require.NoError(t, play(t, g, "r01 f00 f03"))
	assert.Equal(t, g.Layout().Stats().BBBV, g.SolvedBBBV())
	assert.Zero(t, new(ms.Game).SolvedBBBV())
}

func TestReviewOfAHardPosition(t *testing.T) {
	hard := lattice(61)
	g := must(ms.FromView(hard.View(), hard.Layout()))
	require.NoError(t, g.Reveal(30, 30))
	_, err := new(ms.Solver).Review(t.Context(), g)
	require.ErrorIs(t, err, ms.ErrTooComplex)
}

func TestReviewIsCancelledAmongMarks(t *testing.T) {
	g := drawn("*.")
	for range 100_000 {
		require.NoError(t, g.ToggleFlag(0, 0))
	}
	_, err := new(ms.Solver).Review(&fuse{t.Context(), 5}, g)
	require.ErrorIs(t, err, context.Canceled)
}
