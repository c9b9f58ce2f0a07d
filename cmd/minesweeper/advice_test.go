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
	assert.Equal(t, "Hint: reveal row 1, column 1 (type 1 1). It is safe.\n", answer(t, "1\nhint\n"))
	assert.Contains(t, answer(t, "1 1\nhint\n", "-board", "pair"), "best guess; the chance of a mine is 50%")
	assert.Contains(t, answer(t, "f 1 3\n1 4\nhint\n", "-board", "row"), "unflag row 1, column 3 to reveal it (type u 1 3). It is safe.")
	assert.Contains(t, answer(t, "1 4\nhint\n", "-board", "row", "-win", "clearing-and-flagging"), "(type f 1 1)")
}

func TestOdds(t *testing.T) {
	inFolderWith(t, map[string]string{"pair": "..*.\n...."})
	assert.Contains(t, answer(t, "1 1\nodds\n", "-board", "pair"), "1 |       1 50%  0%\n2 |       1 50%  0%\n")
	out, _, _ := runOn(console{terminal: true, color: true}, "1 1\nodds\n", "-board", "pair")
	assert.Contains(t, out, "\x1b[30;48;5;210m50%")
	assert.Equal(t, "<1% 99%", percent(1e-9)+" "+percent(0.999))
}

func TestNoGuessGameIsWonBySafeHints(t *testing.T) {
	args := []string{"-no-guess", "-seed", "3", "-mines", "20"}
	input := "1\n? 1 1\n9 9\nundo\n2 7\n" // the second first reveal gets a board of its own
	for !strings.Contains(answer(t, input, args...), "You won") {
		hint := regexp.MustCompile(`type (.*)\)\. It is safe`).FindStringSubmatch(answer(t, input+"hint\n", args...))
		require.NotNil(t, hint, input)
		input += hint[1] + "\n"
	}
	assert.Contains(t, answer(t, input, args...), "no guessing, seed 3")
}

func TestNoGuessNeverFallsBack(t *testing.T) {
	assert.Contains(t, answer(t, "1\nsave x\n", "-no-guess"), "Reveal a cell first")
	assert.Contains(t, answer(t, "1\n5 5\n", "-no-guess", "-mines", "75"), "no layout found")
	const fiftyFifty = "-no-guess -rows 2 -cols 3 -mines 1" // there is room, but every board needs a guess
	assert.Contains(t, answer(t, "1\n1 1\n", strings.Fields(fiftyFifty)...), "needs a guess")
	assert.Contains(t, answer(t, "1\n1 1\nundo\n", strings.Fields(fiftyFifty)...), "no move to undo")
	requireUsageError(t, "-start cannot be used with -no-guess", "-no-guess", "-start", "safe")
}

func TestAnalyze(t *testing.T) {
	const position = "5x1x2\r\n.1.1.\r\n"
	inFolderWith(t, map[string]string{"p.mine": position})
	out := piped(t, position, "analyze")
	assert.Contains(t, out, "1 | 100   1  0%   1 100\n")
	assert.Contains(t, out, "Safe: 1,3\nMines: 1,1 1,5\nHint: reveal row 1, column 3")
	assert.Equal(t, out, piped(t, "", "analyze", "p.mine"))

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
	require.NoError(t, console{out: &out}.runTrial(ctx, &trial{setup: setup{rows: 9, cols: 9}, games: 1e9, score: score{4, 1}}))
	assert.Contains(t, out.String(), "Stopped early. Won 1 of 4")
}
