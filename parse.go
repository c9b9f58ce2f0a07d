package minesweeper

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/gridtext"
)

// What the two text readers share. docs/formats.md describes their formats.

func textError(line, column int, why string) error {
	return fmt.Errorf("%w: line %d, column %d: %s", ErrFormat, line, column, why)
}

// cellTextError is textError for the nth cell of a grid that is so many cells wide.
func cellTextError(lines gridtext.Reader, cols, n int, why string) error {
	line, column := lines.Locate(n)
	return &CellError{Pos{n / cols, n % cols}, textError(line, column, why)}
}

// checkRow refuses a line that is not cols cells from alphabet. The authority is what set the width.
func checkRow(line gridtext.Line, alphabet string, cols int, authority string) (err error) {
	switch column, stray := line.Stray(alphabet); {
	case stray == utf8.RuneError:
		return textError(line.Number, column, "the text is not UTF-8")
	case column > 0:
		err = textError(line.Number, column, fmt.Sprintf("%s is not a cell: a row holds only %s", gridtext.Describe(stray), alphabet))
	case line.Width() != cols:
		err = textError(line.Number, line.Column(cols), fmt.Sprintf("this row has %s, but %s %d", english.Count(line.Width(), "cell"), authority, cols))
	default:
		return nil
	}
	if cause := checkDecimals(line); cause != nil {
		return cause
	}
	return err
}

func checkDecimals(line gridtext.Line) error {
	if column, number := line.Decimal(); column > 0 {
		return textError(line.Number, column, fmt.Sprintf("%.20q is a number with decimals: write each cell as one character", number))
	}
	return nil
}

// realCause replaces the error of a text that is another kind of file altogether.
func realCause(text string, err error) error {
	switch {
	case isMBF(text):
		return textError(1, 1, "this is an MBF file, not text")
	case isMBFInHex(text):
		return textError(1, 1, mbfInHex)
	case strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") || len(text) > 3 && strings.Count(text[:4], "\x00") == 2:
		return textError(1, 1, "the text is UTF-16: save it as UTF-8")
	}
	return err
}
