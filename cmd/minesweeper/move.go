package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper"
)

var fates = map[minesweeper.Fate]string{
	minesweeper.Saved:    "That would have hit a mine, and luck moved it away.",
	minesweeper.Punished: "That guess was not needed, so luck put a mine there.",
}

// moveOn returns the move that a word makes on a cell, or nil.
func (s *session) moveOn(word string) func(row, col int) error {
	switch word {
	case "", "r", "reveal":
		return s.game.Reveal
	case "f", "flag":
		return s.game.ToggleFlag
	case "c", "chord":
		return s.game.Chord
	case "?", "？":
		return func(row, col int) error { return s.game.SetMark(row, col, minesweeper.Question) }
	case "u", "unmark":
		return func(row, col int) error { return s.game.SetMark(row, col, minesweeper.NoMark) }
	}
	return nil
}

func isSeparator(r rune) bool { return strings.ContainsRune(",，()", r) || unicode.IsSpace(r) }

// parseMove reads an optional word, a row and a column. The cell it returns counts from 0.
func parseMove(line string) (word string, p minesweeper.Pos, ok bool) {
	numbers := strings.TrimLeftFunc(line, func(r rune) bool { return unicode.IsLetter(r) || r == '?' || r == '？' })
	fields := strings.FieldsFunc(numbers, isSeparator)
	if len(fields) != 2 {
		return "", p, false
	}
	row, rowErr := strconv.ParseInt(fields[0], 10, 31)
	col, colErr := strconv.ParseInt(fields[1], 10, 31)
	word = strings.ToLower(strings.TrimSuffix(line, numbers))
	return word, minesweeper.Pos{Row: int(row) - 1, Col: int(col) - 1}, rowErr == nil && colErr == nil
}

// move carries out a line that names a cell.
func (s *session) move(line string) {
	word, p, ok := parseMove(line)
	switch move := s.moveOn(word); {
	case ok && word == "why":
		s.why(p)
	case ok && move != nil:
		s.makeMove(move, p)
	default:
		s.say(fmt.Sprintf("%.40q is not a move: type a row and a column, such as 3 4, or help.", line))
	}
}

// makeMove makes a move, and says what came of it.
func (s *session) makeMove(move func(row, col int) error, p minesweeper.Pos) {
	g := s.game
	safeLeft, lives := g.SafeLeft(), g.Lives()
	switch err := move(p.Row, p.Col); {
	case err != nil:
		s.say(refusal(g, p, err))
	case g.Lives() < lives && !g.State().Over():
		s.show(strings.TrimSpace("You hit a mine, and lost a life. It now shows as @. " + fates[g.Fate()]))
	case g.SafeLeft() == safeLeft && !g.State().Over(): // a mark, which may be no move
		s.show("")
	default:
		s.show(fates[g.Fate()])
	}
}

// refusal says in the player's terms why a move on p was refused.
func refusal(g *minesweeper.Game, p minesweeper.Pos, err error) string {
	cell := "The cell at " + place(p)
	switch {
	case errors.Is(err, minesweeper.ErrOutOfBounds):
		return fmt.Sprintf("%s is off the board: rows go from 1 to %d, columns from 1 to %d.", cell, g.Rows(), g.Cols())
	case g.At(p.Row, p.Col) == minesweeper.KnownMine:
		return cell + " is a mine that has been hit."
	case errors.Is(err, minesweeper.ErrRevealed):
		return cell + " is already open."
	case errors.Is(err, minesweeper.ErrFlagged):
		return fmt.Sprintf("%s is flagged: type f %d %d to take the flag away.", cell, p.Row+1, p.Col+1)
	case errors.Is(err, minesweeper.ErrCannotChord):
		return cell + whyNoChord(g, p)
	}
	return explain(err)
}

func whyNoChord(g *minesweeper.Game, p minesweeper.Pos) string {
	number, open := g.At(p.Row, p.Col).Number()
	if !open {
		return " is covered: a chord needs an open number."
	}
	flags := 0
	for _, cell := range g.Neighbors(p.Row, p.Col) {
		if cell == minesweeper.Flagged || cell == minesweeper.KnownMine {
			flags++
		}
	}
	if flags != number {
		return fmt.Sprintf(" shows %d but has %s around it.", number, count(flags, "flag"))
	}
	return " has no neighbour left to open."
}
