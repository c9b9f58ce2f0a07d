package grid

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// drawn reads rows such as "*.. ...", in which * is a mine.
func drawn(board string) Layout {
	rows := strings.Fields(board)
	l := NewLayout(len(rows), len(rows[0]), strings.Count(board, "*"))
	for n, symbol := range strings.Join(rows, "") {
		if symbol == '*' {
			l.Bits.Flip(n)
		}
	}
	return l
}

func TestCountsFollowTheMines(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		g := New(1+rng.IntN(5), 1+rng.IntN(12))
		blank := slices.Clone(g.Cells)
		for range 60 {
			if n := rng.IntN(g.Rows * g.Cols); g.HasMine(n) {
				g.RemoveMine(g.Nth(n))
			} else {
				g.AddMine(g.Nth(n))
			}
		}
		for n := range g.Rows * g.Cols {
			i, mines := g.Nth(n), 0
			require.Equal(t, n, g.Number(i))
			require.Equal(t, g.Index(n/g.Cols, n%g.Cols), i)
			require.False(t, g.IsBorder(i))
			for _, near := range g.Around(i) {
				require.Equal(t, g.IsBorder(near), g.Cells[near]&Open != 0)
				mines += int(g.Cells[near] & Mine / Mine)
			}
			require.EqualValues(t, mines, g.Cells[i]&Count)
		}
		require.Equal(t, g, g.Layout().Grid())
		require.Len(t, g.Differences(NewLayout(g.Rows, g.Cols, 0)), g.Layout().Mines)
		g.Clear()
		require.Equal(t, blank, g.Cells)
	}
}

func TestWordsAgreeWithBytes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		g := New(1, 40)
		for range rng.IntN(6) {
			g.Row(0)[rng.IntN(g.Cols)] = []byte{1, Mine, Question, Flag, Open}[rng.IntN(5)]
		}
		i, want := g.Nth(rng.IntN(g.Cols)), slices.Clone(g.Cells)
		if g.Cells[i]&^Question != 0 {
			continue
		}
		start := i
		for want[start-1]&^Question == 0 {
			start--
		}
		end := start
		for ; want[end]&^Question == 0; end++ {
			want[end] |= Open
		}
		gotStart, gotEnd := g.OpenZeros(i)
		require.Equal(t, [2]int{start, end}, [2]int{gotStart, gotEnd})
		require.Equal(t, want, g.Cells)
		limit := g.Nth(g.Cols - 1)
		for i < limit && want[i]&Blocked != 0 {
			i++
		}
		require.Equal(t, i, min(g.NextUnblocked(start, limit), limit))
	}
}

func TestStats(t *testing.T) {
	for board, want := range map[string]string{ // openings, islands and their cells
		"...":                 "1 0 0",
		".*.":                 "0 2 2",
		"..*..":               "2 0 0",
		"*. .*":               "0 1 2",
		"...* .... .... *...": "1 0 0",
		".*... .*... *....":   "1 1 3",
	} {
		assert.Equal(t, want, fmt.Sprint(drawn(board).Stats()), board)
	}
}

func TestLayRefusesWhatNoBoardHas(t *testing.T) {
	for want, c := range map[string][4]int{ // the size, the mines and the column of each
		"0 rows":       {0, 1, 0, 0},
		"at most":      {math.MaxInt/2 + 2, 4, 0, 0},
		"takes 0 to 1": {1, 2, 2, 0},
		"off the 1×3":  {1, 3, 1, 3},
		"two mines":    {1, 3, 2, 0},
	} {
		_, err := Lay(c[0], c[1], c[2], func(int) (row, col int) { return 0, c[3] })
		assert.ErrorContains(t, err, want)
	}
	assert.NoError(t, CheckSize(10_000, 10_000, MaxCells-1))
}
