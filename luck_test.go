package minesweeper_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ms "github.com/minesweeper/minesweeper"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

// opens returns the covered cells that a reveal or a chord would open.
func (e enumeration) opens(v ms.View, m ms.Move) (cells uint) {
	at := ms.Pos{Row: m.Row, Col: m.Col}
	for i, p := range e.covered {
		if p == at || m.Action == ms.ActionChord && e.touching(at)>>i&1 == 1 && v.At(p.Row, p.Col) != ms.Flagged {
			cells |= 1 << i
		}
	}
	return cells
}

// judge says whether opening some cells is a guess, and whether that is needed.
func (e enumeration) judge(v ms.View, cells uint) (guess, needed bool) {
	var mined, spared uint
	hits := 0
	for _, l := range e.layouts {
		mined, spared = mined|l, spared|^l
		if l&cells != 0 {
			hits++
		}
	}
	area := cells
	for range e.covered {
		for p, cell := range v.All() {
			i := slices.Index(e.covered, p)
			if cell.Covered() && area>>i&1 == 1 || !cell.Covered() && e.touching(p)&area != 0 {
				area |= e.touching(p) & spared
			}
		}
	}
	guess = 0 < hits && hits < len(e.layouts)
	varies := slices.ContainsFunc(
		e.layouts,
		func(l uint) bool { return bits.OnesCount(l&area) != bits.OnesCount(e.layouts[0]&area) },
	)
	return guess, guess && (mined == 1<<len(e.covered)-1 || area&^mined == 0 && !varies)
}

func TestLuckEqualsBruteForce(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	rng, moved, walledIn := rand.New(rand.NewPCG(3, 3)), map[ms.Action]int{}, 0
	for i := range 900 {
		start, luck := smallGame(rng), ms.Merciful+ms.Luck(i%3)
		g := must(ms.FromView(start.View(), start.Layout(), ms.WithLuck(luck)))
		for range 40 {
			action := []ms.Action{ms.ActionReveal, ms.ActionChord, ms.ActionChord, ms.ActionFlag}[rng.IntN(4)]
			m, before := ms.Move{Action: action, Row: rng.IntN(g.Rows()), Col: rng.IntN(g.Cols())}, g.Clone()
			if g.ApplyContext(t.Context(), m) != nil || action == ms.ActionFlag {
				continue
			}
			v := before.View()
			e, a, plain := enumerate(v), must(solver.Analyze(t.Context(), v)), must(ms.FromView(v, before.Layout()))
			require.NoError(t, plain.Apply(m))
			guess, needed := e.judge(v, e.opens(v, m))
			lost := plain.State() == ms.Lost
			if needed || guess && luck != ms.Merciful {
				lost = !needed && luck == ms.Strict
			}
			require.Equal(t, lost, g.State() == ms.Lost, "%v %v in\n%v", luck, m, v)
			require.Equal(t, lost == (plain.State() == ms.Lost), g.Layout().Equal(before.Layout()),
				"mines move just when they must")
			fate := ms.PlainFate
			if wouldLose := plain.State() == ms.Lost; wouldLose && !lost {
				fate = ms.Saved
			} else if lost && !wouldLose {
				fate = ms.Punished
			}
			require.Equal(t, fate, g.Fate())
			require.Equal(t, needed && action == ms.ActionReveal, a.MustGuess(m.Row, m.Col))
			if needed && len(a.SafeCells()) > 0 {
				walledIn++
			}
			if !g.Layout().Equal(before.Layout()) {
				moved[action]++
			}
			require.NoError(t, before.Apply(m))
			require.Equal(t, settled(g), settled(before), "a game that has not followed the moves decides otherwise")
			if g.State().Over() || rng.IntN(4) == 0 {
				for range rng.IntN(3) + 1 {
					g.Undo()
				}
			}
		}
	}
	assert.Greater(t, min(moved[ms.ActionReveal], moved[ms.ActionChord], walledIn), 20)
}

