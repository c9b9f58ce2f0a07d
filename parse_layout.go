package minesweeper

import (
	"fmt"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/gridtext"
)

const layoutAlphabet = "*xX.012345678"

// ParseLayout reads a line for each row, in which *, x or X is a mine, . or 0 is safe,
// and 1 to 8 is safe with that many mines around it. In a grid of only 0 and 1, each 1
// is a mine. In one with no . or 0 at all, as a spreadsheet saves it, an empty field is safe.
// So is a space, as Exercism writes boards, unless skipping the spaces gives a board too:
// then the text is refused.
//
// It is as tolerant of separators, quotes and line ends as [ParseView], but refuses any
// line that is not a row, even a title: it might be a mistyped row.
//
// It also reads position text that tells where every mine is, as ?, m, M, F, * or X:
// other programs save a finished game so. A fault is [ErrFormat] with its line and
// column, both from 1.
func ParseLayout(text string) (Layout, error) {
	lines := gridtext.NewReader(text)
	if spaced, ok := readSpaced(lines); ok {
		l, err := readLayout(gridtext.NewReader(strings.ReplaceAll(text, " ", "")))
		if err != nil {
			return spaced, nil //nolint:nilerr // only the one reading gives a board
		}
		line, column := lines.Locate(0)
		return Layout{}, textError(line, column, fmt.Sprintf("this is a %d×%d board if each space is a safe cell, and a %d×%d one if not: "+
			"write safe cells as . or 0, or remove the spaces", spaced.rows, spaced.cols, l.rows, l.cols))
	}
	l, err := readLayout(lines)
	switch {
	case err == nil:
		return l, nil
	case hasPositionHeader(lines): // only now, because 1x2x1 is a row too
		return readWholePosition(lines)
	}
	if first, ok := lines.Next(); ok && givesSize(first, lines) {
		err = textError(first.Number, first.Column(0), "this line gives the board's size, and a layout has only its rows: remove it")
	}
	return Layout{}, realCause(text, err)
}

// readSpaced reads a space as a safe cell without a number, and reports whether that gives a board.
func readSpaced(lines gridtext.Reader) (l Layout, ok bool) {
	if lines, ok = lines.WithSpacesFor('0', "*xX12345678"); !ok {
		return l, false
	}
	numbered := false
	for line := range lines.Lines {
		column, _ := line.Stray("*xX0")
		l.rows, l.cols, numbered = l.rows+1, line.Width(), numbered || column > 0
	}
	if badSize(l.rows, l.cols, 0) != "" {
		return l, false
	}
	l.lay(lines, "*xX")
	return l, !numbered || l.checkNumbers(lines, '0', "") == nil
}

func readLayout(lines gridtext.Reader) (Layout, error) {
	lines, fault := lines.WithBlanksFor('0', ".0")
	var l Layout
	mineSymbols, numbered := "1", false
	for line := range lines.Lines {
		l.rows++
		if l.rows == 1 {
			l.cols = line.Width()
		}
		if why := badSize(l.rows, l.cols, 0); why != "" {
			return Layout{}, textError(line.Number, 1, why)
		}
		if line.Number == fault.Line {
			if column, _ := line.Stray(layoutAlphabet); column == 0 {
				return Layout{}, textError(fault.Line, fault.Column, fault.Why)
			}
		}
		if err := checkRow(line, layoutAlphabet, l.cols, "the first has"); err != nil {
			return Layout{}, err
		}
		if err := checkDecimals(line); err != nil {
			return Layout{}, err
		}
		if column, _ := line.Stray("01"); column > 0 {
			mineSymbols = "*xX"
		}
		if !numbered {
			column, _ := line.Stray("*xX.0")
			numbered = column > 0
		}
	}
	l.lay(lines, mineSymbols)
	if why := badSize(l.rows, l.cols, l.mines); why != "" {
		line, column := lines.Locate(0)
		return Layout{}, textError(line, column, why)
	}
	if numbered && mineSymbols != "1" {
		if err := l.checkNumbers(lines, '1', ""); err != nil {
			return Layout{}, err
		}
	}
	return l, nil
}

// lay gives l the mines of its rows, which are the first of the lines.
func (l *Layout) lay(lines gridtext.Reader, mineSymbols string) {
	l.bits, l.mines = newBitmap(l.rows*l.cols), 0
	for n, symbol := range lines.Cells(l.rows) {
		if strings.ContainsRune(mineSymbols, symbol) {
			l.bits.flip(n)
			l.mines++
		}
	}
}

// checkNumbers refuses a digit, from least up, that the mines do not fit.
func (l Layout) checkNumbers(lines gridtext.Reader, least rune, prefix string) error {
	g := l.grid()
	for n, symbol := range lines.Cells(l.rows) {
		if mines := rune(g.Cells[g.Nth(n)] & grid.Count); least <= symbol && symbol <= '8' && symbol-'0' != mines {
			return cellTextError(lines, l.cols, n, fmt.Sprintf("%sthis cell says %c, but the mines around it count %d", prefix, symbol, mines))
		}
	}
	return nil
}

// hasPositionHeader tells a header from a row that looks like one, by the line below it.
func hasPositionHeader(lines gridtext.Reader) bool {
	h, found := findHeader(&lines)
	next, _ := lines.Next()
	return found && (next.Width() == h.cols || next.Width() != h.line.Width())
}

func readWholePosition(lines gridtext.Reader) (Layout, error) {
	const notWhole = "this is a position and not a whole board: "
	h, body, err := readPosition(lines)
	if err != nil {
		return Layout{}, err
	}
	l := Layout{rows: h.rows, cols: h.cols}
	l.lay(body, "?mMFf*X")
	if l.mines != h.mines {
		return Layout{}, h.error(fmt.Sprintf("%sit shows %d of its %s", notWhole, l.mines, english.Count(h.mines, "mine")))
	}
	if err := l.checkNumbers(body, '0', notWhole); err != nil {
		return Layout{}, err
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
	return err == nil && (slices.Contains(numbers, l.rows) || slices.Contains(numbers, l.cols))
}
