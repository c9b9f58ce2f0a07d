package minesweeper_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"flag"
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

	ms "github.com/minesweeper/minesweeper"
)

// goldenGames returns the game that each save in testdata must load as.
func goldenGames(t *testing.T) map[string]*ms.Game {
	t.Helper()
	after := func(g *ms.Game, moves string) *ms.Game {
		require.NoError(t, play(t, g, moves))
		return g
	}
	return map[string]*ms.Game{
		"v1/ready":   after(must(ms.Beginner.New(-7)), "f00 ?88"),
		"v1/playing": after(must(ms.Expert.New(42, ms.WithStart(ms.OpeningStart), ms.WithWinRule(ms.WinByClearingAndFlagging))), "?33 f99 r33 u99"),
		"v1/won":     after(drawn("*.. ... ..*", ms.WithWinRule(ms.WinByClearingOrFlagging)), "r01 f00 c01 f22"),
		"v1/lost":    after(drawn("*.* ...", ms.WithStart(ms.UnprotectedStart)), "r01 f10 f11 c01"),

		"v2/ready":   after(must(ms.FromView(view("3x1x1 F?."), drawn("..*").Layout())), "u00"),
		"v2/playing": after(must(ms.FromView(view("5x2x2 01F.? 01..."), drawn("..*.. ....*").Layout(), ms.WithWinRule(ms.WinByClearingAndFlagging))), "r12 f14"),
		"v2/won":     must(ms.FromView(view("3x1x1 .10"), drawn("*..").Layout())),
		"v2/lost":    after(must(ms.FromView(view("3x1x1 .1F"), drawn("*..").Layout())), "c01"),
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
	header := string(must(must(ms.FromView(view("5x1x2 .1..."), drawn("*..*.").Layout(), ms.WithLuck(ms.Lucky))).MarshalBinary()))
	const luck, noGuess, origin, moves = 36, 37, 38, 35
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
		{load(saved, luck, 0), "version 3 with luck 0"},
		{load(saved, luck, 4), "Luck(4)"},
		{load(saved, noGuess, 1), "opening start"},
		{load(saved, noGuess, 6), "Difficulty(5)"},
		{load(saved, origin, 2), "starting position 2"},
		{load("\x06\x02\x01\x04", moves, 1), "an open number"},
		{load("\x06\x03\x01\x02\x02", moves, 1), "the count of mines"},
		{load("\x06\x02\x01\x01", moves, 1), "cell 1, which is open"},
		{load("\x06\x02\x01\x05", moves, 1), "off the board"},
		{load("\x06\x02\x01\x00", moves, 1), "malformed"},
		{load("\x06\x00", moves, 1), "malformed"},
		{load("\x06\x02\x01", moves, 1), "malformed"},
		{load("\x06\x02\x04\x01", moves, 1), "no rule"}, // the outcome is the same
		{load("\x16\x02\x01\x02", moves, 1), "no rule"}, // only Strict moves a mine into the way
	} {
		require.ErrorIs(t, c.err, ms.ErrFormat, c.want)
		assert.ErrorContains(t, c.err, c.want)
	}
	require.NoError(t, load("\x16\x02\x01\x02", luck, byte(ms.Strict)))

	undealt := must(must(ms.New(5, 5, 16, 1, ms.WithNoGuess(ms.Easy))).MarshalBinary())
	undealt[moves] = 1
	assert.ErrorContains(t, new(ms.Game).UnmarshalBinary(sealed(append(undealt[:len(undealt)-4], 12<<3|1))), "no zero at the first cell")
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
	const version, start, rule, seeded, seed, rows, mines, moves, bitmap = 4, 5, 6, 7, 15, 16, 27, 35, 36
	for _, c := range []struct {
		state string
		at    int
		bytes string
		want  string
	}{
		{"v1/won", version, "\x04", "version 4"},
		{"v1/ready", version, "\x02", "has a seed"},
		{"v2/won", bitmap + 1, "\x3f", "cell 0 of its starting position"},
		{"v2/won", bitmap + 1, "\x7c", "cell 3 of its starting position"},
		{"v2/won", version, "\x01", "after the last move"},
		{"v1/won", start, "\x01", "opening"},
		{"v1/won", start, "\x03", "Start(3)"},
		{"v1/won", rule, "\x03", "WinRule(3)"},
		{"v1/won", seeded, "\x02", "seeded is 2"},
		{"v1/won", seed, "\x01", "with seed 1"},
		{"v1/ready", seed, "\x01", "not those of seed"},
		{"v1/won", rows, "\xff", "at least 1"},
		{"v1/won", rows, "\x00\x00\x27\x10\x00\x00\x27\x10", "cannot hold a 10000×10000 board"},
		{"v1/won", mines, "\x03", "does not hold 3 mines"},
		{"v1/won", mines, "\x01", "does not hold 1 mine on"},
		{"v1/won", bitmap, "\x01\x02", "does not hold 2 mines on the board"},
		{"v1/won", moves - 7, "\xff", "cannot hold"},
		{"v1/won", moves, "\x03", "after the last move"},
		{"v1/won", bitmap + 2, "\x01", "move 2: minesweeper: game is over"},
		{"v1/won", bitmap + 2, "\x07", "Action(7)"},
		{"v1/won", bitmap + 2, "\x05", "move 1 changes nothing"},
		{"v1/won", bitmap + 2, "\x49", "off the board"},
		{"v1/won", bitmap + 2, "\x89\x00", "malformed"},
	} {
		save := goldenSave(c.state)
		copy(save[c.at:], c.bytes)
		err := new(ms.Game).UnmarshalBinary(sealed(save[:len(save)-4]))
		require.ErrorIs(t, err, ms.ErrFormat, c.want)
		require.NotErrorIs(t, err, ms.ErrGameOver)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestSaveWithACutOrigin(t *testing.T) {
	save := must(must(ms.FromView(view("9x1x1 .1......."), drawn("*........").Layout())).MarshalBinary())
	assert.ErrorContains(t, new(ms.Game).UnmarshalBinary(sealed(save[:len(save)-5])), "starting position is cut short")
}

func TestGameHasNoJSON(t *testing.T) {
	_, err := json.Marshal(struct{ Game ms.Game }{*drawn("*.")})
	require.ErrorIs(t, err, ms.ErrFormat)
	assert.Regexp(t, "View.*MarshalBinary", err)
}

// untidy returns rows as people and programs save them.
func untidy(header string, rows ...string) (all []string) {
	for _, between := range []string{"", " ", "\t", ",", ";", ", ", "\u00a0"} {
		for _, end := range []string{"\n", "\r\n", "\r", "\n\n", " \n\t ", ",,\r\n,,,\r\n"} {
			text := header + end
			for _, row := range rows {
				text += strings.Join(strings.Split(row, ""), between) + end
			}
			all = append(all, text, "\uFEFF"+strings.TrimSpace(text))
		}
	}
	return all
}

func TestUntidyPositions(t *testing.T) {
	for _, text := range append(untidy("3x2x2", "1F.", "1?."),
		"Expert, move 3\n1x1\n3X2X2\n1MH\n1?m\n\nsaved by another program\n...",
		"3 × 2 × 2\n1fh\n1?.\nnote",
		"3x2x2\n1F.\n1?.\n\n2026",
		`"3x2x2","",""`+"\n"+`"1","F","."`+"\n"+`"1","?","."`,
	) {
		v, err := ms.ParseView(text)
		require.NoError(t, err, "%q", text)
		assert.Equal(t, "3x2x2\n1F.\n1?.", v.String())
	}
}

func TestUntidyLayouts(t *testing.T) {
	for _, text := range slices.Concat(untidy("", "*..", ".*."), untidy("", "100", "010"), untidy("", "x21", "0X."), []string{
		`"*",".","."` + "\r\n" + `".","*","."`, "*,,\n,*,", "1;;\n;1;\n", "*\t\t\n\t*\t\n", `"*","",""` + "\n" + `"","*",""`,
		"\t\t*21\n\t\t2*1\n\t", "* 2 1\n2 * 1", "Lost\n3x2x2\n?2H\nHF1\n\nnote", "3x2x2\nm2h\nhM1", "3x2x2\nX2!\n.*1",
	}) {
		l, err := ms.ParseLayout(text)
		require.NoError(t, err, "%q", text)
		assert.Equal(t, "*..\n.*.", l.String())
	}
}

func TestBlankZerosKeepTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"*,1,,1,*\n1,1,,1,1":   "*...* .....",
		"*,1,\n1,1,\n,,":       "*.. ... ...",
		"\t\t\n\t1\t1\n\t1\t*": "... ... ..*",
		"*,.,.,\n,,,\n.,.,.,":  "*.. ...",
		"1x2x1":                ".*.*.",
		"1x2x1\n11211":         ".*.*. .....",
	} {
		assert.Equal(t, want, strings.ReplaceAll(must(ms.ParseLayout(text)).String(), "\n", " "), "%q", text)
	}
}

