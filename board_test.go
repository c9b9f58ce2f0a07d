package minesweeper_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"runtime/debug"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ms "github.com/minesweeper/minesweeper"
	"github.com/minesweeper/minesweeper/internal/testutil/fuzz"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// drawn returns a game from rows such as "*.. ...", in which * is a mine.
func drawn(board string, opts ...ms.Option) *ms.Game {
	rows := strings.Fields(board)
	var mines []ms.Pos
	for r, row := range rows {
		for c, symbol := range row {
			if symbol == '*' {
				mines = append(mines, ms.Pos{Row: r, Col: c})
			}
		}
	}
	return must(ms.FromLayout(must(ms.NewLayout(len(rows), len(rows[0]), mines)), opts...))
}

// picture returns what the player sees, in the form that drawn takes.
func picture(g fmt.Stringer) string { return strings.Join(strings.Fields(g.String())[1:], " ") }

// moveKinds names each way to move by a letter.
var moveKinds = map[byte]func(g *ms.Game, row, col int) error{
	'r': (*ms.Game).Reveal,
	'c': (*ms.Game).Chord,
	'f': (*ms.Game).ToggleFlag,
	'm': (*ms.Game).CycleMark,
	'F': func(g *ms.Game, row, col int) error { return g.SetMark(row, col, ms.Flag) },
	'?': func(g *ms.Game, row, col int) error { return g.SetMark(row, col, ms.Question) },
	'u': func(g *ms.Game, row, col int) error { return g.SetMark(row, col, ms.NoMark) },
	'!': func(g *ms.Game, row, col int) error { return g.SetMark(row, col, ms.Mark(9)) },
}

// play makes moves such as "f00 r12". All but the last must succeed; it returns the last one's error.
func play(t *testing.T, g *ms.Game, moves string) (err error) {
	t.Helper()
	for _, m := range strings.Fields(moves) {
		require.NoError(t, err, "the move before %s", m)
		err = moveKinds[m[0]](g, int(m[1]-'0'), int(m[2]-'0'))
	}
	return err
}

func TestRules(t *testing.T) {
	const or, and = ms.WinByClearingOrFlagging, ms.WinByClearingAndFlagging
	for _, c := range []struct {
		name, board, moves, want string
		state                    ms.State
		minesLeft                int
		rule                     ms.WinRule
	}{
		{"a number opens alone", "*.. ...", "r01", ".1. ...", ms.Playing, 1, 0},
		{"a zero floods", "*... ....", "r03", ".100 .100", ms.Playing, 1, 0},
		{"the flood goes diagonally", "...* .... .... *...", "r00", "001F 0011 1100 F100", ms.Won, 0, 0},
		{"eight", "*** *.* ***", "r11", "FFF F8F FFF", ms.Won, 0, 0},
		{"one cell", ".", "r00", "0", ms.Won, 0, 0},
		{"a wrong flag stops the flood", "....*", "f01 r00", "0F...", ms.Playing, 0, 0},
		{"the flood does not resume", "....*", "f01 r00 f01", "0....", ms.Playing, 1, 0},
		{"a question mark stops nothing", "....*.", "?00 ?01 ?03 r00", "0001..", ms.Playing, 1, 0},
		{"a loss shows all", "*.*.*.*", "f01 f02 ?03 ?04 r00", "X!F?*.*", ms.Lost, 2, 0},
		{"chord", "*.. ... ..*", "r01 f00 c01", "F10 121 ...", ms.Playing, 1, 0},
		{"chord on a zero", "....*.", "f01 r00 f01 c00", "0001..", ms.Playing, 1, 0},
		{"a wrong chord explodes each mine", "*.* ...", "r01 f10 f11 c01", "X2X !!1", ms.Lost, 0, 0},
		{"marks keep the game ready", "*..", "f00 f01 m02", "FFF", ms.Ready, -2, 0},
		{"marks cycle", "*...", "m00 m01 m01 m02 m02 m02", "F?..", ms.Ready, 0, 0},
		{"a toggle flags a question", "*.", "?00 f00", "F.", ms.Ready, 0, 0},
		{"flags alone do not clear", "*..*.", "r01 f00 f03", "F1.F.", ms.Playing, 0, 0},
		{"exact flags win", "*..*.", "r01 f00 f03", "F11F1", ms.Won, 0, or},
		{"flagging everything wins nothing", "*..*.", "r01 f02 f00 f03 f04", "F1FFF", ms.Playing, -2, or},
		{"removing the wrong flag wins", "*..*.", "r01 f02 f00 f03 f02", "F11F1", ms.Won, 0, or},
		{"flags do not win while ready", "*..", "f00", "F..", ms.Ready, 0, or},
		{"early flags win with the first reveal", "*..", "f00 r01", "F10", ms.Won, 0, or},
		{"clearing is not enough", "*..", "r02", ".10", ms.Playing, 1, and},
		{"clearing and flagging", "*..", "r02 f00", "F10", ms.Won, 0, and},
		{"a cleared board can still be lost", "*..", "r02 r00", "X10", ms.Lost, 1, and},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := drawn(c.board, ms.WithWinRule(c.rule))
			require.NoError(t, play(t, g, c.moves))
			assert.Equal(t, c.want, picture(g))
			assert.Equal(t, c.state, g.State())
			assert.Equal(t, c.minesLeft, g.MinesLeft())
		})
	}
}

