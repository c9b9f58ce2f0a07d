package minesweeper_test

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	ms "github.com/minesweeper/minesweeper"
	"github.com/minesweeper/minesweeper/internal/testutil/fuzz"
)

// goldenGames returns the game that each save in testdata must load as.
func goldenGames(t *testing.T) map[string]*ms.Game {
	t.Helper()
	after := func(g *ms.Game, moves string) *ms.Game {
		require.NoError(t, play(t, g, moves))
		return g
	}
	return map[string]*ms.Game{
		"v1/ready": after(must(ms.Beginner.New(-7)), "f00 ?88"),
		"v1/playing": after(
			must(ms.Expert.New(42, ms.WithStart(ms.OpeningStart), ms.WithWinRule(ms.WinByClearingAndFlagging))),
			"?33 f99 r33 u99",
		),
		"v1/won":  after(drawn("*.. ... ..*", ms.WithWinRule(ms.WinByClearingOrFlagging)), "r01 f00 c01 f22"),
		"v1/lost": after(drawn("*.* ...", ms.WithStart(ms.UnprotectedStart)), "r01 f10 f11 c01"),

		"v2/ready": after(must(ms.FromView(view("3x1x1 F?."), drawn("..*").Layout())), "u00"),
		"v2/playing": after(
			must(
				ms.FromView(
					view("5x2x2 01F.? 01..."),
					drawn("..*.. ....*").Layout(),
					ms.WithWinRule(ms.WinByClearingAndFlagging),
				),
			),
			"r12 f14",
		),
		"v2/won":  must(ms.FromView(view("3x1x1 .10"), drawn("*..").Layout())),
		"v2/lost": after(must(ms.FromView(view("3x1x1 .1F"), drawn("*..").Layout())), "c01"),

		"v4/ready":   after(must(ms.Beginner.New(-7, ms.WithLives(100_000_000), ms.WithLuck(ms.Merciful))), "f00"),
		"v4/playing": after(must(ms.FromView(view("4x1x2 @1.."), drawn("*..*").Layout())), "?03"),
		"v4/won": after(
			drawn("*.* ...", ms.WithLives(2), ms.WithWinRule(ms.WinByClearingOrFlagging)),
			"r01 f10 f11 ?00 c01 u10 u11",
		),
		"v4/lost": after(drawn("*.*.*", ms.WithLives(3)), "r00 r04 r02"),
	}
}

func goldenSave(name string) []byte { return must(os.ReadFile("testdata/" + name + ".sav")) }

// TestGoldenSaves holds the promise that stored data keeps opening. Never edit the files.
func TestGoldenSaves(t *testing.T) {
	for state, want := range goldenGames(t) {
		var g ms.Game
		require.NoError(t, g.UnmarshalBinary(goldenSave(state)))
		assert.Equal(t, path.Base(state), g.State().String())
		assert.Equal(t, settled(want), settled(&g))
		assert.Equal(t, goldenSave(state), must(want.MarshalBinary()))
	}
}

// goldenSolverGames describes each save of version 3, and then the same game after all its moves are undone.
// They cannot be played again for comparison, since what the solver deals and draws may change.
var goldenSolverGames = map[string]string{
	"sampled": "playing merciful any false [{flag 0 1}] 2x2x1 1F .. .. .* .. .*",
	"ready":   "ready lucky hard true [{flag 0 0}] 5x4x3 F.... ..... ..... ..... .*.*. .*... ..... ..... .*.*. .*... ..... .....",
	"playing": "playing plain medium true [{flag 4 5} {reveal 1 1}] 6x5x7 0002.. 0002.. 1112.. ...... .....F ....*. ....*. ...... .*..*. .*..** .*...* ..*... *..... *....* ....*.",
	"won":     "won merciful any false [{reveal 0 0} {reveal 0 2}] 3x2x1 011 01F ... ..* *.. ...",
	"lost":    "lost strict any false [{chord 0 1}] 7x2x2 01!..*1 01X.... .....*. ..*.... ..*..*. .......",
}

