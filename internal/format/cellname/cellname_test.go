package cellname

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNames(t *testing.T) {
	for name, want := range map[string][2]int{
		"A1": {0, 0}, "Z9": {8, 25}, "AA10": {9, 26}, "AD16": {15, 29}, "ZZ1": {0, 701}, "AAA7": {6, 702},
	} {
		assert.Equal(t, name, Write(want[0], want[1]))
		row, col, ok := Read("\t" + strings.ToLower(name) + " \r\n")
		assert.True(t, ok, name)
		assert.Equal(t, want, [2]int{row, col})
	}
}

func TestLargestNamesAreReadBack(t *testing.T) {
	for col := math.MaxInt - 60; col > 0; col++ { // until it overflows
		row, got, ok := Read(Write(math.MaxInt-1, col))
		require.True(t, ok)
		require.Equal(t, [2]int{math.MaxInt - 1, col}, [2]int{row, got})
	}
}

func TestOtherTextIsRefused(t *testing.T) {
	for _, text := range []string{
		"", "A", "4", "A0", "A-1", "A+1", "A 1", "A1B", "1A1", "É1", "@1", "[1", "`1", "{1",
		"A99999999999999999999", strings.Repeat("Z", 30) + "1",
	} {
		_, _, ok := Read(text)
		assert.False(t, ok, text)
	}
}
