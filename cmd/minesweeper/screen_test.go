package main

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper"
)

func TestExpertFitsATerminal(t *testing.T) {
	inFolderWith(t, nil)
	piped(t, "1\n8 15\nsave dealt\n", "-level", "expert", "-difficulty", "evil", "-seed", "1")
	args := []string{"-load", "dealt"}
	lastScreen := func(input string) string {
		out, _, _ := runOn(console{terminal: true}, input, args...)
		screen := strings.TrimSuffix(out[strings.LastIndex(out, clearScreen)+len(clearScreen):], "\n")
		lines := strings.Split(screen, "\n")
		require.LessOrEqual(t, len(lines), 24, screen)
		for _, line := range lines {
			require.LessOrEqual(t, utf8.RuneCountInString(line), 80, screen)
		}
		return screen
	}
	input, cutShort := "", false
	assert.Contains(t, lastScreen(input+"odds\n"),
		"\n     1 2 3 4 5 6 7 8 9  11  13  15  17  19  21  23  25  27  29\n 1 |.2.2.2")
	assert.Contains(t, answer(t, input, args...), "  9 10 11 12", "a pipe has room")

	var solver minesweeper.Solver
	g, err := loadGame("dealt")
	require.NoError(t, err)
	for !g.State().Over() {
		h, err := solver.Advise(t.Context(), g.View())
		require.NoError(t, err)
		if len(h.Proof[len(h.Proof)-1].Clues) > 1 {
			screen := lastScreen(input + "hint\n")
			require.Regexp(t, `(?s)it is safe.*Next move: type`, screen)
			read := screen
			for more := "hint\nmore\n"; strings.Contains(screen, "type more"); more += "more\n" {
				screen, cutShort = lastScreen(input+more), true
				read += screen
			}
			for _, word := range strings.Fields(h.Text(name)) {
				_, rest, found := strings.Cut(read, word)
				require.True(t, found, "%q is missing from %s", word, read)
				read = rest
			}
		}
		require.NoError(t, g.Apply(h.Move))
		input += fmt.Sprintf("%d %d\n", h.Move.Row+1, h.Move.Col+1)
	}
	assert.True(t, cutShort, "some reason was too long")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestFailedWritesAreReported(t *testing.T) {
	for input, args := range map[string][]string{
		"1\n5 5\n":   nil,
		"3x1x1\n.1.": {"analyze"},
		"":           {"bot", "-games", "1000000000"},
		"-":          {"-h"},
	} {
		var errOut strings.Builder
		assert.Equal(t, exitFailed, console{in: strings.NewReader(input), out: fullDisk{}, errOut: &errOut}.run(args),
			args)
		assert.Contains(t, errOut.String(), "cannot write")
	}
}
