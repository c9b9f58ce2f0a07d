package minesweeper

import (
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/gridtext"
)

const layoutAlphabet = "*xX.012345678"

// ParseLayout reads a line for each row, in which *, x or X is a mine, . or 0
// is safe, and 1 to 8 is safe with that many mines around it. In a grid of only
// 0 and 1, each 1 is a mine.
//
// It is as tolerant of separators and line ends as [ParseView], but refuses any
// line that is not a row, even a title: it might be a mistyped row. A fault is
// [ErrFormat] with its line and column, both from 1.
func ParseLayout(text string) (Layout, error) {
	lines := gridtext.NewReader(text)
	var l Layout
	mineSymbols := "1"
	for line := range lines.Lines {
		if l.rows++; l.rows == 1 {
			l.cols = line.Width()
		}
		if why := badSize(l.rows, l.cols, 0); why != "" {
			return Layout{}, textError(line.Number, 1, why)
		}
		if err := checkRow(line, layoutAlphabet, l.cols, "the first has"); err != nil {
			return Layout{}, err
		}
		if column, _ := line.Stray("01"); column > 0 {
			mineSymbols = "*xX"
		}
	}
	l.bits = newBitmap(l.rows * l.cols)
	n := 0
	for line := range lines.Lines {
		for _, symbol := range line.Cells() {
			if strings.ContainsRune(mineSymbols, symbol) {
				l.bits.flip(n)
				l.mines++
			}
			n++
		}
	}
	if why := badSize(l.rows, l.cols, l.mines); why != "" {
		line, column := lines.Locate(0)
		return Layout{}, textError(line, column, why)
	}
	if mineSymbols != "1" && strings.ContainsAny(text, "12345678") {
		if err := checkNumbers(l.grid(), lines); err != nil {
			return Layout{}, err
		}
	}
	return l, nil
}

func checkNumbers(g grid.Grid, lines gridtext.Reader) error {
	n := 0
	for line := range lines.Lines {
		for column, symbol := range line.Cells() {
			if mines := rune(g.Cells[g.Nth(n)] & grid.Count); '1' <= symbol && symbol <= '8' && symbol-'0' != mines {
				return textError(line.Number, column, fmt.Sprintf("this cell says %c, but the mines around it count %d", symbol, mines))
			}
			n++
		}
	}
	return nil
}
