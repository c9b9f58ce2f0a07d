package minesweeper_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ms "github.com/minesweeper/minesweeper"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/testutil/arguetest"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

func cellOf(m ms.Move) ms.Pos { return ms.Pos{Row: m.Row, Col: m.Col} }

// verdictOn judges the ith covered cell by enumeration.
func (p perfectPlay) verdictOn(v ms.View, i int) ms.Verdict {
	_, needed := p.judge(v, 1<<i)
	switch risk := p.riskAt(p.covered[i]); {
	case risk == 0:
		return ms.CertainlySafe
	case risk == 1:
		return ms.CertainlyMine
	case !needed:
		return ms.NeedlessGuess
	case slices.ContainsFunc(p.covered, func(q ms.Pos) bool { return p.riskAt(q) == 0 }):
		return ms.WalledInGuess
	case p.winsAfter(p.covered[i], p.layouts, 0) == p.wins(p.layouts):
		return ms.BestGuess
	}
	return ms.WorseGuess
}

func TestVerdictsEqualEnumeration(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	rapid.Check(t, func(t *rapid.T) {
		v := anySmallView(t, false)
		play := newPerfectPlay(v)
		if v.State().Over() || len(play.layouts) > 60 {
			return
		}
		hint := must(solver.Advise(t.Context(), v))
		require.Equal(t, hint.Pos, cellOf(hint.Move))
		require.Equal(t, play.verdictOn(v, slices.Index(play.covered, hint.Pos)), hint.Verdict, v)
		for i, p := range play.covered {
			a := must(solver.AdviseOn(t.Context(), v, p.Row, p.Col))
			require.Equal(t, play.verdictOn(v, i), a.Verdict, "%v in\n%v", p, v)
			require.InDelta(t, play.riskAt(p), a.Risk, 1e-9)
			require.Equal(t, a.Risk == 0 || a.Risk == 1, len(a.Proof) > 0)
			if a.Verdict == ms.CertainlySafe || a.Verdict == ms.BestGuess {
				require.Equal(t, p, cellOf(a.Move))
			} else {
				require.Equal(t, hint.Move, a.Move)
			}
			if a.Verdict == ms.CertainlySafe && v.At(p.Row, p.Col) == ms.Flagged {
				require.Equal(t, ms.ActionUnmark, hint.Move.Action, "a wrong flag comes first")
			}

			var read ms.Advice
			data := must(json.Marshal(a))
			require.NotContains(t, string(data), "null")
			require.NoError(t, json.Unmarshal(data, &read))
			require.Equal(t, a, read)
		}
	})
}

// Fast searches no more than 100 layouts, so on these boards both the wins and the lookahead decide.
func TestAdviceSaysOnlyWhatIsSo(t *testing.T) {
	t.Parallel()
	solver := ms.Solver{Effort: ms.Fast}
	rng := rand.New(rand.NewPCG(1, 1))
	made := map[string]int{}
	for range 5000 {
		rows := 2 + rng.IntN(3)
		v := viewOf(brute.Random(rng, rows, 18/rows, 3+rng.IntN(5), 1+rng.IntN(6)))
		if rng.IntN(3) == 0 {
			v = withFlagAndLuck(v, rng)
		}
		play := newPerfectPlay(v)
		n := len(play.layouts)
		if isTooSlow := (25 < n && n <= 100) || n > 600; isTooSlow || v.State() != ms.Playing {
			continue
		}
		p := play.covered[rng.IntN(len(play.covered))]
		hint := must(solver.Advise(t.Context(), v))
		answer := must(solver.AdviseOn(t.Context(), v, p.Row, p.Col))
		checkClaims(t, told{perfectPlay: play, view: v, advice: hint, hint: hint.Pos}, made)
		checkClaims(t, told{perfectPlay: play, view: v, advice: answer, hint: hint.Pos}, made)
	}
	v := view("3x1x2 F2.") // only mines are left
	checkClaims(t, told{perfectPlay: newPerfectPlay(v), view: v, advice: must(solver.Advise(t.Context(), v))}, made)
	for claim := range adviceClaims {
		assert.Positive(t, made[claim], "no text says %q", claim)
	}
}

