package referee

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Judgement is what the player could have known of a move.
type Judgement struct {
	Risk           float64
	Forced, Needed bool // no cell was safe; waiting could not have helped
}

// Judge judges a past reveal or chord on cell i, which opened some runs. It must be the next move that l is shown.
func Judge(l *logic.Solver, board *grid.Grid, i int, runs []grid.Run) (j Judgement, err error) {
	wasOpened := func(cell int) bool {
		return slices.ContainsFunc(runs, func(r grid.Run) bool { return int(r.Start) <= cell && cell < int(r.End) })
	}
	places := make([]position.Place, 0, 8)
	add := func(cell int) {
		row, col := board.RowCol(cell)
		places = append(places, position.Place{Row: row, Col: col})
	}
	if wasOpened(i) {
		add(i)
	} else { // a chord, which opens itself every neighbour that its floods might reach
		for _, cell := range board.Around(i) {
			if wasOpened(cell) {
				add(cell)
			}
		}
	}
	j.Risk, j.Forced, err = l.Judge(places)
	if err == nil && 0 < j.Risk && j.Risk < 1 {
		j.Needed, err = l.IsNeeded(places[0])
	}
	return j, err
}
