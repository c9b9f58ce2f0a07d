package minesweeper_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ms "github.com/minesweeper/minesweeper"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

// perfectPlay tries every line of play, with no shortcut but a memo.
type perfectPlay struct {
	enumeration
	memo map[string]int
}

func newPerfectPlay(v ms.View) perfectPlay { return perfectPlay{enumerate(v), map[string]int{}} }

// wins returns how many of the layouts the best line wins.
func (p perfectPlay) wins(layouts []uint) int {
	key := fmt.Sprint(layouts)
	if len(layouts) == 1 {
		return 1
	} else if _, known := p.memo[key]; !known {
		for _, cell := range p.covered {
			p.memo[key] = max(p.memo[key], p.winsAfter(cell, layouts, len(layouts)))
		}
	}
	return p.memo[key]
}

// winsAfter is wins for lines that open a given cell first. To end the
// recursion, an outcome that leaves as many layouts as useless scores nothing.
func (p perfectPlay) winsAfter(cell ms.Pos, layouts []uint, useless int) (wins int) {
	for _, rest := range p.split(cell, layouts) {
		if len(rest) != useless {
			wins += p.wins(rest)
		}
	}
	return wins
}

// split sorts the layouts in which a cell is safe by the number that it shows.
func (p perfectPlay) split(cell ms.Pos, layouts []uint) map[int][]uint {
	byNumber, touching := map[int][]uint{}, p.touching(cell)
	for _, layout := range layouts {
		if layout>>slices.Index(p.covered, cell)&1 == 0 {
			number := bits.OnesCount(layout & touching)
			byNumber[number] = append(byNumber[number], layout)
		}
	}
	return byNumber
}

func (p perfectPlay) winsOf(m ms.Move) int {
	return p.winsAfter(ms.Pos{Row: m.Row, Col: m.Col}, p.layouts, 0)
}

func TestSafestCellIsNotAlwaysBest(t *testing.T) {
	var solver ms.Solver
	for _, text := range []string{
		"5x4x5 2.... ..... 12221 00000", // a risk of 50% wins 3 layouts of 6; one of 33% wins 2
		"5x4x6 1.11. 1.23. 23... .....", // 29% wins 8 of 14; 14% wins 6
		"5x4x5 1.100 2.211 ..2.. .....", // 50% wins 6 of 14; 14% wins 5
		"4x4x6 3.3. .... 3... ....",     // 33% wins 20 of 36; 25% wins 19
		"5x4x6 0001. 1223. ..... .....", // 50% wins 12 of 40; 40% wins 10
	} {
		v := view(text)
		play, a, h := newPerfectPlay(v), must(solver.Analyze(t.Context(), v)), must(solver.Hint(t.Context(), v))
		best, least := play.wins(play.layouts), 1.0
		assert.Equal(t, best, play.winsOf(h.Move), text)
		for _, p := range play.covered {
			least = min(least, a.Probability(p.Row, p.Col))
		}
		for _, p := range play.covered {
			if a.Probability(p.Row, p.Col) < least+1e-9 {
				assert.Less(t, play.winsOf(ms.Move{Row: p.Row, Col: p.Col}), best, text)
			}
		}
	}
}

// These have more layouts than Fast searches.
func TestStrongSeesFurtherThanFast(t *testing.T) {
	strong, fast := 0, 0
	for _, text := range []string{
		"4x4x6 2... .... .4.2 ....",
		"4x4x5 .... .... .... .221",
		"4x4x5 ...1 2... .... .2..",
	} {
		v := view(text)
		play := newPerfectPlay(v)
		wins := play.winsOf(must((&ms.Solver{Effort: ms.Strong}).Hint(t.Context(), v)).Move)
		assert.Equal(t, play.wins(play.layouts), wins, text)
		strong += wins
		fast += play.winsOf(must((&ms.Solver{Effort: ms.Fast}).Hint(t.Context(), v)).Move)
	}
	assert.Less(t, fast, strong)
}

func TestHintIsPerfectOnSmallBoards(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	rapid.Check(t, func(t *rapid.T) {
		v := anySmallView(t, false)
		if play := newPerfectPlay(v); !v.State().Over() && v.SafeLeft() > 0 && len(play.layouts) <= 60 {
			require.Equal(t, play.wins(play.layouts), play.winsOf(must(solver.Hint(t.Context(), v)).Move))
		}
	})
}

