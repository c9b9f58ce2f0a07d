package minesweeper_test

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ms "github.com/minesweeper/minesweeper"
)

func clearedByLogic(ctx context.Context, l ms.Layout, first ms.Pos) bool {
	g := must(ms.FromLayout(l))
	return g.Reveal(first.Row, first.Col) == nil && g.At(first.Row, first.Col) == ms.Open0 && clearsByLogic(ctx, g)
}

func clearsByLogic(ctx context.Context, g *ms.Game) bool {
	var solver ms.Solver
	for safe := make([]ms.Pos, 1); len(safe) > 0 && !g.State().Over(); {
		safe = must(solver.Analyze(ctx, g.View())).SafeCells()
		for _, p := range safe {
			_ = g.Reveal(p.Row, p.Col)
		}
	}
	return g.State() == ms.Won
}

func TestNoGuessLayoutsNeedNoGuess(t *testing.T) {
	t.Parallel()
	for seed, c := range [][3]int{
		{1, 1, 0}, {1, 30, 6}, {9, 9, 10}, {9, 9, 65}, {16, 30, 99}, {16, 30, 170}, {16, 30, 240},
		{16, 30, 440}, {60, 60, 900},
	} {
		first := ms.Pos{Row: seed % c[0], Col: seed % c[1]}
		l := must(ms.NoGuessLayout(t.Context(), c[0], c[1], c[2], int64(seed), first))
		assert.Equal(t, c[2], strings.Count(l.String(), "*"))
		assert.True(t, clearedByLogic(t.Context(), l, first), c)
		assert.Equal(t, l, must(ms.NoGuessLayout(t.Context(), c[0], c[1], c[2], int64(seed), first)))
	}
}

func TestDenseNoGuessLayoutsAreNoLump(t *testing.T) {
	l, buried := must(ms.NoGuessLayout(t.Context(), 16, 30, 240, 1, ms.Pos{Row: 3, Col: 3})), 0
	for n := range 16 * 30 {
		if minesAround(l, ms.Pos{Row: n / 30, Col: n % 30}) == 8 {
			buried++
		}
	}
	assert.Less(t, buried, 240/10)
}

func TestAwkwardSizesAreDealt(t *testing.T) {
	t.Parallel()
	for _, c := range [][6]int{
		{9, 9, 35, 4, 4, 300}, {9, 9, 35, 4, 4, 372}, {16, 16, 99, 8, 8, 91}, {16, 16, 99, 8, 8, 137},
		{2, 30, 6, 0, 0, 1}, {2, 300, 60, 1, 100, 1}, {3, 400, 240, 1, 1, 1},
		{3, 15, 24, 0, 0, 1}, {100, 100, 5000, 50, 50, 1},
	} {
		first := ms.Pos{Row: c[3], Col: c[4]}
		l, err := ms.NoGuessLayout(t.Context(), c[0], c[1], c[2], int64(c[5]), first)
		require.NoError(t, err, c)
		assert.Equal(t, c[2], strings.Count(l.String(), "*"), c)
		assert.True(t, clearedByLogic(t.Context(), l, first), c)
		if c[0] > 2 && c[2] != 24 {
			assert.Greater(t, l.Stats().BBBV, c[2]/3, "%v is one lump", c)
		}
	}
}

// solvableLayouts tries every layout of a tiny board.
func solvableLayouts(ctx context.Context, rows, cols, mines int, first ms.Pos) iter.Seq[ms.Layout] {
	return func(yield func(ms.Layout) bool) {
		cells := make([]ms.Cell, rows*cols)
		cells[first.Row*cols+first.Col] = ms.Open0
		e := enumerate(must(ms.NewView(rows, cols, mines, cells)))
		for _, set := range e.layouts {
			var mines []ms.Pos
			for ; set != 0; set &= set - 1 {
				mines = append(mines, e.covered[bits.TrailingZeros(set)])
			}
			if l := must(ms.NewLayout(rows, cols, mines)); clearedByLogic(ctx, l, first) && !yield(l) {
				return
			}
		}
	}
}

func TestTinyBoardsAreDealtIfTheyExist(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{1, 12}, {2, 8}, {3, 5}, {4, 4}} {
		rows, cols := size[0], size[1]
		for _, first := range []ms.Pos{{}, {Row: rows / 2, Col: cols / 2}, {Col: 2}} {
			for mines := range rows * cols {
				exists := false
				for range solvableLayouts(t.Context(), rows, cols, mines, first) {
					exists = true
					break
				}
				l, err := ms.NoGuessLayout(t.Context(), rows, cols, mines, 1, first)
				require.Equal(t, exists, err == nil, "%v with %d mines from %v", size, mines, first)
				if exists {
					require.True(t, clearedByLogic(t.Context(), l, first))
				}
			}
		}
	}
}

func TestNoGuessLayoutsAreUniform(t *testing.T) {
	solvable := map[string]float64{}
	for l := range solvableLayouts(t.Context(), 3, 4, 3, ms.Pos{}) {
		solvable[l.String()] = 0
	}
	const each = 100
	layouts := len(solvable)
	for seed := range int64(each * layouts) {
		solvable[must(ms.NoGuessLayout(t.Context(), 3, 4, 3, seed, ms.Pos{})).String()]++
	}
	require.Len(t, solvable, layouts)
	for text, n := range solvable {
		assert.InDelta(t, each, n, 4*math.Sqrt(each), text)
	}
}

