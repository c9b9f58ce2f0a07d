package minesweeper

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/plural"
)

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