// winsOfHints returns how many of the layouts are won by following the hints from v.
func (p perfectPlay) winsOfHints(ctx context.Context, solver *ms.Solver, v ms.View, layouts []uint) (wins int) {
	if len(layouts) == 1 {
		return 1
	}
	m := must(solver.Hint(ctx, v)).Move
	cell, cells := ms.Pos{Row: m.Row, Col: m.Col}, cellsOf(v)
	for number, rest := range p.split(cell, layouts) {
		cells[m.Row*v.Cols()+m.Col] = ms.Open0 + ms.Cell(number)
		wins += p.winsOfHints(ctx, solver, must(ms.NewView(v.Rows(), v.Cols(), v.Mines(), cells)), rest)
	}
	return wins
}

// In the first two, a 50/50 is not the guess to make. That is rare, so this takes many more positions.
func TestHintsWinAsOftenAsPerfectPlay(t *testing.T) {
	t.Parallel()
	views := []ms.View{view("4x4x6 ...2 .... .421 .200"), view("4x3x5 ...1 .... 1.2.")}
	for rng := rand.New(rand.NewPCG(1, 1)); len(views) < 3000; {
		b := brute.Random(rng, 3+rng.IntN(2), 4, 3+rng.IntN(4), 4+rng.IntN(2))
		if len(b.Layouts()) <= 20 {
			views = append(views, viewOf(b))
		}
	}
	solvers := []ms.Solver{{Effort: ms.Strong}, {Effort: ms.Fast}}
	for _, v := range views {
		play := newPerfectPlay(v)
		for i := range solvers {
			require.Equal(t, play.wins(play.layouts), play.winsOfHints(t.Context(), &solvers[i], v, play.layouts),
				"%v", v)
		}
	}
}

// There are far too many layouts to search here, but the pair in the top left
// corner can never be told apart. It is the riskiest guess, and comes first.
func TestUnavoidableFiftyFiftyComesFirst(t *testing.T) {
	rest := strings.Repeat(".", 27)
	v := view(fmt.Sprintf("30x3x18 ...%s 14.%[1]s 02.%[1]s", rest))
	for _, effort := range []ms.Effort{ms.Fast, ms.Strong} {
		h := must((&ms.Solver{Effort: effort}).Hint(t.Context(), v))
		assert.Zero(t, h.Move.Row)
		assert.InDelta(t, 0.5, h.Risk, 1e-12)
	}
}

// The floor is three standard errors below the true rate: it catches a broken bot, not a weaker one.
func TestWinRate(t *testing.T) {
	if testing.Short() {
		t.Skip("many games")
	}
	t.Parallel()
	const games, floor = 4000, 3050
	for _, effort := range []ms.Effort{ms.Fast, ms.Strong} {
		g, solver, won := must(ms.Intermediate.New(0)), ms.Solver{Effort: effort}, 0
		for seed := range int64(games) {
			g.Reset(seed)
			require.NoError(t, solver.Play(t.Context(), g))
			if g.State() == ms.Won {
				won++
			}
		}
		assert.Greater(t, won, floor, effort)
	}
}

func TestHintsAndMarks(t *testing.T) {
	for text, want := range map[string]string{
		"5x1x1 F1.1?": `{"move":{"action":"reveal","row":0,"col":4},"risk":0,"exact":true}`,
		"5x1x2 ?1F1.": `{"move":{"action":"unmark","row":0,"col":2},"risk":0,"exact":true}`,
		"3x1x2 F2?":   `{"move":{"action":"flag","row":0,"col":2},"risk":0,"exact":true}`,
	} {
		assert.JSONEq(t, want, string(must(json.Marshal(must(new(ms.Solver).Hint(t.Context(), view(text)))))), text)
	}
}

func anySolver(t *rapid.T) *ms.Solver {
	return &ms.Solver{Effort: ms.Effort(rapid.IntRange(0, 1).Draw(t, "effort"))}
}

func anySmallPosition(t *rapid.T) *ms.Game {
	return playSome(t, anyGameOfSize(t, rapid.IntRange(1, 5).Draw(t, "rows"), rapid.IntRange(1, 8).Draw(t, "cols")))
}

func TestHintsFinishAnyGame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g, solver := anySmallPosition(t), anySolver(t)
		for moves := 0; !g.State().Over(); moves++ {
			require.Less(t, moves, 2*g.Rows()*g.Cols()+1)
			h := must(solver.Hint(t.Context(), g.View()))
			require.NoError(t, g.Apply(h.Move))
			if h.Risk == 0 {
				require.NotEqual(t, ms.Lost, g.State())
			}
		}
	})
}