func TestGoldenSolverSaves(t *testing.T) {
	for state, want := range goldenSolverGames {
		var g ms.Game
		require.NoError(t, g.UnmarshalBinary(goldenSave("v3/"+state)))
		assert.Equal(t, goldenSave("v3/"+state), must(g.MarshalBinary()))
		got := fmt.Sprintln(g.State(), g.Luck(), fmt.Sprint(g.NoGuess()), g.Moves(), &g, g.Layout())
		for range g.Moves() {
			g.Undo()
		}
		assert.Equal(t, want, strings.ReplaceAll(got+g.Layout().String(), "\n", " "))
	}
}

func TestImpossibleMovedMines(t *testing.T) {
	// A game of "*..*." that starts at ".1...", and one move.
	header := string(
		must(must(ms.FromView(view("5x1x2 .1..."), drawn("*..*.").Layout(), ms.WithLuck(ms.Lucky))).MarshalBinary()),
	)
	const luck, noGuess, moves = 36, 37, 35
	load := func(move string, at int, value byte) error {
		save := []byte(header[:len(header)-4] + move)
		save[moves], save[at] = 1, value
		return new(ms.Game).UnmarshalBinary(sealed(save))
	}
	const saved = "\x06\x02\x01\x02" // reveal cell 0, after its mine has gone to cell 2
	require.NoError(t, load(saved, moves, 1))
	for _, c := range []struct {
		err  error
		want string
	}{
		{load(saved, luck, 4), "Luck(4)"},
		{load(saved, noGuess, 1), "opening start"},
		{load(saved, noGuess, 6), "Difficulty(5)"},
		{load("\x06\x02\x04\x01", moves, 1), "no rule"}, // the outcome is the same
		{load("\x16\x02\x01\x02", moves, 1), "no rule"}, // only Strict moves a mine into the way
	} {
		require.ErrorIs(t, c.err, ms.ErrFormat, c.want)
		assert.ErrorContains(t, c.err, c.want)
	}
	require.NoError(t, load("\x16\x02\x01\x02", luck, byte(ms.Strict)))

	// No luck decides a first reveal, and plain luck decides nothing.
	for _, g := range []*ms.Game{
		drawn("*..*.", ms.WithLuck(ms.Lucky)),
		dealt(t.Context(), 9, 9, 10, 1, ms.AnyDifficulty),
	} {
		layout, save := g.Layout(), must(g.MarshalBinary())
		inland := map[bool]int{} // by whether it is a mine
		for p := range g.All() {
			if !slices.ContainsFunc(
				append(around(p), p),
				func(q ms.Pos) bool { _, open := g.At(q.Row, q.Col).Number(); return open },
			) {
				inland[layout.IsMine(p.Row, p.Col)] = p.Row*g.Cols() + p.Col
			}
		}
		free, mine := inland[false], inland[true]
		save = append(
			binary.AppendUvarint(save[:len(save)-4], uint64(mine<<3|6)),
			2,
			byte(min(free, mine)+1),
			byte(max(free-mine, mine-free)),
		)
		save[moves]++
		assert.ErrorContains(t, new(ms.Game).UnmarshalBinary(sealed(save)), "no rule")
	}

	undealt := must(must(ms.New(5, 5, 16, 1, ms.WithNoGuess(ms.Easy))).MarshalBinary())
	undealt[moves] = 1
	assert.ErrorContains(t, new(ms.Game).UnmarshalBinary(sealed(append(undealt[:len(undealt)-4], 12<<3|1))),
		"no zero at the first cell")
}

func TestDamagedSaves(t *testing.T) {
	games := goldenGames(t)
	for state := range goldenSolverGames {
		games["v3/"+state] = drawn("*.")
	}
	for state, g := range games {
		save, was := goldenSave(state), snap(g)
		for n := range save {
			require.ErrorIs(t, g.UnmarshalBinary(save[:n]), ms.ErrFormat)
			for bit := range 8 {
				save[n] ^= 1 << bit
				require.ErrorIs(t, g.UnmarshalBinary(save), ms.ErrFormat)
				save[n] ^= 1 << bit
			}
		}
		require.ErrorIs(t, g.UnmarshalBinary(append(save, 0)), ms.ErrFormat)
		assert.Equal(t, was, snap(g))
	}
}

