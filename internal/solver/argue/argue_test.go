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

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/testutil/arguetest"
)

func requireArgument(t *testing.T, step fact.Step) []argue.Line {
	lines, err := argue.Lines(t.Context(), step)
	require.NoError(t, err, "%+v", step)
	_, err = arguetest.Check(step, lines)
	require.NoError(t, err)
	return lines
}

// reading is how much there is to follow in some arguments.
type reading struct{ lines, clues, overlaps, suppositions, decidedFirst int }

func (r *reading) add(lines []argue.Line) {
	for i, line := range lines {
		r.lines, r.clues = r.lines+1, r.clues+len(line.More)+len(line.Less)
		for _, g := range line.Groups {
			r.overlaps += max(len(g.More)-1, 0) + max(len(g.Less)-1, 0)
		}
		if line.Kind == argue.Supposition {
			r.suppositions++
		}
		if i == 0 {
			r.decidedFirst += len(line.Safe) + len(line.Mines)
		}
	}
}

// The sums are those of today's arguments, so that a change in which line is preferred shows.
func TestLinesFollowTheRule(t *testing.T) {
	var puzzles, abstract reading
	for _, steps := range arguetest.Puzzles(t.Context(), 6000) {
		if step := steps[len(steps)-1]; len(step.Clues) > 2 {
			puzzles.add(requireArgument(t, step))
		}
	}
	for rng := rand.New(rand.NewPCG(2, 2)); abstract.lines < 6000; {
		step := arguetest.Abstract(rng)
		step.Safe, step.Mines = arguetest.Forced(step).Verdict()
		abstract.add(requireArgument(t, step))
	}
	assert.Equal(t, "{1060 2837 311 102 5449} {6000 7753 172 113 5649}", fmt.Sprint(puzzles, abstract))
}

// A clue gives its slot back once its cells are passed, in whatever order the step lists it.
func TestChainOfMoreCluesThanSlots(t *testing.T) {
	const links = 100
	step := fact.Step{Safe: []fact.Cell{{Col: -1}}}
	for _, n := range rand.New(rand.NewPCG(1, 1)).Perm(links) {
		cells := []fact.Cell{{Col: n}, {Col: (n + 1) % links}}
		if n == 0 {
			cells = append(cells, step.Safe...)
		}
		step.Clues = append(step.Clues, fact.Clue{Cells: cells, Mines: 1})
	}
	assert.Len(t, requireArgument(t, step), 1)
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
	for _, step := range []fact.Step{
		byHand("", "a", ""), byHand("2aa", "", "a"), byHand("1a", "a", "a"),
		byHand("1ab 1bc 1ac 0d", "d", ""), huge,
	} {
		_, err := argue.Lines(t.Context(), step)
		assert.ErrorIs(t, err, argue.ErrFalse)
	}
	_, err := argue.Lines(t.Context(), byHand(strings.Repeat("1ab ", 40)+"1abc", "c", ""))
	require.ErrorIs(t, err, budget.ErrExceeded)

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = argue.Lines(ended, byHand("1ab 1abc", "c", ""))
	require.ErrorIs(t, err, context.Canceled)
}
