package minesweeper

import (
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/gridtext"
)

const positionAlphabet = cellSymbols + "HhmMf"

// ParseView reads position text, the .mine format of JSMinesweeper: a header
// COLSxROWSxMINES, columns first, then a line for each row in the text of each
// [Cell]. As other programs write them, H, h and m are hidden cells and M and f flags.
//
// It skips lines above the header, notes below the last row, a byte-order mark,
// blank lines, and spaces, tabs, commas, semicolons and quotes around cells, and takes
// any line end. A fault is [ErrFormat] with its line and column, both from 1.
func ParseView(text string) (View, error) {
	h, body, err := readPosition(gridtext.NewReader(text))
	if err != nil {
		return View{}, realCause(text, err)
	}
	cells := make([]Cell, h.rows*h.cols)
	for n, symbol := range body.Cells(h.rows) {
		cells[n] = cellWritten(symbol)
	}
	if n, why := badCell(cells); n >= 0 {
		return View{}, cellTextError(body, h.cols, n, why)
	}
	return viewOf(h.rows, h.cols, h.mines, cells), nil
}

type positionHeader struct {
	line              gridtext.Line
	rows, cols, mines int
}

func (h positionHeader) error(why string) error {
	return textError(h.line.Number, h.line.Column(0), why)
}

// findHeader reads up to the first line that is three numbers joined by x.
func findHeader(lines *gridtext.Reader) (h positionHeader, found bool) {
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		if n := line.Product(); len(n) == 3 {
			return positionHeader{line, n[1], n[0], n[2]}, true
		}
	}
	return h, false
}

// readPosition checks that the text is a header and a grid to match, and returns the lines from the grid on.
func readPosition(lines gridtext.Reader) (h positionHeader, body gridtext.Reader, err error) {
	h, found := findHeader(&lines)
	if !found {
		return h, body, textError(1, 1, "found no header COLSxROWSxMINES, such as 30x16x99, on a line of its own")
	}
	if why := badSize(h.rows, h.cols, h.mines); why != "" {
		return h, body, h.error(why)
	}
	if h.rows != h.cols && startsWithGrid(lines, h.cols, h.rows) {
		return h, body, h.error(fmt.Sprintf("rows and columns are swapped: columns come first, so the header of this grid is %dx%dx%d", h.rows, h.cols, h.mines))
	}
	body, last := lines, h.line
	for row := range h.rows {
		if last, found = lines.Next(); !found {
			return h, body, textError(last.Number, 1, fmt.Sprintf("the text ends after %s, but the header says %d", english.Count(row, "row"), h.rows))
		}
		if err := checkRow(last, positionAlphabet, h.cols, "the header says"); err != nil {
			return h, body, err
		}
	}
	// A line of cells is one row too many, unless both its width and a gap set it apart as a note.
	if next, ok := lines.Next(); ok && isPositionRow(next) && (next.Width() == h.cols || next.Number == last.Number+1) {
		return h, body, textError(next.Number, next.Column(0), fmt.Sprintf("this is row %d, but the header says %s", h.rows+1, english.Count(h.rows, "row")))
	}
	return h, body, nil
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
