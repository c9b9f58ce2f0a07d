package minesweeper

import (
	"fmt"

	"github.com/minesweeper/minesweeper/internal/format/cellname"
)

// Name returns the name of a cell for a player, as in a spreadsheet: letters for the column, and then the row from 1.
// Pos{Row: 3, Col: 2} is "C4", and the last cell of an expert board is "AD16". Pass Pos.Name to [Advice.Text].
//
// No board has a negative row or column. Such a Pos is written as "row -1, column 2".
func (p Pos) Name() string {
	if p.Row < 0 || p.Col < 0 {
		return p.inWords()
	}
	return cellname.Write(p.Row, p.Col)
}

func (p Pos) inWords() string { return fmt.Sprintf("row %d, column %d", p.Row, p.Col) }

// ParsePos reads a name that [Pos.Name] writes, such as one that a player has typed. It accepts either letter case,
// and white space around the name. Other text is [ErrFormat]. It does not check that the cell is on your board.
func ParsePos(name string) (Pos, error) {
	row, col, ok := cellname.Read(name)
	if !ok {
		return Pos{}, fmt.Errorf("%w: %.40q is not the name of a cell, such as C4", ErrFormat, name)
	}
	return Pos{row, col}, nil
}
