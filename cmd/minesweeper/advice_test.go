package main

import (
	"context"
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper"
)

func TestHints(t *testing.T) {
	inFolderWith(t, map[string]string{"row": "*...", "pair": "..*\n..."})
	assert.Equal(t,
		"Open (1,1): it is safe. The first cell that you open in this game is never a mine.\nNext move: type 1 1.\n",
		answer(t, "1\nhint\n"))
	assert.Regexp(t, `^Guess \(1,3\).* a 50/50`, answer(t, "1 1\nhint\n", "-board", "pair"))
	assert.Regexp(t, `^Take the flag off \(1,3\).*\n.*type u 1 3`, answer(t, "f 1 3\n1 4\nhint\n", "-board", "row"))
	assert.Contains(t, answer(t, "1 4\nhint\n", "-board", "row", "-win", "clearing-and-flagging"), "type f 1 1")
}

func TestOdds(t *testing.T) {
	inFolderWith(t, map[string]string{"pair": "..*.\n...."})
	assert.Contains(t, answer(t, "1 1\nodds\n", "-board", "pair"), "1 |       1 50%  0%\n2 |       1 50%  0%\n")
	out, _, _ := runOn(console{terminal: true, color: true}, "1 1\nodds\n", "-board", "pair")
	assert.Contains(t, out, "\x1b[30;48;5;210m50%")
	assert.Contains(t, answer(t, "1\nodds\n"), "1 |  0%  0%", "the first reveal is protected")
	assert.Contains(t, answer(t, "1\nodds\n", "-start", "unprotected"), "1 | 12% 12%")
	assert.Equal(t, "<1% 99%", percent(1e-9)+" "+percent(0.999))
}

func TestOddsSayWhatLuckDoes(t *testing.T) {
	// The guess on the left is needed, and that on the right is not.
	inFolderWith(t, map[string]string{"two.mine": "6x2x2\n.101..\n.101..", "row": "..*."})
	const (
		spared   = "luck makes safe.\n"
		punished = "strict luck makes it hit a mine.\n"
	)
	for luck, want := range map[string]struct{ row, ending string }{
		"plain":    {"1 | 50%   1       1 50%  0%\n", "100 is a mine.\n"},
		"merciful": {"1 |   o   1       1 50%  0%\n", spared},
		"strict":   {"1 |   o   1       1   x  0%\n", punished},
		"lucky":    {"1 |   o   1       1   o  0%\n", spared},
	} {
		out := answer(t, "odds\n", "-position", "two.mine", "-luck", luck)
		assert.Contains(t, out, want.row)
		assert.True(t, strings.HasSuffix(out, want.ending), out)
	}
	assert.Contains(t, answer(t, "odds\n", "-board", "row", "-luck", "lucky"), "25% 25%", "a first reveal is no guess")
}

// winBySafeHints follows the hints after input, and returns all the input of the game.
func winBySafeHints(t *testing.T, input string, args ...string) string {
	t.Helper()
	safeHint := regexp.MustCompile(`(?s)is safe\..*Next move: type (.*)\.`)
	for !strings.Contains(answer(t, input, args...), "You won") {
		hint := safeHint.FindStringSubmatch(answer(t, input+"hint\n", args...))
		require.NotNil(t, hint, input)
		input += hint[1] + "\n"
	}
	return input
}

func TestNoGuessGameIsWonBySafeHints(t *testing.T) {
	args := []string{"-no-guess", "-seed", "3", "-mines", "20"}
	input := winBySafeHints(t, "1\n? 1 1\n9 9\nundo\n2 7\n", args...) // the second first reveal gets a board of its own
	assert.Contains(t, answer(t, input, args...), "20 mines, no guessing, seed 3")
}

func TestSavedPuzzleKeepsItsGradeAndItsStart(t *testing.T) {
	inFolderWith(t, nil)
	assert.Contains(t, piped(t, "1\n4 6\nsave p\n", "-difficulty", "EVIL", "-mines", "20", "-seed", "1"),
		"evil, no guessing")
	g, err := loadGame("p")
	require.NoError(t, err)
	proof, err := new(minesweeper.Solver).Walkthrough(t.Context(), g)
	require.NoError(t, err)
	assert.Equal(t, minesweeper.Evil, proof.Difficulty())

	piped(t, "1\nsave ready\n", "-difficulty", "hard", "-mines", "20", "-seed", "1")
	assert.Contains(t, answer(t, winBySafeHints(t, "1 1\n", "-load", "ready"), "-load", "ready"),
		"hard, no guessing, seed 1")
	winBySafeHints(t, "undo\n", "-load", "p")
	requireUsageError(t, "-load cannot be used with -difficulty", "-difficulty", "easy", "-load", "p")
	requireUsageError(t, "choose from", "-difficulty", "expert")
}

