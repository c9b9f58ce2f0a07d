package plant

import (
	"bytes"
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/deal"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

func TestEveryVariantPlantsWhatIsOrdered(t *testing.T) {
	for seed, v := range variants {
		s := allTricks
		v.change(&s)
		var all tally
		for grade := proof.Pair; grade <= proof.Long; grade++ {
			all.plant(t, deal.Order{Rows: 12, Cols: 14, Mines: 30, Grade: grade}, s, int64(seed))
		}
		assert.Greater(t, all.stops, 10.0, v.name)
	}
}

// The stops are counted again here from their definition, on boards where many steps take the total of mines.
func TestStepsWithTheTotalAreNoStops(t *testing.T) {
	withTotal := 0
	for seed := range int64(90) {
		o := deal.Order{Rows: 7, Cols: 7, Mines: 12, Grade: proof.Pair + proof.Grade(seed%2), Seed: seed}
		p := newPlanter(t.Context(), o, allTricks)
		mines, err := p.plant(t.Context())
		require.NoError(t, err)
		stops := map[int]bool{} // by the cells that are open
		_, err = p.judge.Walk(p.meter, mines, func(s *fact.Step, opened int) {
			switch {
			case min(len(s.Clues), 4) != int(o.Grade):
			case slices.ContainsFunc(s.Clues, func(c fact.Clue) bool { return c.Total }):
				withTotal++
			default:
				stops[opened] = true
			}
		})
		require.NoError(t, err)
		b, err := p.walkThrough(mines)
		require.NoError(t, err)
		assert.Equal(t, len(stops), b.stops.sum(), "seed %d", seed)
	}
	assert.Positive(t, withTotal)
}

func TestBestBoardIsKept(t *testing.T) {
	lastIsWorse := 0
	for seed := range int64(12) {
		o := deal.Order{Rows: 9, Cols: 9, Mines: 10, Grade: proof.Long, Seed: seed}
		var worths []int
		all := newPlanter(t.Context(), o, allTricks)
		require.NoError(t, all.start(t.Context()))
		require.NoError(t, all.eachBoard(t.Context(), func(b board) { worths = append(worths, b.stops.worth()) }))
		if worths[len(worths)-1] < slices.Max(worths) {
			lastIsWorse++
		}

		p := newPlanter(t.Context(), o, allTricks)
		mines, err := p.plant(t.Context())
		require.NoError(t, err)
		kept, err := p.walkThrough(mines)
		require.NoError(t, err)
		assert.Equal(t, slices.Max(worths), kept.stops.worth(), "seed %d", seed)
	}
	assert.Positive(t, lastIsWorse)
}

func TestSteeringFindsMoreStops(t *testing.T) {
	var with, without tally
	blind := allTricks
	blind.steering = false
	for seed := range int64(16) {
		o := deal.Order{Rows: 16, Cols: 30, Mines: 99, Grade: proof.Long}
		with.plant(t, o, allTricks, seed)
		without.plant(t, o, blind, seed)
	}
	assert.Greater(t, with.stops, 1.2*without.stops)
}

func TestOddBoardsHaveStopsAllThrough(t *testing.T) {
	for _, c := range []struct {
		o     deal.Order
		stops float64
	}{
		{deal.Order{Rows: 3, Cols: 1000, Mines: 600, Grade: proof.Triple}, 30},
		{deal.Order{Rows: 16, Cols: 30, Mines: 170, Grade: proof.Triple}, 8},
		{deal.Order{Rows: 48, Cols: 100, Mines: 990, Grade: proof.Triple}, 40},
	} {
		var got tally
		got.plant(t, c.o, allTricks, 1)
		assert.GreaterOrEqual(t, got.stops, c.stops, c.o)
		assert.Equal(t, 1.0, got.spread, c.o)
	}
}

func blank(t *testing.T, mines int) *planter {
	p := newPlanter(
		t.Context(),
		deal.Order{Rows: 10, Cols: 10, Mines: mines, First: position.Place{Row: 5, Col: 5}},
		allTricks,
	)
	require.NoError(t, p.logic.Start(t.Context()))
	_, err := p.cover()
	require.NoError(t, err)
	return p
}

func TestSurplusIsOfWhatIsScarce(t *testing.T) {
	assert.Equal(t, -3, blank(t, 30).surplus(), "nine cells without a mine")
	assert.Equal(t, 3, blank(t, 31).surplus())
}

func TestEveryPenDrawsAllTheMines(t *testing.T) {
	for _, mines := range []int{1, 20, 60, 91} {
		for kind := range 9 {
			p := blank(t, mines)
			start := p.checkpoint(nil)
			p.pen = pen{lean: lean(kind % 3), steering: steering(kind / 3)}
			for i := range p.pos.EachSafe {
				p.open(i)
			}
			require.NoError(t, p.drawRest())
			require.Equal(t, mines, bytes.Count(p.mined, []byte{1}), kind)
			p.drop(&start)
			require.Equal(t, []int{0, 9, 0}, []int{bytes.Count(p.mined, []byte{1}), len(p.drawn), int(p.hash)})
		}
	}
}

func TestWorthPutsSpreadFirst(t *testing.T) {
	assert.Greater(t, thirds{1, 1, 1}.worth(), thirds{4, 3, 0}.worth())
	assert.Greater(t, thirds{2, 1, 1}.worth(), thirds{1, 1, 1}.worth())
}

func TestCancelledDealLaysNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.ErrorIs(t, Deal(ctx, deal.Order{Rows: 9, Cols: 9, Mines: 10, Grade: proof.Long}, func(int) { t.Fail() }),
		context.Canceled)
}
