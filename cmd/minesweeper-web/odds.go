package main

import (
	"context"
	"errors"

	"github.com/minesweeper/minesweeper"
)

// odds is the chance of a mine in each cell, and what the game's rule of luck makes of that.
type odds struct {
	Rows          int         `json:"rows"`
	Cols          int         `json:"cols"`
	Probabilities [][]float64 `json:"probabilities"`
	ByLuck        []string    `json:"byLuck,omitempty"` // an outcome for each cell, unless the luck is plain
}

// The outcomes of opening a cell.
const (
	byChance = '.'
	survives = 'o'
	hits     = 'x'
)

// addOdds leaves them out where there are none, or they are too complex: the move still counts.
func (b *board) addOdds(ctx context.Context, solver *minesweeper.Solver) error {
	if b.StartsSafely || b.View.State().Over() {
		return nil
	}
	a, err := solver.Analyze(ctx, b.View)
	if errors.Is(err, minesweeper.ErrTooComplex) {
		return nil
	} else if err != nil {
		return err
	}
	b.Odds = oddsOf(b.View, a)
	return nil
}

func oddsOf(v minesweeper.View, a *minesweeper.Analysis) *odds {
	o := &odds{Rows: v.Rows(), Cols: v.Cols()}
	for row := range o.Rows {
		risks := make([]float64, o.Cols)
		for col := range risks {
			risks[col] = a.Probability(row, col)
		}
		o.Probabilities = append(o.Probabilities, risks)
	}
	if v.Luck() != minesweeper.PlainLuck && v.State() != minesweeper.Ready { // a first reveal is no guess
		o.ByLuck = outcomesOf(v, a)
	}
	return o
}

func outcomesOf(v minesweeper.View, a *minesweeper.Analysis) (rows []string) {
	outcomes := make([]byte, v.Cols())
	for row := range v.Rows() {
		for col := range outcomes {
			outcomes[col] = outcomeOf(v.Luck(), a.Probability(row, col), a.MustGuess(row, col))
		}
		rows = append(rows, string(outcomes))
	}
	return rows
}

// outcomeOf is for any luck but plain.
func outcomeOf(luck minesweeper.Luck, risk float64, isNeeded bool) byte {
	switch {
	case risk == 0 || risk == 1:
		return byChance
	case isNeeded || luck == minesweeper.Lucky:
		return survives
	case luck == minesweeper.Strict:
		return hits
	}
	return byChance
}