// Where a seed makes the draw, each layout that fits the outcome must be as likely as any other.
func TestMovedMinesAreUniform(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		luck        ms.Luck
		rows, cols  int
		shown, move string
		layouts     int
	}{
		{ms.Merciful, 3, 4, "1... .... ....", "r01", 2 * 28},
		{ms.Merciful, 3, 4, "1... .... ....", "r23", 3 * 21},
		{ms.Lucky, 2, 5, "1.... .....", "f11 c00", 15},
		{ms.Strict, 2, 6, "01.... 01....", "r05", 2 * 10},
		{ms.Strict, 3, 6, "01.... 01.... 01....", "r03", 8},
	} {
		g, seen, n := must(ms.New(c.rows, c.cols, 3, 0, ms.WithLuck(c.luck))), map[string]float64{}, 150*c.layouts
		for seed, games := int64(0), 0; games < n; seed++ {
			g.Reset(seed)
			require.NoError(t, g.Reveal(0, 0))
			if strings.Join(strings.Fields(g.String())[1:], " ") == c.shown {
				require.NoError(t, play(t, g, c.move))
				seen[g.Layout().String()]++
				games++
			}
		}
		requireEven(t, seen, c.layouts)
	}
}

func requireEven(t *testing.T, seen map[string]float64, kinds int) {
	t.Helper()
	require.Len(t, seen, kinds)
	var n, chiSquared float64
	for _, count := range seen {
		n += count
	}
	for _, count := range seen {
		chiSquared += math.Pow(count-n/float64(kinds), 2) / (n / float64(kinds))
	}
	assert.Less(t, chiSquared, float64(kinds)+5*math.Sqrt(2*float64(kinds)), seen)
}

// The chord opens three cells, of which any may be the mine, and the layout alone makes the draw.
func TestPunishedChordIsUniform(t *testing.T) {
	v := view(
		"40x3x30 F." + strings.Repeat(
			".",
			36,
		) + "10 1." + strings.Repeat(
			".",
			36,
		) + "10 .." + strings.Repeat(
			".",
			36,
		) + "10",
	)
	seen := map[string]float64{}
	for _, l := range must(new(ms.Solver).Sample(t.Context(), v, 1, 5000)) {
		if g := must(ms.FromView(v, l, ms.WithLuck(ms.Strict))); l.IsMine(0, 0) {
			require.NoError(t, g.Chord(1, 0))
			hit := func(row, col int) bool { return g.At(row, col) == ms.Exploded }
			seen[fmt.Sprint(hit(0, 1), hit(1, 1), hit(2, 0), hit(2, 1))]++
		}
	}
	requireEven(t, seen, 4)
}

func TestFarMinesMoveOnlyToKeepTheTotal(t *testing.T) {
	g := must(ms.New(100, 100, 9995, 1, ms.WithLuck(ms.Merciful)))
	require.NoError(t, g.Reveal(0, 0))
	before := g.Layout()
	require.NoError(t, g.Reveal(50, 50))
	assert.Equal(t, ms.Playing, g.State())
	changed, after := 0, g.Layout()
	for p := range g.All() {
		if before.IsMine(p.Row, p.Col) != after.IsMine(p.Row, p.Col) {
			changed++
		}
	}
	assert.Equal(t, 2, changed)
}

func TestCarefulPlayAlwaysWins(t *testing.T) {
	solver := ms.Solver{Effort: ms.Fast}
	for seed := range int64(30) {
		g := must(ms.Expert.New(seed, ms.WithLuck(ms.Merciful+ms.Luck(seed%3))))
		require.NoError(t, solver.Play(t.Context(), g))
		require.Equal(t, ms.Won, g.State())

		plain := must(ms.FromLayout(g.Layout()))
		for _, m := range g.Moves() {
			require.NoError(t, plain.Apply(m))
		}
		guesses := must(solver.Review(t.Context(), g))
		for i := range guesses {
			require.NotEqual(t, ms.Punished, guesses[i].Fate)
			guesses[i].Fate = ms.PlainFate
		}
		assert.Equal(t, must(solver.Review(t.Context(), plain)), guesses)
	}
}

// expiring is a context that ends after so many looks at it.
type expiring struct {
	context.Context
	looks *int
}

