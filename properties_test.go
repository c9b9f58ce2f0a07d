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

// anyGame draws a new game: from 1×1 up, thin or wide, empty to as full as its start allows.
func anyGame(t *rapid.T) *ms.Game {
	rows, cols := rapid.IntRange(1, 8).Draw(t, "rows"), rapid.OneOf(rapid.IntRange(1, 8), rapid.IntRange(1, 70)).Draw(t, "cols")
	if rapid.Bool().Draw(t, "transposed") {
		rows, cols = cols, rows
	}
	return anyGameOfSize(t, rows, cols)
}

func anyGameOfSize(t *rapid.T, rows, cols int) *ms.Game {
	start := ms.Start(rapid.IntRange(0, 2).Draw(t, "start"))
	rule := ms.WithWinRule(ms.WinRule(rapid.IntRange(0, 2).Draw(t, "rule")))
	most := rows*cols - 1
	if start == ms.OpeningStart {
		most = rows*cols - min(rows, 3)*min(cols, 3)
	}
	mines := rapid.OneOf(rapid.IntRange(0, most), rapid.IntRange(most/8, most/4), rapid.IntRange(max(most-2, 0), most)).Draw(t, "mines")
	var luck, noGuess ms.Option
	if rows*cols <= 64 { // so that every count is quick
		luck = ms.WithLuck(ms.Luck(rapid.IntRange(0, 3).Draw(t, "luck")))
	}
	if start == ms.OpeningStart && min(rows, cols) >= 4 && mines <= most/4 && rapid.Bool().Draw(t, "no-guess") {
		noGuess = ms.WithNoGuess(ms.AnyDifficulty)
	}
	lives := ms.WithLives(rapid.SampledFrom([]int{1, 1, 2, 3, 100}).Draw(t, "lives"))
	g := must(ms.New(rows, cols, mines, rapid.Int64().Draw(t, "seed"), ms.WithStart(start), rule, luck, noGuess, lives))
	if start == ms.UnprotectedStart && rapid.Bool().Draw(t, "from layout") {
		return must(ms.FromLayout(g.Layout(), rule, luck, lives))
	}
	return g
}

// move is a key of moveKinds, and a cell.
type move struct {
	kind byte
	ms.Pos
}

func (m move) on(g *ms.Game) error { return moveKinds[m.kind](g, m.Row, m.Col) }

// anyMove draws a move. Most are made knowing the mines, so that games last and some are won.
func anyMove(t *rapid.T, g *ms.Game) move {
	kind := rapid.SampledFrom([]byte("wwwwwwrccfmF?u!")).Draw(t, "kind")
	if kind != 'w' {
		return move{kind, ms.Pos{Row: rapid.IntRange(-1, g.Rows()).Draw(t, "row"), Col: rapid.IntRange(-1, g.Cols()).Draw(t, "col")}}
	}
	layout, wise := g.Layout(), []move{{'r', ms.Pos{}}}
	for p, cell := range g.All() {
		switch mine := layout.IsMine(p.Row, p.Col); {
		case cell.Covered() && mine != (cell == ms.Flagged):
			wise = append(wise, move{'f', p})
		case cell.Covered() && !mine:
			wise = append(wise, move{'r', p})
		case cell > ms.Open0 && cell != ms.KnownMine:
			wise = append(wise, move{'c', p})
		}
	}
	return rapid.SampledFrom(wise).Draw(t, "wise")
}

// anyPosition draws a game and plays some of it.
func anyPosition(t *rapid.T) *ms.Game { return playSome(t, anyGame(t)) }

func playSome(t *rapid.T, g *ms.Game) *ms.Game {
	for range rapid.IntRange(0, 40).Draw(t, "moves") {
		_ = anyMove(t, g).on(g)
	}
	return g
}

// snapshot is all that can be asked of a game.
type snapshot struct {
	state                 ms.State
	board, layout, others string
	changed               map[ms.Pos]ms.Cell
}

