// Package fact is what the packages that find, argue and word a step or a guess hand to each other.
package fact

import (
	"cmp"
	"iter"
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

// Clone returns a copy of s that shares no memory with it.
func (s *Step) Clone() Step {
	clone := Step{Clues: slices.Clone(s.Clues), Safe: slices.Clone(s.Safe), Mines: slices.Clone(s.Mines)}
	for i, c := range clone.Clues {
		clone.Clues[i].Cells = slices.Clone(c.Cells)
	}
	return clone
}

// Around yields the places around a cell, row by row. Some may be off the board.
func Around(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := -1; row <= 1; row++ {
			for col := -1; col <= 1; col++ {
				if (row != 0 || col != 0) && !yield(Cell{Row: c.Row + row, Col: c.Col + col}) {
					return
				}
			}
		}
	}
}