func TestSpacesAsCells(t *testing.T) {
	for text, want := range map[string]string{
		" * \n*  \r\n\n  *\n":        ".*. *.. ..*",
		"1*1  \n111  \n   11\n   1*": ".*... ..... ..... ....*",
		"  \n  ":                     ".. ..",
		"  *1\n  11":                 "*. ..", // a zero cannot touch a mine, so these are indentation
	} {
		assert.Equal(t, want, strings.ReplaceAll(must(ms.ParseLayout(text)).String(), "\n", " "), "%q", text)
	}
}

var badPositions = map[string]string{
	"1221\n0000":                 "found no header",
	"12210001\r\n0101":           "found no header",
	"12210000":                   "found no header",
	"2x1x1\n1\uFE0F\u20E3.":      "column 2: U+FE0F, a part of an emoji or an accent, is not a cell",
	"2x1x1\n1\u200B.":            "the invisible character U+200B is not a cell",
	"0x1x0\n.":                   "1 row and 0 columns",
	"1x1x1\n.":                   "1 mine, but",
	"":                           "line 1, column 1: found no header",
	"01.\n01.":                   "line 1, column 1: found no header",
	"\n 2x3x1\n01.\n01.":         "line 2, column 2: rows and columns are swapped: columns come first, so the header of this grid is 3x2x1",
	"\xff\xfe3\x00x\x00":         "UTF-16",
	"3\x00x\x001\x00":            "UTF-16",
	"2x1x1\n1.0,H":               `line 2, column 1: "1.0" is a number with decimals`,
	"\x02\x01\x00\x01\x00\x00":   "an MBF file, not text",
	"3x2x6\n...\n...":            "line 1, column 1: 6 mines",
	"100000x100000x1\n.":         "line 1, column 1: 100000 rows",
	"99999999999999999999x1x1":   "at most",
	"10000x10000x1\n":            "line 2, column 1: the text ends after 0 rows",
	"3x2x1\r\n01.\r\n\r\n0 1 9":  "line 4, column 5: '9' is not a cell",
	"3x2x1\n01.\n0\x1b.":         `line 3, column 2: '\x1b' is not a cell`,
	"3x2x1\n01.\n0\xff.":         "line 3, column 2: the text is not UTF-8",
	"3x2x1\n01.\n01":             "line 3, column 3: this row has 2 cells, but the header says 3",
	"3x2x1\n01..\n01.":           "line 2, column 4: this row has 4 cells",
	"3x2x1\n01.\n01.\n\n01.":     "line 5, column 1: this is row 3",
	"3x2x1\n01.\n01.\n01":        "line 4, column 1: this is row 3",
	"3x2x1\n0 1 .\n0 1 *\n\nEnd": `line 3, column 5: only a lost game shows "*"`,
}

