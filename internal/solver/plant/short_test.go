package plant

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/minesweeper/minesweeper/internal/solver/deal"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

var evilBeginner = deal.Order{Rows: 9, Cols: 9, Mines: 10, Grade: proof.Long}

func TestShortGameMostlyGoesOnFromAStopThatLeftMines(t *testing.T) {
	p := newPlanter(t.Context(), evilBeginner, allTricks)
	p.path = []checkpoint{
		{progress: progress{opened: 1}},
		{progress: progress{opened: 20, mines: 5, stops: thirds{1, 0, 0}}},
		{progress: progress{opened: 30, mines: 7, stops: thirds{1, 1, 0}}}, // the latest that left mines
		{progress: progress{opened: 40, mines: 7, stops: thirds{1, 1, 0}}},
		{progress: progress{opened: 50, mines: 8, stops: thirds{1, 1, 1}}},
	}
	fromStop := 0
	for range 1000 {
		if kept := p.keptOfShortGame(); kept == 30 {
			fromStop++
		} else {
			assert.Less(t, kept, 20, "before the first stop")
		}
	}
	assert.InDelta(t, 900, fromStop, 40)
}

func TestMinesAreSparedOnlyOnceThereIsABoardToBeat(t *testing.T) {
	p := newPlanter(t.Context(), evilBeginner, allTricks)
	p.mines = 8
	assert.False(t, p.isWasteful(), "any stop is better than none")
	p.hasShortBoard = true
	assert.True(t, p.isWasteful())
	p.mines = 7
	assert.False(t, p.isWasteful(), "three mines are left")
	p.progress = progress{mines: 10, stops: thirds{1, 0, 0}}
	assert.False(t, p.isWasteful(), "a later stop may take them all")
}
