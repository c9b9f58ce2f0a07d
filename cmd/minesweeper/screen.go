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
	margin := len(strconv.Itoa(rows)) + len(" |")
	cell := len(" ") + max(width, len(strconv.Itoa(cols)))
	return c.terminal && margin+cols*cell > c.screen.width()
}

// isLow reports whether the terminal has no lines to spare around the board.
func (s *session) isLow() bool {
	const message = 6 // lines
	return s.terminal && s.game.Rows()+frame+message > s.screen.height()
}

// The lines around a board.
const (
	frame    = 6 // the title, the column numbers, the mines left, two blank lines and the prompt
	lowFrame = 3 // the title with the mines left, the column numbers and the prompt
)

// screenful splits a text into what fits below the board, with one line to spare, and the rest. It ends with a whole
// paragraph if it can. Where the board leaves no room, the text is not split.
func (s *session) screenful(text string) (now, later string) {
	room := s.screen.height() - s.game.Rows() - frame - 1
	if s.isLow() {
		room += frame - lowFrame
	}
	if !s.terminal || room < 1 {
		return text, ""
	}
	var shown []string
	for later = text; later != ""; {
		paragraph, rest, _ := strings.Cut(later, "\n")
		lines := strings.Split(s.wrap(paragraph), "\n")
		switch {
		case len(shown)+len(lines) <= room:
			shown, later = append(shown, lines...), rest
		case len(shown) == 0:
			now = strings.Join(lines[:room], "\n")
			return now, later[len(now)+1:] // each line break took the place of one space
		default:
			return strings.Join(shown, "\n"), later
		}
	}
	return strings.Join(shown, "\n"), ""
}

// print writes lines of text, which on a terminal are broken between words.
func (c console) print(text string) { fmt.Fprintln(c.out, c.wrap(text)) }

func (c console) wrap(text string) string {
	if !c.terminal {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = wrapLine(line, c.screen.width())
	}
	return strings.Join(lines, "\n")
}

func wrapLine(line string, width int) string {
	var wrapped strings.Builder
	used := 0
	for n, word := range strings.Split(line, " ") {
		length := utf8.RuneCountInString(word)
		switch {
		case n == 0:
		case used+1+length <= width:
			wrapped.WriteByte(' ')
			used++
		default:
			wrapped.WriteByte('\n')
			used = 0
		}
		wrapped.WriteString(word)
		used += length
	}
	return wrapped.String()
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