func TestReasons(t *testing.T) {
	inFolderWith(t, map[string]string{"board": ".....\n.....\n.*.*.\n....."})
	for command, want := range map[string]string{
		"hint":      "it is safe.\nThis is the 1-1 pattern.\nThe 1 at (2,1) needs one mine, in (3,1) or (3,2).",
		"why 3 2":   "Do not open (3,2): it is a mine.",
		"why (3,3)": "Open (3,3): it is safe.",
		"why 1 1":   "already open",
		"why 9 1":   "off the board",
	} {
		assert.Contains(t, answer(t, "1 1\n"+command+"\n", "-board", "board"), want)
	}
	assert.Contains(t, answer(t, "1\nwhy 1 1\n"), "it is safe. The first cell")
	assert.Contains(t, answer(t, "1 1\nundo\nwhy 1 1\n", "-board", "board"), "is safe. The game began there.")
	assert.Contains(t, answer(t, "4 1\nwhy 3 1\n", "-board", "board"), "Do not guess (3,1)")
	out, _, _ := runOn(console{terminal: true, color: true}, "1 1\nhint\n", "-board", "board")
	assert.Equal(t, 2, strings.Count(out, clueColor+"m1"))
	assert.Equal(t, 1, strings.Count(out, safeColor+"m*"))
}

func TestArgumentsComeALineAtATime(t *testing.T) {
	out := piped(t, "5x4x4\n.....\n.2.3.\n..1..\n.....", "analyze")
	assert.Regexp(t, `it is safe\.\nImagine a mine at \(4,2\)\.\n(.*\n)+.*so \(4,2\) is safe\.\nNext move`, out)
}

func TestLongChainIsCutShort(t *testing.T) {
	inFolderWith(t, map[string]string{"p": "12x1x3\n1.1.1.1.1.1."})
	assert.Regexp(t, `^Open \(1,12\): it is safe\. Other clues show that \(1,10\) is a mine\. The 1 at [^.]*\.\nNext`,
		answer(t, "why 1 12\n", "-position", "p"))
}

func TestNoGuessNeverFallsBack(t *testing.T) {
	requireUsageError(t, "leaves room for 77", "-no-guess", "-mines", "78")
	const fiftyFifty = "-no-guess -rows 2 -cols 5 -mines 3" // there is room, but every board needs a guess
	assert.Contains(t, answer(t, "1\n1 1\n", strings.Fields(fiftyFifty)...), "needs a guess")
	assert.Contains(t, answer(t, "1\n1 1\nundo\n", strings.Fields(fiftyFifty)...), "no move to undo")
	requireUsageError(t, "-start cannot be used with -no-guess", "-no-guess", "-start", "safe")
}

func TestLuck(t *testing.T) {
	inFolderWith(t, map[string]string{"fifty.mine": "3x1x1\n.1."})
	for _, move := range []string{"1 1", "1 3"} {
		out := piped(t, "hint\n"+move+"\n", "-position", "fifty.mine", "-luck", "Merciful", "-seed", "1")
		assert.Contains(t, out, "1 mine, luck: merciful")
		assert.Contains(t, out, "Under the Merciful rule, this guess will not hit a mine.")
		assert.Contains(t, out, "You won")
	}
	requireUsageError(t, "choose from plain, merciful", "-luck", "good")
	requireUsageError(t, "-luck cannot be used with -load", "-luck", "lucky", "-load", "p")
}

