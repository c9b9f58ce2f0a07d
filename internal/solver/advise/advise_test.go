package advise

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

// adviserOf returns an Adviser for some rows, in which F is a flag.
func adviserOf(t *testing.T, mines int, rows string) *Adviser {
	b := brute.Parse(mines, strings.ReplaceAll(rows, "F", "."))
	symbols := strings.ReplaceAll(rows, " ", "")
	var covered []fact.Cell
	for n, cell := range b.Cells {
		if cell < brute.Zero {
			covered = append(covered, fact.Cell{Row: n / b.Cols, Col: n % b.Cols})
		}
	}
	a := &Adviser{
		Logic:     new(logic.Solver),
		Guesser:   new(guess.Guesser),
		Prover:    new(proof.Prover),
		Covered:   slices.Values(covered),
		IsFlagged: func(c fact.Cell) bool { return symbols[c.Row*b.Cols+c.Col] == 'F' },
		HasFlags:  strings.Contains(rows, "F"),
	}
	a.Load = func() error {
		a.Guesser.Start(a.Logic, &guess.Strong)
		return logic.Load(t.Context(), a.Logic, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero)
	}
	return a
}

func TestOnlyMinesAreLeft(t *testing.T) {
	advice, err := adviserOf(t, 2, "F2.").Advise(t.Context())
	require.NoError(t, err)
	assert.Equal(t, fact.Mine, advice.Verdict)
	assert.Equal(t, fact.Cell{Col: 2}, advice.Play)
	assert.True(t, advice.Flags)
}

func TestUnprovenFlags(t *testing.T) {
	a := adviserOf(t, 2, "F.... 11...")
	advice, err := a.Advise(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []fact.Cell{{}}, advice.Unproven)

	advice, err = adviserOf(t, 1, "1F1.").AdviseOn(t.Context(), fact.Cell{Col: 1})
	require.NoError(t, err)
	assert.Empty(t, advice.Unproven, "the flag in question is not listed")
}

func TestWithoutRatingsTheRiskDecides(t *testing.T) {
	best := fact.Advice{Verdict: fact.BestGuess, Risk: 0.2, Play: fact.Cell{Col: 2}}
	for risk, want := range map[float64]fact.Verdict{0.2: fact.BestGuess, 0.21: fact.WorseGuess} {
		advice, err := adviserOf(t, 1, ".1.").besideGuess(finding{risk: risk}, best)
		require.NoError(t, err)
		assert.Equal(t, want, advice.Verdict, risk)
	}
}

func TestWhy(t *testing.T) {
	type outline struct {
		ground          fact.Ground
		edge, rivalEdge fact.Edge
		isClose         bool
	}
	var (
		safe    = fact.Rating{Risk: 0.12, Score: 0.8}
		risky   = fact.Rating{Risk: 0.22, Score: 0.798}
		helpful = fact.Rating{Risk: 0.22, Progress: 0.6, Score: 0.8}
		better  = fact.Rating{Risk: 0.22, Progress: 0.6, Score: 0.802}
		best    = fact.Rating{Risk: 0.12, Progress: 0.9, Score: 0.99}
	)
	chosen := func(all ...fact.Rating) fact.Advice { return fact.Advice{Verdict: fact.BestGuess, Ratings: all} }
	worse := func(all ...fact.Rating) fact.Advice { return fact.Advice{Verdict: fact.WorseGuess, Ratings: all} }
	asGood := func(all ...fact.Rating) fact.Advice {
		return fact.Advice{Verdict: fact.BestGuess, Alternative: true, Ratings: all}
	}
	for name, c := range map[string]struct {
		advice fact.Advice
		want   outline
	}{
		"nothing speaks for a riskier cell, so it is no close choice": {
			worse(risky, safe), outline{ground: fact.Outweighs, edge: fact.LessRisk},
		},
		"a safer cell may come close": {
			chosen(better, safe), outline{ground: fact.Outweighs, edge: fact.MoreProgress, isClose: true},
		},
		"a tie speaks for both": {
			chosen(helpful, safe), outline{ground: fact.Tie, edge: fact.MoreProgress, rivalEdge: fact.LessRisk},
		},
		"no case is made against the solver's choice": {asGood(best, risky), outline{ground: fact.OwnRisk}},
		"nor with the same risk":                      {asGood(best, safe), outline{ground: fact.Tie}},
		"equal scores are no reason": {
			worse(fact.Rating{Risk: 0.2}, fact.Rating{Risk: 0.2}), outline{ground: fact.Outweighs},
		},
	} {
		c.advice.Exact = true
		r := Why(c.advice)
		assert.Equal(t, c.want, outline{r.Ground, r.Edge, r.RivalEdge, r.IsClose}, name)
	}
}
