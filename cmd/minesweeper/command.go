package main

import (
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper"
)

const help = `Name a cell by its row, then its column.
  3 4          reveal row 3, column 4 (or: r 3 4)
  f 3 4        flag it, or take its flag away
  ? 3 4        mark it as unsure
  u 3 4        remove its mark
  c 3 4        chord: reveal around a number that has all its flags
  hint         suggest a move, and give the reason; more shows the rest of it
  why 3 4      say why that cell is safe or a mine, or how good a guess
  odds         show each cell's chance of a mine
  undo         take back the last move
  save FILE    save this game; load FILE resumes one
  export FILE  write the position for other programs, without the mines
  q            leave this game
On the board: * covered, # flag, ? unsure, @ a mine hit, 1 to 8 mines around.`

func isHelp(word string) bool { return word == "help" || word == "h" || word == "?" }

// obey carries out one line of input, and reports whether the player is leaving the game.
func (s *session) obey(line string) (leave bool) {
	word := strings.Fields(line)[0]
	isAlone := word == line
	path := strings.Trim(strings.TrimSpace(line[len(word):]), `"`)
	word = strings.ToLower(word)
	if isAlone && word == "more" {
		s.readOn()
		return false
	}
	s.reading = reading{}
	switch {
	case isAlone && (word == "q" || word == "quit" || word == "exit"):
		return true
	case isAlone && isHelp(word):
		s.say(help)
	case isAlone && word == "hint":
		s.hint()
	case isAlone && word == "odds":
		s.odds()
	case isAlone && word == "undo":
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

// place names a cell as the player counts.
func place(p minesweeper.Pos) string { return fmt.Sprintf("row %d, column %d", p.Row+1, p.Col+1) }

// count returns, say, "1 flag" or "2 flags".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
