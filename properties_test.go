package minesweeper_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ms "github.com/minesweeper/minesweeper"
)

// TestMain makes the properties repeatable. Explore with -rapid.seed=0 -rapid.checks=N.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// snapshot is all that can be asked of a game.
type snapshot struct {
	state                 ms.State
	board, layout, others string
	rules                 []ms.Option
	changed               map[ms.Pos]ms.Cell
}

func snap(g *ms.Game) snapshot {
	seed, seeded := g.Seed()
	return snapshot{
		state:   g.State(),
		board:   g.String(),
		layout:  g.Layout().String(),
		others:  fmt.Sprint(g.MinesLeft(), g.SafeLeft(), g.Lives(), g.Fate(), seed, seeded, g.Moves()),
		rules:   optionsOf(g),
		changed: maps.Collect(g.Changed()),
	}
}

// settled is snap without the latest change.
func settled(g *ms.Game) snapshot {
	s := snap(g)
	s.changed = nil
	return s
}

// collect gathers cells, none of which may come twice.
func collect(t require.TestingT, cells iter.Seq2[ms.Pos, ms.Cell]) map[ms.Pos]ms.Cell {
	all := map[ms.Pos]ms.Cell{}
	for p, cell := range cells {
		if _, twice := all[p]; twice {
			require.Fail(t, "yielded twice", "%v", p)
		}
		all[p] = cell
	}
	return all
}

// turn is one move of a random game, for a property to judge.
type turn struct {
	before, after *ms.Game
	was           snapshot
	move          move
	err           error
}

func afterEveryMove(t *testing.T, check func(*rapid.T, turn)) {
	t.Helper()
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		t.Repeat(map[string]func(*rapid.T){"move": func(t *rapid.T) {
			m, before, was := anyMove(t, g), g.Clone(), snap(g)
			check(t, turn{before, g, was, m, m.on(g)})
		}})
	})
}

func TestMineCountNeverChanges(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		mines, layout := 0, tu.after.Layout()
		for p := range tu.after.All() {
			if layout.IsMine(p.Row, p.Col) {
				mines++
			}
		}
		require.Equal(t, tu.before.Mines(), mines)
		require.Equal(t, tu.before.Mines(), tu.after.Mines())
	})
}

func TestWonGameHasNoHiddenSafeCells(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		g, layout := tu.after, tu.after.Layout()
		if g.State() != ms.Won {
			return
		}
		for p, cell := range g.All() {
			if layout.IsMine(p.Row, p.Col) {
				require.Contains(t, []ms.Cell{ms.Flagged, ms.KnownMine}, cell, p)
			} else {
				require.Equal(t, ms.Open0+ms.Cell(minesAround(layout, p)), cell, p)
			}
		}
		require.Zero(t, g.SafeLeft())
		require.Zero(t, g.MinesLeft())
	})
}

func TestEveryNumberEqualsTheMinesAroundIt(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		layout := tu.after.Layout()
		for p, cell := range tu.after.All() {
			if n, open := cell.Number(); open {
				require.Equal(t, minesAround(layout, p), n, p)
			}
		}
	})
}

func TestProtectedFirstRevealNeverLoses(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		g := tu.after
		if tu.before.State() != ms.Ready || g.State() == ms.Ready || g.Start() == ms.UnprotectedStart {
			return
		}
		require.Equal(t, g.StartingLives(), g.Lives())
		if g.Start() == ms.OpeningStart {
			require.Equal(t, ms.Open0, g.At(tu.move.Row, tu.move.Col))
		}
	})
}

func TestOnlyForbiddenMinesMove(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		if _, noGuess := tu.after.NoGuess(); noGuess ||
			(tu.after.Luck() != ms.PlainLuck && tu.before.State() != ms.Ready) {
			return
		}
		before, after := tu.before.Layout(), tu.after.Layout()
		for p := range tu.after.All() {
			if before.IsMine(p.Row, p.Col) && !after.IsMine(p.Row, p.Col) {
				reach := map[ms.Start]int{
					ms.SafeStart:        0,
					ms.OpeningStart:     1,
					ms.UnprotectedStart: -1,
				}[tu.after.Start()]
				require.Equal(t, ms.Ready, tu.before.State())
				require.LessOrEqual(t,
					max(p.Row-tu.move.Row, tu.move.Row-p.Row, p.Col-tu.move.Col, tu.move.Col-p.Col), reach)
			}
		}
	})
}

