package history

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

// record logs a move on a cell that changes two runs, after some flips.
func record(l *Log, cell int, flips ...int) {
	for _, i := range flips {
		l.Flip(i)
	}
	l.Begin()
	l.Touch(cell, cell+1)
	l.Touch(cell+5, cell+7)
	l.Commit(1, cell, 0)
}

func TestLatestOutlivesAPopAndAnAttempt(t *testing.T) {
	l := New()
	record(&l, 10, 1)
	record(&l, 20, 3, 4)
	assert.Equal(t, "[{20 21} {25 27}] []", fmt.Sprint(l.Latest()))
	assert.Equal(t, "[{1 3} {1 4}] []", fmt.Sprint(l.FlipsOf(1), l.FlipsOf(2)))

	assert.EqualValues(t, 20, l.Pop().Cell)
	const popped = "[{20 21} {25 27}] [{1 3} {1 4}]"
	assert.Equal(t, popped, fmt.Sprint(l.Latest()))
	restore := l.KeepLatest()
	record(&l, 30, 8)
	l.Pop()
	restore()
	assert.Equal(t, popped, fmt.Sprint(l.Latest()))

	clone := l.Clone()
	assert.Equal(t, "[] []", fmt.Sprint(clone.Latest()))
	assert.Equal(t, "{10 2 1 0} [{10 11} {15 17}]", fmt.Sprint(clone.Last()))
	assert.True(t, Has(clone.Flips, 1))
	assert.False(t, Has(clone.Flips, 3))
}
