package argue_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/testutil/arguetest"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

// requireSmall returns the argument for some cells. It must follow the rule, decide them, and end on one of them.
func requireSmall(t *testing.T, step fact.Step, cells ...fact.Cell) []argue.Line {
	t.Helper()
	lines, err := argue.Small(t.Context(), step, cells)
	require.NoError(t, err, "%+v", step)
	_, decided, err := arguetest.Follow(step, lines)
	require.NoError(t, err)
	for _, c := range cells {
		require.Contains(t, decided, c)
		require.Equal(t, slices.Contains(step.Mines, c), decided[c])
	}
	end := lines[len(lines)-1]
	isGoal := func(c fact.Cell) bool { return slices.Contains(cells, c) }
	require.True(t, slices.ContainsFunc(slices.Concat(end.Safe, end.Mines), isGoal), "%+v", step)
	return lines
}

// outline writes each line as the indexes of its clues, and a supposition as an empty list.
func outline(lines []argue.Line) string {
	all := make([][]int, len(lines))
	for i, l := range lines {
		for _, t := range slices.Concat(l.More, l.Less) {
			all[i] = append(all[i], t.Index)
		}
	}
	return fmt.Sprint(all)
}

func TestSmallEqualsBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 3000 {
		step := arguetest.Abstract(rng)
		forced := arguetest.Forced(step)
		step.Safe, step.Mines = forced.Verdict()
		cell := fact.Cell{Col: rng.IntN(8)}
		isMine, isForced := forced[cell]
		if isForced {
			requireSmall(t, step, cell)
			requireSmall(t, step, slices.Concat(step.Safe, step.Mines)...)
		}
		step.Safe, step.Mines = arguetest.Findings{cell: !isMine}.Verdict()
		_, err := argue.Small(t.Context(), step, []fact.Cell{cell})
		require.ErrorIs(t, err, argue.ErrFalse, "%+v", step)
	}
}

func TestSmallArguesEveryPuzzle(t *testing.T) {
	for _, steps := range arguetest.Puzzles(t.Context(), 2000) {
		step := steps[len(steps)-1]
		cells := slices.Concat(step.Safe, step.Mines)
		requireSmall(t, step, cells[len(cells)-1])
	}
}

func TestWhichLinesArePreferred(t *testing.T) {
	for why, c := range map[string]struct{ clues, safe, want string }{
		"three clues need no supposition":    {"1ab 1cd 2abcde", "e", "[[0 1 2]]"},
		"a chain of four is walked":          {"1ab 1bc 1cd 1ade", "e", "[[] [3] [0] [1] [2]]"},
		"a cell that counts twice is walked": {"1abx 1cdx 2abcdx", "x", "[[] [0] [1] [2]]"},
		"a long walk beats a sum":            {ring(14), "a", "[[] [13] [0] [1] [2] [3] [4] [5] [6] [7] [8] [9] [10] [11] [12]]"},
	} {
		step := arguetest.ByHand(c.clues, c.safe, "")
		assert.Equal(t, c.want, outline(requireSmall(t, step, step.Safe...)), why)
	}
}

// ring returns clues of one mine that each share a cell with the next. The last also holds the cell a.
func ring(clues int) (text string) {
	for i := range clues {
		text += fmt.Sprintf(" 1%c%c", 'b'+i, 'b'+(i+1)%clues)
	}
	return text + "a"
}

func TestWalkEndsOnePathBeforeAnother(t *testing.T) {
	step := arguetest.ByHand("1abx 1ac 1bd 1ce 1df 1ef", "x", "")
	lines := requireSmall(t, step, step.Safe...)
	jumps := 0
	for i, l := range lines[1:] {
		latest := slices.Concat(lines[i].Safe, lines[i].Mines)
		clue := step.Clues[slices.Concat(l.More, l.Less)[0].Index]
		if !slices.ContainsFunc(clue.Cells, func(c fact.Cell) bool { return slices.Contains(latest, c) }) {
			jumps++
		}
	}
	assert.Zero(t, jumps, outline(lines))
}

func TestEasiestSafe(t *testing.T) {
	step := arguetest.ByHand("1bc 1cd 1de 1abe 1cdf", "af", "")
	assert.Equal(t, step.Safe[1], argue.EasiestSafe(t.Context(), step))
}

func TestWalkAvoidsTheAtMostLine(t *testing.T) {
	// The two 2s would give the mine e at once, but the way round from the 1 with b is plainer.
	clues := strings.Fields("1ab 2abcdx 2acde 1ae")
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 { // so that no tie decides it
		rng.Shuffle(len(clues), func(i, j int) { clues[i], clues[j] = clues[j], clues[i] })
		step := arguetest.ByHand(strings.Join(clues, " "), "x", "")
		for _, l := range requireSmall(t, step, step.Safe...) {
			assert.False(t, len(l.Less) > 0 && len(l.Mines) > 0, clues)
		}
	}
}

func TestARingAroundAnOpeningIsWalked(t *testing.T) {
	board := brute.Parse(40, `
		................
		................
		.....2111.......
		.....2112.......
		......1.........
		..31.112.21.....
		3.211101122.....
		1122.10001......
		001..210012.2...
		12233.2110112...
		.3.3.23.211.1...
		.........1......
		........221.....
		................`)
	cell := fact.Cell{Row: 4, Col: 4}
	steps := arguetest.Explain(t.Context(), board, cell)
	ring := steps[len(steps)-1]
	require.Greater(t, len(ring.Clues), 12)
	for _, l := range requireSmall(t, ring, cell) {
		assert.LessOrEqual(t, len(l.More)+len(l.Less), 3)
	}
}

// BenchmarkSmall argues a ring of clues, to show that the time grows no faster than the step.
func BenchmarkSmall(b *testing.B) {
	for _, clues := range []int{8, 50, 500, 5000} {
		step := fact.Step{Safe: []fact.Cell{{Col: -1}}}
		for n := range clues {
			step.Clues = append(step.Clues, fact.Clue{Cells: []fact.Cell{{Col: n}, {Col: (n + 1) % clues}}, Mines: 1})
		}
		step.Clues[0].Cells = append(step.Clues[0].Cells, step.Safe...)
		b.Run(fmt.Sprint(clues), func(b *testing.B) {
			for b.Loop() {
				_, err := argue.Small(b.Context(), step, step.Safe)
				require.NoError(b, err)
			}
		})
	}
}