func TestLives(t *testing.T) {
	for _, c := range []struct {
		name, board, moves, want string
		state                    ms.State
		lives                    int
		rule                     ms.WinRule
	}{
		{"a first hit leaves Ready", "*.*.", "r00", "@...", ms.Playing, 1, 0},
		{"the last life ends the game", "*.*.*", "r00 r02", "@.X.*", ms.Lost, 0, 0},
		{"a chord costs one life", "*.* ... ...", "r01 f10 f11 c01", "@2@ FF1 ...", ms.Playing, 1, 0},
		{
			"a known mine counts for a chord, and stays after a win", "*.. ..*", "r00 r10 c10 r02",
			"@21 12F", ms.Won, 1, 0,
		},
		{"a hit may meet the win rule", "*..", "r00", "@10", ms.Won, 1, ms.WinByClearingOrFlagging},
	} {
		g := drawn(c.board, ms.WithLives(2), ms.WithWinRule(c.rule))
		require.NoError(t, play(t, g, c.moves), c.name)
		assert.Equal(t, fmt.Sprint(c.want, c.state, c.lives), fmt.Sprint(picture(g), g.State(), g.Lives()), c.name)
	}
	for _, lives := range []int{math.MinInt, 0, 100_000_001} {
		_, err := ms.Beginner.New(1, ms.WithLives(lives))
		require.ErrorIs(t, err, ms.ErrInvalidConfig)
		assert.ErrorContains(t, err, fmt.Sprint(lives, " lives"))
	}
	_, err := ms.FromView(view("2x1x1 .@"), drawn("*.").Layout())
	assert.ErrorIs(t, err, ms.ErrContradiction)
}

func TestRefusedMoves(t *testing.T) {
	for _, c := range []struct {
		moves string
		want  error
		text  string
	}{
		{"r00 !99", ms.ErrGameOver, "lost"},
		{"r00 c01", ms.ErrGameOver, "lost"},
		{"!19", ms.ErrOutOfBounds, "row 1, column 9 on a 1×5 board"},
		{"r01 !01", ms.ErrInvalidMove, "Mark(9)"},
		{"r01 r01", ms.ErrRevealed, "row 0, column 1"},
		{"r01 u01", ms.ErrRevealed, "row 0, column 1"},
		{"f02 r02", ms.ErrFlagged, "row 0, column 2"},
		{"c01", ms.ErrCannotChord, "is covered"},
		{"r01 c01", ms.ErrCannotChord, "shows 1, but the flags around it count 0"},
		{"r02 f01 f03 c02", ms.ErrCannotChord, "shows 1, but the flags around it count 2"},
		{"r01 r02 f00 c01", ms.ErrCannotChord, "no neighbour left"},
	} {
		err := play(t, drawn("*..*."), c.moves)
		require.ErrorIs(t, err, c.want, c.moves)
		assert.ErrorContains(t, err, c.text)
	}
}

