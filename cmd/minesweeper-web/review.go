package main

import (
	"context"
	"errors"

	"github.com/minesweeper/minesweeper"
)

// report is the review of a finished game.
type report struct {
	Solved     int                 `json:"solved"`
	BBBV       int                 `json:"bbbv"`
	Efficiency float64             `json:"efficiency"` // the 3BV that the moves solved, for each move
	Survival   float64             `json:"survival"`   // the chance of living through all the guesses
	Guesses    []minesweeper.Guess `json:"guesses"`
}

func review(ctx context.Context, solver *minesweeper.Solver, in game) (report, error) {
	g, err := in.load()
	if err != nil {
		return report{}, err
	}
	if !g.State().Over() { // solved 3BV tells on covered cells
		return report{}, errors.New("only a finished game has a review")
	}
	r := report{Solved: g.SolvedBBBV(), BBBV: g.Layout().Stats().BBBV, Survival: 1}
	if r.Guesses, err = solver.Review(ctx, g); err != nil {
		return report{}, err
	}
	for _, guess := range r.Guesses {
		r.Survival *= 1 - guess.Risk
	}
	moves := len(g.Moves())
	for range moves { // a game from a position had some solved at its start
		g.Undo()
	}
	r.Efficiency = float64(r.Solved-g.SolvedBBBV()) / float64(max(moves, 1))
	return r, nil
}
