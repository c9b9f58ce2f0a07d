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
	openings, _ := g.OpenGroups(grid.IsZero, anyCell)
	islands, islandCells := g.OpenGroups(grid.IsSafe, anyCell)
	return Stats{BBBV: openings + islandCells, Openings: openings, Islands: islands}
}

func anyCell(int) bool { return true }

// SolvedBBBV returns the part of the board's 3BV that is done: the open cells of islands,
// and the openings whose zeros are all open. It is 0 before the first reveal and
// [Stats].BBBV after a win. Divided by the moves, it is a player's efficiency in any
// game, won or lost. It tells on covered cells, so keep it from the player until the end.
func (g *Game) SolvedBBBV() int {
	if g.state == Ready {
		return 0
	}
	covered := func(i int) bool { return g.state != Won && g.grid.Cells[i]&grid.Open == 0 }
	work := g.Layout().grid()
	work.OpenGroups(grid.IsZero, covered)
	solved, _ := work.OpenGroups(grid.IsZero, anyCell)
	for n := range g.rows * g.cols {
		if i := work.Nth(n); work.Cells[i]&(grid.Open|grid.Mine) == 0 && !covered(i) {
			solved++
		}
	}
	return solved
}