func TestAnalyze(t *testing.T) {
	const position = "5x1x2\r\n.1.1.\r\n"
	inFolderWith(t, map[string]string{"p.mine": position})
	out := piped(t, position, "analyze")
	assert.Contains(t, out, "1 | 100   1  0%   1 100\n")
	assert.Contains(t, out, "Safe: 1,3\nMines: 1,1 1,5\nOpen (1,3)")
	assert.Contains(t, out, "(1,3) is safe")
	assert.Equal(t, out, piped(t, "", "analyze", "p.mine"))

	assert.NotContains(t, out, "@")
	assert.Contains(t, piped(t, "7x1x3\n@1.F1.F", "analyze"),
		"@ is a mine that is known.\nFlags that nothing proves, and that the odds ignore: 1,4\n")

	for input, want := range map[string]string{
		"3x1x1\n.1":  "line 2, column 3",
		"3x1x1\n.3.": "row 1, column 2 cannot be satisfied",
		"2x1x1\n1F":  "game is over",
	} {
		_, errOut, status := runOn(console{}, input, "analyze")
		assert.Equal(t, exitFailed, status)
		assert.Contains(t, errOut, want)
	}
}

func TestBotDoesNotDependOnTheCores(t *testing.T) {
	solver, won := minesweeper.Solver{Effort: minesweeper.Fast}, 0
	for seed := range int64(100) {
		g, err := minesweeper.Expert.New(5 + seed)
		require.NoError(t, err)
		require.NoError(t, solver.Play(t.Context(), g))
		if g.State() == minesweeper.Won {
			won++
		}
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 5} {
		runtime.GOMAXPROCS(cores)
		out := piped(t, "", "bot", "-level", "expert", "-games", "100", "-seed", "5", "-effort", "fast")
		assert.Contains(t, out, fmt.Sprintf("Won %d of 100: %d.00%% ± ", won, won))
	}
	assert.Equal(t, "Won 20 of 100: 20.00% ± 4.00 (standard error).", score{100, 20}.String())
	requireUsageError(t, "-games 0", "bot", "-games", "0")
	requireUsageError(t, "81 mines", "bot", "-mines", "81")
}

func TestInterruptedBotReports(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	begun := &trial{setup: setup{rows: 9, cols: 9, lives: 1}, games: 1e9, score: score{4, 1}}
	require.NoError(t, console{out: &out}.runTrial(ctx, begun))
	assert.Contains(t, out.String(), "Stopped early. Won 1 of 4")
}

func TestSummary(t *testing.T) {
	inFolderWith(t, map[string]string{"board": "..*..\n....*\n....."})
	for moves, want := range map[string]string{
		"1 1\n3 5\n2 5\n": "Solved 3BV: 2. Efficiency: 67%.\nGuesses: (3,5) needless, risk 50%; (2,5) a certain mine.",
		"3 1\n1 5\n1 3\n": "(1,3) a certain mine.",
		"1 3\n":           "No guesses.",
		"1 2\n1 3\n":      "Guesses: (1,3) needed, risk 20%.",
	} {
		assert.Contains(t, answer(t, moves, "-board", "board"), want)
	}
}

func TestSummaryTakesTheLibrarysJudgement(t *testing.T) {
	inFolderWith(t, map[string]string{"pocket": "*...*.\n......", "gamble": "..*..\n....*\n....."})
	out := piped(t, "1 3\n1 1\nu 2 6\n1 6\n2 6\n1 5\n", "-board", "pocket", "-luck", "merciful")
	assert.Equal(t, 2, strings.Count(out, "luck moved it away"))
	out = piped(t, "1 3\n1 1\n1 5\n1 6\n2 6\n", "-board", "pocket", "-luck", "lucky")
	assert.Contains(t, out, "(1,1) needed, risk 50%, saved; (1,5) needless, risk 50%, saved.")
	out = piped(t, "1 1\n3 5\n", "-board", "gamble", "-luck", "strict")
	assert.Contains(t, out, "(3,5) needless, risk 50%, punished.\nThat guess was not needed")
}

func TestGuessesAreCompared(t *testing.T) {
	inFolderWith(t, map[string]string{"p": "5x4x5\n2....\n.....\n12221\n00000"})
	const outweighs = "(2,2) is more likely to clear the board without hitting a mine: 50% against 33%."
	assert.Contains(t, answer(t, "hint\n", "-position", "p"), outweighs)
	assert.Contains(t, answer(t, "why 2 2\n", "-position", "p"), outweighs)
	assert.Contains(t, piped(t, "", "analyze", "p"), outweighs)
	assert.Contains(t, answer(t, "why 1 3\n", "-position", "p"), "Do not guess (1,3): (2,2) is a better guess.")
}
