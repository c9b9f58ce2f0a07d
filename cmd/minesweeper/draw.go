package main

import (
	"bufio"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper"
)

const clearScreen = "\x1b[H\x1b[2J"

// glyph is a cell as drawn.
type glyph struct {
	text  string
	color string // the parameters of an ANSI code
	short string // for a narrow board, where text is longer than one character
}

var glyphs = [...]glyph{
	minesweeper.Hidden:     {text: "*"},
	minesweeper.Flagged:    {text: "#", color: "1;33"},
	minesweeper.Questioned: {text: "?", color: "1"},
	minesweeper.Open0:      {text: " "},
	minesweeper.Open1:      {text: "1", color: "94"},
	minesweeper.Open2:      {text: "2", color: "32"},
	minesweeper.Open3:      {text: "3", color: "91"},
	minesweeper.Open4:      {text: "4", color: "35"},
	minesweeper.Open5:      {text: "5", color: "31"},
	minesweeper.Open6:      {text: "6", color: "36"},
	minesweeper.Open7:      {text: "7", color: "33"},
	minesweeper.Open8:      {text: "8", color: "90"},
	minesweeper.Mine:       {text: "&", color: "1"},
	minesweeper.Exploded:   {text: "X", color: "1;97;41"},
	minesweeper.WrongFlag:  {text: "!", color: "1;31"},
	minesweeper.KnownMine:  {text: "@", color: "1;31"}, // as in position text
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
	if s.isLow() {
		fmt.Fprintf(s.out, "%s. %s\n", s.title(), s.counters())
		s.drawBoard(g.Rows(), g.Cols(), width, glyphAt)
	} else {
		fmt.Fprintf(s.out, "%s\n\n", s.title())
		s.drawBoard(g.Rows(), g.Cols(), width, glyphAt)
		fmt.Fprintf(s.out, "\n%s\n", s.counters())
	}
	switch {
	case g.State() == minesweeper.Won:
		s.print("You won!\n" + s.summary())
	case g.State() == minesweeper.Lost:
		s.print("You lost. X is the mine you hit, & another mine, ! a wrong flag.\n" + s.summary())
	case g.SafeLeft() == 0:
		s.print("Every safe cell is open: flag the mines to win.")
	}
	if message != "" {
		s.print(message)
	}
}

func (s *session) counters() string {
	text := fmt.Sprint("Mines left: ", s.game.MinesLeft())
	if s.game.StartingLives() > 1 {
		text += fmt.Sprintf(". Lives: %d of %d", s.game.Lives(), s.game.StartingLives())
	}
	return text
}

func (s *session) title() string {
	g := s.game
	parts := []string{fmt.Sprintf("%d×%d", g.Rows(), g.Cols()), count(g.Mines(), "mine")}
	difficulty, noGuess := g.NoGuess()
	if difficulty != minesweeper.AnyDifficulty {
		parts = append(parts, difficulty.String())
	}
	if noGuess {
		parts = append(parts, "no guessing")
	}
	if g.Luck() != minesweeper.PlainLuck {
		parts = append(parts, fmt.Sprintf("luck: %v", g.Luck()))
	}
	if seed, seeded := g.Seed(); seeded {
		parts = append(parts, fmt.Sprint("seed ", seed))
	}
	return strings.Join(parts, ", ")
}

// drawBoard draws a grid of glyphs under its column numbers and beside its row numbers.
func (c console) drawBoard(rows, cols, width int, glyphAt func(minesweeper.Pos) glyph) {
	out := bufio.NewWriter(c.out)
	margin := len(strconv.Itoa(rows))
	narrow := c.isNarrow(rows, cols, width)
	width = max(width, len(strconv.Itoa(cols)))
	space := " "
	if narrow {
		width, space = 2, ""
	}
	fmt.Fprintf(out, "%*s  ", margin, "")
	for col := 1; col <= cols; col++ {
		switch {
		case !narrow || col <= 9:
			fmt.Fprintf(out, "%s%*d", space, width, col)
		case col%2 == 1: // there is room for every other number
			fmt.Fprintf(out, "%4d", col)
		}
	}
	for row := range rows {
		fmt.Fprintf(out, "\n%*d |", margin, row+1)
		for col := range cols {
			g := glyphAt(minesweeper.Pos{Row: row, Col: col})
			if narrow {
				g.text = cmp.Or(g.short, g.text)
			}
			if c.color && g.color != "" {
				fmt.Fprintf(out, "%s\x1b[%sm%*s\x1b[0m", space, g.color, width, g.text)
			} else {
				fmt.Fprintf(out, "%s%*s", space, width, g.text)
			}
		}
	}
	fmt.Fprintln(out)
	_ = out.Flush() // c.out remembers a failure
}
