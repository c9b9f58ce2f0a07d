package boardfile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/format/gridtext"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/plural"
)

const (
	layoutMines    = "*xXmM"
	layoutAlphabet = layoutMines + ".012345678"
)

// ReadLayout reads layout text, or position text that tells where every mine is.
func ReadLayout(text string) (grid.Layout, error) {
	lines := gridtext.NewReader(text)
	below := lines
	first, _ := below.Next()
	errSize := errorIn(first, "this line gives the board's size, and a layout has only its rows: remove it")
	if isSizeLine(first, below) && !hasPositionHeader(lines) {
		return grid.Layout{}, errSize
	}
	if spaced, ok := readSpaced(lines); ok {
		l, err := readLayout(gridtext.NewReader(strings.ReplaceAll(text, " ", "")))
		if err != nil {
			return spaced, nil //nolint:nilerr // only the one reading gives a board
		}
		why := fmt.Sprintf("this is a %d×%d board if each space is a safe cell, and a %d×%d one if not: "+
			"write safe cells as . or 0, or remove the spaces", spaced.Rows, spaced.Cols, l.Rows, l.Cols)
		line, column := lines.Locate(0)
		return grid.Layout{}, errorAt(line, column, why)
	}
	l, err := readLayout(lines)
	switch {
	case err == nil:
		return l, nil
	case hasPositionHeader(lines): // tried second, because 1x2x1 is also a row of a layout
		return readWholePosition(lines)
	case givesSize(first, below):
		err = errSize
	}
	return grid.Layout{}, realCause(text, err)
}

// readSpaced reads a space as a safe cell without a number, and reports whether that gives a board.
func readSpaced(lines gridtext.Reader) (l grid.Layout, ok bool) {
	if lines, ok = lines.WithSpacesFor('0', layoutMines+"12345678"); !ok {
		return l, false
	}
	numbered := false
	for line := range lines.Lines {
		l.Rows++
		l.Cols = line.Width()
		numbered = numbered || !line.HasOnly(layoutMines+"0")
	}
	if grid.CheckSize(l.Rows, l.Cols, 0) != nil {
		return l, false
	}
	lay(&l, lines, layoutMines)
	return l, !numbered || checkNumbers(l, lines, '0', "") == nil
}

func readLayout(lines gridtext.Reader) (grid.Layout, error) {
	lines, fault := lines.WithBlanksFor('0', ".0")
	var l grid.Layout
	isBinary := true // only 0 and 1, where each 1 is a mine
	numbered := false
	for line := range lines.Lines {
		l.Rows++
		if l.Rows == 1 {
			l.Cols = line.Width()
		}
		if err := grid.CheckSize(l.Rows, l.Cols, 0); err != nil {
			return grid.Layout{}, errorAt(line.Number, 1, err.Error())
		}
		if line.Number == fault.Line && line.HasOnly(layoutAlphabet) {
			return grid.Layout{}, errorAt(fault.Line, fault.Column, fault.Why)
		}
		if err := checkRow(line, layoutAlphabet, l.Cols, "the first has"); err != nil {
			return grid.Layout{}, err
		}
		if err := checkDecimals(line); err != nil {
			return grid.Layout{}, err
		}
		isBinary = isBinary && line.HasOnly("01")
		numbered = numbered || !line.HasOnly(layoutMines+".0")
	}
	if isBinary {
		lay(&l, lines, "1")
	} else {
		lay(&l, lines, layoutMines)
	}
	if err := grid.CheckSize(l.Rows, l.Cols, l.Mines); err != nil {
		line, column := lines.Locate(0)
		return grid.Layout{}, errorAt(line, column, err.Error())
	}
	if numbered && !isBinary {
		if err := checkNumbers(l, lines, '1', ""); err != nil {
			return grid.Layout{}, err
		}
	}
	return l, nil
}

// lay gives l the mines of its rows, which are the first of the lines.
func lay(l *grid.Layout, lines gridtext.Reader, mineSymbols string) {
	l.Bits, l.Mines = grid.NewBitmap(l.Rows*l.Cols), 0
	for n, symbol := range lines.Cells(l.Rows) {
		if strings.ContainsRune(mineSymbols, symbol) {
			l.Bits.Flip(n)
			l.Mines++
		}
	}
}

// checkNumbers refuses a digit, from least up, that the mines do not fit.
func checkNumbers(l grid.Layout, lines gridtext.Reader, least rune, prefix string) error {
	g := l.Grid()
	for n, symbol := range lines.Cells(l.Rows) {
		mines := rune(g.Cells[g.Nth(n)] & grid.Count)
		if least <= symbol && symbol <= '8' && symbol-'0' != mines {
			why := fmt.Sprintf("this cell says %c, but the mines around it count %d", symbol, mines)
			return cellError(lines, l.Cols, n, prefix+why)
		}
	}
	return nil
}

// hasPositionHeader tells a header from a row that looks like one, by the line below it.
func hasPositionHeader(lines gridtext.Reader) bool {
	h, found := findHeader(&lines)
	if !found {
		return false
	}
	below := lines
	next, _ := lines.Next()
	mayBeLayout := next.Width() == h.line.Width() && next.HasOnly(layoutAlphabet)
	return !mayBeLayout || next.Width() == h.cols || startsWithGrid(below, h.cols, h.rows)
}

func readWholePosition(lines gridtext.Reader) (grid.Layout, error) {
	const notWhole = "this is a position and not a whole board: "
	h, body, err := findGrid(lines)
	if err != nil {
		return grid.Layout{}, err
	}
	l := grid.Layout{Rows: h.rows, Cols: h.cols}
	lay(&l, body, "?mMFf@*X")
	if l.Mines != h.mines {
		why := fmt.Sprintf("it shows %d of its %s", l.Mines, plural.Count(h.mines, "mine"))
		return grid.Layout{}, errorIn(h.line, notWhole+why)
	}
	if err := checkNumbers(l, body, '0', notWhole); err != nil {
		return grid.Layout{}, err
	}
	return l, nil
}

// givesSize reports whether a line is two or three numbers, and they match the layout below it.
func givesSize(line gridtext.Line, below gridtext.Reader) bool {
	numbers := line.Numbers()
	if len(numbers) < 2 {
		return false
	}
	l, err := readLayout(below)
	return err == nil && (slices.Contains(numbers, l.Rows) || slices.Contains(numbers, l.Cols))
}

// isSizeLine reports whether a first line gives the size of the rows below it, and is spaced unlike them. Such a
// line is no row, even if it would fit as one.
func isSizeLine(line gridtext.Line, below gridtext.Reader) bool {
	numbers := line.Numbers()
	rest := below
	next, _ := rest.Next()
	if len(numbers) < 2 || line.Spacing() == next.Spacing() {
		return false
	}
	rows, cols := 0, next.Width()
	for range below.Lines {
		rows++
	}
	return slices.Equal(numbers[:2], []int{rows, cols}) || slices.Equal(numbers[:2], []int{cols, rows})
}

// WriteLayout returns a line for each row, with no newline at the end.
func WriteLayout(l grid.Layout) string {
	text := bytes.Repeat([]byte(strings.Repeat(".", l.Cols)+"\n"), l.Rows)
	for row, col := range l.EachMine {
		text[row*(l.Cols+1)+col] = '*'
	}
	return string(bytes.TrimSuffix(text, []byte("\n")))
}
