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
	Hit        bool              `json:"hit"` // it cost a life
	Fatal      bool              `json:"fatal"`
	WrongFlags []minesweeper.Pos `json:"wrongFlags"` // that a chord trusted
}

func review(ctx context.Context, solver *minesweeper.Solver, in game) (report, error) {
	g, err := in.load()
	if err != nil {
		return report{}, err
	}
	if !g.State().Over() { // solved 3BV tells where mines are
		return report{}, errors.New("only a finished game has a review")
	}
	guesses, err := solver.Review(ctx, g)
	if err != nil {
		return report{}, err
	}
	r := report{
		Solved:     g.SolvedBBBV(),
		BBBV:       g.Layout().Stats().BBBV,
		Survival:   survival(guesses, g.StartingLives()),
		WrongFlags: wrongFlags(g.All(), g.Layout()),
	}
	moves := len(g.Moves())
	r.Guesses = undoAll(g, guesses)
	solvedAtStart := g.SolvedBBBV() // by a game from a position
	r.Efficiency = float64(r.Solved-solvedAtStart) / float64(max(moves, 1))
	return r, nil
}

// undoAll takes back every move of a game, and says what came of each of its guesses.
func undoAll(g *minesweeper.Game, made []minesweeper.Guess) []guess {
	results := make([]guess, len(made))
	i := len(made) - 1
	for index := len(g.Moves()) - 1; index >= 0; index-- {
		if i >= 0 && made[i].Index == index {
			results[i] = undoGuess(g, made[i])
			i--
		} else {
			g.Undo()
		}
	}
	return results
}

// undoGuess takes back the last move, which was a guess, and says what came of it.
func undoGuess(g *minesweeper.Game, made minesweeper.Guess) guess {
	result := guess{Guess: made, Fatal: g.State() == minesweeper.Lost, WrongFlags: []minesweeper.Pos{}}
	if made.Move.Action == minesweeper.ActionChord {
		result.WrongFlags = wrongFlags(g.Neighbors(made.Move.Row, made.Move.Col), g.Layout())
	}
	lives := g.Lives()
	g.Undo()
	result.Hit = g.Lives() > lives
	return result
}

// survival returns the chance that fewer guesses hit than there are lives.
func survival(guesses []minesweeper.Guess, lives int) (chance float64) {
	if lives > len(guesses) {
		return 1
	}
	byHits := make([]float64, lives) // the chance of each number of hits so far
	byHits[0] = 1
	for _, g := range guesses {
		oneFewer := 0.0
		for n, was := range byHits {
			byHits[n] = was*(1-g.Risk) + oneFewer*g.Risk
			oneFewer = was
		}
	}
	for _, part := range byHits {
		chance += part
	}
	return min(chance, 1)
}

func wrongFlags(cells iter.Seq2[minesweeper.Pos, minesweeper.Cell], l minesweeper.Layout) []minesweeper.Pos {
	wrong := []minesweeper.Pos{}
	for p, c := range cells {
		isFlag := c == minesweeper.WrongFlag || c == minesweeper.Flagged
		if isFlag && !l.IsMine(p.Row, p.Col) {
			wrong = append(wrong, p)
		}
	}
	return wrong
}
