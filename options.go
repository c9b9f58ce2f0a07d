package minesweeper

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/plural"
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

// Set lets you use a *Level as a [flag.Value]. It reads what String writes, in any letter case.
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

// New starts a game of this level. The seed and the options are as for the function [New].
func (l Level) New(seed int64, opts ...Option) (*Game, error) {
	if err := levelNames.Check(l, ErrInvalidConfig); err != nil {
		return nil, err
	}
	rows, cols, mines := l.Size()
	return New(rows, cols, mines, seed, opts...)
}

// Start says how the first reveal is protected. Mines that are in its way move to other cells. Every allowed layout
// is equally likely.
type Start uint8

// The starts. SafeStart is the default.
const (
	SafeStart        Start = iota // the first cell is not a mine
	OpeningStart                  // the first cell is a zero, so it opens an area
	UnprotectedStart              // the first reveal may lose
)

var startNames = enum.New[Start]("Start", "safe", "opening", "unprotected")

// String returns "safe", "opening" or "unprotected".
func (s Start) String() string { return startNames.String(s) }

// Set lets you use a *Start as a [flag.Value]. It reads what String writes, in any letter case.
// Other text is [ErrInvalidConfig].
func (s *Start) Set(name string) error {
	return startNames.Unmarshal(s, []byte(name), ErrInvalidConfig)
}

// WinRule says what wins a game. No rule wins before the first reveal.
type WinRule uint8

// The win rules. WinByClearing is the default.
const (
	WinByClearing            WinRule = iota // every safe cell is open
	WinByClearingOrFlagging                 // every safe cell is open, or the flags are exactly on the mines
	WinByClearingAndFlagging                // every safe cell is open and every mine flagged
)

var winRuleNames = enum.New[WinRule]("WinRule", "clearing", "clearing-or-flagging", "clearing-and-flagging")

// String returns "clearing", "clearing-or-flagging" or "clearing-and-flagging".
func (r WinRule) String() string { return winRuleNames.String(r) }

// Set lets you use a *WinRule as a [flag.Value]. It reads what String writes, in any letter case.
// Other text is [ErrInvalidConfig].
func (r *WinRule) Set(name string) error {
	return winRuleNames.Unmarshal(r, []byte(name), ErrInvalidConfig)
}

// Option changes a rule of a new game. Make one with [WithStart], [WithWinRule], [WithLives], [WithNoGuess] or
// [WithLuck]. If two options set the same rule, the last one counts. The zero Option does nothing.
type Option struct {
	rules
	setsStart, setsWinRule, setsLuck, setsLives bool
	arbiter                                     arbiter // if the rule may need one
}

var errOptionJSON = errors.New("an Option has no JSON: store the values that make it")

// MarshalJSON always returns [ErrFormat], because an Option has no JSON form. Store the value that you made it
// from.
func (Option) MarshalJSON() ([]byte, error) { return nil, because(ErrFormat, errOptionJSON) }

// UnmarshalJSON always returns [ErrFormat], as MarshalJSON does.
func (*Option) UnmarshalJSON([]byte) error { return because(ErrFormat, errOptionJSON) }

// WithStart sets how the first reveal is protected.
func WithStart(s Start) Option { return Option{rules: rules{start: s}, setsStart: true} }

// WithWinRule sets what wins the game.
func WithWinRule(r WinRule) Option { return Option{rules: rules{winRule: r}, setsWinRule: true} }

// WithLives lets a game go on after a mine. The game has n lives, from 1 to 100,000,000. The default is 1.
//
// A move that hits mines costs one life, however many it hits. If a life is left, those mines show as [KnownMine],
// and the game goes on. [Game.Undo] gives the life back, and [Game.Reset] gives all lives back.
//
// You cannot reveal or mark a known mine. It counts as a correct flag for chords, for [Game.MinesLeft] and for
// winning. The [Solver] uses it as a fact, and [WithLuck] never moves it.
func WithLives(n int) Option { return Option{rules: rules{spareLives: n - 1}, setsLives: true} }

const mostLives = grid.MaxCells

type rules struct {
	spareLives int // beyond the last
	start      Start
	winRule    WinRule
	luck       Luck
	noGuess    bool
	difficulty Difficulty // if noGuess
}

// needSolver reports whether the rules move mines in ways that a later release may change.
func (r rules) needSolver() bool { return r.noGuess || r.luck != PlainLuck }

// with returns the rules as some options change them, and an arbiter if they need one.
func (r rules) with(opts []Option) (_ rules, a arbiter) {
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
		if o.setsLives {
			r.spareLives = o.spareLives
		}
		if o.arbiter != nil {
			a = o.arbiter
		}
	}
	if r.noGuess && !startIsSet {
		r.start = OpeningStart
	}
	if !r.needSolver() {
		return r, nil
	}
	return r, a.fresh()
}

// check reports whether a game of this size can be played by these rules.
func (r rules) check(rows, cols, mines int) error {
	err := cmp.Or(
		checkSize(rows, cols, mines),
		startNames.Check(r.start, ErrInvalidConfig),
		winRuleNames.Check(r.winRule, ErrInvalidConfig),
		luckNames.Check(r.luck, ErrInvalidConfig),
		difficultyNames.Check(r.difficulty, ErrInvalidConfig))
	switch {
	case err != nil:
		return err
	case r.spareLives < 0 || r.spareLives >= mostLives:
		return fmt.Errorf("%w: %d lives, but a game has 1 to %d", ErrInvalidConfig, r.spareLives+1, mostLives)
	case r.noGuess && r.start != OpeningStart:
		return fmt.Errorf("%w: a no-guess game has an opening start, so its start cannot be %v",
			ErrInvalidConfig, r.start)
	case r.start != OpeningStart:
		return nil
	}
	first := Pos{min(1, rows-1), min(1, cols-1)} // no cell has more neighbours
	if r.noGuess {
		first = Pos{} // a first reveal that has no room is refused by itself
	}
	if most := grid.RoomBesideZero(rows, cols, first.Row, first.Col); mines > most {
		return fmt.Errorf("%w: %s, but an opening start on %d×%d leaves room for %d",
			ErrInvalidConfig, plural.Count(mines, "mine"), rows, cols, most)
	}
	return nil
}

func checkSize(rows, cols, mines int) error {
	return because(ErrInvalidConfig, grid.CheckSize(rows, cols, mines))
}
