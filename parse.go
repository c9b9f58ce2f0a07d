package minesweeper

import (
	"fmt"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/gridtext"
)

// What the two text readers share. docs/formats.md describes their formats.

func textError(line, column int, why string) error {
	return fmt.Errorf("%w: line %d, column %d: %s", ErrFormat, line, column, why)
}

// checkRow refuses a line that is not cols cells from alphabet. The authority is what set the width.
func checkRow(line gridtext.Line, alphabet string, cols int, authority string) error {
	if column, stray := line.Stray(alphabet); stray == utf8.RuneError {
		return textError(line.Number, column, "the text is not UTF-8")
	} else if column > 0 {
		return textError(line.Number, column, fmt.Sprintf("%q is not a cell: a row holds only %s", stray, alphabet))
	}
	if width := line.Width(); width != cols {
		return textError(line.Number, line.Column(cols), fmt.Sprintf("this row has %d cells, but %s %d", width, authority, cols))
	}
	return nil
}
