package referee

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

// gameOf returns a game that shows b, with mines in the cells for which isMine is true.
func gameOf(b brute.Board, luck fact.Luck, isMine func(n int) bool) Game {
	board := grid.New(b.Rows, b.Cols)
	for n, cell := range b.Cells {
		if isMine(n) {
			board.AddMine(board.Nth(n))
		} else if cell >= brute.Zero {
			board.Cells[board.Nth(n)] |= grid.Open
		}
	}
	return Game{Board: &board, Mines: b.Mines, Luck: luck}
}

func inSet(layout uint64) func(int) bool { return func(n int) bool { return layout>>n&1 == 1 } }

func decide(t *testing.T, r *Referee, g Game, rng *rand.Rand, cells ...int) []int {
	var places []position.Place
	for _, n := range cells {
		places = append(places, position.Place{Row: n / g.Board.Cols, Col: n % g.Board.Cols})
	}
	flips, err := r.Decide(t.Context(), g, places, func() *rand.Rand { return rng })
	require.NoError(t, err)
	return flips
}

// From every layout with one outcome, luck must reach those with the other equally often.
func TestRedrawnLayoutsAreUniform(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		luck  fact.Luck
		board brute.Board
		cells []int
	}{
		{fact.Lucky, brute.Parse(6, ".1.1..1.1..1.1..1.1."), []int{0}},       // regions of one mine or two
		{fact.Lucky, brute.Parse(7, ".1.1..1.1..1.1..1.1...."), []int{21}},   // and an interior
		{fact.Lucky, brute.Parse(5, "....... .2.2.2. ......."), []int{0, 1}}, // one region of many patches
		{fact.Lucky, brute.Parse(3, "......... .1.1..1.. ........."), []int{2}},
		{fact.Strict, brute.Parse(5, "0..1.1..1.1..1.1..."), []int{4}},
		{fact.Strict, brute.Parse(4, "0..... ...2.. ......"), []int{2, 3, 4}},
	} {
		var cells uint64
		for _, n := range c.cells {
			cells |= 1 << n
		}
		seen, from := map[uint64]float64{}, []uint64{}
		for _, layout := range c.board.Layouts() {
			if layout&cells != 0 == (c.luck == fact.Lucky) {
				from = append(from, layout)
			} else {
				seen[layout] = 0
			}
		}
		require.NotEmpty(t, from, "%s", c.board.Cells)
		var r Referee
		kinds, draws := float64(len(seen)), 0.0
		for _, layout := range slices.Repeat(from, 1+(15*len(seen)+4000)/len(from)) {
			for _, n := range decide(t, &r, gameOf(c.board, c.luck, inSet(layout)), rng, c.cells...) {
				layout ^= 1 << n
			}
			seen[layout]++
			draws++
		}
		require.Len(t, seen, int(kinds), "a layout does not fit, or has the wrong outcome")
		chiSquared := 0.0
		for _, n := range seen {
			chiSquared += (n - draws/kinds) * (n - draws/kinds) / (draws / kinds)
		}
		assert.Less(t, chiSquared, kinds+4*math.Sqrt(2*kinds), "%s", c.board.Cells)
	}
}

func TestOtherRegionsMoveOnlyToKeepTheTotal(t *testing.T) {
	// The first region gives up a mine, and just one of the twelve others takes it.
	b, rng := brute.Parse(20, strings.Repeat(".1.1.", 13)), rand.New(rand.NewPCG(1, 1))
	mines := strings.Repeat("*...*", 7) + strings.Repeat("..*..", 6)
	for range 50 {
		g := gameOf(b, fact.Merciful, func(n int) bool { return mines[n] == '*' })
		flips := decide(t, new(Referee), g, rng, 0)
		require.Len(t, flips, 6)
		assert.Equal(t, []int{0, 2, 4}, flips[:3])
		assert.GreaterOrEqual(t, flips[3], 35)
	}
}

// Each of the 1s has a mine above or below, and no choice affects another.
func TestOnlyThePatchOfTheMoveChanges(t *testing.T) {
	row := strings.Repeat("1", 30)
	b, rng := brute.Parse(10, strings.Repeat(".", 30)+" "+row+" "+strings.Repeat(".", 30)), rand.New(rand.NewPCG(1, 1))
	assert.Equal(t, []int{13, 73},
		decide(t, new(Referee), gameOf(b, fact.Lucky, func(n int) bool { return n < 30 && n%3 == 1 }), rng, 13))

	wide := brute.Parse(10, strings.Repeat("..", 20)+" "+strings.Repeat(".1", 19)+".. "+strings.Repeat("..", 20))
	flips := 0
	for range 50 {
		flips += len(
			decide(t, new(Referee), gameOf(wide, fact.Lucky, func(n int) bool { return n < 40 && n%4 == 2 }), rng, 18),
		)
	}
	assert.Less(t, flips, 50*20)
}