// withFlagAndLuck gives a view a random rule of luck, and a flag if a random cell is covered.
func withFlagAndLuck(v ms.View, rng *rand.Rand) ms.View {
	layouts := must(new(ms.Solver).Sample(context.Background(), v, 1, 1))
	g := must(ms.FromView(v, layouts[0], ms.WithLuck(ms.Luck(rng.IntN(4)))))
	if g.State().Over() {
		return v
	}
	_ = g.ToggleFlag(rng.IntN(v.Rows()), rng.IntN(v.Cols()))
	return g.View()
}

// What the advice promises under luck happens, wherever the mines lie.
func TestAdviceUnderLuckComesTrue(t *testing.T) {
	t.Parallel()
	solver, rng, promises := ms.Solver{Effort: ms.Fast}, rand.New(rand.NewPCG(2, 2)), 0
	for range 1000 {
		g := must(ms.New(3, 6, 4, rng.Int64(), ms.WithLuck(ms.Luck(1+rng.IntN(3))), ms.WithStart(ms.UnprotectedStart)))
		for !g.State().Over() {
			row, col := rng.IntN(3), rng.IntN(6)
			if !g.At(row, col).Covered() {
				continue
			}
			a := must(solver.AdviseOn(t.Context(), g.View(), row, col))
			require.False(t, a.ByLuck && g.State() == ms.Ready, "luck leaves the first reveal alone")
			require.NoError(t, g.Reveal(row, col))
			if a.ByLuck {
				promises++
				require.Equal(t, strings.Contains(a.Text(nil), "always hits"), g.State() == ms.Lost, a.Text(nil))
			}
		}
	}
	assert.Greater(t, promises, 500)
}

func TestViewKeepsItsLuckInJSON(t *testing.T) {
	data := must(json.Marshal(must(ms.New(1, 2, 1, 1, ms.WithLuck(ms.Strict))).View()))
	assert.Contains(t, string(data), `"luck":"strict"`)
	var v ms.View
	require.NoError(t, json.Unmarshal(data, &v))
	assert.Equal(t, ms.Strict, v.Luck())
	assert.ErrorIs(t, json.Unmarshal(bytes.Replace(data, []byte(`"strict"`), []byte(`4`), 1), &v), ms.ErrFormat)
}

// trueStep gives some clues the verdict that they force, and any numbers to show.
func trueStep(t *rapid.T, s fact.Step) (step ms.Step) {
	s.Safe, s.Mines = arguetest.Forced(s).Verdict()
	require.NoError(t, json.Unmarshal(must(json.Marshal(s)), &step))
	for i := range step.Clues {
		step.Clues[i].Shows = rapid.IntRange(-1, 9).Draw(t, "shows")
	}
	return step
}

