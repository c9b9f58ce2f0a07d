package main

import (
	"bufio"
	"cmp"
	"context"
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
	layout   *minesweeper.Layout // if set, the board of every game
	position *minesweeper.View   // if set, where every game starts
	lines    *bufio.Reader
	game     *minesweeper.Game
	solver   minesweeper.Solver
	reading  reading // of the latest command, if that gave advice

	opening *minesweeper.Pos // of the current game: a first reveal that was safe, and has been taken back
}

func (c console) play(args []string) error {
	s := session{console: c, lines: bufio.NewReader(c.in)}
	f := c.newFlags()
	files, err := s.parsePlayFlags(f, args)
	if err != nil {
		return err
	}
	if err := s.setUp(f, files); err != nil {
		return usageError{err}
	}
	hasFile := f.given("load") || f.given("board") || f.given("position")
	if err := s.menu(hasFile); !errors.Is(err, io.EOF) {
		return err
	}
	fmt.Fprintln(s.out)
	return nil
}

func (s *session) parsePlayFlags(f flags, args []string) (files sources, err error) {
	f.StringVar(&files.save, "load", "", "resume the game saved in `file`")
	f.StringVar(&files.board, "board", "", "play the layout in `file`: MBF if it ends in .mbf or .abf, else text")
	f.StringVar(&files.position, "position", "", "play on from the position in `file`, with random mines that fit it")
	f.BoolVar(&s.noGuess, "no-guess", false, "deal boards that logic alone clears from your first reveal")
	f.Var(&s.difficulty, "difficulty", "deal no-guess boards of this `grade`: easy, medium, hard or evil")
	f.Var(&s.luck, "luck",
		"the `rule` for guesses: plain (default); merciful, where one that cannot be avoided is safe;\n"+
			"strict, where any other also loses; or lucky, where all are safe")
	if err := s.parse(f, args); err != nil {
		return files, err
	}
	if !f.given("seed") {
		s.seed = freshSeed()
	}
	if f.given("difficulty") {
		s.noGuess = true
	}
	return files, cmp.Or(
		f.exclude("load", "board", "level", "rows", "cols", "mines", "seed", "start", "win", "luck", "lives"),
		f.exclude("board", "level", "rows", "cols", "mines", "seed", "start"),
		f.exclude("position", "load", "board", "no-guess", "difficulty", "level", "rows", "cols", "mines", "start"),
		f.exclude("no-guess", "load", "board", "start"),
		f.exclude("difficulty", "load", "board", "start"))
}

// setUp makes the first game, from a file if one is given.
func (s *session) setUp(f flags, files sources) (err error) {
	switch {
	case f.given("load"):
		s.game, err = loadGame(files.save)
		return err
	case f.given("board"):
		s.layout = new(minesweeper.Layout)
		*s.layout, err = loadLayout(files.board)
	case f.given("position"):
		s.position = new(minesweeper.View)
		*s.position, err = loadPosition(files.position, nil)
	}
	if err != nil {
		return err
	}
	return s.deal(s.seed)
}

// deal sets up the next game.
func (s *session) deal(seed int64) (err error) {
	s.opening = nil
	switch {
	case s.position != nil:
		s.game, err = s.playOn(*s.position, seed)
	case s.layout != nil:
		s.game, err = minesweeper.FromLayout(*s.layout, s.rules()...)
	default:
		s.game, err = s.newGame(seed)
	}
	return err
}

// playOn gives a position mines that fit it.
func (s *session) playOn(v minesweeper.View, seed int64) (*minesweeper.Game, error) {
	layouts, err := s.solver.Sample(context.Background(), v, seed, 1)
	if err != nil {
		return nil, err
	}
	g, err := minesweeper.FromView(v, layouts[0], s.rules()...)
	if err == nil && v.SafeLeft() == 0 && g.State().Over() {
		return nil, errors.New("every safe cell of this position is open, so there is nothing left to play")
	}
	return g, err
}

// menu offers one game after another, starting with the one that is dealt.
func (s *session) menu(playAtOnce bool) error {
	if !playAtOnce {
		if _, err := s.choose(false); err != nil {
			return err
		}
	}
	for {
		if err := s.playGame(); err != nil {
			return err
		}
		if !s.isLow() {
			fmt.Fprintln(s.out)
		}
		resume, err := s.choose(s.game.State().Over() && len(s.game.Moves()) > 0)
		if err == nil && !resume {
			err = s.deal(freshSeed())
		}
		if err != nil {
			return err
		}
	}
}

// choose shows the menu and waits for a choice. It reports whether to go on with s.game, which an undo or a load has
// changed. To exit is io.EOF.
func (s *session) choose(offerUndo bool) (resume bool, err error) {
	const menu = "Minesweeper\n  1  play\n  0  exit"
	switch {
	case !offerUndo:
		fmt.Fprintln(s.out, menu)
	case s.isLow():
		fmt.Fprintln(s.out, "Type 1 to play, 0 to exit, undo to take back the last move, or save FILE.")
	default:
		fmt.Fprintln(s.out, menu+"\nOr type undo to take back the last move, or save FILE to keep this game.")
	}
	for {
		line, err := s.readLine()
		switch choice := strings.ToLower(line); {
		case err != nil:
			return false, err
		case choice == "1" || choice == "play":
			return false, nil
		case choice == "0" || choice == "exit" || choice == "q" || choice == "quit":
			return false, io.EOF
		case choice == "undo" && offerUndo:
			s.game.Undo()
			return true, nil
		case isHelp(choice):
			fmt.Fprintf(s.out, "%s\nType 1 to play or 0 to exit.\n", help)
		case isAboutFile(line):
			message, loaded := s.useFile(line)
			s.print(message)
			if loaded {
				return true, nil
			}
		default:
			fmt.Fprintf(s.out, "%.40q is not on the menu: type 1 to play or 0 to exit.\n", line)
		}
	}
}

// playGame takes commands until the game ends or the player leaves it.
func (s *session) playGame() error {
	if s.game.State().Over() {
		s.show("")
		return nil
	}
	s.show("Type a row and a column, such as 1 1, to reveal a cell. Type help for more.")
	for !s.game.State().Over() {
		line, err := s.readLine()
		if err != nil || s.obey(line) {
			return err
		}
	}
	return nil
}

// readLine prompts until it gets a line that is not blank.
func (s *session) readLine() (string, error) {
	for {
		if _, err := fmt.Fprint(s.out, "> "); err != nil {
			return "", err
		}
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

// sources are the files that a game may come from. At most one is given.
type sources struct{ save, board, position string }