func TestNoGuessRefusals(t *testing.T) {
	for _, c := range []struct {
		rows, cols, mines int
		first             ms.Pos
		want              error
	}{
		{0, 9, 1, ms.Pos{}, ms.ErrInvalidConfig},
		{9, 9, 10, ms.Pos{Row: 9}, ms.ErrOutOfBounds},
		{9, 9, 78, ms.Pos{}, ms.ErrNoLayout},
		{2, 3, 1, ms.Pos{}, ms.ErrNoLayout}, // always a 50/50
	} {
		_, err := ms.NoGuessLayout(t.Context(), c.rows, c.cols, c.mines, 1, c.first)
		require.ErrorIs(t, err, c.want)
	}
}

func TestDealtBoardsHaveTheirDifficulty(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	for seed, c := range [][3]int{
		{9, 9, 10}, {9, 9, 30}, {16, 30, 99}, {16, 30, 170}, {30, 30, 160}, {20, 30, 130},
		{100, 100, 1500},
	} {
		for d := ms.Easy; d <= ms.Evil; d++ {
			g, first := must(ms.New(c[0], c[1], c[2], 0)), ms.Pos{Row: seed, Col: seed}
			require.NoError(t, solver.Deal(t.Context(), g, first, int64(seed), d), "%v %v", c, d)
			assert.Equal(t, c[2], strings.Count(g.Layout().String(), "*"))
			assert.Equal(t, d, must(solver.Walkthrough(t.Context(), g)).Difficulty(), c)
		}
	}
}

func TestEasyBoardTakesAStep(t *testing.T) {
	for seed := range int64(20) {
		g := must(ms.New(5, 5, 1, 0))
		require.NoError(t, new(ms.Solver).Deal(t.Context(), g, ms.Pos{}, seed, ms.Easy))
		assert.Equal(t, ms.Playing, g.State())
	}
}

func TestDealGivesTheNoGuessGameOfItsSeed(t *testing.T) {
	rule := ms.WithWinRule(ms.WinByClearingAndFlagging)
	g := must(ms.Beginner.New(1, rule))
	require.NoError(t, play(t, g, "f45 ?44 f00 f00"))
	require.NoError(t, new(ms.Solver).Deal(t.Context(), g, ms.Pos{Row: 4, Col: 4}, 7, ms.AnyDifficulty))
	assert.Equal(t, must(ms.NoGuessLayout(t.Context(), 9, 9, 10, 7, ms.Pos{Row: 4, Col: 4})), g.Layout())
	want := must(ms.Beginner.New(7, rule, ms.WithNoGuess(ms.AnyDifficulty)))
	require.NoError(t, play(t, want, "f45 ?44 f00 f00 r44"))
	assert.Equal(t, snap(want), snap(g))
	assert.Equal(t, must(want.MarshalBinary()), must(g.MarshalBinary()))
}

func TestDealRefusals(t *testing.T) {
	assert.ErrorContains(t, new(ms.Solver).Deal(t.Context(), drawn("*..."), ms.Pos{}, 1, ms.Evil), "or is not evil")
	for _, c := range []struct {
		board, moves string
		first        ms.Pos
		d            ms.Difficulty
		want         error
	}{
		{"*...", "r00", ms.Pos{Row: 9}, 9, ms.ErrGameOver},
		{"*...", "r01", ms.Pos{Row: 9}, 9, ms.ErrOutOfBounds},
		{"*...", "f00 r01", ms.Pos{}, 9, ms.ErrInvalidMove},
		{"*...", "f00", ms.Pos{}, 9, ms.ErrFlagged},
		{"*...", "", ms.Pos{}, 9, ms.ErrInvalidConfig},
		{"*.. ...", "?00", ms.Pos{}, ms.AnyDifficulty, ms.ErrNoLayout},
		{"*...", "", ms.Pos{}, ms.Evil, ms.ErrNoLayout},
		{"***.", "", ms.Pos{}, ms.AnyDifficulty, ms.ErrNoLayout},
		{"....", "", ms.Pos{}, ms.Easy, ms.ErrNoLayout},
	} {
		g := drawn(c.board)
		require.NoError(t, play(t, g, c.moves))
		was := snap(g)
		require.ErrorIs(t, new(ms.Solver).Deal(t.Context(), g, c.first, 1, c.d), c.want)
		assert.Equal(t, was, snap(g))
	}
}

// dealt returns a no-guess game after its first reveal.
func dealt(ctx context.Context, rows, cols, mines int, seed int64, d ms.Difficulty) *ms.Game {
	g := must(ms.New(rows, cols, mines, 0))
	must(0, new(ms.Solver).Deal(ctx, g, ms.Pos{Row: 3, Col: 3}, seed, d))
	return g
}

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

// TestGoldenNoGuessBoards holds the promise that these boards never change. Never edit the file.
func TestGoldenNoGuessBoards(t *testing.T) {
	cases := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/noguess.txt")))), "\n\n")
	require.Len(t, cases, 12)
	for _, c := range cases {
		header, want, _ := strings.Cut(c, "\n")
		var level ms.Level
		var seed int64
		var first ms.Pos
		must(fmt.Sscanf(header, "level %d seed %d first %d %d", &level, &seed, &first.Row, &first.Col))
		g := must(level.New(seed, ms.WithNoGuess(ms.AnyDifficulty)))
		require.NoError(t, g.Reveal(first.Row, first.Col))
		assert.Equal(t, want, g.Layout().String(), header)
	}
}
