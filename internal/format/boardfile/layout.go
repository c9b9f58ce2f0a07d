package boardfile

import (
	"bytes"
	"cmp"
	"fmt"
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
	size, hasSize := findSizeLine(lines)
	if hasSize && !size.isSpacedLikeRows && !hasPositionHeader(lines) {
		return grid.Layout{}, size.refusal()
	}
	if spaced, ok := readSpaced(lines); ok {
		return unlessAmbiguous(spaced, text)
	}
	l, err := readLayout(lines)
	switch {
	case err != nil && hasPositionHeader(lines): // tried second, because 1x2x1 is also a row of a layout
		return readWholePosition(lines)
	case err != nil && hasSize:
		err = size.refusal()
	default:
		rows, _ := lines.WithBlanksFor('0', ".0")
		err = cmp.Or(checkOneBoard(rows), err)
	}
	if err != nil {
		return grid.Layout{}, realCause(text, err)
	}
	return l, nil
}

// unlessAmbiguous returns the layout in which each space of a text is a cell, if the text can mean nothing else.
func unlessAmbiguous(spaced grid.Layout, text string) (grid.Layout, error) {
	lines, _ := withSpacesAsCells(gridtext.NewReader(text))
	if err := checkOneBoard(lines); err != nil {
		return grid.Layout{}, err
	}
	l, err := readLayout(gridtext.NewReader(strings.ReplaceAll(text, " ", "")))
	if err != nil {
		return spaced, nil //nolint:nilerr // only the one reading gives a board
	}
	why := fmt.Sprintf("this is a %d×%d board if each space is a safe cell, and a %d×%d one if not: "+
		"write safe cells as . or 0, or remove the spaces", spaced.Rows, spaced.Cols, l.Rows, l.Cols)
	line, column := gridtext.NewReader(text).Locate(0)
	return grid.Layout{}, errorAt(line, column, why)
}

func withSpacesAsCells(lines gridtext.Reader) (gridtext.Reader, bool) {
	return lines.WithSpacesFor('0', layoutMines+"12345678")
}

// readSpaced reads a space as a safe cell without a number, and reports whether that gives a board.
func readSpaced(lines gridtext.Reader) (l grid.Layout, ok bool) {
	if lines, ok = withSpacesAsCells(lines); !ok {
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

// WriteLayout returns a line for each row, with no newline at the end.
func WriteLayout(l grid.Layout) string {
	text := bytes.Repeat([]byte(strings.Repeat(".", l.Cols)+"\n"), l.Rows)
	for row, col := range l.EachMine {
		text[row*(l.Cols+1)+col] = '*'
	}
	return string(bytes.TrimSuffix(text, []byte("\n")))
}
