package minesweeper_test

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ms "github.com/minesweeper/minesweeper"
)

func (p perfectPlay) areTwins(a, b uint) bool {
	for i, cell := range p.covered {
		if touching := p.touching(cell); (a|b)>>i&1 == 0 && bits.OnesCount(a&touching) != bits.OnesCount(b&touching) {
			return false
		}
	}
	return a != b
}

// rate rates the ith covered cell by enumeration. Its Sunk is the most that may be claimed.
func (p perfectPlay) rate(i int) ms.Rating {
	cell := p.covered[i]
	r := p.prospects(cell)
	r.Risk = p.riskAt(cell)
	r.Sunk = p.twinnedRisk(cell, false)
	r.Wins = p.winsAfter(cell, p.layouts, 0)
	r.Layouts = len(p.layouts)
	return r
}

// prospects returns the figures of a rating that follow from the cell's number.
func (p perfectPlay) prospects(cell ms.Pos) ms.Rating {
	r := ms.Rating{Pos: cell}
	for number, part := range p.split(cell, p.layouts) {
		chance := float64(len(part)) / float64(len(p.layouts))
		unsafe := uint(1) << slices.Index(p.covered, cell)
		for _, layout := range part {
			unsafe |= layout
		}
		freed := len(p.covered) - bits.OnesCount(unsafe)
		r.Frees += chance * float64(freed)
		if len(part) == 1 || freed > 0 {
			r.Progress += chance
		}
		if number == 0 {
			r.Zero = chance
		}
	}
	return r
}

func TestRatingsEqualEnumeration(t *testing.T) {
	t.Parallel()
	sunk := 0
	rapid.Check(t, func(t *rapid.T) {
		solver, v := anySolver(t), anySmallView(t, false)
		play := newPerfectPlay(v)
		if v.State().Over() || len(play.layouts) > 60 {
			return
		}
		got := must(solver.Rate(t.Context(), v, play.covered...))
		for i, r := range got {
			want := play.rate(i)
			at := fmt.Sprint(r.Pos, "\n", v)
			require.InDelta(t, want.Risk, r.Risk, 1e-9, at)
			require.InDelta(t, want.Progress, r.Progress, 1e-9, at)
			if play.leastRisk() > 0 {
				require.InDelta(t, want.Zero, r.Zero, 1e-9, at)
				require.InDelta(t, want.Frees, r.Frees, 1e-9, at)
			}
			require.GreaterOrEqual(t, r.Sunk, 0.0, at)
			require.LessOrEqual(t, r.Sunk, want.Sunk+1e-9, at)
			if r.FiftyFifty {
				require.LessOrEqual(t, float64(play.wins(play.layouts)), (1-r.Risk)*float64(want.Layouts)+1e-9, at)
			}
			if r.Layouts > 0 || solver.Effort == ms.Strong {
				require.Equal(t, []int{want.Wins, want.Layouts}, []int{r.Wins, r.Layouts}, at)
			}
			if r.Sunk > 0 {
				sunk++
			}
		}
		checkBestRated(t, solver, v, got)
	})
	assert.Positive(t, sunk)
}

// checkBestRated compares the cells that Rate chooses with the ratings of all cells.
func checkBestRated(t *rapid.T, solver *ms.Solver, v ms.View, all ms.Ratings) {
	best := must(solver.Rate(t.Context(), v))
	if v.SafeLeft() == 0 {
		require.Empty(t, best)
		return
	}
	require.Equal(t, cellOf(must(solver.Hint(t.Context(), v)).Move), best[0].Pos)
	require.LessOrEqual(t, len(best), 5)
	byRisk := func(a, b ms.Rating) int { return cmp.Compare(a.Risk, b.Risk) }
	require.InDelta(t, slices.MinFunc(all, byRisk).Risk, slices.MinFunc(best, byRisk).Risk, 1e-9)
	for _, r := range all {
		if i := slices.IndexFunc(best, func(b ms.Rating) bool { return b.Pos == r.Pos }); i >= 0 {
			require.InDelta(t, r.Progress, best[i].Progress, 1e-9)
			require.InDelta(t, r.Sunk, best[i].Sunk, 1e-9)
		} else if len(best) == 5 {
			require.LessOrEqual(t, r.Wins, best[3].Wins, "a better rival is left out: %v\n%v", r.Pos, v)
		}
	}
}