func snap(g *ms.Game) snapshot {
	seed, seeded := g.Seed()
	others := fmt.Sprint(g.MinesLeft(), g.SafeLeft(), g.Lives(), g.StartingLives(), g.Start(), g.WinRule(), g.Luck(), g.Fate(), fmt.Sprint(g.NoGuess()), seed, seeded, g.Moves())
	return snapshot{g.State(), g.String(), g.Layout().String(), others, maps.Collect(g.Changed())}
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
		if g, layout := tu.after, tu.after.Layout(); g.State() == ms.Won {
			for p, cell := range g.All() {
				_, open := cell.Number()
				require.True(t, open != layout.IsMine(p.Row, p.Col) && (open || cell == ms.Flagged || cell == ms.KnownMine), p)
			}
			require.Zero(t, g.SafeLeft())
			require.Zero(t, g.MinesLeft())
		}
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
		if tu.before.State() == ms.Ready && g.State() != ms.Ready && g.Start() != ms.UnprotectedStart {
			require.Equal(t, g.StartingLives(), g.Lives())
			require.True(t, g.Start() == ms.SafeStart || g.At(tu.move.Row, tu.move.Col) == ms.Open0)
		}
	})
}

func TestOnlyForbiddenMinesMove(t *testing.T) {
	afterEveryMove(t, func(t *rapid.T, tu turn) {
		if _, noGuess := tu.after.NoGuess(); noGuess || tu.after.Luck() != ms.PlainLuck && tu.before.State() != ms.Ready {
			return
		}
		before, after := tu.before.Layout(), tu.after.Layout()
		for p := range tu.after.All() {
			if before.IsMine(p.Row, p.Col) && !after.IsMine(p.Row, p.Col) {
				reach := map[ms.Start]int{ms.SafeStart: 0, ms.OpeningStart: 1, ms.UnprotectedStart: -1}[tu.after.Start()]
				require.Equal(t, ms.Ready, tu.before.State())
				require.LessOrEqual(t, max(p.Row-tu.move.Row, tu.move.Row-p.Row, p.Col-tu.move.Col, tu.move.Col-p.Col), reach)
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
		g, seed := anyPosition(t), rapid.Int64().Draw(t, "new seed")
		g.Reset(seed)
		opts := []ms.Option{ms.WithStart(g.Start()), ms.WithWinRule(g.WinRule()), ms.WithLuck(g.Luck()), ms.WithLives(g.StartingLives())}
		if d, ok := g.NoGuess(); ok {
			opts = append(opts, ms.WithNoGuess(d))
		}
		fresh := must(ms.New(g.Rows(), g.Cols(), g.Mines(), seed, opts...))
		requireSameFuture(t, fresh, g)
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
		require.Equal(t, collect(t, g.Neighbors(tu.move.Row, tu.move.Col)), collect(t, v.Neighbors(tu.move.Row, tu.move.Col)))
	})
}

func TestCoveredMinesStaySecret(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyPosition(t)
		if g.State().Over() {
			g.Undo()
		}
		twin := must(ms.FromLayout(shuffleUnseen(t, g), ms.WithWinRule(g.WinRule()), ms.WithLives(g.StartingLives())))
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
				require.Equal(t, g.Mines()-m.count(ms.Flagged, ms.Flagged)-m.count(ms.WrongFlag, ms.KnownMine), g.MinesLeft())
				require.Equal(t, len(m.cells)-g.Mines()-m.count(ms.Open0, ms.Open8), g.SafeLeft())
			},
		})
	})
}

// model is the rules written as naively as can be: a map, recursion, and a scan after every move.
type model struct {
	layout ms.Layout
	rule   ms.WinRule
	cells  map[ms.Pos]ms.Cell
	state  ms.State
	lives  int
}

func around(p ms.Pos) (all []ms.Pos) {
	for i := range 9 {
		if i != 4 {
			all = append(all, ms.Pos{Row: p.Row + i/3 - 1, Col: p.Col + i%3 - 1})
		}
	}
	return all
}

func minesAround(l ms.Layout, p ms.Pos) (n int) {
	for _, q := range around(p) {
		if l.IsMine(q.Row, q.Col) {
			n++
		}
	}
	return n
}

