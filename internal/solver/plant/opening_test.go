package plant

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/deal"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

func started(t *testing.T, o deal.Order) *planter {
	p := newPlanter(t.Context(), o, allTricks)
	require.NoError(t, p.start(t.Context()))
	return p
}

func TestOpeningLeavesRoomForTheRest(t *testing.T) {
	for _, mines := range []int{1, 14, 15, 16} {
		for seed := range int64(20) {
			p := started(t, fromTheMiddle(deal.Order{Rows: 5, Cols: 5, Mines: mines, Grade: proof.Pair}, seed))
			cellsLeft, minesLeft := p.left()
			require.GreaterOrEqual(t, minesLeft, 0, "%d mines, seed %d", mines, seed)
			require.LessOrEqual(t, minesLeft, cellsLeft, "%d mines, seed %d", mines, seed)
		}
	}
}

func TestOpeningIsDrawnFromEveryFirstCell(t *testing.T) {
	for n := range 81 {
		o := evilBeginner
		o.First = position.Place{Row: n / 9, Col: n % 9}
		drawn := 0
		for o.Seed = range int64(10) {
			if p := started(t, o); len(p.drawn) > p.leastDrawn {
				drawn++
			}
		}
		assert.Positive(t, drawn, o.First) // beside an edge, a zero may have no neighbour left to draw
	}
}
