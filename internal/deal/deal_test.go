package deal

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/brute"
	"github.com/minesweeper/minesweeper/internal/logic"
)

func TestTooComplexIsNotCleared(t *testing.T) {
	b, l := brute.Lattice(61, 900, 3), new(logic.Solver)
	require.NoError(t, logic.Load(t.Context(), l, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero))
	d := dealer{logic: l, pos: &l.Position, meter: &l.Meter, laid: b.Mines}
	cleared, err := d.advance()
	require.NoError(t, err)
	assert.False(t, cleared)
}
