package argue_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/testutil/arguetest"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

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
	assert.Equal(t, easy.Mines[:1], told[0].Summary.Mines, "no line uses the other mine")
	assert.Len(t, argue.Told(t.Context(), []fact.Step{easy, last}, last.Safe[0]), 1)
}

// reader knows the board, and the cells that it has been told about.
type reader struct {
	board brute.Board
	knows arguetest.Findings
}

// requireFollows requires that the reader knows every covered cell that a clue leaves out, and so what it needs.
func (r reader) requireFollows(t *testing.T, clue fact.Clue) {
	needs := clue.Shows
	for n, face := range r.board.Cells {
		c := fact.Cell{Row: n / r.board.Cols, Col: n % r.board.Cols}
		distance := max(c.Row-clue.At.Row, clue.At.Row-c.Row, c.Col-clue.At.Col, clue.At.Col-c.Col)
		if face >= brute.Zero || (distance > 1 && !clue.Total) || slices.Contains(clue.Cells, c) {
			continue
		}
		isMine, isKnown := r.knows[c]
		require.True(t, isKnown, "nothing has established %v for %+v on %+v", c, clue, r.board)
		if isMine {
			needs--
		}
	}
	require.Equal(t, clue.Mines, needs)
}

// readSummary requires that the clues which a summary names are all those of the steps that give its cells.
func (r reader) readSummary(t *testing.T, s argue.Summary, proof []fact.Step) {
	maps.Copy(r.knows, arguetest.FindingsOf(s.Safe, s.Mines))
	if len(s.Clues) == 0 {
		return
	}
	for _, c := range slices.Concat(s.Safe, s.Mines) {
		gives := func(step fact.Step) bool { return slices.Contains(slices.Concat(step.Safe, step.Mines), c) }
		for _, clue := range proof[slices.IndexFunc(proof, gives)].Clues {
			isIt := func(named fact.Clue) bool { return named.At == clue.At && named.Total == clue.Total }
			require.True(t, slices.ContainsFunc(s.Clues, isIt))
			r.requireFollows(t, clue)
		}
	}
}

func TestAllThatIsReliedOnWasEstablished(t *testing.T) {
	namedAfterALemma := 0
	for board, proof := range arguetest.Puzzles(t.Context(), 4000) {
		r, last := reader{board: board, knows: arguetest.Findings{}}, proof[len(proof)-1]
		for i, c := range argue.Told(t.Context(), proof, slices.Concat(last.Safe, last.Mines)[0]) {
			r.readSummary(t, c.Summary, proof)
			if i > 0 && len(c.Summary.Clues) > 0 {
				namedAfterALemma++
			}
			for _, l := range c.Lines {
				for _, term := range slices.Concat(l.More, l.Less) {
					r.requireFollows(t, c.Step.Clues[term.Index])
				}
			}
			_, decided, err := arguetest.Follow(c.Step, c.Lines)
			require.NoError(t, err)
			maps.Copy(r.knows, decided)
		}
	}
	assert.Greater(t, namedAfterALemma, 10)
}
