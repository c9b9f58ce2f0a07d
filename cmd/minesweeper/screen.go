package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"
)

// screen is the size of a terminal. A side that is not known is 0, and counts as that of 80×24.
type screen struct{ columns, lines int }

// measureScreen goes by COLUMNS and LINES, which few shells export, and then by what the terminal says.
func measureScreen(terminal *os.File) screen {
	columns, _ := strconv.Atoi(os.Getenv("COLUMNS"))
	lines, _ := strconv.Atoi(os.Getenv("LINES"))
	own := terminalSize(terminal)
	return screen{columns: cmp.Or(max(columns, 0), own.columns), lines: cmp.Or(max(lines, 0), own.lines)}
}

func (s screen) width() int  { return cmp.Or(s.columns, 80) }
func (s screen) height() int { return cmp.Or(s.lines, 24) }

// isNarrow reports whether a board with glyphs of this width fits the terminal only at two columns a cell.
func (c console) isNarrow(rows, cols, width int) bool {
	return c.terminal && len(strconv.Itoa(rows))+2+cols*(1+max(width, len(strconv.Itoa(cols)))) > c.screen.width()
}

// isLow reports whether the terminal has no lines to spare around the board.
func (s *session) isLow() bool {
	const frame, message = 6, 6
	return s.terminal && s.game.Rows()+frame+message > s.screen.height()
}

// fitsBelowBoard reports whether a message can be shown without scrolling a board that fits.
func (s *session) fitsBelowBoard(message string) bool {
	frame := 6 // the title, the column numbers, the mines left, two blank lines and the prompt
	if s.isLow() {
		frame = 3
	}
	room := s.screen.height() - frame - s.game.Rows()
	return !s.terminal || room < 2 || strings.Count(s.wrap(message), "\n") < room
}

// print writes lines of text, which on a terminal are broken between words.
func (c console) print(text string) { fmt.Fprintln(c.out, c.wrap(text)) }

func (c console) wrap(text string) string {
	if !c.terminal {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		words, used := strings.Split(line, " "), 0
		for n, word := range words {
			length := utf8.RuneCountInString(word)
			switch {
			case n == 0:
				used = length
			case used+1+length <= c.screen.width():
				words[n], used = " "+word, used+1+length
			default:
				words[n], used = "\n"+word, length
			}
		}
		lines[i] = strings.Join(words, "")
	}
	return strings.Join(lines, "\n")
}

// output remembers the first failure to write, so that no print needs a check of its own.
type output struct {
	w   io.Writer
	err error
}

func (o *output) Write(data []byte) (n int, err error) {
	if o.err == nil {
		n, o.err = o.w.Write(data)
	}
	return n, o.err
}