func TestSunkRisk(t *testing.T) {
	for _, c := range []struct {
		name, view string
		sunk       float64
	}{
		{"a pair", "2x2x1 .. 11", 0.5},
		{"a chain", "7x1x2 .1.1.1.", 0.5},
		{"a pair that a safe cell will decide", "3x3x1 .10 .10 ...", 0},
		{"a chain that a safe cell will decide", "9x1x2 .1.1.1..0", 0},
		{"two pairs and a block, which overlap", "2x2x2 .. ..", 0.5},
		{"a block, and a pair whose watchers are mines", "2x2x1 .. ..", 0.25},
	} {
		r := must(new(ms.Solver).Rate(t.Context(), view(c.view), ms.Pos{}))
		assert.InDelta(t, c.sunk, r[0].Sunk, 1e-9, c.name)
	}
}

func TestProgressByTheCountAlone(t *testing.T) {
	r := must(new(ms.Solver).Rate(t.Context(), view("8x1x2 .1.1...."), ms.Pos{Col: 6}))
	assert.InDelta(t, 0.75, r[0].Progress, 1e-9, "a 1 there leaves a single mine for the far end")
}

// The lens through which a cell is rated must see what the count of the whole board sees.
func TestProgressOnRealBoards(t *testing.T) {
	t.Parallel()
	solver := ms.Solver{Effort: ms.Fast}
	for v := range guessViews(t.Context(), 12) {
		all := cellsOf(v)
		for _, r := range must(solver.Rate(t.Context(), v)) {
			helps, hinders := false, false
			for number := range ms.Cell(9) {
				all[r.Pos.Row*v.Cols()+r.Pos.Col] = ms.Open0 + number
				after := must(ms.NewView(v.Rows(), v.Cols(), v.Mines(), all))
				if a, err := solver.Analyze(t.Context(), after); err == nil {
					ok := len(a.SafeCells()) > 0 || after.SafeLeft() == 0
					helps, hinders = helps || ok, hinders || !ok
				}
			}
			all[r.Pos.Row*v.Cols()+r.Pos.Col] = ms.Hidden
			require.Equal(t, []bool{helps, hinders}, []bool{r.Progress > 0, r.Progress < 1-r.Risk}, "%+v\n%v", r, v)
		}
	}
}

// guessViews yields the positions of so many expert games in which no cell is safe.
func guessViews(ctx context.Context, games int64) iter.Seq[ms.View] {
	solver := ms.Solver{Effort: ms.Fast}
	return func(yield func(ms.View) bool) {
		for seed := range games {
			g := must(ms.Expert.New(seed))
			must(0, solver.Play(ctx, g))
			for g.Undo(); g.State() == ms.Playing; g.Undo() {
				if v := g.View(); len(must(solver.Analyze(ctx, v)).SafeCells()) == 0 && !yield(v) {
					return
				}
			}
		}
	}
}

// pairsView is a row of so many 50/50s, which share no number.
func pairsView(pairs int) (v ms.View, cells []ms.Pos) {
	all := slices.Repeat([]ms.Cell{ms.Hidden, ms.Open1, ms.Hidden, ms.Hidden}, pairs)
	for col := 0; col < len(all); col += 2 {
		cells = append(cells, ms.Pos{Col: col})
	}
	return must(ms.NewView(1, len(all), pairs*3/2, all)), cells
}

func TestRatingManyCells(t *testing.T) {
	var solver ms.Solver
	v, cells := pairsView(20_000) // if each cell cost a count of the board, that would pass the budget
	assert.Len(t, must(solver.Rate(t.Context(), v, cells...)), len(cells))
	_, err := solver.Rate(&fuse{t.Context(), 100}, v, cells...)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestRateRefusals(t *testing.T) {
	rate := func(v ms.View, cells ...ms.Pos) error {
		_, err := new(ms.Solver).Rate(t.Context(), v, cells...)
		return err
	}
	assert.ErrorIs(t, rate(view("3x1x1 .1."), ms.Pos{}, ms.Pos{Col: 1}), ms.ErrRevealed)
	assert.ErrorIs(t, rate(view("3x1x1 .1."), ms.Pos{Row: -1}), ms.ErrOutOfBounds)
	assert.ErrorIs(t, rate(view("3x1x2 .1.")), ms.ErrContradiction)
	assert.ErrorIs(t, rate(view("3x1x1 X1.")), ms.ErrGameOver)
	assert.ErrorIs(t, rate(belowLattice(". . 11")), ms.ErrTooComplex)
	assert.Contains(t, ms.Ratings{{}}.Text(nil), "row 0, column 0 is safe")
}
