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
	command := strings.ToLower(line)
	if command == "more" {
		s.readOn()
		return false
	}
	s.reading = reading{}
	switch {
	case command == "q" || command == "quit" || command == "exit":
		return true
	case isHelp(command):
		s.say(help)
	case command == "hint":
		s.hint()
	case command == "odds":
		s.odds()
	case command == "undo":
		s.undo()
	case isAboutFile(line):
		if message, loaded := s.useFile(line); loaded {
			s.show(message)
		} else {
			s.say(message)
		}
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

// fileCommands has an example of a file's name for each command that takes one.
var fileCommands = map[string]string{"save": "game.sav", "load": "game.sav", "export": "game.mine"}

func isAboutFile(line string) bool {
	return fileCommands[strings.ToLower(strings.Fields(line)[0])] != ""
}

// useFile carries out one of fileCommands. It returns what to tell the player, and whether it has loaded a game.
func (s *session) useFile(line string) (message string, loaded bool) {
	word := strings.Fields(line)[0]
	path := strings.Trim(strings.TrimSpace(line[len(word):]), `"`)
	var err error
	switch word = strings.ToLower(word); {
	case path == "":
		return fmt.Sprintf("Name a file, as in: %s %s", word, fileCommands[word]), false
	case word == "save":
		message, err = "Saved to", saveGame(path, s.game)
	case word == "export":
		message, err = "Wrote the position to", exportPosition(path, s.game.View())
	default:
		message, err = "Loaded", s.load(path)
	}
	if err != nil {
		return explain(err), false
	}
	return fmt.Sprintf("%s %q.", message, path), word == "load"
}

func (s *session) load(path string) error {
	g, err := loadGame(path)
	if err == nil {
		s.game, s.opening = g, nil
	}
	return err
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