func TestGuessInAPositionTooComplexToCountSurvives(t *testing.T) {
	const side = 41
	rng, b, mines := rand.New(rand.NewPCG(1, 1)), brute.Lattice(side, 0, 0), map[int]bool{}
	for n, cell := range b.Cells {
		if cell < brute.Zero && rng.IntN(5) < 2 {
			mines[n], b.Mines = true, b.Mines+1
		}
	}
	var r Referee
	for _, luck := range []fact.Luck{fact.Merciful, fact.Strict} {
		g := gameOf(b, luck, func(n int) bool { return mines[n] })
		cell := (4 + 4*int(luck)) * side // near which no mine is certain
		for !mines[cell] || mines[cell+1] {
			cell++
		}
		assert.Empty(t, decide(t, &r, g, rng, cell+1))
		flips := decide(t, &r, g, rng, cell)
		assert.Contains(t, flips, cell)
		assert.Less(t, len(flips), 100)
		assert.Nil(t, r.logic, "the count's memory is let go")

		after := gameOf(b, luck, func(n int) bool { return mines[n] != slices.Contains(flips, n) })
		assert.Equal(t, b.Mines, after.Board.Layout().Mines)
		for i, cell := range g.Board.Cells {
			if cell&grid.Open != 0 && !g.Board.IsBorder(i) {
				require.Equal(t, cell, after.Board.Cells[i])
			}
		}
	}
}

func TestRefereeFollowsUntilTheGameGoesBack(t *testing.T) {
	g, rng := gameOf(brute.Parse(1, "1.. ..."), fact.Strict, inSet(0b10)), rand.New(rand.NewPCG(1, 1))
	var r Referee
	assert.NotEmpty(t, decide(t, &r, g, rng, 3), "a needless guess is punished")
	for _, n := range []int{2, 3, 5} {
		i := int32(g.Board.Nth(n))
		g.Board.Cells[i] |= grid.Open
		g.Runs = append(g.Runs, grid.Run{Start: i, End: i + 1})
	}
	assert.Empty(t, decide(t, &r, g, rng, 4), "with no safe cell left it is needed")
	r.Forget(3)
	assert.True(t, r.following)
	r.Forget(2)
	assert.False(t, r.following)
}

func TestOnlyAMoveThatCannotHitOrBeCancelledGoesUnjudged(t *testing.T) {
	for _, luck := range []fact.Luck{fact.Merciful, fact.Strict, fact.Lucky} {
		for _, ctx := range []context.Context{context.Background(), t.Context()} {
			var r Referee
			_, err := r.Decide(
				ctx,
				gameOf(brute.Parse(1, "0...."), luck, inSet(0b100)),
				[]position.Place{{Col: 1}},
				nil,
			)
			require.NoError(t, err)
			assert.Equal(t, luck == fact.Strict || ctx == t.Context(), r.following)
		}
	}
}

func TestBuffersInProportionToTheBoardAreKept(t *testing.T) {
	var r Referee
	decide(t, &r, gameOf(brute.Covered(100, 100, 1), fact.Lucky, inSet(1)), nil, 1)
	assert.NotNil(t, r.logic)
}

func TestJudgeFindsTheCellsOfAPastMove(t *testing.T) {
	b := brute.Parse(2, "1.... .....")
	board := gameOf(b, fact.Lucky, func(n int) bool { return n == 6 || n == 9 }).Board
	run := func(n, cells int) grid.Run {
		for i := range cells {
			board.Cells[board.Nth(n+i)] |= grid.Open
		}
		return grid.Run{Start: int32(board.Nth(n)), End: int32(board.Nth(n + cells))}
	}
	var l logic.Solver
	require.NoError(t, logic.Load(t.Context(), &l, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero))
	judged := func(cell int, runs ...grid.Run) string {
		j, err := Judge(&l, board, board.Nth(cell), runs)
		require.NoError(t, cmp.Or(err, Show(&l, board, runs)))
		return fmt.Sprintf("%.2f %v %v", j.Risk, j.Forced, j.Needed)
	}
	assert.Equal(t, "0.67 true true", judged(0, run(5, 1), run(1, 2)), "a chord and its flood")
	assert.Equal(t, "0.00 false false", judged(3, run(3, 1)))
	assert.Equal(t, "1.00 false false", judged(6, run(6, 1)))
}
