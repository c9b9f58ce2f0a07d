package boardfile

import (
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/format/gridtext"
	"github.com/minesweeper/minesweeper/internal/plural"
)

// What a file may hold beside the rows of one layout, and could be mistaken for rows.

// sizeLine is a first line whose first two numbers are the size of the rows below it, in either order.
type sizeLine struct {
	gridtext.Line
	isSpacedLikeRows bool // so it may be a row after all
}

func findSizeLine(lines gridtext.Reader) (_ sizeLine, found bool) {
	first, _ := lines.Next()
	numbers := first.Numbers()
	if len(numbers) < 2 {
		return sizeLine{}, false
	}
	below, _ := lines.WithBlanksFor('0', ".0")
	size := sizeLine{Line: first}
	rows, cols := 0, 0
	for line := range below.Lines {
		if rows == 0 {
			cols = line.Width()
			size.isSpacedLikeRows = line.Spacing() == first.Spacing()
		}
		// A contest goes on with the size of its next board, or closes with "0 0".
		isAnotherSize := !size.isSpacedLikeRows && line.Spacing() == first.Spacing() && len(line.Numbers()) >= 2
		if isAnotherSize || line.Width() != cols {
			break
		}
		rows++
	}
	fits := slices.Equal(numbers[:2], []int{rows, cols}) || slices.Equal(numbers[:2], []int{cols, rows})
	return size, fits && rows > 0
}

func (s sizeLine) refusal() error {
	return errorIn(s.Line, "this line gives the board's size, and a layout has only its rows: remove every other line")
}

// checkOneBoard refuses rows that empty lines part into blocks of one size, with two rows or more each.
func checkOneBoard(lines gridtext.Reader) error {
	var first, second, last gridtext.Line // of the first two blocks, and the line before the one in hand
	blocks, height, rows := 0, 0, 0       // the height is that of the first block, and rows that of the latest
	for line := range lines.Lines {
		switch {
		case blocks == 0:
			first, blocks = line, 1
		case line.Number == last.Number+1:
		case blocks == 1:
			second, blocks, height, rows = line, 2, rows, 0
		case rows == height:
			blocks, rows = blocks+1, 0
		default:
			return nil
		}
		if line.Width() != first.Width() || !line.HasOnly(layoutAlphabet) {
			return nil
		}
		last = line
		rows++
	}
	if rows != height || height < 2 {
		return nil
	}
	return errorIn(second, fmt.Sprintf("this seems to be %s boards of %d×%d, with empty lines between them: "+
		"keep just one, or remove the empty lines if it is one board", plural.Spell(blocks), height, first.Width()))
}
