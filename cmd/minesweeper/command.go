package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper"
)

const help = `Name a cell by its row, then its column.
  3 4          reveal row 3, column 4 (or: r 3 4)
  f 3 4        flag it, or take its flag away
  ? 3 4        mark it as unsure
  u 3 4        remove its mark
  c 3 4        chord: reveal around a number that has all its flags
  hint         suggest a move, and give the reason
  why 3 4      say why that cell is safe or a mine, or how good a guess
  odds         show each cell's chance of a mine
  undo         take back the last move
  save FILE    save this game; load FILE resumes one
  export FILE  write the position for other programs, without the mines
  q            leave this game
On the board: * covered, # flag, ? unsure, & a mine hit, 1 to 8 mines around.`

func isHelp(word string) bool { return word == "help" || word == "h" || word == "?" }

// obey carries out one line of input, and reports whether the player is leaving the game.
func (s *session) obey(line string) (leave bool) {
	word := strings.Fields(line)[0]
	path := strings.Trim(strings.TrimSpace(line[len(word):]), `"`)
	switch word, alone := strings.ToLower(word), word == line; {
	case alone && (word == "q" || word == "quit" || word == "exit"):
		return true
	case alone && isHelp(word):
		s.say(help)
	case alone && word == "hint":
		s.hint()
	case alone && word == "odds":
		s.odds()
	case alone && word == "undo":
		s.undo()
	case path == "" && (word == "save" || word == "load"):
		s.say(fmt.Sprintf("Name a file, as in: %s game.sav", word))
	case path == "" && word == "export":
		s.say("Name a file, as in: export game.mine")
	case word == "export":
		s.export(path)
	case word == "save":
		s.save(path)
	case word == "load":
		s.load(path)
	default:
		s.move(line)
	}
	return false
}

func (s *session) undo() {
	was, lives := s.game.State(), s.game.Lives()
	m, ok := s.game.Undo()
	if !ok {
		s.say("There is no move to undo.")
		return
	}
	p := minesweeper.Pos{Row: m.Row, Col: m.Col}
	if was == minesweeper.Playing && s.game.State() == minesweeper.Ready && s.game.Lives() == lives {
		s.opening = &p
	}
	s.show(fmt.Sprintf("Took back: %v %s.", m.Action, place(p)))
}

func (s *session) save(path string) {
	if err := saveGame(path, s.game); err != nil {
		s.say(explain(err))
	} else {
		s.say(fmt.Sprintf("Saved to %q.", path))
	}
}

func (s *session) export(path string) {
	if err := exportPosition(path, s.game.View()); err != nil {
		s.say(explain(err))
	} else {
		s.say(fmt.Sprintf("Wrote the position to %q.", path))
	}
}

func (s *session) load(path string) {
	if g, err := loadGame(path); err != nil {
		s.say(explain(err))
	} else {
		s.game, s.opening = g, nil
		s.show(fmt.Sprintf("Loaded %q.", path))
	}
}

var fates = map[minesweeper.Fate]string{
	minesweeper.Saved:    "That would have hit a mine, and luck moved it away.",
	minesweeper.Punished: "That guess was not needed, so luck put a mine there.",
}

// cellCommand returns what a word does to a cell, or nil.
func (s *session) cellCommand(word string) func(minesweeper.Pos) {
	move := func(do func(row, col int) error) func(minesweeper.Pos) {
		return func(p minesweeper.Pos) {
			safeLeft, lives := s.game.SafeLeft(), s.game.Lives()
			switch err := do(p.Row, p.Col); {
			case err != nil:
				s.say(refusal(s.game, p, err))
			case s.game.Lives() < lives && !s.game.State().Over():
				s.show(strings.TrimSpace("You hit a mine, and lost a life. It now shows as &. " + fates[s.game.Fate()]))
			case s.game.SafeLeft() == safeLeft && !s.game.State().Over(): // a mark, which may be no move
				s.show("")
			default:
				s.show(fates[s.game.Fate()])
			}
		}
	}
	switch word {
	case "", "r", "reveal":
		return move(s.game.Reveal)
	case "f", "flag":
		return move(s.game.ToggleFlag)
	case "c", "chord":
		return move(s.game.Chord)
	case "?", "？":
		return move(func(row, col int) error { return s.game.SetMark(row, col, minesweeper.Question) })
	case "u", "unmark":
		return move(func(row, col int) error { return s.game.SetMark(row, col, minesweeper.NoMark) })
	case "why":
		return s.why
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
	return strings.ToLower(strings.TrimSuffix(line, numbers)), minesweeper.Pos{Row: int(row) - 1, Col: int(col) - 1}, rowErr == nil && colErr == nil
}

func (s *session) move(line string) {
	word, p, ok := parseMove(line)
	if command := s.cellCommand(word); ok && command != nil {
		command(p)
	} else {
		s.say(fmt.Sprintf("%.40q is not a move: type a row and a column, such as 3 4, or help.", line))
	}
}

// place names a cell as the player counts.
func place(p minesweeper.Pos) string { return fmt.Sprintf("row %d, column %d", p.Row+1, p.Col+1) }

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

// count returns, say, "1 flag" or "2 flags".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
