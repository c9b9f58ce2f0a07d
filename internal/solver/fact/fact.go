// Package fact is what the packages that find, argue and word a step or a guess hand to each other.
package fact

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Cell is a place on a board.
type Cell = position.Place

// Compare orders cells row by row.
func Compare(c, d Cell) int { return cmp.Or(cmp.Compare(c.Row, d.Row), cmp.Compare(c.Col, d.Col)) }

// Clue says that so many of some cells are mines.
type Clue struct {
	Total bool // it is the count of mines, and no number on the board
	At    Cell
	Shows int
	Cells []Cell
	Mines int // Shows, less the mines that are settled
}

// Step is clues, with the total last, and what they force.
type Step struct {
	Clues       []Clue
	Safe, Mines []Cell
}

// Uses returns those of some settled cells that the step's clues would otherwise have to hold.
func (s Step) Uses(settled []Cell) (used []Cell) {
	for _, cell := range settled {
		holds := func(c Clue) bool {
			down, right := cell.Row-c.At.Row, cell.Col-c.At.Col
			return c.Total || max(down, -down, right, -right) == 1
		}
		if slices.ContainsFunc(s.Clues, holds) {
			used = append(used, cell)
		}
	}
	return used
}
