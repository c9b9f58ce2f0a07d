package argue_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/argue"
	"github.com/minesweeper/minesweeper/internal/argue/arguetest"
	"github.com/minesweeper/minesweeper/internal/fact"
	"github.com/minesweeper/minesweeper/internal/work"
)

func requireArgument(t *testing.T, step fact.Step) []argue.Line {
	lines, err := argue.Lines(t.Context(), step)
	require.NoError(t, err, "%+v", step)
	_, err = arguetest.Check(step, lines)
	require.NoError(t, err)
	return lines
}

// The sums are those of today's arguments, so that a change which makes them longer or less patient shows.
func TestLinesFollowTheRule(t *testing.T) {
	var sums struct{ lines, clues, suppositions int }
	for _, steps := range arguetest.Puzzles(t.Context(), 6000) {
		if step := steps[len(steps)-1]; len(step.Clues) > 2 {
			for _, line := range requireArgument(t, step) {
				sums.lines, sums.clues = sums.lines+1, sums.clues+len(line.More)+len(line.Less)
				if line.Kind == argue.Supposition {
					sums.suppositions++
				}
			}
		}
	}
	assert.Equal(t, "{lines:1060 clues:2837 suppositions:102}", fmt.Sprintf("%+v", sums))
}

func TestStepsMadeByHandEqualBruteForce(t *testing.T) {
	rng, outcomes := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	for range 6000 {
		step := arguetest.Abstract(rng)
		step.Clues[0].Mines += rng.IntN(8) / 7
		forced, claimed := arguetest.Forced(step), rng.IntN(16)
		isTrue := forced != nil
		for col := range 8 {
			cell := fact.Cell{Col: col}
			switch mine, isForced := forced[cell]; {
			case isForced == (col == claimed): // a forced cell may be left out, and a free one claimed
			case mine:
				step.Mines = append(step.Mines, cell)
			default:
				step.Safe, isTrue = append(step.Safe, cell), isTrue && isForced
			}
		}
		if outcomes[isTrue]++; isTrue {
			requireArgument(t, step)
		} else {
			_, err := argue.Lines(t.Context(), step)
			require.ErrorIs(t, err, argue.ErrFalse)
		}
	}
	assert.Greater(t, min(outcomes[true], outcomes[false]), 1000)
}

func TestRefusals(t *testing.T) {
	byHand := arguetest.ByHand
	huge := byHand("1a", "", "a")
	huge.Clues[0].Mines = math.MinInt
	for _, step := range []fact.Step{byHand("", "a", ""), byHand("2aa", "", "a"), byHand("1a", "a", "a"), byHand("1ab 1bc 1ac 0d", "d", ""), huge} {
		_, err := argue.Lines(t.Context(), step)
		assert.ErrorIs(t, err, argue.ErrFalse)
	}
	_, err := argue.Lines(t.Context(), byHand(strings.Repeat("1ab ", 40)+"1abc", "c", ""))
	require.ErrorIs(t, err, work.ErrBudget)

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = argue.Lines(ended, byHand("1ab 1abc", "c", ""))
	require.ErrorIs(t, err, context.Canceled)
}
