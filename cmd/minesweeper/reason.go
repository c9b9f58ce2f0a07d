package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// name is the short form of place.
func name(p minesweeper.Pos) string { return fmt.Sprintf("(%d,%d)", p.Row+1, p.Col+1) }

// lastSteps returns the end of a proof that is worth reading: three steps at most, and
// fewer if their text is longer than room.
func lastSteps(proof minesweeper.Proof, room int) int {
	shown := min(len(proof), 3)
	for shown > 1 && len(reason(proof, shown)) > room {
		shown--
	}
	return shown
}

// reason returns a line for each of the last steps of a proof, after one that names
// what they take from the steps before.
func reason(proof minesweeper.Proof, shown int) string {
	var lines []string
	if mines, safe := restsOn(proof, shown); len(mines)+len(safe) > 0 {
		var found []string
		if len(mines) > 0 {
			found = append(found, "mines at "+someNames(mines))
		}
		if len(mines) == 1 {
			found[0] = "a mine at " + name(mines[0])
		}
		if len(safe) > 0 {
			found = append(found, "no mine at "+someNames(safe))
		}
		lines = append(lines, fmt.Sprintf("Known from %s: %s.", count(len(proof)-shown, "earlier step"), strings.Join(found, "; ")))
	}
	for _, step := range proof[len(proof)-shown:] {
		lines = append(lines, step.Text(name))
	}
	return strings.Join(lines, "\n")
}

// restsOn returns the cells that the last steps of a proof take as settled by those before.
func restsOn(proof minesweeper.Proof, shown int) (mines, safe []minesweeper.Pos) {
	var clues []minesweeper.Clue
	for _, step := range proof[len(proof)-shown:] {
		clues = append(clues, step.Clues...)
	}
	unused := func(p minesweeper.Pos) bool {
		return !slices.ContainsFunc(clues, func(c minesweeper.Clue) bool {
			return c.Total || max(p.Row-c.At.Row, c.At.Row-p.Row, p.Col-c.At.Col, c.At.Col-p.Col) == 1
		})
	}
	for _, step := range proof[:len(proof)-shown] {
		mines, safe = append(mines, step.Mines...), append(safe, step.Safe...)
	}
	return slices.DeleteFunc(mines, unused), slices.DeleteFunc(safe, unused)
}

func someNames(cells []minesweeper.Pos) string {
	const most = 8
	var names []string
	for _, p := range cells[:min(len(cells), most)] {
		names = append(names, name(p))
	}
	if len(cells) > most {
		names = append(names, fmt.Sprintf("and %d more", len(cells)-most))
	}
	return strings.Join(names, " ")
}

// The colours of a proof on the board.
const clueColor, safeColor, mineColor = "30;48;5;153", "30;48;5;46", "97;48;5;124"

// sayWhy says something with its proof below, and on a terminal marks that on the board.
func (s *session) sayWhy(message string, proof minesweeper.Proof) {
	shown := lastSteps(proof, reasonRoom)
	if shown > 0 {
		message += "\n" + reason(proof, shown)
	}
	if !s.terminal {
		s.say(message)
		return
	}
	colors := map[minesweeper.Pos]string{}
	paint := func(cells []minesweeper.Pos, color string) {
		for _, p := range cells {
			colors[p] = color
		}
	}
	mines, safe := restsOn(proof, shown)
	for _, step := range append(minesweeper.Proof{{Mines: mines, Safe: safe}}, proof[len(proof)-shown:]...) {
		paint(step.Mines, mineColor)
		paint(step.Safe, safeColor)
		for _, c := range step.Clues {
			if !c.Total {
				colors[c.At] = clueColor
			}
		}
	}
	s.showAs(1, func(p minesweeper.Pos) glyph {
		g := glyphs[s.game.At(p.Row, p.Col)]
		if color, ok := colors[p]; ok {
			g.color = color
		}
		return g
	}, message)
}

const reasonRoom = 400

// why explains what a cell is.
func (s *session) why(p minesweeper.Pos) {
	proof, err := s.solver.Explain(context.Background(), s.game.View(), p.Row, p.Col)
	switch cell := "The cell at " + place(p); {
	case errors.Is(err, minesweeper.ErrUncertain):
		s.say(cell + " may be safe or a mine: nothing on the board proves which. Type odds for its chance.")
	case err != nil:
		s.say(refusal(s.game, p, err))
	case slices.Contains(proof[len(proof)-1].Safe, p):
		s.sayWhy(cell+" is safe.", proof)
	default:
		s.sayWhy(cell+" is a mine.", proof)
	}
}
