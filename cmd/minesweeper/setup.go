package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/minesweeper/minesweeper"
)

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
	f.Func("seed", "the `number` that lays the first game's mines (default: a fresh one; for the bot, 0)", s.setSeed)
	f.Var(&s.start, "start", "the `rule` for the first reveal: safe (default), opening or unprotected")
	f.Var(&s.winRule, "win",
		"the `rule` for winning: clearing (default), clearing-or-flagging or clearing-and-flagging")
	f.IntVar(&s.lives, "lives", 1, "the `number` of hits that lose the game")
	if err := f.parse(args, 0); err != nil {
		return err
	}
	// The lives are tried alone, so that the size is not blamed for them.
	if _, err := minesweeper.New(1, 1, 0, 0, minesweeper.WithLives(s.lives)); err != nil {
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

// setSeed always reads decimal: 0712 is a date, not octal.
func (s *setup) setSeed(text string) (err error) {
	s.seed, err = strconv.ParseInt(text, 10, 64)
	return errors.Unwrap(err)
}

// freshSeed returns a seed that is short enough to type again.
func freshSeed() int64 { return rand.Int64N(1_000_000_000) }

// rules returns those that a game from a file takes too.
func (s *setup) rules() []minesweeper.Option {
	return []minesweeper.Option{
		minesweeper.WithWinRule(s.winRule),
		minesweeper.WithLuck(s.luck),
		minesweeper.WithLives(s.lives),
	}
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
