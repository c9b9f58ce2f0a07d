package budget

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// spendAll returns how many units m allows.
func spendAll(m *Meter) (units int, err error) {
	for err = m.Spend(1); err == nil; err = m.Spend(1) {
		units++
	}
	return units, err
}

func TestLimitsNest(t *testing.T) {
	var m Meter
	m.Start(t.Context())
	allows := func(want int) func() error {
		return func() error {
			units, err := spendAll(&m)
			assert.Equal(t, want, units)
			return err
		}
	}
	require.ErrorIs(t, m.Within(100, func() error {
		require.ErrorIs(t, m.Within(29, allows(29)), ErrExceeded)
		return m.Within(1000, allows(70))
	}), ErrExceeded)
	require.NoError(t, m.Spend(1<<30), "the limit ends with its job")
}

func TestEndOfContextIsNoticed(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var m Meter
	m.Start(ctx)
	require.NoError(t, m.Spend(1))
	require.False(t, m.Cancelled())
	cancel()
	noticing := m
	require.True(t, noticing.Cancelled())
	require.ErrorIs(t, noticing.Spend(0), context.Canceled)
	units, err := spendAll(&m)
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, units, PollEvery)
}

func TestExtendClearsWhatItReuses(t *testing.T) {
	assert.Equal(t, []int{1, 0, 0}, Extend([]int{1, 2, 3}[:1], 2))
	assert.Equal(t, []int{1, 0, 0}, Extend([]int{1}, 2))
}

// In WebAssembly nothing but the meter lets the timer run.
func TestDeadlineEndsABusyLoop(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	var m Meter
	m.Start(ctx)
	require.ErrorIs(t, m.Within(1<<32, func() error {
		_, err := spendAll(&m)
		return err
	}), context.DeadlineExceeded)
}
