package minesweeper

import (
	"cmp"
	"fmt"

	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/enum"
)

// Level is one of the three classic boards.
type Level uint8

// The classic boards.
const (
	Beginner     Level = iota // 9×9 with 10 mines
	Intermediate              // 16×16 with 40 mines
	Expert                    // 16 rows and 30 columns with 99 mines
)

var levelNames = enum.New[Level]("Level", "beginner", "intermediate", "expert")

// String returns "beginner", "intermediate" or "expert".
func (l Level) String() string { return levelNames.String(l) }

// Set reads what String writes, in any letter case, so that a *Level is a [flag.Value].
// Other text is [ErrInvalidConfig].
func (l *Level) Set(name string) error {
	return levelNames.Unmarshal(l, []byte(name), ErrInvalidConfig)
}

// Size returns the level's board, or zeros for an unknown level.
func (l Level) Size() (rows, cols, mines int) {
	switch l {
	case Beginner:
		return 9, 9, 10
	case Intermediate:
		return 16, 16, 40
	case Expert:
		return 16, 30, 99
	}
	return 0, 0, 0
}

// New returns a game of this level. See the function [New].
func (l Level) New(seed int64, opts ...Option) (*Game, error) {
	if err := levelNames.Check(l, ErrInvalidConfig); err != nil {
		return nil, err
	}
	rows, cols, mines := l.Size()
	return New(rows, cols, mines, seed, opts...)
}

// Start says how the first reveal is protected. The mines that it forbids move
// to free cells, chosen so that every allowed layout is equally likely.
type Start uint8

// The starts. SafeStart is the default.
const (
	SafeStart        Start = iota // the first cell is no mine
	OpeningStart                  // nor are its neighbours, so it opens an area
	UnprotectedStart              // the first reveal may lose
)

var startNames = enum.New[Start]("Start", "safe", "opening", "unprotected")

// String returns "safe", "opening" or "unprotected".
func (s Start) String() string { return startNames.String(s) }

// Set reads what String writes, in any letter case, so that a *Start is a [flag.Value].
// Other text is [ErrInvalidConfig].
func (s *Start) Set(name string) error {
	return startNames.Unmarshal(s, []byte(name), ErrInvalidConfig)
}

// WinRule says what wins a game. No rule wins before the first reveal.
type WinRule uint8

// The win rules. WinByClearing is the default.
const (
	WinByClearing            WinRule = iota // every safe cell is open
	WinByClearingOrFlagging                 // that, or the flags are exactly the mines
	WinByClearingAndFlagging                // every safe cell is open and every mine flagged
)

var winRuleNames = enum.New[WinRule]("WinRule", "clearing", "clearing-or-flagging", "clearing-and-flagging")

// String returns "clearing", "clearing-or-flagging" or "clearing-and-flagging".
func (r WinRule) String() string { return winRuleNames.String(r) }

// Set reads what String writes, in any letter case, so that a *WinRule is a [flag.Value].
// Other text is [ErrInvalidConfig].
func (r *WinRule) Set(name string) error {
	return winRuleNames.Unmarshal(r, []byte(name), ErrInvalidConfig)
}

// Option changes a rule of a new game. Of two that set the same rule the last
// wins. The zero Option does nothing.
type Option struct {
	rules
	setsStart, setsWinRule, setsLuck bool
}

// WithStart sets how the first reveal is protected.
func WithStart(s Start) Option { return Option{rules: rules{start: s}, setsStart: true} }

// WithWinRule sets what wins the game.
func WithWinRule(r WinRule) Option { return Option{rules: rules{winRule: r}, setsWinRule: true} }

type rules struct {
	start      Start
	winRule    WinRule
	luck       Luck
	noGuess    bool
	difficulty Difficulty // if noGuess
}

// needSolver reports whether the rules move mines in ways that a later release may change.
func (r rules) needSolver() bool { return r.noGuess || r.luck != PlainLuck }

// plain returns the rules without those that need the solver.
func (r rules) plain() rules { return rules{start: r.start, winRule: r.winRule} }

func (r rules) with(opts []Option) rules {
	startIsSet := false
	for _, o := range opts {
		if o.setsStart {
			r.start, startIsSet = o.start, true
		}
		if o.setsLuck {
			r.luck = o.luck
		}
		if o.noGuess {
			r.noGuess, r.difficulty = true, o.difficulty
		}
		if o.setsWinRule {
			r.winRule = o.winRule
		}
	}
	if r.noGuess && !startIsSet {
		r.start = OpeningStart
	}
	return r
}

// check reports whether a game of this size can be played by these rules.
func (r rules) check(rows, cols, mines int) error {
	err := cmp.Or(
		checkSize(rows, cols, mines, ErrInvalidConfig),
		startNames.Check(r.start, ErrInvalidConfig),
		winRuleNames.Check(r.winRule, ErrInvalidConfig),
		luckNames.Check(r.luck, ErrInvalidConfig),
		difficultyNames.Check(r.difficulty, ErrInvalidConfig))
	if err == nil && r.noGuess && r.start != OpeningStart {
		return fmt.Errorf("%w: a no-guess game has an opening start, so its start cannot be %v", ErrInvalidConfig, r.start)
	}
	if err != nil || r.start != OpeningStart {
		return err
	}
	if most := rows*cols - min(rows, 3)*min(cols, 3); mines > most {
		return fmt.Errorf("%w: %s, but an opening start on %d×%d leaves room for %d", ErrInvalidConfig, english.Count(mines, "mine"), rows, cols, most)
	}
	return nil
}

const maxCells = 100_000_000

// checkSize returns an error that wraps cause unless a board can have this size.
func checkSize(rows, cols, mines int, cause error) error {
	if why := badSize(rows, cols, mines); why != "" {
		return fmt.Errorf("%w: %s", cause, why)
	}
	return nil
}

// badSize returns why no board can have this size, or "".
func badSize(rows, cols, mines int) (why string) {
	switch {
	case rows < 1 || cols < 1:
		return fmt.Sprintf("%s and %s, but a board needs at least 1 of each", english.Count(rows, "row"), english.Count(cols, "column"))
	case rows > maxCells/cols:
		return fmt.Sprintf("%s and %s, but a board has at most %d cells", english.Count(rows, "row"), english.Count(cols, "column"), maxCells)
	case mines < 0 || mines >= rows*cols:
		return fmt.Sprintf("%s, but a %d×%d board takes 0 to %d", english.Count(mines, "mine"), rows, cols, rows*cols-1)
	}
	return ""
}
