package deal

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

func TestTooComplexIsNotCleared(t *testing.T) {
	b, l := brute.Lattice(61, 900, 3), new(logic.Solver)
	require.NoError(t, logic.Load(t.Context(), l, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero))
	d := dealer{order: Order{Rows: b.Rows, Cols: b.Cols}, logic: l, laid: b.Mines}
	d.pos, d.meter = l.Table()
	cleared, err := d.playOn()
	require.NoError(t, err)
	assert.False(t, cleared)
}

// A repair that is cut short must give an earlier board or none, never one that is half done.
func TestSpentBudgetGivesNoBadBoard(t *testing.T) {
	outcomes := map[bool]int{}
	for limit := int64(1000); limit < 20_000_000; limit += limit / 2 {
		d := start(t, Order{Rows: 9, Cols: 9, Mines: 45, Seed: 1})
		found := false
		require.NoError(t, d.meter.Within(limit, func() (err error) {
			found, err = d.repairBest()
			return err
		}))
		outcomes[found]++
		if found {
			d.reserve, d.laid = 0, bytes.Count(d.mined, []byte{1})
			cleared, err := d.playFromStart()
			require.NoError(t, err)
			require.True(t, cleared)
			require.Equal(t, 45, d.laid)
		}
	}
	assert.Len(t, outcomes, 2)
}

func TestConnectedNeighbours(t *testing.T) {
	assert.True(t, areConnected(0b0000_1010), "above and left touch at a corner")
	assert.False(t, areConnected(0b0001_1000), "left and right")
	assert.False(t, areConnected(0b0000_0101), "two corners")
}

func start(t *testing.T, o Order) *dealer {
	d, err := newDealer(t.Context(), o)
	require.NoError(t, err)
	return d
}

func TestRareGradesGetExtraTries(t *testing.T) {
	for seed := range int64(5) {
		found, err := start(t, Order{Rows: 16, Cols: 30, Mines: 99, Seed: seed, Grade: proof.Single}).reject()
		require.True(t, found, err)
		found, err = start(t, Order{Rows: 16, Cols: 16, Mines: 50, Seed: seed, Grade: proof.Triple}).repairBest()
		require.True(t, found, err)
	}
}

func TestLongArgumentsAreMended(t *testing.T) {
	for seed := int64(0); ; seed++ {
		d := start(t, Order{Rows: 16, Cols: 16, Mines: 60, Seed: seed, Grade: proof.Long})
		require.NoError(t, d.search())
		d.judge.mostLines = 1
		isShort := func() bool {
			v, err := d.judge.Walk(d.meter, d.mined, func(*fact.Step, int) {})
			require.NoError(t, err)
			return v.AsOrdered
		}
		if isShort() {
			continue
		}
		found, err := d.mend()
		require.True(t, found, err)
		assert.True(t, isShort())
		assert.Equal(t, 60, bytes.Count(d.mined, []byte{1}))
		return
	}
}

// Planting may leave such a pocket. It must not cost the board all its stops.
func TestWalledInCellsAreFilled(t *testing.T) {
	for grade, want := range map[proof.Grade]error{proof.Triple: nil, AnyGrade: errWalledIn} {
		d := start(t, Order{Rows: 9, Cols: 9, Mines: 5, Grade: grade})
		for _, at := range []position.Place{
			{Row: 7, Col: 6}, {Row: 7, Col: 7}, {Row: 7, Col: 8}, {Row: 8, Col: 6}, {Row: 8, Col: 7},
		} {
			d.mined[d.pos.Index(at)] = 1
			d.laid++
		}
		clean, err := d.playAndMend()
		require.ErrorIs(t, err, want)
		assert.False(t, clean)
		assert.Equal(t, want == nil, d.mined[d.pos.Index(position.Place{Row: 8, Col: 8})] == 1)
	}
}