func sealed(body []byte) []byte {
	return binary.BigEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func TestImpossibleSaves(t *testing.T) {
	const version, start, rule, seed, moves, bitmap, lives = 4, 5, 6, 15, 35, 36, 39
	for _, c := range []struct {
		state string
		at    int
		bytes string
		want  string
	}{
		{"v2/won", version, "\x01", "after the last move"},
		{"v1/won", start, "\x01", "opening"},
		{"v1/won", start, "\x03", "Start(3)"},
		{"v1/won", rule, "\x03", "WinRule(3)"},
		{"v1/ready", seed, "\x01", "not those of seed"},
		{"v1/won", moves, "\x03", "after the last move"},
		{"v1/won", bitmap + 2, "\x01", "move 2: minesweeper: game is over"},
		{"v1/won", bitmap + 2, "\x49", "move 1: it is malformed"},
		{"v1/won", bitmap + 2, "\x07", "Action(7)"},
		{"v1/won", bitmap + 2, "\x05", "move 1 changes nothing"},
		{"v4/lost", lives, "\x00\x00\x00\x00", "no lives"},
		{"v4/lost", lives, "\x00\x00\x00\x01", "a game of version 1"},
		{"v4/lost", lives, "\x00\x00\x00\x02", "move 3: minesweeper: game is over"},
		{"v4/lost", lives, "\x05\xf5\xe1\x01", "100000001 lives"},
		{"v4/lost", lives, "\xff\xff\xff\xff", "lives, but"},
		{"v4/playing", lives + 5, "\x0c", "a game of version 2"},
		{"v2/won", bitmap + 1, "\x3f", "an open mine"},
	} {
		save := goldenSave(c.state)
		copy(save[c.at:], c.bytes)
		err := new(ms.Game).UnmarshalBinary(sealed(save[:len(save)-4]))
		require.ErrorIs(t, err, ms.ErrFormat, c.want)
		require.NotErrorIs(t, err, ms.ErrGameOver)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestGameHasNoJSON(t *testing.T) {
	_, err := json.Marshal(struct{ Game ms.Game }{*drawn("*.")})
	require.ErrorIs(t, err, ms.ErrFormat)
	assert.Regexp(t, "View.*MarshalBinary", err)
}

var badViewJSON = map[string]string{
	`{"rows":1,"cols":2,"mines":1,"start":3,"cells":[".."]}`: `unknown Start "3"`,
	`{"rows":1,"cols":2,"mines":1,"start":0,"cells":["1."]}`: "first reveal has been made",
	`[]`:                                "cannot unmarshal",
	`{"rows":1,"cols":1,"cells":["."]}`: `"mines" is missing`,
	`{"rows":0,"cols":1,"mines":0}`:     "0 rows",
	`{"rows":9999,"cols":9999,"mines":1,"cells":["."]}`:          `"cols" is 9999`,
	`{"rows":2,"cols":1,"mines":1,"cells":["."]}`:                `"cells" has 1`,
	`{"rows":1,"cols":2,"mines":1,"cells":["..",".."]}`:          `"cells" has more`,
	`{"rows":1,"cols":2,"mines":1,"cells":[0]}`:                  `row 0 of "cells"`,
	`{"rows":1,"cols":2,"mines":1}`:                              "a list of rows",
	`{"rows":1,"cols":3,"mines":1,"cells":["1."]}`:               "row 0, column 2",
	`{"rows":1,"cols":2,"mines":1,"cells":["1é"]}`:               "row 0, column 1: 'é'",
	`{"rows":1,"cols":2,"mines":1,"cells":["1!"]}`:               "only a lost game",
	`{"rows":1,"cols":2,"mines":1,"state":"won","cells":["1."]}`: "the cells say playing",
	`{"rows":1,"cols":2,"mines":1,"minesLeft":0,"cells":["1."]}`: "the cells say 1",
}

func readMBF(data string) (ms.Layout, error) { return ms.ReadMBF(strings.NewReader(data)) }

func readViewJSON(data string) (v ms.View, err error) {
	err = v.UnmarshalJSON([]byte(data))
	return v, err
}

func TestViewJSONRefusals(t *testing.T) {
	for input, want := range badViewJSON {
		v, err := readViewJSON(input)
		require.ErrorIs(t, err, ms.ErrFormat, input)
		assert.ErrorContains(t, err, want)
		assert.Zero(t, v)
	}
}

func TestJSONIsReadWholeOrRefused(t *testing.T) {
	var request struct {
		ms.Move
		Player string
	}
	for _, err := range []error{
		json.Unmarshal([]byte(`{"action":"reveal","x":3,"y":4}`), new(ms.Move)),
		json.Unmarshal([]byte(`{"action":"reveal","row":3}`), new(ms.Move)),
		json.Unmarshal([]byte(`{"action":"reveal","row":null,"col":4}`), new(ms.Move)),
		json.Unmarshal([]byte(`{"row":3,"col":4}`), new(ms.Move)),
		json.Unmarshal([]byte(`{"action":"dig","row":3,"col":4}`), new(ms.Move)),
		json.Unmarshal([]byte(`[null]`), new([]ms.Move)),
		json.Unmarshal([]byte(`{"action":"reveal","row":3,"col":4,"player":"p"}`), &request),
		json.Unmarshal([]byte(`{"x":3,"y":4}`), new(ms.Pos)),
		json.Unmarshal([]byte(`{"row":3}`), new(ms.Pos)),
		json.Unmarshal([]byte(`{"col":3}`), new(ms.Pos)),
		json.Unmarshal([]byte(`{"safe":[[3,4]]}`), new(ms.Step)),
		json.Unmarshal([]byte(`{"rows":1,"cols":1,"probabilities":[[1]]}`), new(ms.Analysis)),
		json.Unmarshal(must(json.Marshal(drawn("*.").View())), new(ms.Game)),
		json.Unmarshal([]byte(`{}`), new(ms.Option)),
		func(_ []byte, err error) error { return err }(ms.WithLuck(ms.Lucky).MarshalJSON()),
	} {
		require.ErrorIs(t, err, ms.ErrFormat)
		assert.Equal(t, 1, strings.Count(err.Error(), "bad format"), err)
	}
	assert.Zero(t, request)
	var good struct {
		Move ms.Move
		At   ms.Pos
	}
	require.NoError(t,
		json.Unmarshal([]byte(`{"move":{"col":0,"Row":2,"action":"Chord"},"at":{"row":1,"col":3}}`), &good))
	assert.Equal(t, "{{chord 2 0} {1 3}}", fmt.Sprint(good))
}

func TestOnlyAReadyGamesViewHasAStart(t *testing.T) {
	for start := range ms.UnprotectedStart + 1 {
		g := must(ms.Beginner.New(1, ms.WithStart(start)))
		sent := string(must(json.Marshal(g.View())))
		assert.Contains(t, sent, fmt.Sprintf(`"start":"%v"`, start))
		assert.Equal(t, start, must(readViewJSON(sent)).Start())
		require.NoError(t, g.Reveal(0, 0))
		for _, v := range []ms.View{g.View(), view("2x1x1 .."), {}} {
			assert.Equal(t, ms.UnprotectedStart, v.Start())
			assert.NotContains(t, string(must(json.Marshal(v))), "start")
		}
	}
}

func TestLongInputGivesAShortError(t *testing.T) {
	const size = 1 << 20
	for _, input := range []string{
		`{"rows":1,"cols":2,"mines":1,"cells":[` + strings.Repeat("0,", size/2) + `0]}`,
		`{"rows":1,"cols":2,"mines":1,"cells":[` + strings.Repeat(`"",`, size/3) + `""]}`,
		`{"rows":1,"cols":2,"mines":1,"cells":[` + strings.Repeat("9", size) + `]}`,
		`{"rows":` + strings.Repeat("9", size) + `}`,
		`{"state":"` + strings.Repeat("9", size) + `"}`,
	} {
		var err error
		assert.Less(t, fuzz.Allocated(func() { _, err = readViewJSON(input) }), uint64(16*size))
		require.ErrorIs(t, err, ms.ErrFormat)
		assert.Less(t, len(err.Error()), 200)
	}
}

func TestErrorsGiveTheirCell(t *testing.T) {
	_, position := ms.ParseView("3x2x1\n...\n..*")
	_, layout := ms.ParseLayout("*..\n..1")
	_, fit := ms.FromView(view("3x2x1 ... ..1"), drawn("*.. ...").Layout())
	_, uncertain := new(ms.Solver).Explain(t.Context(), view("3x2x1 ... ..."), 1, 2)
	_, impossible := new(ms.Solver).Hint(t.Context(), view("3x2x1 ... ..4"))
	for _, err := range []error{
		position, layout, fit, uncertain, impossible, drawn("*..").Reveal(1, 2),
		drawn("*.. ...").Chord(1, 2),
	} {
		var cell *ms.CellError
		require.ErrorAs(t, err, &cell)
		assert.Equal(t, ms.Pos{Row: 1, Col: 2}, cell.Pos)
	}
	assert.ErrorIs(t, position, ms.ErrFormat)
	assert.ErrorIs(t, layout, ms.ErrFormat)
}

func TestPrintingKeepsSecrets(t *testing.T) {
	type holder struct {
		value   ms.Game
		pointer *ms.Game
	}
	address := regexp.MustCompile(`0x[0-9a-f]{8,}|[0-9a-fA-F]{9,}`)
	printed := func(seed int64, verb rune, flags string) string {
		g, format := must(ms.Beginner.New(seed)), "%"+flags+string(verb)
		_ = g.ToggleFlag(0, 0)
		_ = g.Reveal(1, 1) // which moves a mine for just one of the seeds
		g.Undo()
		return address.ReplaceAllString(fmt.Sprintf(strings.Repeat(format, 4), g, *g, []ms.Game{*g}, holder{*g, g}), "")
	}
	mined := int64(1)
	for must(ms.Beginner.New(mined)).Layout().IsMine(1, 1) == must(ms.Beginner.New(1)).Layout().IsMine(1, 1) {
		mined++
	}
	for verb := 'A'; verb <= 'z'; verb++ {
		for _, flags := range []string{"", "+", "#"} {
			assert.Equal(t, printed(1, verb, flags), printed(mined, verb, flags), "%c", verb)
		}
	}
	assert.Equal(t, "2x1x1\n..", fmt.Sprint(*drawn("*.")))
}

func TestPrintedSolverKeepsSecrets(t *testing.T) {
	printed := func(seed int64) string {
		var solver ms.Solver
		must(solver.Walkthrough(t.Context(), dealt(t.Context(), 9, 9, 10, seed, ms.AnyDifficulty)))
		return regexp.MustCompile(
			`0x[0-9a-f]+`,
		).ReplaceAllString(
			fmt.Sprintf(strings.Repeat("%s %+v %#v ", 2), solver, solver, solver, &solver, &solver, &solver),
			"",
		)
	}
	assert.Equal(t, printed(1), printed(2))
}

func TestWriteMine(t *testing.T) {
	var file strings.Builder
	require.NoError(t, view("4x2x3 !?X. F3*8").WriteMine(&file))
	assert.Equal(t, "4x2x3\nFHHH\nF3H8\n", file.String())
	require.ErrorIs(t, ms.View{}.WriteMine(&file), ms.ErrFormat)
}

func TestKnownMinesInFiles(t *testing.T) {
	var file strings.Builder
	v := view("4x2x3 @1F. .2@.")
	require.NoError(t, v.WriteMine(&file))
	assert.Equal(t, "4x2x3\nF1FH\nH2FH\nKnown mines at row/column from 0: 0/0 1/2\n", file.String())
	assert.Equal(t, v, must(ms.ParseView(file.String())))
	assert.Equal(t, v, must(ms.ParseView(strings.NewReplacer(" ", ";", "\n", "\r\n", "K", "k").Replace(file.String()))))
	for _, place := range []string{"0/1", "0/4", "-1/0", "1"} {
		_, err := ms.ParseView(strings.Replace(file.String(), "1/2", place, 1))
		require.ErrorIs(t, err, ms.ErrFormat)
		assert.ErrorContains(t, err, fmt.Sprintf("line 4, column 1: this note has a known mine at %q", place))
	}

	assert.Equal(t, "*..", must(ms.ParseLayout("3x1x1\n@1.")).String())
	_, err := ms.ParseLayout("@..")
	require.ErrorIs(t, err, ms.ErrFormat)
	_, err = ms.NewView(1, 2, 1, []ms.Cell{ms.KnownMine, ms.OffBoard})
	assert.ErrorIs(t, err, ms.ErrInvalidConfig)
}

func TestLayoutWithMForAMine(t *testing.T) {
	assert.Equal(t, "*..\n..*", must(ms.ParseLayout("M 2 1\n1 2 m\n")).String())
}

func TestLineOfSizesIsNeverARow(t *testing.T) {
	for _, text := range []string{"2 2\n**\n..", "2,2\n* *\n. .", "2\t2\r\n**\r\n..", "2 3 2\n***\n..."} {
		_, err := ms.ParseLayout(text)
		assert.ErrorContains(t, err, "line 1, column 1: this line gives the board's size", text)
	}
	for _, text := range []string{"22\n**\n..", "2 2\n* *\n. ."} {
		assert.Equal(t, "..\n**\n..", must(ms.ParseLayout(text)).String(), "it is spaced like the other rows")
	}
}

func TestEmbeddingSaysWhatToDo(t *testing.T) {
	const move = `{"action":"reveal","row":1,"col":2,"id":"a"}`
	for _, err := range []error{
		json.Unmarshal([]byte(move), new(struct{ ms.Move })),
		json.Unmarshal([]byte(move), new(struct{ *ms.Move })),
		json.Unmarshal([]byte(move), new(struct{ ms.Pos })),
		json.Unmarshal([]byte(move), new(struct{ *ms.Pos })),
		json.Unmarshal([]byte(`{"Level":2}`), new(struct{ ms.Level })),
		json.Unmarshal([]byte(`{"Luck":2}`), new(struct{ *ms.Luck })),
		json.Unmarshal(must(json.Marshal(view("2x1x1 .."))), new(struct{ *ms.View })),
	} {
		require.ErrorIs(t, err, ms.ErrFormat)
		assert.ErrorContains(t, err, "give that field a name")
	}
}

func TestNewView(t *testing.T) {
	cells := []ms.Cell{ms.Open1, ms.Hidden}
	v := must(ms.NewView(1, 2, 1, cells))
	cells[1] = ms.Flagged
	assert.Equal(t, "1.", picture(v), "it keeps a copy")
	for _, bad := range [][]ms.Cell{nil, {ms.Open1, ms.OffBoard}, {ms.Open1, 200}, {ms.Open1, ms.Mine}} {
		_, err := ms.NewView(1, 2, 1, bad)
		require.ErrorIs(t, err, ms.ErrInvalidConfig)
	}
}

func TestMBFLimits(t *testing.T) {
	var file bytes.Buffer
	require.ErrorIs(t, must(ms.New(1, 256, 1, 1)).Layout().WriteMBF(&file), ms.ErrFormat)
	require.ErrorIs(t, ms.Layout{}.WriteMBF(&file), ms.ErrFormat)
	largest := must(ms.New(255, 255, 255*255-1, 1)).Layout()
	require.NoError(t, largest.WriteMBF(&file))
	assert.Equal(t, largest, must(readMBF(file.String())))

	file.Write(make([]byte, 1000))
	_, err := ms.ReadMBF(&file)
	require.ErrorIs(t, err, ms.ErrFormat)
	assert.Equal(t, 998, file.Len())

	_, err = ms.ReadMBF(iotest.ErrReader(io.ErrClosedPipe))
	require.ErrorIs(t, err, io.ErrClosedPipe)
}

func FuzzSave(f *testing.F) {
	// The fuzzer works on saves without their checksum, which it could never hit.
	unsealed := func(save []byte) string { return string(save[:len(save)-4]) }
	load := func(body string) (*ms.Game, error) {
		g := new(ms.Game)
		return g, g.UnmarshalBinary(sealed([]byte(body)))
	}
	fuzz.Reader(
		f,
		load,
		func(g *ms.Game) string { return unsealed(must(g.MarshalBinary())) },
		nil,
		unsealed(
			goldenSave("v1/ready"),
		),
		unsealed(goldenSave("v1/playing")),
		unsealed(goldenSave("v1/won")),
		unsealed(goldenSave("v1/lost")),
		unsealed(
			goldenSave("v2/ready"),
		),
		unsealed(goldenSave("v2/playing")),
		unsealed(goldenSave("v2/won")),
		unsealed(goldenSave("v2/lost")),
		unsealed(
			goldenSave("v3/ready"),
		),
		unsealed(goldenSave("v3/playing")),
		unsealed(goldenSave("v3/won")),
		unsealed(goldenSave("v3/lost")),
	)
}

func FuzzViewJSON(f *testing.F) {
	read := func(data string) (ms.View, error) {
		v := drawn("*.").View() // what null leaves
		err := v.UnmarshalJSON([]byte(data))
		return v, err
	}
	fuzz.Reader(f, read, func(v ms.View) string { return string(must(json.Marshal(v))) }, badViewJSON,
		`{"rows":2,"cols":3,"mines":1,"minesLeft":1,"state":"playing","cells":["01.","01."]}`, "null")
}

func TestViewsAndLayoutsGoThroughGob(t *testing.T) {
	type message struct {
		Views   []ms.View
		Layouts []ms.Layout
	}
	rapid.Check(t, func(t *rapid.T) {
		g := anyPosition(t)
		sent := message{Views: []ms.View{g.View(), {}}, Layouts: []ms.Layout{g.Layout(), {}}}
		if samples, err := new(ms.Solver).Sample(t.Context(), g.View(), 1, 1); err == nil {
			sent.Layouts = append(sent.Layouts, samples...)
		}
		var line bytes.Buffer
		var got message
		require.NoError(t, gob.NewEncoder(&line).Encode(sent))
		require.NoError(t, gob.NewDecoder(&line).Decode(&got))
		require.Equal(t, sent, got)
	})
}

func TestGoldenGob(t *testing.T) {
	const (
		viewData   = `{"rows":1,"cols":2,"mines":1,"minesLeft":1,"state":"playing","luck":"merciful","cells":["1."]}`
		layoutData = `{"rows":".*\n..","draws":7}`
	)
	var v ms.View
	var l ms.Layout
	require.NoError(t, v.GobDecode([]byte(viewData)))
	require.NoError(t, l.GobDecode([]byte(layoutData)))
	for _, bad := range []string{"null", "{}", "x", viewData[:40], layoutData[:12]} {
		assert.ErrorIs(t, v.GobDecode([]byte(bad)), ms.ErrFormat, bad)
		assert.ErrorIs(t, l.GobDecode([]byte(bad)), ms.ErrFormat, bad)
	}
	assert.Equal(t, viewData, string(must(v.GobEncode())))
	assert.Equal(t, layoutData, string(must(l.GobEncode())))
}
