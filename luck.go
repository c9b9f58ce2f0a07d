package minesweeper

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/grid"
)

// Luck says what comes of a guess: a reveal or a chord, after the first reveal, that opens
// a mine in some layouts that fit what the player sees, and in others does not. A guess is
// needed if waiting could not help; [Analysis.MustGuess] has the rule.
//
// Where the mines do not already lie as the rule wants, they move. No number that is open
// changes, and each layout with that outcome is equally likely, so the odds of [Solver.Analyze]
// stay true. Mines that the numbers do not link to the move shift only to keep the total.
//
// In a position that is too complex to count every guess is taken as needed. It survives if
// a search around it finds a way, and that one draw is not uniform.
type Luck uint8

// The rules of luck. PlainLuck is the default.
const (
	PlainLuck Luck = iota // the mines stay where they are
	Merciful              // a needed guess survives; any other is left to chance
	Strict                // a needed guess survives; any other hits a mine
	Lucky                 // every guess survives
)

var luckNames = enum.New[Luck]("Luck", "plain", "merciful", "strict", "lucky")

// String returns "plain", "merciful", "strict" or "lucky".
func (l Luck) String() string { return luckNames.String(l) }

// Set reads what String writes, in any letter case, so that a *Luck is a [flag.Value].
// Other text is [ErrInvalidConfig].
func (l *Luck) Set(name string) error { return luckNames.Unmarshal(l, []byte(name), ErrInvalidConfig) }

// WithLuck sets what comes of a guess. Mines move as the seed decides or, in a game without
// one, as its layout does: within one release, the same moves give the same game.
// [Game.Undo] moves them back, and a save holds where they went.
//
// With any luck but [PlainLuck] a guess costs a count of the board. Between moves the
// game keeps the buffers for that, unless they exceed 128 kB and 160 bytes a cell.
func WithLuck(l Luck) Option {
	return Option{rules: rules{luck: l}, setsLuck: true, arbiter: (*solverArbiter)(nil)}
}

// Luck returns what comes of a guess.
func (g *Game) Luck() Luck { return g.rules.luck }

// Fate is what luck did to a move.
type Fate uint8

// The fates.
const (
	PlainFate Fate = iota // the mines decided, as they lay
	Saved                 // it would have hit a mine, and luck moved that away
	Punished              // it would have survived, and luck put a mine there
)

var fateNames = enum.New[Fate]("Fate", "plain", "saved", "punished")

// String returns "plain", "saved" or "punished".
func (f Fate) String() string { return fateNames.String(f) }

// MarshalText returns the fate's name, or [ErrFormat] for an unknown value.
func (f Fate) MarshalText() ([]byte, error) { return fateNames.Marshal(f, ErrFormat) }

// UnmarshalText reads a fate's name, in any letter case. Other text is [ErrFormat].
func (f *Fate) UnmarshalText(text []byte) error { return fateNames.Unmarshal(f, text, ErrFormat) }

// Fate returns what luck did to the last of [Game.Moves], or [PlainFate] if there is none.
// A loaded game knows it too, and [Solver.Review] gives it for every guess.
func (g *Game) Fate() Fate {
	if !g.hasMoves() {
		return PlainFate
	}
	_, runs := g.history.Last()
	return g.fateOf(len(g.history.Steps)-1, runs)
}

// fateOf relies on luck moving mines only to change the outcome of a move.
func (g *Game) fateOf(move int, runs []grid.Run) Fate {
	isMine := func(r grid.Run) bool { return g.grid.Cells[r.Start]&grid.Mine != 0 }
	switch {
	case move < g.firstReveal || len(g.history.FlipsOf(move)) == 0:
		return PlainFate
	case slices.ContainsFunc(runs, isMine):
		return Punished
	}
	return Saved
}