func TestUnknownAction(t *testing.T) {
	g := drawn("*..")
	require.ErrorIs(t, g.Apply(ms.Move{}), ms.ErrInvalidMove)
	require.ErrorIs(t, g.Apply(ms.Move{Action: 6, Row: -1}), ms.ErrOutOfBounds)
	require.NoError(t, g.Reveal(0, 0))
	require.ErrorIs(t, g.Apply(ms.Move{Row: -1}), ms.ErrGameOver)
}

func TestMovesRecordTheMarkLeft(t *testing.T) {
	g := drawn("*..")
	require.NoError(t, play(t, g, "f00 m00 ?00 f00 f00 u00"))
	assert.Equal(t, "[{flag 0 0} {question 0 0} {flag 0 0} {unmark 0 0}]", fmt.Sprint(g.Moves()))
}

func TestInvalidConfig(t *testing.T) {
	layout := drawn("*...").Layout()
	refuse := func(_ *ms.Game, err error) error { return err }
	refuseLayout := func(_ ms.Layout, err error) error { return err }
	bytes := fuzz.Allocated(func() {
		for text, err := range map[string]error{
			"0 rows":           refuse(ms.New(0, 5, 0, 1)),
			"-1 columns":       refuse(ms.New(5, -1, 0, 1)),
			"-1 mines":         refuse(ms.New(5, 5, -1, 1)),
			"25 mines":         refuse(ms.New(5, 5, 25, 1)),
			"100000 rows":      refuse(ms.New(100_000, 100_000, 1, 1)),
			"100000001 col":    refuse(ms.New(1, 100_000_001, 1, 1)),
			"at most":          refuse(ms.New(math.MaxInt/2+2, 4, 1, 1)),
			"room for 16":      refuse(ms.New(5, 5, 17, 1, ms.WithStart(ms.OpeningStart))),
			"room for 2":       refuse(ms.New(1, 5, 3, 1, ms.WithStart(ms.OpeningStart))),
			"Start(3)":         refuse(ms.New(5, 5, 1, 1, ms.WithStart(3))),
			"WinRule(3)":       refuse(ms.New(5, 5, 1, 1, ms.WithWinRule(3))),
			"Level(3)":         refuse(ms.Level(3).New(1)),
			"cannot be safe":   refuse(ms.FromLayout(layout, ms.WithStart(ms.SafeStart))),
			"0 columns":        refuse(ms.FromLayout(ms.Layout{})),
			"two mines":        refuseLayout(ms.NewLayout(2, 2, []ms.Pos{{}, {}})),
			"off the 2×2":      refuseLayout(ms.NewLayout(2, 2, []ms.Pos{{Col: 2}})),
			"1×1 board takes ": refuseLayout(ms.NewLayout(1, 1, []ms.Pos{{}})),
		} {
			require.ErrorIs(t, err, ms.ErrInvalidConfig, text)
			assert.ErrorContains(t, err, text)
		}
	})
	assert.Less(t, bytes, uint64(1<<20), "refused before allocating")
}

func TestOptions(t *testing.T) {
	g := must(
		ms.Expert.New(
			-5,
			ms.WithStart(7),
			ms.WithWinRule(ms.WinByClearingOrFlagging),
			ms.WithStart(ms.OpeningStart),
			ms.Option{},
		),
	)
	assert.Equal(t, "16 30 99 opening clearing-or-flagging",
		fmt.Sprint(g.Rows(), g.Cols(), g.Mines(), g.Start(), g.WinRule()))
	assert.Equal(t, "-5 true", fmt.Sprint(g.Seed()))
}