var badLayouts = map[string]string{
	"\n":                      "line 1, column 1: 0 rows",
	"1*1  \n111  \n     ":     "a 3×5 board if each space is a safe cell, and a 2×3 one if not",
	"*\n1\n \n1\n*":           "if each space",
	"1 1\n111":                "unevenly spaced",
	"2x1x1\n0*":               "this cell says 0",
	"*1 1*\n11 11":            "if each space is a safe cell",
	"* 1   1 *\n1 1   1 1":    "line 1, column 4: the cells are unevenly spaced",
	"*,.,,.\n.,.,,*":          "line 1, column 4: there is an empty field",
	"*\t.\t\t.":               "line 1, column 4: there is an empty field",
	"0.0,1.0\n0.0,0.0":        `line 1, column 1: "0.0" is a number with decimals`,
	"0,0;1,0\n0,0;0,0":        `"0,0" is a number with decimals`,
	"1.000e+00 0.000e+00":     "a number with decimals",
	"4 2\n*...\n....":         "line 1, column 1: this line gives the board's size",
	"2x4\n*...\n....":         "this line gives the board's size",
	"02 01 00 01 00 00":       "in hex",
	"4x3x2\nHHFH\nH211\nH100": "not a whole board: it shows 1 of its 2 mines",
	"4x3x2\n?H?H\nH211\nH100": "line 4, column 2: this is a position and not a whole board",
	"4x3x2\nHH?H\nH211":       "the text ends after 2 rows",
	"My board\n*.":            "line 1, column 1: 'M' is not a cell",
	"*..\n\n*.":               "line 3, column 3: this row has 2 cells, but the first has 3",
	"*.\n.\u00a0é":            "line 2, column 3: 'é' is not a cell",
	"*,1\n2,1":                "line 2, column 1: this cell says 2, but the mines around it count 1",
	"*1\n*.":                  "line 1, column 2: this cell says 1, but the mines around it count 2",
	"1.\n..":                  "line 1, column 1: this cell says 1, but the mines around it count 0",
	"\n**\n**":                "line 2, column 1: 4 mines",
	"\xff\xfe*\x00.0":         "line 1, column 1: the text is UTF-16",
}

