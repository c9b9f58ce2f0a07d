package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper"
)

// runOn runs the program on c with the given input.
func runOn(c console, input string, args ...string) (out, errOut string, status int) {
	var stdout, stderr strings.Builder
	c.in, c.out, c.errOut = strings.NewReader(input), &stdout, &stderr
	status = c.run(args)
	return stdout.String(), stderr.String(), status
}

// piped returns the output of a run in a pipe, which must succeed.
func piped(t *testing.T, input string, args ...string) string {
	t.Helper()
	out, errOut, status := runOn(console{}, input, args...)
	require.Equal(t, exitOK, status, errOut)
	require.Empty(t, errOut)
	require.NotContains(t, out, "\x1b")
	return out
}

// answer returns what the program said to the last line of input.
func answer(t *testing.T, input string, args ...string) string {
	t.Helper()
	answers := strings.Split(piped(t, input, args...), "> \n")
	return answers[len(answers)-2]
}

// cellsOf returns a move for each mine and each safe cell of the beginner board
// with seed 7, once it has been opened at 5 5.
func cellsOf(t *testing.T) (mines, safe []string) {
	t.Helper()
	g, err := minesweeper.Beginner.New(7)
	require.NoError(t, err)
	require.NoError(t, g.Reveal(4, 4))
	for p := range g.All() {
		if move := fmt.Sprintf("%d %d\n", p.Row+1, p.Col+1); g.Layout().IsMine(p.Row, p.Col) {
			mines = append(mines, move)
		} else if g.Reveal(p.Row, p.Col) == nil {
			safe = append(safe, move)
		}
	}
	return mines, safe
}

func TestWinReturnsToTheMenu(t *testing.T) {
	_, safe := cellsOf(t)
	out := piped(t, "1\n5 5\n"+strings.Join(safe, "")+"1\nq\n0\nunread\n", "-seed", "7")
	assert.Contains(t, out, "Mines left: 0\nYou won")
	assert.Equal(t, 3, strings.Count(out, "0  exit"))
	assert.NotContains(t, out, "unread")
	seeds := regexp.MustCompile(`seed \d+`).FindAllString(out, -1)
	assert.Equal(t, "seed 7", seeds[0])
	assert.NotEqual(t, "seed 7", seeds[len(seeds)-1])
}

func TestLossShowsTheMines(t *testing.T) {
	mines, safe := cellsOf(t)
	out := answer(t, "1\n5 5\nf "+mines[0]+"f "+safe[0]+mines[1], "-seed", "7")
	board, _, lost := strings.Cut(out, "Mines left: 8\nYou lost")
	require.True(t, lost, out)
	for symbol, n := range map[string]int{"X": 1, "&": 8, "#": 1, "!": 1} {
		assert.Equal(t, n, strings.Count(board, symbol), symbol)
	}
}

func TestBoardIsAligned(t *testing.T) {
	out := answer(t, "1\nf 10 10\n? 9 1\n? 9 2\nu 9 2\n", "-rows", "10", "-cols", "11", "-seed", "010")
	assert.Contains(t, out, "10×11, 10 mines, seed 10\n\n      1  2  3  4  5  6  7  8  9 10 11\n 1 |  *  *")
	assert.Contains(t, out,
		"\n 9 |  ?  *  *  *  *  *  *  *  *  *  *\n10 |  *  *  *  *  *  *  *  *  *  #  *\n\nMines left: 9\n")
}

func TestSpellingsOfAMove(t *testing.T) {
	want := answer(t, "1\n9 1\n", "-seed", "7")
	assert.Contains(t, want, "9 |           2 * * *")
	for _, move := range []string{"r 9 1", "R9,1", "9，1", " 9 ,\t1 \r", "Reveal, 9, 1", "\n\n09 1"} {
		assert.Equal(t, want, answer(t, "\uFEFF1\r\n"+move+"\n", "-seed", "7"), move)
	}
}

func TestChord(t *testing.T) {
	assert.Contains(t, answer(t, "1\n9 1\nf 6 3\nc 7 3\n", "-seed", "7"), "6 | * 2 # 2")
}

