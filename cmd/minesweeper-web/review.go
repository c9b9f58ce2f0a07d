package main

import (
	"context"
	"errors"
	"iter"
	"slices"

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
	Needed     bool              `json:"needed"` // no cell of its area was safe, though one elsewhere may have been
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
	for index, left := moves-1, len(guesses); index >= 0; index-- {
		if left == 0 || guesses[left-1].Index != index {
			g.Undo()
			continue
		}
		left--
		if r.Guesses[left], err = undoGuess(ctx, solver, g, guesses[left]); err != nil {
			return report{}, err
		}
		r.Survival *= 1 - guesses[left].Risk
	}
	r.Efficiency = float64(r.Solved-g.SolvedBBBV()) / float64(max(moves, 1)) // a game from a position had some solved at its start
	return r, nil
}

// undoGuess takes back the last move, which was a guess, and says more about it.
func undoGuess(ctx context.Context, solver *minesweeper.Solver, g *minesweeper.Game, made minesweeper.Guess) (guess, error) {
	out := guess{Guess: made, Needed: made.Forced && made.Risk < 1, Fatal: g.State() == minesweeper.Lost, WrongFlags: []minesweeper.Pos{}}
	if made.Move.Action == minesweeper.ActionChord {
		out.WrongFlags = wrongFlags(g.Neighbors(made.Move.Row, made.Move.Col))
	}
	g.Undo()
	if made.Forced || made.Risk == 1 {
		return out, nil
	}
	v := g.View()
	odds, err := solver.Analyze(ctx, v)
	if err != nil {
		return guess{}, err
	}
	out.Needed = slices.ContainsFunc(opens(v, made.Move), func(p minesweeper.Pos) bool { return odds.MustGuess(p.Row, p.Col) })
	return out, nil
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
