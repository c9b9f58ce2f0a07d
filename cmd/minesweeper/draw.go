package main

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper"
)

const clearScreen = "\x1b[H\x1b[2J"

// glyph is a cell as drawn: its text, and the parameters of an ANSI colour code.
type glyph struct{ text, color string }

var glyphs = [...]glyph{
	minesweeper.Hidden:     {"*", ""},
	minesweeper.Flagged:    {"#", "1;33"},
	minesweeper.Questioned: {"?", "1"},
	minesweeper.Open0:      {" ", ""},
	minesweeper.Open1:      {"1", "94"},
	minesweeper.Open2:      {"2", "32"},
	minesweeper.Open3:      {"3", "91"},
	minesweeper.Open4:      {"4", "35"},
	minesweeper.Open5:      {"5", "31"},
	minesweeper.Open6:      {"6", "36"},
	minesweeper.Open7:      {"7", "33"},
	minesweeper.Open8:      {"8", "90"},
	minesweeper.Mine:       {"@", "1"},
	minesweeper.Exploded:   {"X", "1;97;41"},
	minesweeper.WrongFlag:  {"!", "1;31"},
}

// show draws the game, with a message below it unless that is empty.
func (s *session) show(message string) {
	s.showAs(1, func(p minesweeper.Pos) glyph { return glyphs[s.game.At(p.Row, p.Col)] }, message)
}

// showAs is show with glyphs of the caller's, each at most width wide.
func (s *session) showAs(width int, glyphAt func(minesweeper.Pos) glyph, message string) {
	g := s.game
	if s.terminal {
		fmt.Fprint(s.out, clearScreen)
	}
	fmt.Fprintf(s.out, "%d×%d, %s", g.Rows(), g.Cols(), count(g.Mines(), "mine"))
	if s.byLogic {
		fmt.Fprintf(s.out, ", %s, seed %d", strings.TrimPrefix(s.difficulty.String()+", no guessing", "any, "), s.seed)
	} else if seed, ok := g.Seed(); ok {
		fmt.Fprintf(s.out, ", seed %d", seed)
	}
	fmt.Fprint(s.out, "\n\n")
	s.drawBoard(g.Rows(), g.Cols(), width, glyphAt)
	fmt.Fprintf(s.out, "\nMines left: %d\n", g.MinesLeft())
	switch {
	case g.State() == minesweeper.Won:
		fmt.Fprintln(s.out, "You won!")
	case g.State() == minesweeper.Lost:
		fmt.Fprintln(s.out, "You lost. X is the mine you hit, @ another mine, ! a wrong flag.")
	case g.SafeLeft() == 0:
		fmt.Fprintln(s.out, "Every safe cell is open: flag the mines to win.")
	}
	if g.State().Over() {
		fmt.Fprintf(s.out, "3BV: %d. Moves: %d.\n", g.Layout().Stats().BBBV, len(g.Moves()))
	}
	if message != "" {
		fmt.Fprintln(s.out, message)
	}
}

// drawBoard draws a grid of glyphs under its column numbers and beside its row numbers.
func (c console) drawBoard(rows, cols, width int, glyphAt func(minesweeper.Pos) glyph) {
	out := bufio.NewWriter(c.out)
	margin := len(strconv.Itoa(rows))
	width = max(width, len(strconv.Itoa(cols)))
	fmt.Fprintf(out, "%*s  ", margin, "")
	for col := range cols {
		fmt.Fprintf(out, " %*d", width, col+1)
	}
	for row := range rows {
		fmt.Fprintf(out, "\n%*d |", margin, row+1)
		for col := range cols {
			if g := glyphAt(minesweeper.Pos{Row: row, Col: col}); c.color && g.color != "" {
				fmt.Fprintf(out, " \x1b[%sm%*s\x1b[0m", g.color, width, g.text)
			} else {
				fmt.Fprintf(out, " %*s", width, g.text)
			}
		}
	}
	fmt.Fprintln(out)
	_ = out.Flush()
}
