package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper"
)

const usage = `Usage:
  minesweeper [flags]          play
  minesweeper analyze [FILE]   show the odds of a position, from FILE or standard input
  minesweeper bot [flags]      measure the bot's win rate; bot -h lists its flags

`

// flags is a flag set that leaves the printing of errors to run.
type flags struct {
	*flag.FlagSet
	help io.Writer
}

func (c console) newFlags() flags {
	f := flags{FlagSet: flag.NewFlagSet("minesweeper", flag.ContinueOnError), help: c.out}
	f.SetOutput(io.Discard)
	return f
}

// parse reads the flags, and allows up to maxArgs arguments after them.
func (f flags) parse(args []string, maxArgs int) error {
	switch err := f.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(f.help, usage)
		f.SetOutput(f.help)
		f.PrintDefaults()
		return err
	case err != nil:
		return usageError{errors.New(printable(err.Error()))}
	case f.NArg() > maxArgs:
		return usageError{fmt.Errorf("unexpected argument %.80q", f.Arg(maxArgs))}
	}
	return nil
}

// printable cuts long text short, and quotes text that holds something a terminal might act on.
func printable(text string) string {
	const end = 120
	if runes := []rune(text); len(runes) > 2*end {
		text = string(runes[:end]) + "…" + string(runes[len(runes)-end:])
	}
	if strconv.CanBackquote(text) && !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return text
	}
	return strconv.Quote(text)
}

func (f flags) given(name string) (found bool) {
	f.Visit(func(set *flag.Flag) { found = found || set.Name == name })
	return found
}

// exclude refuses any of others beside the flag name, which would override them.
func (f flags) exclude(name string, others ...string) error {
	for _, other := range others {
		if f.given(name) && f.given(other) {
			return usageError{fmt.Errorf("-%s cannot be used with -%s", other, name)}
		}
	}
	return nil
}

// setup is the kind of game that the flags ask for.
type setup struct {
	level             minesweeper.Level
	rows, cols, mines int
	seed              int64
	start             minesweeper.Start
	winRule           minesweeper.WinRule
	luck              minesweeper.Luck
	lives             int
	noGuess           bool
	difficulty        minesweeper.Difficulty // if noGuess
}

// parse adds the flags that describe a game to f, and reads args.
func (s *setup) parse(f flags, args []string) error {
	f.Var(&s.level, "level", "a classic board, by `name`: beginner (default), intermediate or expert")
	f.IntVar(&s.rows, "rows", 0, "the board's height (default: the level's)")
	f.IntVar(&s.cols, "cols", 0, "the board's width (default: the level's)")
	f.IntVar(&s.mines, "mines", 0, "the number of mines (default: the level's)")
	f.Func("seed", "the `number` that lays the first game's mines (default: a fresh one; for the bot, 0)", func(text string) (err error) {
		s.seed, err = strconv.ParseInt(text, 10, 64) // always decimal: 0712 is a date, not octal
		return errors.Unwrap(err)
	})
	f.Var(&s.start, "start", "the `rule` for the first reveal: safe (default), opening or unprotected")
	f.Var(&s.winRule, "win", "the `rule` for winning: clearing (default), clearing-or-flagging or clearing-and-flagging")
	f.IntVar(&s.lives, "lives", 1, "the `number` of hits that lose the game")
	if err := f.parse(args, 0); err != nil {
		return err
	}
	if _, err := minesweeper.New(1, 1, 0, 0, minesweeper.WithLives(s.lives)); err != nil { // so that the size is not blamed
		return usageError{fmt.Errorf("-lives %d: %w", s.lives, err)}
	}
	rows, cols, mines := s.level.Size()
	if !f.given("rows") {
		s.rows = rows
	}
	if !f.given("cols") {
		s.cols = cols
	}
	if !f.given("mines") {
		s.mines = mines
	}
	return nil
}

// freshSeed returns a seed that is short enough to type again.
func freshSeed() int64 { return rand.Int64N(1_000_000_000) }

// rules returns those that a game from a file takes too.
func (s *setup) rules() []minesweeper.Option {
	return []minesweeper.Option{minesweeper.WithWinRule(s.winRule), minesweeper.WithLuck(s.luck), minesweeper.WithLives(s.lives)}
}

func (s *setup) newGame(seed int64) (*minesweeper.Game, error) {
	start := minesweeper.WithStart(s.start)
	if s.noGuess {
		start = minesweeper.WithNoGuess(s.difficulty)
	}
	g, err := minesweeper.New(s.rows, s.cols, s.mines, seed, append(s.rules(), start)...)
	if err != nil {
		return nil, usageError{fmt.Errorf("-rows %d -cols %d -mines %d: %w", s.rows, s.cols, s.mines, err)}
	}
	return g, nil
}
