// Package gridtext reads a grid of characters as people save and type one. It
// skips a byte-order mark, blank lines, indentation, separators and quotes, takes
// any line end, and keeps each character's line and column for error messages.
package gridtext

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Reader yields the lines of a text that are not blank. A copy of a Reader
// reads on from the same place.
type Reader struct {
	rest string
	line int
	blanks
}

// blanks says that an empty field between delimiters, if there are any, is a cell.
type blanks struct {
	delimiters string
	blank      rune
}

// NewReader returns a Reader at the start of text.
func NewReader(text string) Reader { return Reader{rest: strings.TrimPrefix(text, "\uFEFF")} }

// Line is a line of the text.
type Line struct {
	Number int // from 1
	text   string
	blanks
}

// Next returns the next line that is not blank. At the end it returns false,
// and an empty line that follows the last.
func (r *Reader) Next() (Line, bool) {
	for r.rest != "" {
		end := strings.IndexAny(r.rest, "\r\n")
		if end < 0 {
			end = len(r.rest)
		}
		r.line++
		line := Line{Number: r.line, text: r.rest[:end], blanks: r.blanks}
		r.rest = strings.TrimPrefix(strings.TrimPrefix(r.rest[end:], "\r"), "\n")
		if line.Trimmed() != "" || strings.ContainsAny(line.text, r.delimiters) {
			return line, true
		}
	}
	return Line{Number: r.line + 1}, false
}

// Lines yields the lines that Next would return, and leaves r where it is.
func (r Reader) Lines(yield func(Line) bool) {
	for line, ok := r.Next(); ok && yield(line); {
		line, ok = r.Next()
	}
}

// Cells yields the cells of the next so many lines, numbered from 0, and leaves r where it is.
func (r Reader) Cells(lines int) iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		r, n := r, 0
		for range lines {
			line, _ := r.Next()
			for _, symbol := range line.Cells() {
				if !yield(n, symbol) {
					return
				}
				n++
			}
		}
	}
}

// Locate returns the line and column of the nth cell from here, counting from 0.
func (r Reader) Locate(n int) (line, column int) {
	for l := range r.Lines {
		if width := l.Width(); n >= width {
			n -= width
			continue
		}
		return l.Number, l.Column(n)
	}
	return r.line + 1, 1
}

func isSeparator(r rune) bool { return r == ',' || r == ';' || r == '"' || unicode.IsSpace(r) }

// Trimmed returns the line without separators at its ends.
func (l Line) Trimmed() string { return strings.TrimFunc(l.text, isSeparator) }

// FieldsAfter yields the fields of a line that follow some words. It returns false if the line does not start with
// those, in any letter case and with any separators between them.
func (l Line) FieldsAfter(words string) (iter.Seq[string], bool) {
	rest := l.text
	for word := range strings.FieldsSeq(words) {
		rest = strings.TrimLeftFunc(rest, isSeparator)
		if len(rest) < len(word) || !strings.EqualFold(rest[:len(word)], word) {
			return nil, false
		}
		rest = rest[len(word):]
	}
	return strings.FieldsFuncSeq(rest, isSeparator), true
}

// Spacing returns the separators between the first two cells of the line. Quotes are no spacing.
func (l Line) Spacing() string {
	text := l.Trimmed()
	_, size := utf8.DecodeRuneInString(text)
	between := strings.TrimSuffix(text[size:], strings.TrimLeftFunc(text[size:], isSeparator))
	return strings.ReplaceAll(between, `"`, "")
}

// Cells yields each character that is no separator, and each empty field that is a cell, with its column from 1.
func (l Line) Cells() iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		column, filled := 0, false
		for _, r := range l.text {
			column++
			if !isSeparator(r) {
				filled = true
				if !yield(column, r) {
					return
				}
			} else if strings.ContainsRune(l.delimiters, r) {
				if !filled && !yield(column, l.blank) {
					return
				}
				filled = false
			}
		}
		if !filled && strings.ContainsAny(l.text, l.delimiters) {
			yield(column+1, l.blank)
		}
	}
}

// Width returns the number of cells.
func (l Line) Width() (n int) {
	for range l.Cells() {
		n++
	}
	return n
}

// Column returns the column of the nth cell, counting from 0, or the column
// after the line's end if there is none.
func (l Line) Column(n int) int {
	for column := range l.Cells() {
		if n == 0 {
			return column
		}
		n--
	}
	return utf8.RuneCountInString(l.text) + 1
}

// Stray returns the first cell that is not in alphabet and its column, or column 0.
func (l Line) Stray(alphabet string) (column int, stray rune) {
	for column, r := range l.Cells() {
		if !strings.ContainsRune(alphabet, r) {
			return column, r
		}
	}
	return 0, 0
}

// HasOnly reports whether every cell is in alphabet.
func (l Line) HasOnly(alphabet string) bool {
	column, _ := l.Stray(alphabet)
	return column == 0
}

// Describe quotes a character, or names one that a reader could not see in quotes.
func Describe(r rune) string {
	const brailleBlank = 0x2800
	switch {
	case unicode.IsMark(r):
		return fmt.Sprintf("%U, a part of an emoji or an accent,", r)
	case unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point) || r == brailleBlank:
		return fmt.Sprintf("the invisible character %U", r)
	}
	return strconv.QuoteRune(r)
}