func TestMarksHaveNoSayInTheLayout(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		if seed, ok := tu.after.Seed(); ok && tu.before.State() == ms.Ready && tu.after.State() != ms.Ready {
			tu.before.Reset(seed)
			require.NoError(t, tu.move.on(tu.before))
			require.True(t, tu.before.Layout().Equal(tu.after.Layout()))
		}
	})
}

func TestFinishedGameNeverChanges(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		if tu.was.state.Over() {
			require.ErrorIs(t, tu.err, ms.ErrGameOver)
			require.Equal(t, tu.was, snap(tu.after))
		}
	})
}

func TestRefusedMoveChangesNothing(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		if tu.err != nil {
			require.Equal(t, tu.was, snap(tu.after))
		}
	})
}

func TestDrawingOnlyChangedReproducesTheBoard(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		if tu.err == nil {
			requireChangedIsExact(t, tu.before, tu.after)
		}
	})
}

func requireChangedIsExact(t *rapid.T, before, after *ms.Game) {
	differing := map[ms.Pos]ms.Cell{}
	for p, cell := range after.All() {
		if cell != before.At(p.Row, p.Col) {
			differing[p] = cell
		}
	}
	require.Equal(t, differing, collect(t, after.Changed()))
}

func TestCloneIsIndependent(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		require.Empty(t, collect(t, tu.before.Changed()))
		tu.was.changed = nil
		require.Equal(t, tu.was, settled(tu.before), "the move reached the clone")
		want := snap(tu.after)
		_ = tu.move.on(tu.before)
		require.Equal(t, settled(tu.after), settled(tu.before), "the clone plays differently")
		tu.before.Reset(1)
		require.Equal(t, want, snap(tu.after), "the clone reached the original")
	})
}

func TestResetEqualsNew(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyPosition(t)
		seed := rapid.Int64().Draw(t, "new seed")
		g.Reset(seed)
		requireSameFuture(t, must(ms.New(g.Rows(), g.Cols(), g.Mines(), seed, optionsOf(g)...)), g)
	})
}

func TestDealKeepsTheOtherRulesAndTheMarks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGameOfSize(t, 5, 7)
		if !(terms{rows: g.Rows(), cols: g.Cols(), mines: g.Mines()}).isEasyToDeal() {
			return
		}
		seed := rapid.Int64().Draw(t, "new seed")
		opts := append(optionsOf(g), ms.WithStart(ms.OpeningStart), ms.WithNoGuess(ms.AnyDifficulty))
		want := must(ms.New(g.Rows(), g.Cols(), g.Mines(), seed, opts...))
		for _, m := range []move{{'F', ms.Pos{Row: 4}}, {'?', ms.Pos{Col: 1}}} {
			require.NoError(t, m.on(g))
			require.NoError(t, m.on(want))
		}
		require.NoError(t, want.Reveal(0, 0))
		require.NoError(t, new(ms.Solver).Deal(t.Context(), g, ms.Pos{}, seed, ms.AnyDifficulty))
		requireSameFuture(t, want, g)
	})
}

// Small boards are the ones on which luck moves mines beside numbers, marks and known mines.
func TestEveryPositionOfASmallGameLoads(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := anyGameOfSize(t, 4, 5)
		for range 20 {
			_ = anyMove(t, g).on(g)
			var loaded ms.Game
			require.NoError(t, loaded.UnmarshalBinary(must(g.MarshalBinary())))
			require.Equal(t, settled(g), settled(&loaded))
		}
	})
}

// requireSameFuture makes the same moves and undos on both games, which must stay alike.
func requireSameFuture(t *rapid.T, want, got *ms.Game) {
	require.Equal(t, settled(want), settled(got))
	for range 15 {
		m := anyMove(t, want)
		if m.kind == '!' {
			require.Equal(t, fmt.Sprint(want.Undo()), fmt.Sprint(got.Undo()))
		}
		require.Equal(t, m.on(want), m.on(got))
		require.Equal(t, settled(want), settled(got))
	}
}