func (c expiring) Err() error {
	*c.looks--
	if *c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingTellsNothing(t *testing.T) {
	outcomes := map[bool]bool{}
	for looks := range 12 {
		var errs []error
		for _, mines := range []string{"*..*.", "..**."} {
			g := must(ms.FromView(view("5x1x2 .1..."), drawn(mines).Layout(), ms.WithLuck(ms.Merciful)))
			was, left := snap(g), looks
			err := g.ApplyContext(expiring{t.Context(), &left}, ms.Move{Action: ms.ActionReveal})
			if errs = append(errs, err); err != nil {
				require.Equal(t, was, snap(g))
				require.NoError(t, g.Reveal(0, 0))
			}
			require.Equal(t, ms.Playing, g.State())
		}
		require.Equal(t, errs[0], errs[1])
		outcomes[errs[0] == nil] = true
	}
	assert.Len(t, outcomes, 2)
}

func TestCancelledPlayKeepsChangedAfterAnUndoneLoss(t *testing.T) {
	for looks := range 30 {
		g := must(
			ms.FromView(
				view("9x2x4 011...... 01......."),
				drawn("......*.* ..*..*...").Layout(),
				ms.WithLuck(ms.Strict),
			),
		)
		require.NoError(t, g.Reveal(0, 7))
		require.Equal(t, ms.Lost, g.State())
		g.Undo()
		was := maps.Collect(g.Changed())
		if new(ms.Solver).Play(expiring{t.Context(), &looks}, g) != nil {
			require.Equal(t, was, maps.Collect(g.Changed()))
		}
	}
}

func TestNoGuessIsARule(t *testing.T) {
	var solver ms.Solver
	for d := ms.AnyDifficulty; d <= ms.Evil; d++ {
		g := must(ms.Intermediate.New(7, ms.WithNoGuess(d)))
		for _, first := range []ms.Pos{{Row: 4, Col: 4}, {Row: 0, Col: 9}} {
			want := must(ms.Intermediate.New(0, ms.WithNoGuess(ms.Easy), ms.WithLuck(ms.Strict)))
			require.NoError(t, solver.Deal(t.Context(), want, first, 7, d))
			assert.Equal(t, fmt.Sprint(ms.Strict, d, true), fmt.Sprint(want.Luck(), " ", fmt.Sprint(want.NoGuess())))

			require.NoError(t, g.UnmarshalBinary(must(g.MarshalBinary())))
			require.NoError(t, g.Reveal(first.Row, first.Col))
			assert.Equal(t, want.Layout(), g.Layout())
			assert.Empty(t, must(solver.Review(t.Context(), g)))
			g.Undo()
		}
	}
	impossible := must(ms.New(2, 5, 3, 1, ms.WithNoGuess(ms.AnyDifficulty)))
	was := snap(impossible)
	assert.ErrorIs(t, impossible.Reveal(0, 0), ms.ErrNoLayout)
	assert.Equal(t, was, snap(impossible))
}

func TestRefusedRules(t *testing.T) {
	noGuess, refusal := ms.WithNoGuess(ms.Hard), func(_ *ms.Game, err error) error { return err }
	for _, c := range []struct {
		err  error
		want string
	}{
		{refusal(ms.FromLayout(drawn("*... .... .... ....").Layout(), noGuess)), "cannot have a layout"},
		{refusal(ms.Beginner.New(1, ms.WithStart(ms.SafeStart), noGuess)), "cannot be safe"},
		{refusal(ms.Beginner.New(1, noGuess, ms.WithStart(ms.UnprotectedStart))), "cannot be unprotected"},
		{refusal(ms.New(9, 9, 78, 1, noGuess)), "room for 77"},
		{refusal(ms.Beginner.New(1, ms.WithNoGuess(5))), "Difficulty(5)"},
		{refusal(ms.Beginner.New(1, ms.WithLuck(4))), "Luck(4)"},
	} {
		assert.ErrorIs(t, c.err, ms.ErrInvalidConfig)
		assert.ErrorContains(t, c.err, c.want)
	}
}

func TestNoGuessGameMayFitOnlyFromACorner(t *testing.T) {
	g := must(ms.New(5, 5, 21, 1, ms.WithNoGuess(ms.AnyDifficulty)))
	require.NoError(t, g.UnmarshalBinary(must(g.MarshalBinary())))
	require.ErrorIs(t, g.Reveal(2, 2), ms.ErrNoLayout)
	require.NoError(t, new(ms.Solver).Play(t.Context(), g))
	assert.Equal(t, "won [{reveal 0 0}]", fmt.Sprint(g.State(), g.Moves()))
}

func TestAProtectedFirstRevealIsNoGuess(t *testing.T) {
	mustGuess := func(rule ms.Option) bool {
		a := must(new(ms.Solver).Analyze(t.Context(), must(ms.Beginner.New(1, rule)).View()))
		assert.InDelta(t, 10.0/81, a.Probability(4, 4), 1e-12)
		return a.MustGuess(4, 4)
	}
	assert.False(t, mustGuess(ms.WithStart(ms.SafeStart)))
	assert.False(t, mustGuess(ms.WithStart(ms.OpeningStart)))
	assert.False(t, mustGuess(ms.WithNoGuess(ms.Evil)))
	assert.True(t, mustGuess(ms.WithStart(ms.UnprotectedStart)))
}

// Rows have many walled-in areas, whose counts of mines the total may or may not fix.
func TestMustGuessEqualsBruteForce(t *testing.T) {
	t.Parallel()
	var solver ms.Solver
	rng, met := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	for range 3000 {
		rows := 1 + rng.IntN(2)
		b := brute.Random(rng, rows, 18/rows, 4+rng.IntN(4), 6+rng.IntN(3))
		v := viewOf(b)
		e, a := enumerate(v), must(solver.Analyze(t.Context(), v))
		for i, p := range e.covered {
			guess, needed := e.judge(v, 1<<i)
			require.Equal(t, needed, a.MustGuess(p.Row, p.Col), "%v in\n%v", p, v)
			if guess && a.SafeCells() != nil {
				met[needed]++
			}
		}
	}
	assert.Greater(t, min(met[true], met[false]), 1000)
}

func TestGamesFromEqualSamplesGoDifferentWays(t *testing.T) {
	v, seen := view("2x2x1 1. .."), map[string]float64{}
	for _, l := range must(new(ms.Solver).Sample(t.Context(), v, 1, 3000)) {
		g, loaded := must(ms.FromView(v, l, ms.WithLuck(ms.Merciful))), new(ms.Game)
		require.NoError(t,
			errors.Join(loaded.UnmarshalBinary(must(g.MarshalBinary())), g.Reveal(0, 1), loaded.Reveal(0, 1)))
		require.Equal(t, g.Layout(), loaded.Layout())
		seen[g.Layout().String()]++
	}
	requireEven(t, seen, 2)
}

func TestFateIsThatOfTheLastMove(t *testing.T) {
	g := must(ms.New(1, 9, 7, 1, ms.WithLuck(ms.Lucky)))
	require.True(t, g.Layout().IsMine(0, 0))
	require.NoError(t, play(t, g, "f08 r00"))
	assert.Equal(t, ms.PlainFate, g.Fate(), "the start moved that mine")

	g = drawn("*..*.*...", ms.WithLuck(ms.Lucky))
	require.NoError(t, play(t, g, "r01 r00"))
	assert.Equal(t, `"saved"`, string(must(json.Marshal(g.Fate()))))
	require.NoError(t, play(t, g, "f08"))
	assert.Equal(t, ms.PlainFate, g.Fate())
	g.Undo()
	var read ms.Fate
	require.NoError(t, read.UnmarshalText([]byte("Saved")))
	assert.Equal(t, read, g.Fate())
	assert.Zero(t, new(ms.Game).Fate())
}

// The program is the README's first game.
func TestPlayingLinksNoSolver(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	t.Parallel()
	source, binary := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "game")
	program := regexp.MustCompile("(?s)```go\n(.*?)```").FindSubmatch(must(os.ReadFile("README.md")))[1]
	require.NoError(t, os.WriteFile(source, program, 0o600))
	require.Empty(t, must(exec.Command("go", "build", "-o", binary, source).CombinedOutput()))
	symbols := must(exec.Command("go", "tool", "nm", binary).Output())
	linked := map[string]bool{}
	for _, m := range regexp.MustCompile(`(?m) T \S*minesweeper/internal/([\w/]+)\.`).FindAllSubmatch(symbols, -1) {
		linked[string(m[1])] = true
	}
	assert.True(t, linked["grid"])
	assert.Subset(t, []string{"format/boardfile", "enum", "grid", "history", "plural"},
		slices.Collect(maps.Keys(linked)))
}

