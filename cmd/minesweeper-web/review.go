package main

import (
	"context"
	"errors"
	"iter"

	"github.com/minesweeper/minesweeper"
)

// report is the review of a finished game.
type report struct {
	Solved     int               `json:"solved"`
	BBBV       int               `json:"bbbv"`
	Efficiency float64           `json:"efficiency"` // the 3BV that the moves solved, for each move
	Survival   float64           `json:"survival"`   // the chance of living through all the guesses
	Guesses    []guess           `json:"guesses"`
	WrongFlags []minesweeper.Pos `json:"wrongFlags"` // at the end
}

type guess struct {
	minesweeper.Guess
	Fatal      bool              `json:"fatal"`
	WrongFlags []minesweeper.Pos `json:"wrongFlags"` // that a chord trusted
}

func review(ctx context.Context, solver *minesweeper.Solver, in game) (report, error) {
	g, err := in.load()
	if err != nil {
		return report{}, err
	}
	if !g.State().Over() { // solved 3BV tells on covered cells
		return report{}, errors.New("only a finished game has a review")
	}
	guesses, err := solver.Review(ctx, g)
	if err != nil {
		return report{}, err
	}
	r := report{Solved: g.SolvedBBBV(), BBBV: g.Layout().Stats().BBBV, Survival: 1, Guesses: make([]guess, len(guesses)), WrongFlags: wrongFlags(g.All())}
	moves := len(g.Moves())
	for i, made := range guesses {
		r.Guesses[i] = guess{made, made.Index == moves-1 && g.State() == minesweeper.Lost, []minesweeper.Pos{}}
		if r.Guesses[i].Fatal && made.Move.Action == minesweeper.ActionChord {
			r.Guesses[i].WrongFlags = wrongFlags(g.Neighbors(made.Move.Row, made.Move.Col))
		}
		r.Survival *= 1 - made.Risk
	}
	for range moves {
		g.Undo()
	}
	r.Efficiency = float64(r.Solved-g.SolvedBBBV()) / float64(max(moves, 1)) // a game from a position had some solved at its start
	return r, nil
}

func wrongFlags(cells iter.Seq2[minesweeper.Pos, minesweeper.Cell]) []minesweeper.Pos {
	wrong := []minesweeper.Pos{}
	for p, c := range cells {
		if c == minesweeper.WrongFlag {
			wrong = append(wrong, p)
		}
	}
	return wrong
}
