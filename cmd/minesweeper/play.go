package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// session is one visit to the menu and the games played from it.
type session struct {
	console
	setup
	lines *bufio.Reader
	game  *minesweeper.Game
}

func (c console) play(args []string) error {
	s := session{console: c, lines: bufio.NewReader(c.in)}
	err := s.parse(c.newFlags(), args)
	if err != nil {
		return err
	}
	if s.game, err = s.newGame(s.seed); err != nil {
		return err
	}
	if err = s.menu(); errors.Is(err, io.EOF) {
		fmt.Fprintln(s.out)
		return nil
	}
	return err
}

func (s *session) menu() error {
	const options = "Minesweeper\n  1  play\n  0  exit\n"
	fmt.Fprint(s.out, options)
	for {
		line, err := s.readLine()
		if err != nil {
			return err
		}
		switch strings.ToLower(line) {
		case "1", "play":
			if err := s.playGame(); err != nil {
				return err
			}
			if s.game, err = s.newGame(freshSeed()); err != nil {
				return err
			}
			fmt.Fprint(s.out, "\n"+options)
		case "0", "exit", "q", "quit":
			return nil
		default:
			fmt.Fprintf(s.out, "%.40q is not on the menu: type 1 to play or 0 to exit.\n", line)
		}
	}
}

// playGame takes commands until the game ends or the player leaves it.
func (s *session) playGame() error {
	s.show("Type a row and a column, such as 1 1, to reveal a cell. Type help for more.")
	for !s.game.State().Over() {
		line, err := s.readLine()
		if err != nil {
			return err
		}
		if leave := s.obey(line); leave {
			break
		}
	}
	return nil
}

// readLine prompts until it gets a line that is not blank.
func (s *session) readLine() (string, error) {
	for {
		fmt.Fprint(s.out, "> ")
		data, more, err := s.lines.ReadLine()
		line := strings.TrimSpace(strings.TrimPrefix(string(data), "\uFEFF"))
		if more {
			line = "a line that is far too long"
		}
		for more {
			_, more, _ = s.lines.ReadLine() // a lasting error comes up again at the next prompt
		}
		if !s.terminal && err == nil {
			fmt.Fprintln(s.out) // where a terminal would have echoed the newline
		}
		if line != "" || err != nil {
			return line, err
		}
	}
}

// say tells the player something when the board has not changed.
func (s *session) say(message string) {
	if s.terminal {
		s.show(message)
	} else {
		fmt.Fprintln(s.out, message)
	}
}
