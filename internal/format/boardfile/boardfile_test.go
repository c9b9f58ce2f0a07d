package boardfile

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/testutil/fuzz"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var readPosition = ReadPosition[uint8]

func readMBF(data string) (grid.Layout, error) { return ReadMBF([]byte(data)) }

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
		"3x2x2\n1Mh\n1?m\n0.750000\n",
		`"3x2x2","",""`+"\n"+`"1","F","."`+"\n"+`"1","?","."`,
	) {
		v, err := readPosition(text)
		require.NoError(t, err, "%q", text)
		assert.Equal(t, "3x2x2\n1F.\n1?.", v.Text(Symbols))
	}
}

func TestUntidyLayouts(t *testing.T) {
	plain := slices.Concat(untidy("", "*..", ".*."), untidy("", "100", "010"), untidy("", "x21", "0X."))
	for _, text := range slices.Concat(plain, []string{
		`"*",".","."` + "\r\n" + `".","*","."`, "*,,\n,*,",
		"1;;\n;1;\n", "*\t\t\n\t*\t\n", `"*","",""` + "\n" + `"","*",""`,
		"\t\t*21\n\t\t2*1\n\t", "* 2 1\n2 * 1", "Lost\n3x2x2\n?2H\nHF1\n\nnote",
		"3x2x2\nm2h\nhM1", "3x2x2\nm2h\nhM1\r\n12.5\r\n", "3x2x2\nX2!\n.*1",
	}) {
		l, err := ReadLayout(text)
		require.NoError(t, err, "%q", text)
		assert.Equal(t, "*..\n.*.", WriteLayout(l))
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
		assert.Equal(t, want, strings.ReplaceAll(WriteLayout(must(ReadLayout(text))), "\n", " "), "%q", text)
	}
}

func TestRowsThatLookLikeSomethingElse(t *testing.T) {
	for text, want := range map[string]string{
		"0 0 1":                           "..*",
		"2,3,2\n\"*\",\"*\",\"*\"\n2,3,2": "... *** ...",
		"*.\n\n..\n\n.*":                  "*. .. .*",
		"*.\n..\n\n.*":                    "*. .. .*",
		"*.\n..\n\n..\n..\n\n.*":          "*. .. .. .. .*",
		"*.\n..\n\n..\n\n..\n.*":          "*. .. .. .. .*",
		"*,1\n1,1\n,\n1,1\n*,1":           "*. .. .. .. *.",
	} {
		assert.Equal(t, want, strings.ReplaceAll(WriteLayout(must(ReadLayout(text))), "\n", " "), "%q", text)
	}
}