func TestChangedAfterUndoingAPunishment(t *testing.T) {
	for seed := range int64(40) {
		g := must(ms.Beginner.New(seed, ms.WithLuck(ms.Strict), ms.WithStart(ms.OpeningStart)))
		require.NoError(t, g.Reveal(0, 0))
		for p := range g.All() {
			if _ = g.Reveal(8-p.Row, 8-p.Col); g.State() != ms.Lost {
				continue
			}
			lost, differing := g.View(), map[ms.Pos]ms.Cell{}
			g.Undo()
			for q, cell := range g.All() {
				if cell != lost.At(q.Row, q.Col) {
					differing[q] = cell
				}
			}
			require.Equal(t, differing, collect(t, g.Changed()))
			break
		}
	}
}

func TestResetStartsTheRefereeAnew(t *testing.T) {
	for seed := range int64(40) {
		g := must(ms.New(3, 3, 3, seed, ms.WithLuck(ms.Strict)))
		_ = play(t, g, "r00 r22")
		g.Reset(seed + 1)
		fresh := must(ms.New(3, 3, 3, seed+1, ms.WithLuck(ms.Strict)))
		require.Equal(t, play(t, fresh, "r11 r00"), play(t, g, "r11 r00"))
		require.Equal(t, settled(fresh), settled(g))
	}
}

