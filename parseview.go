package minesweeper

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/gridtext"
)

const positionAlphabet = cellSymbols + "HhmMf"

// ParseView reads position text, the .mine format of JSMinesweeper: a header
// COLSxROWSxMINES, columns first, then a line for each row in the text of each
// [Cell]. As other programs write them, H, h and m are hidden cells and M and f flags.
//
// It skips lines above the header, notes below the last row, a byte-order mark,
// blank lines, and spaces, tabs, commas and semicolons around cells, and takes
// any line end. A fault is [ErrFormat] with its line and column, both from 1.
func ParseView(text string) (View, error) {
	lines := gridtext.NewReader(text)
	header, rows, cols, mines, err := readPositionHeader(&lines)
	if err != nil {
		return View{}, err
	}
	if rows != cols && startsWithGrid(lines, cols, rows) {
		return View{}, textError(header.Number, header.Column(0),
			fmt.Sprintf("rows and columns are swapped: columns come first, so the header of this grid is %dx%dx%d", rows, cols, mines))
	}
	body, last, cells := lines, header, make([]Cell, 0, min(rows*cols, len(text)))
	for row := range rows {
		var ok bool
		if last, ok = lines.Next(); !ok {
			return View{}, textError(last.Number, 1, fmt.Sprintf("the text ends after %d rows, but the header says %d", row, rows))
		}
		if err := checkRow(last, positionAlphabet, cols, "the header says"); err != nil {
			return View{}, err
		}
		for _, symbol := range last.Cells() {
			cells = append(cells, cellWritten(symbol))
		}
	}
	// A line of cells is one row too many, unless both its width and a gap set it apart as a note.
	if next, ok := lines.Next(); ok && isPositionRow(next) && (next.Width() == cols || next.Number == last.Number+1) {
		return View{}, textError(next.Number, next.Column(0), fmt.Sprintf("this is row %d, but the header says %d rows", rows+1, rows))
	}
	if n, why := badCell(cells); n >= 0 {
		line, column := body.Locate(n)
		return View{}, textError(line, column, why)
	}
	return viewOf(rows, cols, mines, cells), nil
}

func readPositionHeader(lines *gridtext.Reader) (header gridtext.Line, rows, cols, mines int, err error) {
	for {
		header, ok := lines.Next()
		if !ok {
			return header, 0, 0, 0, textError(1, 1, "found no header COLSxROWSxMINES, such as 30x16x99, on a line of its own in UTF-8")
		}
		parts := strings.SplitN(strings.ReplaceAll(strings.ToLower(header.Trimmed()), "×", "x"), "x", 3)
		var numbers []int
		for _, part := range parts {
			if part = strings.TrimSpace(part); part != "" && strings.Trim(part, "0123456789") == "" {
				n, _ := strconv.Atoi(part) // an overflow gives the largest int, which no board accepts
				numbers = append(numbers, n)
			}
		}
		if len(numbers) == 3 {
			cols, rows, mines = numbers[0], numbers[1], numbers[2]
			if why := badSize(rows, cols, mines); why != "" {
				err = textError(header.Number, header.Column(0), why)
			}
			return header, rows, cols, mines, err
		}
	}
}

func isPositionRow(line gridtext.Line) bool {
	column, _ := line.Stray(positionAlphabet)
	return column == 0
}

// startsWithGrid reports whether the next lines are exactly so many rows of so many cells.
func startsWithGrid(lines gridtext.Reader, rows, cols int) bool {
	for line := range lines.Lines {
		if line.Width() != cols || !isPositionRow(line) {
			break
		}
		rows--
	}
	return rows == 0
}

func cellWritten(symbol rune) Cell {
	switch symbol {
	case 'H', 'h', 'm':
		return Hidden
	case 'M', 'f':
		return Flagged
	}
	return Cell(strings.IndexRune(cellSymbols, symbol))
}
