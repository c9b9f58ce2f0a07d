package plant

import (
	"bytes"
	"context"
	"math"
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
			all.plant(t, deal.Order{Rows: 12, Cols: 14, Mines: 30, Grade: grade, Seed: int64(seed)}, s)
		}
		assert.Greater(t, all.stops.mean(), 3.3, v.name)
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
	unpolished := allTricks
	unpolished.polishing = false
	lastIsWorse := 0
	for seed := range int64(12) {
		o := deal.Order{Rows: 9, Cols: 9, Mines: 10, Grade: proof.Long, Seed: seed}
		var stops []int
		all := newPlanter(t.Context(), o, unpolished)
		require.NoError(t, all.start(t.Context()))
		require.NoError(t, all.eachBoard(t.Context(), func(b board) { stops = append(stops, b.stops.sum()) }))
		if stops[len(stops)-1] < slices.Max(stops) {
			lastIsWorse++
		}

		var kept tally
		kept.plant(t, o, unpolished)
		assert.EqualValues(t, slices.Max(stops), kept.stops[0], "seed %d", seed)
	}
	assert.Positive(t, lastIsWorse)
}

// compare plants the same orders, from various first cells, with all the tricks and after a change to them.
func compare(t *testing.T, o deal.Order, boards int, change func(*style)) (with, without tally) {
	changed := allTricks
	change(&changed)
	for seed := range boards {
		o.Seed = int64(seed)
		o.First = position.Place{Row: seed % 9, Col: 2 * seed % 9}
		with.plant(t, o, allTricks)
		without.plant(t, o, changed)
	}
	return with, without
}

func TestSteeringFindsMoreStops(t *testing.T) {
	t.Parallel()
	o := deal.Order{Rows: 16, Cols: 16, Mines: 40, Grade: proof.Long}
	with, without := compare(t, o, 16, func(s *style) { s.steering = false })
	assert.Greater(t, with.stops.mean(), 1.2*without.stops.mean())
}

func TestPolishFindsMoreStopsInAShortGame(t *testing.T) {
	t.Parallel()
	o := deal.Order{Rows: 9, Cols: 9, Mines: 10, Grade: proof.Triple}
	with, without := compare(t, o, 12, func(s *style) { s.polishing = false })
	assert.Greater(t, with.stops.mean(), without.stops.mean())
	for seed := range with.stops {
		assert.GreaterOrEqual(t, with.stops[seed], without.stops[seed], "seed %d", seed)
	}
}

func TestPolishMakesStopsLessAlike(t *testing.T) {
	t.Parallel()
	o := deal.Order{Rows: 16, Cols: 16, Mines: 40, Grade: proof.Pair}
	with, without := compare(t, o, 20, func(s *style) { s.polishing = false })
	assert.Less(t, with.sameShape().mean(), 0.9*without.sameShape().mean())
	assert.Greater(t, with.stops.mean(), 0.9*without.stops.mean())
}

// Each limit is three standard errors above the usual share, so that other boards of the same quality pass too.
// Without a drawn opening, half of the Evil boards or more start alike.
func TestBoardsDoNotStartAlike(t *testing.T) {
	t.Parallel()
	const boards = 60
	for _, c := range []struct {
		o     deal.Order
		usual float64
	}{
		{deal.Order{Rows: 9, Cols: 9, Mines: 10, Grade: proof.Triple}, 0.16},
		{deal.Order{Rows: 9, Cols: 9, Mines: 10, Grade: proof.Long}, 0.2},
		{deal.Order{Rows: 16, Cols: 16, Mines: 40, Grade: proof.Long}, 0.05},
	} {
		var got tally
		for seed := range int64(boards) {
			got.plant(t, fromTheMiddle(c.o, seed), allTricks)
		}
		standardError := math.Sqrt(c.usual * (1 - c.usual) / boards)
		assert.Less(t, got.sameView().mean(), c.usual+3*standardError, c.o)
	}
}

func TestSparseBoardsArePlantedFromAnyCell(t *testing.T) {
	t.Parallel()
	for _, first := range []position.Place{{}, {Row: 8, Col: 8}} {
		for seed := range int64(3) {
			o := deal.Order{Rows: 16, Cols: 16, Mines: 6, Grade: proof.Long, First: first, Seed: seed}
			assert.NoError(t, Deal(t.Context(), o, func(int) {}), o)
		}
	}
}

func TestOddBoardsHaveStopsAllThrough(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		o     deal.Order
		stops float64
	}{
		{deal.Order{Rows: 3, Cols: 1000, Mines: 600, Grade: proof.Triple}, 30},
		{deal.Order{Rows: 16, Cols: 30, Mines: 170, Grade: proof.Triple}, 8},
		{deal.Order{Rows: 48, Cols: 100, Mines: 990, Grade: proof.Triple}, 40},
	} {
		var got tally
		c.o.First = position.Place{Row: 1, Col: 2}
		for c.o.Seed = range int64(3) {
			got.plant(t, c.o, allTricks)
		}
		assert.GreaterOrEqual(t, got.stops.mean(), c.stops, c.o)
		assert.Equal(t, 1.0, got.spread.mean(), c.o)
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

func TestEveryRuleDrawsAllTheMines(t *testing.T) {
	for _, mines := range []int{1, 20, 60, 91} {
		for kind := range 9 {
			p := blank(t, mines)
			start := p.checkpoint(nil)
			p.drawRules = drawRules{density: density(kind % 3), steering: steering(kind / 3)}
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