// In these saves the mines moved in ways that the solver would not choose again.
func TestRedoGivesTheSavedGame(t *testing.T) {
	for state := range goldenSolverGames {
		save := goldenSave("v3/" + state)
		if state == "playing" { // with luck, a Play looks at its context before every move
			const luckByte = 36
			save[luckByte] = byte(ms.Merciful)
			save = sealed(save[:len(save)-4])
		}
		var g ms.Game
		require.NoError(t, g.UnmarshalBinary(save))
		moves := g.Moves()
		for range moves {
			g.Undo()
		}
		// A Play that is cancelled just before its end must change nothing.
		const plenty = 1 << 20
		looks := plenty
		require.NoError(t, new(ms.Solver).Play(expiring{t.Context(), &looks}, g.Clone()))
		looks = plenty - looks - 1
		require.Error(t, new(ms.Solver).Play(expiring{t.Context(), &looks}, &g))

		redone := g.Clone()
		for _, m := range moves {
			require.NoError(t, redone.Apply(m), state)
		}
		assert.Equal(t, save, must(redone.MarshalBinary()), state)
	}
}

// A game that has undone moves must play as one that never made them, whatever marks come between.
func TestRedoAfterOtherMarksPlaysAsANewGame(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(2, 2))
	anyCell := func() (row, col int) { return rng.IntN(4), rng.IntN(5) }
	for seed := range int64(3000) {
		fresh := must(ms.New(4, 5, 4, seed, ms.WithLuck(ms.Strict+ms.Luck(seed%2)), ms.WithLives(9)))
		g := fresh.Clone()
		for range 25 {
			_ = moveKinds["rccf"[rng.IntN(4)]](g, rng.IntN(4), rng.IntN(5))
		}
		moves := g.Moves()
		for range moves {
			g.Undo()
		}
		for _, m := range moves {
			if m.Action == ms.ActionFlag && rng.IntN(2) == 0 {
				m.Row, m.Col = anyCell()
			}
			require.Equal(t, fresh.Apply(m), g.Apply(m))
			require.True(t, fresh.Layout().Equal(g.Layout()), "seed %d", seed)
		}
	}
}
