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

// mostSteps is how much of a long chain is worth reading.
const mostSteps = 3

// withReason returns a message, a line for what the last steps of its proof take from
// those before, and each line of their arguments.
func withReason(message string, proof minesweeper.Proof, shown int) string {
	lines := []string{message}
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
		lines = append(
			lines,
			fmt.Sprintf("Known from %s: %s.", count(len(proof)-shown, "earlier step"), strings.Join(found, "; ")),
		)
	}
	for _, step := range proof[len(proof)-shown:] {
		lines = append(lines, argument(step)...)
	}
	return strings.Join(lines, "\n")
}

// argument returns the lines of a step, indented while a supposition is open.
func argument(step minesweeper.Step) (texts []string) {
	lines, err := step.Lines(name)
	if err != nil {
		return []string{step.Text(name)}
	}
	depth := 0
	for _, line := range lines {
		texts = append(texts, strings.Repeat("  ", depth)+line.Text)
		switch line.Kind {
		case minesweeper.Supposition:
			depth++
		case minesweeper.Contradiction:
			depth--
		}
	}
	return texts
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
const (
	clueColor = "30;48;5;153"
	safeColor = "30;48;5;46"
	mineColor = "97;48;5;124"
)

// fitReason is withReason for a hint, cut down until it fits below the board.
func (s *session) fitReason(message string, proof minesweeper.Proof, m minesweeper.Move) (text string, shown int) {
	for shown := min(len(proof), mostSteps); ; shown-- {
		if text := withReason(message, proof, shown); shown == 0 || s.fitsBelowBoard(text) {
			return text, shown
		}
		if shown == 1 {
			break
		}
	}
	message += fmt.Sprintf("\nFor the whole reason, type why %d %d. It ends: ", m.Row+1, m.Col+1)
	ending := proof[len(proof)-1].Text(name)
	for !s.fitsBelowBoard(message + ending) {
		_, rest, ok := strings.Cut(ending, ". ")
		if !ok {
			break
		}
		ending = rest
	}
	return message + ending, 1
}

// sayWhy says something, and on a terminal marks the last steps of its proof on the board.
func (s *session) sayWhy(message string, proof minesweeper.Proof, shown int) {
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

// why explains what a cell is.
func (s *session) why(p minesweeper.Pos) {
	proof, err := s.solver.Explain(context.Background(), s.game.View(), p.Row, p.Col)
	switch cell := "The cell at " + place(p); {
	case s.isProtected() && s.game.At(p.Row, p.Col) != minesweeper.OffBoard:
		s.say(cell + " is safe. The first reveal always is.")
	case s.knowsOpening() && *s.opening == p:
		s.say(cell + " is safe. The game began there.")
	case errors.Is(err, minesweeper.ErrUncertain):
		s.say(cell + " may be safe or a mine: nothing on the board proves which." +
			compare(&s.solver, s.game.View(), p))
	case err != nil:
		s.say(refusal(s.game, p, err))
	default:
		verdict, shown := " is a mine.", min(len(proof), mostSteps)
		if slices.Contains(proof[len(proof)-1].Safe, p) {
			verdict = " is safe."
		}
		s.sayWhy(withReason(cell+verdict, proof, shown), proof, shown)
	}
}