func (m *model) count(from, to ms.Cell) (n int) {
	for _, cell := range m.cells {
		if from <= cell && cell <= to {
			n++
		}
	}
	return n
}

func (m *model) apply(mv move) error {
	cell, onBoard := m.cells[mv.Pos]
	switch {
	case m.state.Over():
		return ms.ErrGameOver
	case !onBoard:
		return ms.ErrOutOfBounds
	case mv.kind == '!':
		return ms.ErrInvalidMove
	case mv.kind == 'c':
		if !m.chord(mv.Pos) {
			return ms.ErrCannotChord
		}
	case !cell.Covered():
		return ms.ErrRevealed
	case mv.kind == 'r' && cell == ms.Flagged:
		return ms.ErrFlagged
	case mv.kind == 'r':
		m.state = ms.Playing
		m.open(mv.Pos)
	default:
		m.cells[mv.Pos] = map[byte][3]ms.Cell{ // what hidden, flagged and questioned become
			'f': {ms.Flagged, ms.Hidden, ms.Flagged},
			'm': {ms.Flagged, ms.Questioned, ms.Hidden},
			'F': {ms.Flagged, ms.Flagged, ms.Flagged},
			'?': {ms.Questioned, ms.Questioned, ms.Questioned},
			'u': {ms.Hidden, ms.Hidden, ms.Hidden},
		}[mv.kind][cell]
	}
	m.judge()
	return nil
}

func (m *model) canOpen(p ms.Pos) bool {
	cell, onBoard := m.cells[p]
	return onBoard && (cell == ms.Hidden || cell == ms.Questioned)
}

func (m *model) open(p ms.Pos) {
	switch {
	case !m.canOpen(p):
	case m.layout.IsMine(p.Row, p.Col):
		m.cells[p] = ms.Exploded
	default:
		m.cells[p] = ms.Open0 + ms.Cell(minesAround(m.layout, p))
		if m.cells[p] == ms.Open0 {
			for _, q := range around(p) {
				m.open(q)
			}
		}
	}
}

func (m *model) chord(p ms.Pos) bool {
	flags, useful := 0, false
	for _, q := range around(p) {
		useful = useful || m.canOpen(q)
		if m.cells[q] == ms.Flagged || m.cells[q] == ms.KnownMine {
			flags++
		}
	}
	if !useful || m.cells[p] != ms.Open0+ms.Cell(flags) {
		return false
	}
	for _, q := range around(p) {
		m.open(q)
	}
	return true
}

func (m *model) judge() {
	m.lives -= min(m.count(ms.Exploded, ms.Exploded), 1)
	for p, cell := range m.cells {
		if cell == ms.Exploded && m.lives > 0 {
			m.cells[p] = ms.KnownMine
		}
	}
	cleared, flagged := m.count(ms.Open0, ms.Open8) == len(m.cells)-m.layout.Mines(), true
	for p, cell := range m.cells {
		flagged = flagged && (cell == ms.Flagged || cell == ms.KnownMine) == m.layout.IsMine(p.Row, p.Col)
	}
	if m.lives == 0 {
		m.state = ms.Lost
	} else if m.state == ms.Playing && []bool{cleared, cleared || flagged, cleared && flagged}[m.rule] {
		m.state = ms.Won
	}
	for p, cell := range m.cells {
		switch mine := m.layout.IsMine(p.Row, p.Col); {
		case cell == ms.KnownMine:
		case m.state == ms.Won && mine:
			m.cells[p] = ms.Flagged
		case m.state == ms.Won:
			m.cells[p] = ms.Open0 + ms.Cell(minesAround(m.layout, p))
		case m.state == ms.Lost && mine && m.canOpen(p):
			m.cells[p] = ms.Mine
		case m.state == ms.Lost && !mine && cell == ms.Flagged:
			m.cells[p] = ms.WrongFlag
		}
	}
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
			require.Equal(t, fmt.Sprint(g, g.State(), g.MinesLeft(), g.SafeLeft()), fmt.Sprint(resumed, resumed.State(), resumed.MinesLeft(), resumed.SafeLeft()))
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