func TestResetAfterFromLayout(t *testing.T) {
	for _, opt := range []ms.Option{{}, ms.WithStart(ms.UnprotectedStart)} {
		g := drawn("*... ..*.", opt)
		assert.Equal(t, ms.UnprotectedStart, g.Start())
		assert.Equal(t, "0 false", fmt.Sprint(g.Seed()))
		g.Reset(3)
		assert.Equal(t, snap(must(ms.New(2, 4, 2, 3, opt))), snap(g))
	}
}

func TestZeroValues(t *testing.T) {
	var g ms.Game
	g.Reset(1)
	for _, move := range moveKinds {
		require.ErrorIs(t, move(&g, 0, 0), ms.ErrOutOfBounds)
	}
	assert.Equal(t, ms.OffBoard, g.At(0, 0))
	assert.Equal(t, "0x0x0", g.Clone().String())
	assert.Empty(t, collect(t, g.All()))
	assert.Empty(t, collect(t, g.Changed()))
	assert.Empty(t, collect(t, g.Neighbors(math.MaxInt, math.MinInt)))
	assert.True(t, g.Layout().Equal(ms.Layout{}))
	assert.False(t, ms.Layout{}.IsMine(0, 0))
	assert.Empty(t, ms.Layout{}.String())
	assert.Zero(t, ms.Layout{}.Stats())
	assert.Empty(t, g.Moves())
	assert.Equal(t, "0x0x0 ready off-board", fmt.Sprint(g.View(), ms.View{}.State(), ms.View{}.At(0, 0)))
	_, err := g.MarshalBinary()
	require.ErrorIs(t, err, ms.ErrInvalidConfig)
}

// TestGoldenBoards holds the promise that a seed keeps its board. Never edit the file.
func TestGoldenBoards(t *testing.T) {
	cases := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/boards.txt")))), "\n\n")
	require.Len(t, cases, 14)
	for _, c := range cases {
		header, want, _ := strings.Cut(c, "\n")
		var rows, cols, mines, row, col int
		var start ms.Start
		var seed int64
		must(
			fmt.Sscanf(header, "rows %d cols %d mines %d start %d seed %d first %d %d", &rows, &cols, &mines, &start,
				&seed, &row, &col),
		)
		g := must(ms.New(rows, cols, mines, seed, ms.WithStart(start)))
		require.NoError(t, g.Reveal(row, col))
		assert.Equal(t, want, g.Layout().String(), header)
	}
}

func TestLayoutsAreUniform(t *testing.T) {
	for _, c := range []struct {
		rows, cols, mines int
		start             ms.Start
		layouts           int
	}{
		{3, 3, 3, ms.UnprotectedStart, 84},
		{3, 3, 4, ms.SafeStart, 70},
		{3, 5, 5, ms.OpeningStart, 462},
		{5, 8, 38, ms.SafeStart, 39}, // so crowded that the darts often miss
	} {
		const each = 200
		g, seen := must(ms.New(c.rows, c.cols, c.mines, 0, ms.WithStart(c.start))), map[string]float64{}
		for seed := range int64(each * c.layouts) {
			g.Reset(seed)
			require.NoError(t, g.Reveal(0, 0))
			seen[g.Layout().String()]++
		}
		require.Len(t, seen, c.layouts)
		chiSquared, freedom := 0.0, float64(c.layouts-1)
		for _, n := range seen {
			chiSquared += (n - each) * (n - each) / each
		}
		assert.InDelta(t, freedom, chiSquared, 4*math.Sqrt(2*freedom), "%+v", c)
	}
}

func TestEveryBitOfTheSeedCounts(t *testing.T) {
	seen := map[string]bool{}
	for bit := range 65 {
		seen[must(ms.Expert.New(1<<bit)).Layout().String()] = true
	}
	assert.Len(t, seen, 65)
}