func TestPlayFinishesAnyGame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g, solver := anySmallPosition(t), anySolver(t)
		if !g.State().Over() {
			require.NoError(t, solver.Play(t.Context(), g))
		}
		require.ErrorIs(t, solver.Play(t.Context(), g), ms.ErrGameOver)
	})
}

// Play is incremental and its solver well used, and neither may show.
func TestPlayGuessesAsAFreshHintWould(t *testing.T) {
	t.Parallel()
	for _, effort := range []ms.Effort{ms.Fast, ms.Strong} {
		solver := ms.Solver{Effort: effort}
		for seed := range int64(10) {
			g := must(ms.Expert.New(seed))
			require.NoError(t, solver.Play(t.Context(), g))
			for m, ok := g.Undo(); ok; m, ok = g.Undo() {
				if must(solver.Analyze(t.Context(), g.View())).Probability(m.Row, m.Col) > 0 {
					require.Equal(t, m, must((&ms.Solver{Effort: effort}).Hint(t.Context(), g.View())).Move, "%v", g)
				}
			}
		}
	}
}

func TestPlayOpensWhereItShould(t *testing.T) {
	for start, want := range map[ms.Start]int{ms.SafeStart: 0, ms.OpeningStart: 3, ms.UnprotectedStart: 0} {
		g := must(ms.Expert.New(1, ms.WithStart(start)))
		hint := must(new(ms.Solver).Hint(t.Context(), g.View()))
		require.NoError(t, new(ms.Solver).Play(t.Context(), g))
		assert.Equal(t, ms.Move{Action: ms.ActionReveal, Row: want, Col: want}, g.Moves()[0])
		assert.Equal(
			t,
			ms.Hint{
				Move:  g.Moves()[0],
				Risk:  map[ms.Start]float64{ms.UnprotectedStart: 99.0 / 480}[start],
				Exact: true,
			},
			hint,
		)
	}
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
	for i := range 1500 {
		start := smallGame(rng)
		g, want := must(ms.FromView(start.View(), start.Layout(), ms.WithLuck(ms.Luck(i%4)))), []ms.Guess{}
		for range 40 {
			v, m := g.View(), ms.Move{
				Action: ms.Action(1 + rng.IntN(3)),
				Row:    rng.IntN(g.Rows()),
				Col:    rng.IntN(g.Cols()),
			}
			if g.Apply(m) != nil || m.Action == ms.ActionFlag {
				continue
			}
			if risk, forced := judge(v, m); risk > 0 {
				e := enumerate(v)
				_, needed := e.judge(v, e.opens(v, m))
				want = append(
					want,
					ms.Guess{
						Index:  len(g.Moves()) - 1,
						Move:   m,
						Risk:   risk,
						Forced: forced,
						Needed: needed,
						Fate:   g.Fate(),
					},
				)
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
		for _, guess := range guesses {
			assert.True(t, guess.Forced)
			assert.Positive(t, guess.Index)
		}
		if g.State() == ms.Lost {
			assert.Equal(t, len(g.Moves())-1, guesses[len(guesses)-1].Index)
		}
	}
	_, err := solver.Review(t.Context(), new(ms.Game))
	require.ErrorIs(t, err, ms.ErrInvalidConfig)
	assert.Empty(t, must(solver.Review(t.Context(), must(ms.FromView(view("3x1x1 .10"), drawn("*..").Layout())))))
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

func TestOpeningDependsOnSizeAndDensity(t *testing.T) {
	for size, want := range map[[3]int]ms.Pos{
		{2, 9, 1}:    {Row: 0, Col: 2},
		{20, 4, 8}:   {Row: 2, Col: 0},
		{4, 8, 8}:    {Row: 1, Col: 3},
		{5, 5, 15}:   {Row: 2, Col: 2},
		{16, 16, 40}: {Row: 2, Col: 2},
		{16, 30, 99}: {Row: 3, Col: 3},
	} {
		g := must(ms.New(size[0], size[1], size[2], 1, ms.WithStart(ms.OpeningStart)))
		assert.Equal(t, want, cellOf(must(new(ms.Solver).Hint(t.Context(), g.View())).Move), size)
	}
}
