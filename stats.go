package minesweeper

import (
	"github.com/minesweeper/minesweeper/internal/grid"
)

// Stats holds the figures by which players compare boards.
type Stats struct {
	BBBV     int // 3BV: the fewest reveals that clear the board
	Openings int // connected areas of zeros, each of which one reveal opens
	Islands  int // connected groups of numbers that touch no zero
}

// Stats measures the layout, in time and memory linear in its size.
func (l Layout) Stats() Stats {
	g := l.grid()
	openings, _ := g.OpenGroups(grid.IsZero)
	islands, islandCells := g.OpenGroups(grid.IsSafe)
	return Stats{BBBV: openings + islandCells, Openings: openings, Islands: islands}
}