func TestSpacesAsCells(t *testing.T) {
	for text, want := range map[string]string{
		" * \n*  \r\n\n  *\n":        ".*. *.. ..*",
		"1*1  \n111  \n   11\n   1*": ".*... ..... ..... ....*",
		"  \n  ":                     ".. ..",
		"  *1\n  11":                 "*. ..", // a zero cannot touch a mine, so these are indentation
	} {
		assert.Equal(t, want, strings.ReplaceAll(WriteLayout(must(ReadLayout(text))), "\n", " "), "%q", text)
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
	"3x2x1\n01.\n01.\n0.5":       "this is row 3",
	"3x2x1\n01.\n01.\n0.1.":      "this is row 3",
	"3x2x1\n01.\n01.\n01":        "line 4, column 1: this is row 3",
	"3x2x1\n0 1 .\n0 1 *\n\nEnd": `line 3, column 5: only a lost game shows "*"`,
}

var badLayouts = map[string]string{
	"3x5x2\nHHHHH\n11211\n00000":            "rows and columns are swapped",
	"3x5x2\n00000\n11211\n.....":            "rows and columns are swapped",
	"3x5x2\nHHHHH":                          "but the header says 3",
	"\n":                                    "line 1, column 1: 0 rows",
	"1*1  \n111  \n     ":                   "a 3×5 board if each space is a safe cell, and a 2×3 one if not",
	"*\n1\n \n1\n*":                         "if each space",
	"1 1\n111":                              "unevenly spaced",
	"2x1x1\n0*":                             "this cell says 0",
	"*1 1*\n11 11":                          "if each space is a safe cell",
	"* 1   1 *\n1 1   1 1":                  "line 1, column 4: the cells are unevenly spaced",
	"*,.,,.\n.,.,,*":                        "line 1, column 4: there is an empty field",
	"*\t.\t\t.":                             "line 1, column 4: there is an empty field",
	"0.0,1.0\n0.0,0.0":                      `line 1, column 1: "0.0" is a number with decimals`,
	"0,0;1,0\n0,0;0,0":                      `"0,0" is a number with decimals`,
	"1.000e+00 0.000e+00":                   "a number with decimals",
	"4 2\n*...\n....":                       "line 1, column 1: this line gives the board's size",
	"2x4\n*...\n....":                       "this line gives the board's size",
	"3 4\n*...\n....\n.*..\n0 0":            "line 1, column 1: this line gives the board's size",
	"2 2\n**\n..\n0 0":                      "this line gives the board's size",
	"2 2\n**\n..\n1 2\n*.\n0 0":             "this line gives the board's size",
	"2 2\n* .\n. .":                         "this line gives the board's size",
	"2,3\n*,1,\n1,1,":                       "this line gives the board's size",
	"*.\n..\n\n*1\n11":                      "line 4, column 1: this seems to be two boards of 2×2",
	"*.\n..\n\n1*\n11":                      "two boards",
	"*,.\n.,.\n,\n*,.\n.,.\n\n\n*,.\n.,.\n": "three boards",
	"*  \n   \n\n*  \n   ":                  "two boards",
	"02 01 00 01 00 00":                     "in hex",
	"4x3x2\nHHFH\nH211\nH100":               "not a whole board: it shows 1 of its 2 mines",
	"4x3x2\n?H?H\nH211\nH100":               "line 4, column 2: this is a position and not a whole board",
	"4x3x2\nHH?H\nH211":                     "the text ends after 2 rows",
	"My board\n*.":                          "line 1, column 2: 'y' is not a cell",
	"*..\n\n*.":                             "line 3, column 3: this row has 2 cells, but the first has 3",
	"*.\n.\u00a0é":                          "line 2, column 3: 'é' is not a cell",
	"*,1\n2,1":                              "line 2, column 1: this cell says 2, but the mines around it count 1",
	"*1\n*.":                                "line 1, column 2: this cell says 1, but the mines around it count 2",
	"1.\n..":                                "line 1, column 1: this cell says 1, but the mines around it count 0",
	"\n**\n**":                              "line 2, column 1: 4 mines",
	"\xff\xfe*\x00.0":                       "line 1, column 1: the text is UTF-16",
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

func requireRefused[T any](t *testing.T, read func(string) (T, error), cases map[string]string) {
	t.Helper()
	for input, want := range cases {
		got, err := read(input)
		assert.ErrorContains(t, err, want, "%q", input)
		assert.Zero(t, got)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	requireRefused(t, readPosition, badPositions)
	requireRefused(t, ReadLayout, badLayouts)
	requireRefused(t, readMBF, badMBF)
}

func TestMBFBytesAreUnsigned(t *testing.T) {
	const file = "\xff\x90\x00\x01\xfe\x80"
	l := must(readMBF(file))
	assert.Equal(t, 144, l.Rows)
	assert.True(t, l.Bits.Has(128*255+254))
	assert.Equal(t, file, string(must(WriteMBF(l))))
}

func TestReadStrictly(t *testing.T) {
	var into struct{ Row int }
	require.NoError(t, ReadStrictly([]byte(` {"row":3} `), &into))
	assert.Equal(t, 3, into.Row)
	for _, bad := range []string{`{"x":3}`, `{"row":3}}`, `{"row":3} {}`, `{"row":` + strings.Repeat("9", 999) + `}`} {
		assert.Less(t, len(ReadStrictly([]byte(bad), &into).Error()), 200)
	}
}

func FuzzPosition(f *testing.F) {
	write := func(p Position[uint8]) string { return p.Text(Symbols) }
	fuzz.Reader(f, readPosition, write, badPositions, "3x2x2\nX2*\n!F?", "title\r\n3X2X1\r\n0,1,H\r\n0,1,m\r\nnote")
}

func FuzzLayout(f *testing.F) {
	fuzz.Reader(
		f,
		ReadLayout,
		WriteLayout,
		badLayouts,
		"*..\n.*.",
		"\uFEFF1;0\r\n0;0",
		"x 2 1\n2 X 1",
		"*,1,\n1,1,\n,,",
		"\"*\"\t\n\t",
		"4x3x2\nHH?H\nH211\n?100",
	)
}

func FuzzMBF(f *testing.F) {
	fuzz.Reader(
		f,
		readMBF,
		func(l grid.Layout) string { return string(must(WriteMBF(l))) },
		badMBF,
		"\x03\x02\x00\x02\x01\x01\x00\x00",
	)
}