func TestNoAdviceMakesItsWordsPanic(t *testing.T) {
	t.Parallel()
	small := rapid.IntRange(-1, 3)
	pos := rapid.Custom(func(t *rapid.T) ms.Pos {
		return ms.Pos{Row: small.Draw(t, "row") / 2, Col: small.Draw(t, "col")}
	})
	cells := rapid.SliceOfN(pos, 0, 4)
	clue := rapid.Custom(func(t *rapid.T) ms.Clue {
		c := rapid.Make[ms.Clue]().Draw(t, "clue")
		c.At, c.Cells, c.Mines = pos.Draw(t, "at"), cells.Draw(t, "cells"), small.Draw(t, "mines")
		return c
	})
	step := rapid.Custom(func(t *rapid.T) ms.Step {
		clues := rapid.SliceOfN(clue, 0, 4).Draw(t, "clues")
		return ms.Step{Clues: clues, Safe: cells.Draw(t, "safe"), Mines: cells.Draw(t, "mines")}
	})
	rapid.Check(t, func(t *rapid.T) {
		a := rapid.Make[ms.Advice]().Draw(t, "advice")
		a.Pos, a.Proof = pos.Draw(t, "pos"), rapid.SliceOfN(step, 0, 3).Draw(t, "proof")
		if rapid.Bool().Draw(t, "has a true step") { // or hardly any would have lines
			s := arguetest.Abstract(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
			a.Proof = append(a.Proof, trueStep(t, s))
			a.Pos = ms.Pos{Col: rapid.IntRange(0, 7).Draw(t, "col")}
		}
		for a.Verdict = range ms.NeedlessGuess + 2 {
			require.NotEmpty(t, a.Text(nil))
		}
		require.Len(t, a.Lines(nil), len(a.Proof))
	})
}

func TestAdviceThatWasOnceWrong(t *testing.T) {
	for _, c := range []struct {
		view string
		cell ms.Pos
		want string
	}{
		{"4x3x5 1... 2... .23.", ms.Pos{Col: 2}, "Do not guess C1"},
		{"6x2x2 .101.. .101..", ms.Pos{}, "Leave A1 for later, and first open F1"},
		{"3x1x2 ...", ms.Pos{}, "Its chance of a mine is 67%"},
	} {
		text := must(new(ms.Solver).AdviseOn(t.Context(), view(c.view), c.cell.Row, c.cell.Col)).Text(ms.Pos.Name)
		assert.Contains(t, text, c.want)
		assert.NotContains(t, text, "50/50")
	}
}

func TestHardAdviceArguesItsOwnCell(t *testing.T) {
	var solver ms.Solver
	v := view("9x9x10 0001..... 0001..... 11012.... .101..... 1212.22.. 12.211... ..2..212. ......... .........")
	assert.Regexp(t, `^Open F8: (.*\n)+.*so F8 is safe\.$`, must(solver.Advise(t.Context(), v)).Text(ms.Pos.Name))

	v = view("9x9x10 ..1...... 111.2.... 00113.... 001.2.4.. 001.322.. 1111..11. ..1...... ......... .........")
	text := must(solver.Advise(t.Context(), v)).Text(ms.Pos.Name)
	assert.Regexp(t, `^Open D5: .*\nTo get there, first see why E6 is a mine\.\nImagine that E6 has no mine\.\n`, text)
	assert.Regexp(t, `so E6 is a mine\.\nNow back to D5\.\nThe 1 at D6 already has its mine at E6, .*$`, text)
}

func TestSummaryNamesWhatItReliesOn(t *testing.T) {
	v := view("10x7x17 .........1 ..2..2.1.. 2......13. ....1...3. 1.21..23.. ..4..2.... ..4...21..")
	text := must(new(ms.Solver).AdviseOn(t.Context(), v, 1, 9)).Text(ms.Pos.Name)
	assert.Contains(t, text, "Other clues show that I5 and F7 are mines.", "the next three numbers rely on F7")
	assert.Contains(t, text, "The 1 at H3, the 2 at G5 and the 2 at G7 show that I2 is safe.\n"+
		"Remember that I1 and I2 are safe. The 1 at J1 has only J2 left")
}

func TestFlagsThatAProofPassesOver(t *testing.T) {
	text := must(new(ms.Solver).AdviseOn(t.Context(), view("6x2x1 110000 ?F0000"), 1, 0)).Text(ms.Pos.Name)
	assert.Contains(t, text, "Do not count the flag at B2, which is wrong. The 0 at C1 shows that B2 is safe.")

	a := must(new(ms.Solver).AdviseOn(t.Context(), view("3x1x1 .1."), 0, 0))
	a.Verdict, a.Proof = ms.CertainlySafe, ms.Proof{{Mines: []ms.Pos{{Row: 9}}}}
	for row := range 10 {
		a.Unproven = append(a.Unproven, ms.Pos{Row: row})
	}
	assert.Contains(t, a.Text(ms.Pos.Name), "flags at A1, A2, A3, A4, A5, A6, A7, A8 and A9, which may be wrong. "+
		"Do not count the flag at A10 until it is proven.")
}

// The risk of B3 can be found once its neighbours are proven, but the view cannot be counted as it stands.
func TestStrictQuotesNoRiskInAViewThatIsTooComplex(t *testing.T) {
	t.Parallel()
	const covered = " .............. "
	rows := ".3.5.4.3.2.3.3 .1.4.3.4.2.4.3 .2.3.3.3.4.5.1 .3.2.2.4.6.7.2 .2.2.2.3.4.6.2 .3.2.3.2.3.3.1"
	v := view("14x13x56" + covered + strings.ReplaceAll(rows, " ", covered) + covered)
	require.NoError(t, json.Unmarshal(append([]byte(`{"luck":"strict",`), must(json.Marshal(v))[1:]...), &v))
	_, err := new(ms.Solver).Analyze(t.Context(), v)
	require.ErrorIs(t, err, ms.ErrTooComplex)
	text := must(new(ms.Solver).AdviseOn(t.Context(), v, 2, 1)).Text(ms.Pos.Name)
	assert.Contains(t, text, "luck promises nothing")
	assert.NotContains(t, text, "%")
}

func TestWalkNamesOnlyTheCellsThatItUses(t *testing.T) {
	v := view("9x9x14 .100001.. .100112.2 11112F211 ..1..22.1 .2322.... .F....... ......... ......... .........")
	assert.Equal(t, `Open E6: it is safe.
Imagine a mine at E6.
The 2 at E3 would need one more mine, in D4 or E4. That mine would also touch the 2 at D5.
With the mine at E6, that 2 would then have both of its mines, so C6 and D6 would be empty.
The 3 at C5 would have only B4 and D4 left for its last two mines, so both would be mines.
The 1 at C4 would touch two mines, B4 and D4. That is impossible, so E6 is safe.`,
		must(new(ms.Solver).Advise(t.Context(), v)).Text(ms.Pos.Name))

	v = view("9x9x14 0001.11.. 0001.11.. 11111123. ..1..1... .223.3... ....F.... ......... ......... .........")
	text := must(new(ms.Solver).Advise(t.Context(), v)).Text(ms.Pos.Name)
	assert.Contains(t, text, "The 2 at C5 would have its two mines at C6 and D6, so B4 would be empty.", "but not B6")
}

func TestMirrorImagesGetOneVerdict(t *testing.T) {
	var solver ms.Solver
	for _, top := range []string{"1...... .......", "2...... .......", "11..... 1......", "....... .1....."} {
		v := view("7x7x9 " + top + strings.Repeat(" .......", 5))
		for p, cell := range v.All() {
			if cell.Covered() && p.Row < p.Col {
				a := must(solver.AdviseOn(t.Context(), v, p.Row, p.Col))
				assert.Equal(t, a.Verdict, must(solver.AdviseOn(t.Context(), v, p.Col, p.Row)).Verdict, p)
			}
		}
	}
}

func TestAdviceOnAGuessIsTheHintWithItsRatings(t *testing.T) {
	var solver ms.Solver
	for v := range guessViews(t.Context(), 6) {
		a := must(solver.Advise(t.Context(), v))
		require.Equal(t, must(solver.Hint(t.Context(), v)).Move, a.Move)
		require.Equal(t, must(solver.Rate(t.Context(), v)), a.Ratings)
	}
}

func TestProtectedFirstRevealHasNoRisk(t *testing.T) {
	g := must(ms.Expert.New(1))
	require.NoError(t, g.ToggleFlag(9, 9))
	a := must(new(ms.Solver).AdviseOn(t.Context(), g.View(), 9, 9))
	assert.Equal(t, "safe 0 {unmark 9 9}", fmt.Sprint(a.Verdict, a.Risk, a.Move))
	assert.Contains(t, a.Text(nil), "The first cell that you open")
}

func TestAdviceWhereThePositionIsTooComplex(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	v := lattice(61).View()
	a := must(solver.Advise(t.Context(), v))
	assert.Equal(t, ms.BestGuess, a.Verdict)
	assert.False(t, a.Exact)
	assert.Contains(t, a.Text(nil), "only an estimate")

	a = must(solver.AdviseOn(t.Context(), belowLattice(". . 11"), 0, 0))
	assert.Equal(t, ms.NeedlessGuess, a.Verdict)
	assert.GreaterOrEqual(t, a.Move.Row, 60)
	assert.Contains(t, a.Text(nil), "only an estimate")
}

func TestAdviceRefusals(t *testing.T) {
	adviseOn := func(ctx context.Context, text string, col int) error {
		_, err := new(ms.Solver).AdviseOn(ctx, view(text), 0, col)
		return err
	}
	assert.ErrorIs(t, adviseOn(t.Context(), "3x1x1 .1.", 1), ms.ErrRevealed)
	assert.ErrorIs(t, adviseOn(t.Context(), "3x1x1 .1.", 3), ms.ErrOutOfBounds)
	assert.ErrorIs(t, adviseOn(t.Context(), "3x1x2 .1.", 0), ms.ErrContradiction)
	assert.ErrorIs(t, adviseOn(t.Context(), "3x1x1 X1.", 2), ms.ErrGameOver)
	assert.ErrorIs(t, adviseOn(&fuse{t.Context(), 2}, "3x1x1 .1.", 0), context.Canceled)
	assert.Equal(t, "There is no advice.", ms.Advice{}.Text(nil))
}