func TestRefusalsTakeOneLine(t *testing.T) {
	for move, want := range map[string]string{
		"dig":                       `"dig" is not a move`,
		"1":                         "not a move",
		"1 2 3":                     "not a move",
		"z 1 2":                     "not a move",
		"99999999999999999999 1":    "not a move",
		"\x1b[2J":                   `"\x1b[2J"`,
		strings.Repeat("1 ", 99999): "too long",
		"0 3":                       "row 0, column 3 is off the board: rows go from 1 to 9",
		"f 2 10":                    "row 2, column 10 is off the board",
		"5 5":                       "row 5, column 5 is already open",
		"f 5 5":                     "row 5, column 5 is already open",
		"1 2":                       "row 1, column 2 is flagged",
		"c 1 1":                     "row 1, column 1 is covered",
		"c 5 5":                     "row 5, column 5 shows 1 but has 0 flags",
	} {
		got := answer(t, "1\n5 5\nf 1 2\n"+move+"\n", "-seed", "7")
		assert.Contains(t, got, want)
		assert.Equal(t, 1, strings.Count(got, "\n"), got)
	}
}

func TestHelp(t *testing.T) {
	assert.Contains(t, answer(t, "1\nHELP\n"), "chord")
	assert.Contains(t, answer(t, "help\n"), "chord")
	assert.Contains(t, answer(t, "2\n"), "not on the menu")
	assert.Contains(t, piped(t, "", "-h"), "-level name")
}

func TestRuleFlags(t *testing.T) {
	out := answer(
		t,
		"1\n1 1\n",
		"-level",
		"Expert",
		"-mines",
		"1",
		"-seed",
		"1",
		"-start",
		"opening",
		"-win",
		"clearing-and-flagging",
	)
	assert.Contains(t, out, "16×30, 1 mine,")
	assert.Contains(t, out, "flag the mines to win")
}

func TestBadFlags(t *testing.T) {
	for args, want := range map[string]string{
		"-level hard":               `"hard": choose from beginner`,
		"-rows x":                   `"x" for flag -rows`,
		"-rows 0":                   "-rows 0",
		"-mines 81":                 "81 mines",
		"-seed 1.5":                 `"1.5" for flag -seed`,
		"-start lucky":              `"lucky"`,
		"-win never":                `"never"`,
		"-mines 80 -start opening":  "opening start",
		"-rows 100000 -cols 100000": "at most",
		"-\x1b[2J":                  `\x1b[2J`,
		"expert":                    `unexpected argument "expert"`,
	} {
		requireUsageError(t, want, strings.Fields(args)...)
	}
}

func requireUsageError(t *testing.T, want string, args ...string) {
	t.Helper()
	out, errOut, status := runOn(console{}, "1\n", args...)
	require.Equal(t, exitUsage, status, args)
	require.Contains(t, errOut, want)
	require.Empty(t, out)
}

func TestTerminal(t *testing.T) {
	out, _, _ := runOn(console{terminal: true, color: true}, "1\n5 5\nnonsense\n", "-seed", "7")
	assert.Equal(t, 3, strings.Count(out, clearScreen))
	assert.Contains(t, out, "\x1b[94m1\x1b[0m")

	out, _, _ = runOn(console{terminal: true}, "1\n5 5\n", "-seed", "7")
	assert.NotContains(t, strings.ReplaceAll(out, clearScreen, ""), "\x1b")
}

func TestLives(t *testing.T) {
	inFolderWith(t, map[string]string{"board": "*..*.\n....*"})
	play := func(input string) string { return answer(t, input, "-board", "board", "-lives", "2") }
	assert.Contains(t, play("1 1\n"),
		"1 | @ * * * *\n2 | * * * * *\n\nMines left: 2. Lives: 1 of 2\nYou hit a mine, and lost a life.")
	assert.Contains(t, play("1 1\nf 1 1\n"), "is a mine that has been hit")
	assert.NotContains(t, play("1 1\nundo\nhint\n"), "it is safe")
	assert.Contains(t, play("1 1\n2 1\nhint\n"), "it is safe")
	assert.Contains(t, play("1 1\n1 4\n"), "You lost")
	_, message, _ := runOn(console{}, "", "-lives", "0")
	assert.Contains(t, message, "-lives 0: ")
}
