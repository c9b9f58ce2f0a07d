package minesweeper

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/grid"
)

// Luck is a rule that takes bad luck out of guessing. In this game, the last mine is in one of the two covered
// cells, and nothing can tell which:
//
//	01.
//	01.
//
// With [PlainLuck], the player loses half of the time. With any other Luck, the guess is needed, so it is safe: if
// the mine is in the chosen cell, it moves to the other one. The rules differ in what they do to a needless guess.
// [Analysis.MustGuess] says which guesses are needed.
//
// A chord can be a guess too. The first reveal never is. A cell that is certainly a mine is always a mine.
//
// When mines move, no open number changes. The new layout is a fair draw from those with the wanted result, so
// [Solver.Analyze] stays right. Mines far from the guess move only where the total requires it.
//
// If the view is too complex, every guess counts as needed. The game then searches near the guess for a way to make
// it safe. That search may fail, and its draw is not fair.
type Luck uint8

// The rules of luck. PlainLuck is the default.
const (
	PlainLuck Luck = iota // the mines stay where they are
	Merciful              // a needed guess is safe; a needless one may hit a mine, as usual
	Strict                // a needed guess is safe; a needless one always hits a mine
	Lucky                 // every guess is safe
)

var luckNames = enum.New[Luck]("Luck", "plain", "merciful", "strict", "lucky")

// String returns "plain", "merciful", "strict" or "lucky".
func (l Luck) String() string { return luckNames.String(l) }

// MarshalText returns the rule's name, or [ErrFormat] for an unknown value.
func (l Luck) MarshalText() ([]byte, error) { return luckNames.Marshal(l, ErrFormat) }

// UnmarshalText reads the rule's name, in any letter case, or its number. Other text is [ErrFormat].
func (l *Luck) UnmarshalText(text []byte) error {
	return luckNames.UnmarshalStored(l, text, ErrFormat)
}

// UnmarshalJSON reads what UnmarshalText does, and also a number without quotes. For null, l is unchanged.
func (l *Luck) UnmarshalJSON(data []byte) error {
	return luckNames.UnmarshalStoredJSON(l, data, ErrFormat)
}

// Set lets you use a *Luck as a [flag.Value]. It reads what String writes, in any letter case.
// Other text is [ErrInvalidConfig].
func (l *Luck) Set(name string) error { return luckNames.Unmarshal(l, []byte(name), ErrInvalidConfig) }

// WithLuck sets what happens when the player guesses. See [Luck].
//
// The seed decides where mines move, or the layout in a game with no seed. So within one release, the same moves
// produce the same game. [Game.Undo] moves the mines back, and a save holds where they went.
//
// With any rule but [PlainLuck], a guess takes about as long as [Solver.Analyze], and the game keeps some memory
// for that between moves.
func WithLuck(l Luck) Option {
	return Option{rules: rules{luck: l}, setsLuck: true, arbiter: (*solverArbiter)(nil)}
}

// Luck returns the game's rule of luck.
func (g *Game) Luck() Luck { return g.rules.luck }

// Fate says whether a rule of [Luck] changed the result of a move. Use it to tell the player "Saved!".
type Fate uint8

// The fates.
const (
	PlainFate Fate = iota // luck changed nothing
	Saved                 // the move would have hit a mine, but luck moved the mine away
	Punished              // the move would have been safe, but luck put a mine there
)

var fateNames = enum.New[Fate]("Fate", "plain", "saved", "punished")

// String returns "plain", "saved" or "punished".
func (f Fate) String() string { return fateNames.String(f) }

// MarshalText returns the fate's name, or [ErrFormat] for an unknown value.
func (f Fate) MarshalText() ([]byte, error) { return fateNames.Marshal(f, ErrFormat) }

// UnmarshalText reads a fate's name, in any letter case. Other text is [ErrFormat].
func (f *Fate) UnmarshalText(text []byte) error { return fateNames.Unmarshal(f, text, ErrFormat) }

// Fate returns what luck did to the last move, or [PlainFate] if there is no move. It also works for a loaded game.
// [Solver.Review] gives the fate of every guess.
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
