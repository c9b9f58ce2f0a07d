package main

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// summary reviews a finished game.
func (s *session) summary() string {
	g := s.game
	solved, moves := g.SolvedBBBV(), len(g.Moves())
	text := fmt.Sprintf("3BV: %d. Moves: %d.\nSolved 3BV: %d.", g.Layout().Stats().BBBV, moves, solved)
	if moves > 0 {
		start := g.Clone() // of a game from a position, which has some solved already
		for range moves {
			start.Undo()
		}
		efficiency := float64(100*(solved-start.SolvedBBBV())) / float64(moves)
		text += fmt.Sprintf(" Efficiency: %.0f%%.", math.Round(efficiency))
	}
	guesses, err := s.solver.Review(context.Background(), g)
	if err != nil {
		return text + "\nNo review: " + explain(err)
	}
	return text + "\n" + listGuesses(guesses)
}

func listGuesses(guesses []minesweeper.Guess) string {
	const most = 12
	if len(guesses) == 0 {
		return "No guesses."
	}
	var items []string
	if len(guesses) > most {
		earlier := len(guesses) - most
		items = append(items, fmt.Sprintf("%d earlier", earlier))
		guesses = guesses[earlier:]
	}
	for _, guess := range guesses {
		item := name(minesweeper.Pos{Row: guess.Move.Row, Col: guess.Move.Col})
		if guess.Move.Action == minesweeper.ActionChord {
			item = "chord on " + item
		}
		switch {
		case guess.Risk == 1:
			item += " a certain mine"
		case guess.Needed:
			item += " needed, risk " + percent(guess.Risk)
		default:
			item += " needless, risk " + percent(guess.Risk)
		}
		if guess.Fate != minesweeper.PlainFate {
			item += ", " + guess.Fate.String()
		}
		items = append(items, item)
	}
	return "Guesses: " + strings.Join(items, "; ") + "."
}