func TestLargeBoards(t *testing.T) {
	if testing.Short() {
		t.Skip("large")
	}
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	for _, c := range []struct {
		rows, cols, mines int
		bytes             uint64
	}{
		{10_000, 10_000, 10, 110e6},
		{1, 10_000_000, 0, 40e6},
		{10_000_000, 1, 0, 600e6}, // a run for each row, in a slice that grows
		{2000, 2000, 2000*2000 - 9, 5e6},
	} {
		bytes := fuzz.Allocated(func() {
			g := must(ms.New(c.rows, c.cols, c.mines, 1, ms.WithStart(ms.OpeningStart)))
			require.NoError(t, g.Reveal(c.rows/2, c.cols/2))
			assert.Equal(t, ms.Won, g.State(), "%+v", c)
		})
		assert.Less(t, bytes, c.bytes, "%+v", c)
	}
}

func TestReusedGameDoesNotAllocate(t *testing.T) {
	g := must(ms.Expert.New(1))
	clicks := winningClicks(g, 1)
	assert.Zero(t, testing.AllocsPerRun(10, func() { replay(g, 1, clicks) }))
	assert.Equal(t, ms.Won, g.State())
}

// TestConcurrentReads is for the race detector.
func TestConcurrentReads(t *testing.T) {
	g := must(ms.Expert.New(1, ms.WithStart(ms.OpeningStart)))
	require.NoError(t, g.Reveal(8, 8))
	var readers sync.WaitGroup
	seen := make([]snapshot, 4)
	for i := range seen {
		readers.Add(1)
		go func() {
			defer readers.Done()
			g.Clone()
			g.View()
			must(g.MarshalBinary())
			seen[i] = snap(g)
		}()
	}
	readers.Wait()
	assert.Equal(t, seen[0], seen[3])
}

func TestFromView(t *testing.T) {
	assert.Equal(t, ms.Won, must(ms.FromView(view("3x1x1 .10"), drawn("*..").Layout())).State())
	for text, want := range map[string]string{
		"4x1x1 .1..": "1×4",
		"3x1x2 .1.":  "2 mines",
		"3x1x1 0..":  "column 0 shows 0",
		"3x1x1 ..1":  "column 2 shows 1",
	} {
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
}

func TestSolvedBBBV(t *testing.T) {
	for moves, want := range map[string]int{
		"f00":             0,
		"r02":             0,
		"r00":             1,
		"r04":             1,
		"f13 r04":         0,
		"r04 r00 r10 r01": 3,
		"r04 r00 r10 r21": 4,
	} {
		g := drawn(".*... .*... *....")
		require.NoError(t, play(t, g, moves))
		assert.Equal(t, want, g.SolvedBBBV(), moves)
	}
	g := drawn("*..*.", ms.WithWinRule(ms.WinByClearingOrFlagging))
	require.NoError(t, play(t, g, "r01 f00 f03"))
	assert.Equal(t, g.Layout().Stats().BBBV, g.SolvedBBBV())
	assert.Zero(t, new(ms.Game).SolvedBBBV())
}

func TestViewCountsEveryFace(t *testing.T) {
	v := view("4x1x1 78!X")
	n, open := ms.Open8.Number()
	assert.Equal(t, "8 true 1 0", fmt.Sprint(n, open, v.SafeLeft(), v.MinesLeft()))
}

func TestMineMayMoveUnderAFlag(t *testing.T) {
	for seed := range int64(6) {
		g := must(ms.New(1, 3, 2, seed, ms.WithWinRule(ms.WinByClearingAndFlagging)))
		require.NoError(t, play(t, g, "f01 f02 r00"))
		assert.Equal(t, ms.Won, g.State())
	}
}

// So few cells are free that the mines find them by counting, which the far edges must not upset.
func TestGoldenCrowdedCorner(t *testing.T) {
	g := must(ms.New(20, 20, 391, 1, ms.WithStart(ms.OpeningStart)))
	require.NoError(t, g.Reveal(19, 19))
	assert.EqualValues(t, uint32(3907835549), crc32.ChecksumIEEE([]byte(g.Layout().String())))
}
