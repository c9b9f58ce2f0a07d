package minesweeper_test

import (
	"context"
	"iter"
	"math/bits"
	"slices"
	"strings"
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
	r, each := ms.Rating{Pos: p.covered[i], Layouts: len(p.layouts)}, 1/float64(len(p.layouts))
	for _, layout := range p.layouts {
		if layout>>i&1 == 1 {
			r.Risk += each
			if slices.ContainsFunc(p.layouts, func(other uint) bool { return p.areTwins(layout, other) }) {
				r.Sunk += each
			}
		}
	}
	for _, part := range p.split(r.Pos, p.layouts) {
		unsafe := uint(1) << i
		for _, layout := range part {
			unsafe |= layout
		}
		if r.Wins += p.wins(part); len(part) == 1 || bits.OnesCount(unsafe) < len(p.covered) {
			r.Progress += each * float64(len(part))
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
		got, least := must(solver.Rate(t.Context(), v, play.covered...)), 1.0
		for i, r := range got {
			want := play.rate(i)
			require.InDeltaSlice(t, []float64{want.Risk, want.Progress}, []float64{r.Risk, r.Progress}, 1e-9,
				"%v\n%v", r.Pos, v)
			require.GreaterOrEqual(t, r.Sunk, 0.0, v)
			require.LessOrEqual(t, r.Sunk, want.Sunk+1e-9, "%+v\n%v", r, v)
			if r.Layouts > 0 || solver.Effort == ms.Strong {
				require.Equal(t, []int{want.Wins, want.Layouts}, []int{r.Wins, r.Layouts}, "%v\n%v", r.Pos, v)
			}
			if least = min(least, want.Risk); r.Sunk > 0 {
				sunk++
			}
		}
		best := must(solver.Rate(t.Context(), v))
		if v.SafeLeft() == 0 {
			require.Empty(t, best)
			return
		}
		hint := must(solver.Hint(t.Context(), v)).Move
		require.Equal(t, ms.Pos{Row: hint.Row, Col: hint.Col}, best[0].Pos)
		require.LessOrEqual(t, len(best), 5)
		require.True(t, slices.ContainsFunc(best, func(r ms.Rating) bool { return r.Risk < least+1e-9 }))
		for _, r := range best {
			own := got[slices.Index(play.covered, r.Pos)]
			require.InDeltaSlice(t, []float64{own.Risk, own.Progress, own.Sunk},
				[]float64{r.Risk, r.Progress, r.Sunk}, 1e-9)
		}
	})
	assert.Positive(t, sunk)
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
	assert.True(t, strings.HasPrefix(ms.Ratings{{}}.Text(nil), "row 0, column 0 is certainly safe"))
}
