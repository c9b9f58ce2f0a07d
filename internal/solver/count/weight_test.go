package count

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/position"
)

func power(base float64, n int) weight {
	w := weight{m: 1}
	for range n {
		w = w.scaled(base)
	}
	return w
}

func TestWeightsNeitherOverflowNorUnderflow(t *testing.T) {
	huge, tiny := power(10, 5000), power(0.1, 5000)
	assert.InDelta(t, 5000*math.Ln10, huge.log(), 1e-9)
	assert.InDelta(t, 0, huge.times(tiny).log(), 1e-9)
	assert.InDelta(t, math.Ln2, dot([]weight{huge, {}, tiny}, []weight{tiny, huge, huge}).log(), 1e-9)
	for n := range 600 { // across every change of exponent
		assert.InDelta(t, 0.2, power(2, n).share(power(2, n+2)), 1e-15)
	}
}

func TestOnlyZeroIsCertain(t *testing.T) {
	one, huge := weight{m: 1}, power(10, 5000)
	assert.Equal(t, position.Unknown, Verdict(one.share(huge)))
	assert.Equal(t, position.Unknown, Verdict(huge.share(one)))
	assert.Equal(t, position.Safe, Verdict(weight{}.share(huge)))
	assert.Equal(t, position.Mine, Verdict(power(0.1, 5000).share(weight{})))
}

func TestLotCountsASmallerExponent(t *testing.T) {
	l := lot{1.25, 1}
	require.False(t, l.fallsOn(weight{weightBase * 0.75, 0}))
	require.True(t, l.fallsOn(weight{weightBase * 0.75, 0}))
}