func TestUndoRestoresTheGameBeforeTheMove(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		if g := tu.after; len(g.Moves()) > len(tu.before.Moves()) {
			moved := g.Clone()
			m, ok := g.Undo()
			require.True(t, ok)
			require.Equal(t, settled(tu.before), settled(g))
			requireChangedIsExact(t, moved, g)
			require.NoError(t, g.Apply(m))
			require.Equal(t, settled(moved), settled(g))
		}
	})
}

func TestUndoingEverythingEqualsANewGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fresh := anyGame(t)
		g := playSome(t, fresh.Clone())
		for _, want := range slices.Backward(g.Moves()) {
			got, _ := g.Undo()
			require.Equal(t, want, got)
		}
		_, ok := g.Undo()
		require.False(t, ok)
		requireSameFuture(t, fresh, g)
	})
}

func TestReplayingMovesReproducesTheGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		replayed := anyGame(t)
		g := playSome(t, replayed.Clone())
		g.Undo()
		for _, m := range playSome(t, g).Moves() {
			require.NoError(t, replayed.Apply(m))
		}
		requireSameFuture(t, g, replayed)
	})
}

func TestSavingAndLoadingChangesNothingThatFollows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, loaded := anyPosition(t), anyPosition(t)
		require.NoError(t, loaded.UnmarshalBinary(must(g.MarshalBinary())))
		require.Empty(t, collect(t, loaded.Changed()))
		requireSameFuture(t, g, loaded)
		g.Reset(1)
		loaded.Reset(1)
		requireSameFuture(t, g, loaded)
	})
}

func TestViewAgreesWithItsGame(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		g, v := tu.after, tu.after.View()
		require.Equal(t,
			fmt.Sprint(g.Rows(), g.Cols(), g.Mines(), g.MinesLeft(), g.SafeLeft(), g.State(), g),
			fmt.Sprint(v.Rows(), v.Cols(), v.Mines(), v.MinesLeft(), v.SafeLeft(), v.State(), v))
		require.Equal(t, collect(t, g.Neighbors(tu.move.Row, tu.move.Col)),
			collect(t, v.Neighbors(tu.move.Row, tu.move.Col)))
	})
}

func TestCoveredMinesStaySecret(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyPosition(t)
		if g.State().Over() {
			g.Undo()
		}
		rules := optionsOf(g, "WithStart", "WithNoGuess") // a layout can have neither
		twin := must(ms.FromLayout(shuffleUnseen(t, g), rules...))
		for _, m := range g.Moves() {
			if twin.State().Over() {
				return // the flags happen to be the twin's mines
			}
			require.NoError(t, twin.Apply(m))
		}
		for range 10 {
			if twin.State().Over() || g.State().Over() {
				return
			}
			require.Equal(t, g.String(), twin.String())
			if g.State() != ms.Ready { // where their starts may differ
				require.Equal(t, g.View(), twin.View())
			}
			m, safeLeft, lives := anyMove(t, g), g.SafeLeft(), g.Lives()
			require.Equal(t, m.on(g), m.on(twin))
			if g.SafeLeft() != safeLeft || twin.SafeLeft() != safeLeft || g.Lives() != lives || twin.Lives() != lives {
				return // a reveal may tell them apart
			}
		}
	})
}

// shuffleUnseen returns g's layout with the mines that touch no open cell moved about.
func shuffleUnseen(t *rapid.T, g *ms.Game) ms.Layout {
	var mines, unseen []ms.Pos
	layout := g.Layout()
	for p, cell := range g.All() {
		seen := !cell.Covered()
		for _, neighbor := range g.Neighbors(p.Row, p.Col) {
			seen = seen || !neighbor.Covered()
		}
		if !seen {
			unseen = append(unseen, p)
		} else if layout.IsMine(p.Row, p.Col) {
			mines = append(mines, p)
		}
	}
	unseen = rapid.Permutation(unseen).Draw(t, "order")
	return must(ms.NewLayout(g.Rows(), g.Cols(), append(mines, unseen[:g.Mines()-len(mines)]...)))
}

func TestEveryFormRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyPosition(t)
		type forms struct {
			View   ms.View
			Layout ms.Layout
			Moves  []ms.Move
		}
		want, got := forms{g.View(), g.Layout(), g.Moves()}, forms{}
		require.NoError(t, json.Unmarshal(must(json.Marshal(want)), &got))
		require.Equal(t, want, got)
		parsed := must(ms.ParseView(g.String()))
		require.Equal(t, cellsOf(want.View), cellsOf(parsed))
		require.Equal(t, parsed, must(ms.NewView(g.Rows(), g.Cols(), g.Mines(), cellsOf(want.View))))
		var file bytes.Buffer
		require.NoError(t, want.Layout.WriteMBF(&file))
		require.Equal(t, want.Layout, must(ms.ReadMBF(&file)))
	})
}

func cellsOf(v ms.View) (cells []ms.Cell) {
	for _, cell := range v.All() {
		cells = append(cells, cell)
	}
	return cells
}

func TestGameFollowsTheModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame(t)
		m := model{layout: g.Layout(), rule: g.WinRule(), lives: g.Lives(), cells: collect(t, g.All())}
		var past []model
		t.Repeat(map[string]func(*rapid.T){
			"move": func(t *rapid.T) {
				mv, before := anyMove(t, g), m
				m.cells = maps.Clone(m.cells)
				err := mv.on(g)
				if m.state == ms.Ready || g.Luck() != ms.PlainLuck {
					m.layout = g.Layout() // which mines move is the business of other tests
				}
				require.ErrorIs(t, err, m.apply(mv))
				if len(g.Moves()) > len(past) {
					past = append(past, before)
				}
			},
			"undo": func(t *rapid.T) {
				if len(past) == 0 || !m.state.Over() && rapid.Bool().Draw(t, "play on") {
					t.Skip()
				}
				g.Undo()
				m, past = past[len(past)-1], past[:len(past)-1]
			},
			"": func(t *rapid.T) {
				require.Equal(t, m.layout, g.Layout())
				require.Equal(t, g.Mines(), strings.Count(m.layout.String(), "*"))
				for p, cell := range m.cells {
					if n, open := cell.Number(); open {
						require.Equal(t, n, minesAround(m.layout, p), "the open number at %v has changed", p)
					}
				}
				require.Equal(t, m.state, g.State())
				require.Equal(t, m.lives, g.Lives())
				require.Equal(t, m.cells, collect(t, g.All()))
				require.Equal(t, g.Mines()-m.count(ms.Flagged, ms.Flagged)-m.count(ms.WrongFlag, ms.KnownMine),
					g.MinesLeft())
				require.Equal(t, len(m.cells)-g.Mines()-m.count(ms.Open0, ms.Open8), g.SafeLeft())
			},
		})
	})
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
		g := must(ms.FromLayout(played.Layout(), rule, ms.WithLives(played.StartingLives())))
		for _, m := range played.Moves() {
			require.NoError(t, g.Apply(m))
		}
		resumed := must(ms.FromView(start, g.Layout(), rule, ms.WithLives(g.Lives())))
		require.Empty(t, resumed.Moves())
		require.Empty(t, collect(t, resumed.Changed()))
		for range 15 {
			m := anyMove(t, g)
			require.Equal(t, m.on(g), m.on(resumed))
			require.Equal(t, fmt.Sprint(g, g.State(), g.MinesLeft(), g.SafeLeft()),
				fmt.Sprint(resumed, resumed.State(), resumed.MinesLeft(), resumed.SafeLeft()))
		}
		var loaded ms.Game
		require.NoError(t, loaded.UnmarshalBinary(must(resumed.MarshalBinary())))
		requireSameFuture(t, resumed, &loaded)
		for ok := true; ok; {
			_, ok = loaded.Undo()
		}
		require.Equal(t, start.String(), loaded.String())
		loaded.Reset(1)
		require.Equal(t, loaded.Lives() == 1, must(loaded.MarshalBinary())[4] == 1, "the format version")
	})
}
