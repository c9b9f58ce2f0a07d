package argue_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/testutil/arguetest"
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
		"a walk that is too long is a line":  {ring(16), "a", "[[0 2 4 6 8 10 12 14 1 3 5 7 9 11 13 15]]"},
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

func TestToldHasTheStepAtWhichThePlayerIsStuck(t *testing.T) {
	at := func(step fact.Step, row int) fact.Step {
		for i := range step.Clues {
			step.Clues[i].At.Row = row
		}
		return step
	}
	easy := at(arguetest.ByHand("2az", "", "az"), 9)
	hard := arguetest.ByHand("1bc 1de 3bcdef", "", "f")
	last := arguetest.ByHand("0g", "g", "")
	last.Clues[0].At.Col = 5

	told := argue.Told(t.Context(), []fact.Step{easy, hard, last}, last.Safe[0])
	require.Len(t, told, 2)
	assert.Equal(t, hard.Mines, told[0].Lines[0].Mines)
	assert.Equal(t, easy.Mines[:1], told[0].Summary[0].Mines, "no line uses the other mine")
	assert.Len(t, argue.Told(t.Context(), []fact.Step{easy, last}, last.Safe[0]), 1)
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