var badViewJSON = map[string]string{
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

var badMBF = map[string]string{
	"0x02, 0x01, 0x00, 0x01, 0x00, 0x00\n": "in hex",
	"\x02\x01\x00":                         "too few",
	"\x02\x01\x00\x01\x00":                 "has 6 bytes, but 5",
	"\x02\x01\x00\x01\x00\x00\x00":         "has 6 bytes, but 7",
	"\x00\x01\x00\x00":                     "0 columns",
	"\x02\x01\x00\x01\x00\x01":             "row 1, column 0 has a mine, but is off",
	"\x03\x01\x00\x02\x01\x00\x01\x00":     "two mines",
	"\x01\x01\x00\x01\x00\x00":             "takes 0 to 0",
}

func readMBF(data string) (ms.Layout, error) { return ms.ReadMBF(strings.NewReader(data)) }

func readViewJSON(data string) (v ms.View, err error) {
	err = v.UnmarshalJSON([]byte(data))
	return v, err
}

func requireRefused[T any](t *testing.T, read func(string) (T, error), cases map[string]string) {
	t.Helper()
	for input, want := range cases {
		got, err := read(input)
		require.ErrorIs(t, err, ms.ErrFormat, "%q", input)
		assert.ErrorContains(t, err, want)
		assert.Zero(t, got)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	requireRefused(t, ms.ParseView, badPositions)
	requireRefused(t, ms.ParseLayout, badLayouts)
	requireRefused(t, readViewJSON, badViewJSON)
	requireRefused(t, readMBF, badMBF)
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
		assert.Less(t, allocated(func() { _, err = readViewJSON(input) }), uint64(16*size))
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
	for _, err := range []error{position, layout, fit, uncertain, impossible, drawn("*..").Reveal(1, 2), drawn("*.. ...").Chord(1, 2)} {
		var cell *ms.CellError
		require.ErrorAs(t, err, &cell)
		assert.Equal(t, ms.Pos{Row: 1, Col: 2}, cell.Pos)
	}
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
		return address.ReplaceAllString(fmt.Sprintf(strings.Repeat(format, 4), g, *g, []ms.Game{*g}, holder{*g, g}), "")
	}
	for verb := 'A'; verb <= 'z'; verb++ {
		for _, flags := range []string{"", "+", "#"} {
			assert.Equal(t, printed(1, verb, flags), printed(2, verb, flags), "%c", verb)
		}
	}
	assert.Equal(t, "2x1x1\n..", fmt.Sprint(*drawn("*.")))
}

func TestPrintedSolverKeepsSecrets(t *testing.T) {
	printed := func(seed int64) string {
		var solver ms.Solver
		require.NoError(t, solver.Deal(t.Context(), must(ms.Expert.New(0)), centre, seed, ms.Medium))
		return regexp.MustCompile(`0x[0-9a-f]+`).ReplaceAllString(fmt.Sprintf(strings.Repeat("%s %+v %#v ", 2), solver, solver, solver, &solver, &solver, &solver), "")
	}
	assert.Equal(t, printed(1), printed(2))
}

func TestOptionsAreFlags(t *testing.T) {
	for value, name := range map[flag.Value]string{new(ms.Level): "expert", new(ms.Start): "opening", new(ms.WinRule): "clearing-or-flagging", new(ms.Effort): "fast"} {
		require.NoError(t, value.Set(strings.ToUpper(name)))
		err := value.Set("other")
		require.ErrorIs(t, err, ms.ErrInvalidConfig)
		assert.ErrorContains(t, err, name)
		assert.Equal(t, name, value.String())
		assert.Regexp(t, `^\d$`, string(must(json.Marshal(value))), "users have stored the number")
	}
}

func TestWriteMine(t *testing.T) {
	var file strings.Builder
	require.NoError(t, view("4x2x3 !?X. F3*8").WriteMine(&file))
	assert.Equal(t, "4x2x3\nFHHH\nF3H8\n", file.String())
	require.ErrorIs(t, ms.View{}.WriteMine(&file), ms.ErrFormat)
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
	assert.True(t, must(readMBF("\xff\x90\x00\x01\xfe\x80")).IsMine(128, 254), "bytes are unsigned")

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

// fuzzReader holds a reader to three things: memory in proportion to the input,
// no error but ErrFormat, and a result that survives being written and read again.
func fuzzReader[T any](f *testing.F, read func(string) (T, error), write func(T) string, bad map[string]string, good ...string) {
	f.Helper()
	for _, input := range good {
		f.Add(input)
	}
	for input := range bad {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		var got T
		var err error
		require.Less(t, allocated(func() { got, err = read(input) }), uint64(1<<20+500*len(input)))
		if err != nil {
			require.ErrorIs(t, err, ms.ErrFormat)
			require.Less(t, len([]rune(err.Error())), 400)
			return
		}
		require.Equal(t, got, must(read(write(got))))
	})
}

func FuzzSave(f *testing.F) {
	// The fuzzer works on saves without their checksum, which it could never hit.
	unsealed := func(save []byte) string { return string(save[:len(save)-4]) }
	load := func(body string) (*ms.Game, error) {
		g := new(ms.Game)
		return g, g.UnmarshalBinary(sealed([]byte(body)))
	}
	fuzzReader(f, load, func(g *ms.Game) string { return unsealed(must(g.MarshalBinary())) }, nil,
		unsealed(goldenSave("v1/ready")), unsealed(goldenSave("v1/playing")), unsealed(goldenSave("v1/won")), unsealed(goldenSave("v1/lost")),
		unsealed(goldenSave("v2/ready")), unsealed(goldenSave("v2/playing")), unsealed(goldenSave("v2/won")), unsealed(goldenSave("v2/lost")),
		unsealed(goldenSave("v3/ready")), unsealed(goldenSave("v3/playing")), unsealed(goldenSave("v3/won")), unsealed(goldenSave("v3/lost")))
}

func FuzzPosition(f *testing.F) {
	fuzzReader(f, ms.ParseView, ms.View.String, badPositions, "3x2x2\nX2*\n!F?", "title\r\n3X2X1\r\n0,1,H\r\n0,1,m\r\nnote")
}

func FuzzViewJSON(f *testing.F) {
	read := func(data string) (ms.View, error) {
		v := drawn("*.").View() // what null leaves
		err := v.UnmarshalJSON([]byte(data))
		return v, err
	}
	fuzzReader(f, read, func(v ms.View) string { return string(must(json.Marshal(v))) }, badViewJSON,
		`{"rows":2,"cols":3,"mines":1,"minesLeft":1,"state":"playing","cells":["01.","01."]}`, "null")
}

func FuzzLayout(f *testing.F) {
	fuzzReader(f, ms.ParseLayout, ms.Layout.String, badLayouts, "*..\n.*.", "\uFEFF1;0\r\n0;0", "x 2 1\n2 X 1", "*,1,\n1,1,\n,,", "\"*\"\t\n\t", "4x3x2\nHH?H\nH211\n?100")
}

func FuzzMBF(f *testing.F) {
	write := func(l ms.Layout) string {
		var file strings.Builder
		_ = l.WriteMBF(&file) // a failure leaves it empty, which does not read back
		return file.String()
	}
	fuzzReader(f, readMBF, write, badMBF, "\x03\x02\x00\x02\x01\x01\x00\x00")
}
