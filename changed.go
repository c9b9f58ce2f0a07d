package minesweeper

import (
	"iter"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// Changed yields, once each and in no set order, the cells whose face the
// latest successful move or undo changed, those of a win or a loss included. A
// UI that draws only these is always right. Finish the loop before the next move.
//
// It is empty for a game that is new, reset, cloned or loaded. A refused move
// leaves it as it was.
func (g *Game) Changed() iter.Seq2[Pos, Cell] {
	return func(yield func(Pos, Cell) bool) {
		if g.veil == nil {
			return
		}
		cells, latest, state := g.grid, g.history.latest, g.state
		for _, r := range g.history.runs[latest.from:latest.to] {
			row, col := cells.RowCol(int(r.start))
			for n, cell := range cells.Cells[r.start:r.end] {
				if !shownByEnding(cell, latest.ending) && !yield(Pos{row, col + n}, face(cell, state)) {
					return
				}
			}
		}
		if !latest.ending.Over() {
			return
		}
		for row := range cells.Rows {
			for col, cell := range cells.Row(row) {
				if shownByEnding(cell, latest.ending) && !yield(Pos{row, col}, face(cell, state)) {
					return
				}
			}
		}
	}
}

// shownByEnding reports whether the end of the game alone changes a cell's face.
func shownByEnding(cell byte, ending State) bool {
	switch ending {
	case Won: // every flag is right and stays
		return cell&grid.Blocked == 0
	case Lost:
		kind := cell & (grid.Blocked | grid.Mine)
		return kind == grid.Mine || kind == grid.Flag
	default:
		return false
	}
}
