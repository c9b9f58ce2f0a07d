package minesweeper

import (
	"fmt"
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/format/savefile"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/history"
)

// Game is one game of Minesweeper. Make one with [New], [Level.New], [FromLayout] or [FromView]. Copy one with
// [Game.Clone]. The zero Game is a 0×0 board.
//
// Any number of goroutines may read a Game at once, but not while one of them makes a move.
type Game struct {
	*veil             // the mines and the history; nil in the zero Game
	rows, cols, mines int
	rules             rules // as given, for Reset; Start says which start is in force
	seeded            bool

	// What a finished game shows is derived from state, and never written to
	// the grid or the counts. That keeps the last move as cheap as any other.
	state  State
	ending State // if Over, the latest move or undo entered or left this state
	hits   int32 // moves that cost a life, but for the last
	opened int   // safe cells
	flags  int   // and known mines
}

// New starts a game with random mines. The seed decides where they are: the same seed and the same moves produce
// the same game. The package overview lists the exceptions under "Seeds".
//
// A board has 1 to 100,000,000 cells, and each takes about one byte. At least one cell must be safe, or a 3×3 block
// with [OpeningStart]. Otherwise the error is [ErrInvalidConfig].
func New(rows, cols, mines int, seed int64, opts ...Option) (*Game, error) {
	r, a := rules{}.with(opts)
	if err := r.check(rows, cols, mines); err != nil {
		return nil, err
	}
	hidden := secrets{grid: grid.New(rows, cols), seed: seed, history: history.New(), arbiter: a}
	g := newGame(Game{mines: mines, rules: r, seeded: true}, hidden)
	g.layMines()
	return g, nil
}

// State is how far a game has come.
type State uint8

// The states of a game.
const (
	Ready   State = iota // nothing is revealed yet; marks may be set
	Playing              // some cell is open, and the game goes on
	Won                  // the win rule is met
	Lost                 // a mine was hit on the last life
)

var stateNames = enum.New[State]("State", "ready", "playing", "won", "lost")

// Over reports whether s is [Won] or [Lost].
func (s State) Over() bool { return s == Won || s == Lost }

// String returns "ready", "playing", "won" or "lost".
func (s State) String() string { return stateNames.String(s) }

// MarshalText returns the state's name, or [ErrFormat] for an unknown value.
func (s State) MarshalText() ([]byte, error) { return stateNames.Marshal(s, ErrFormat) }

// UnmarshalText reads a state's name, in any letter case. Other text is [ErrFormat].
func (s *State) UnmarshalText(text []byte) error { return stateNames.Unmarshal(s, text, ErrFormat) }

// State returns how far the game has come.
func (g *Game) State() State { return g.state }

// Reset starts a new game with the same size, number of mines and options, and a new seed. It reuses the memory of
// g, so a bot can play many games without allocating.
//
// A game from [FromLayout] also gets random mines. Its first reveal is then safe, unless it was made with
// [UnprotectedStart] as an option.
func (g *Game) Reset(seed int64) {
	if g.Rows() == 0 {
		return
	}
	*g = Game{veil: g.veil, rows: g.rows, cols: g.cols, mines: g.mines, rules: g.rules, seeded: true}
	*g.secrets = secrets{grid: g.grid, seed: seed, history: g.history.Emptied(), arbiter: g.arbiter}
	if g.arbiter != nil {
		g.arbiter.forget(-1)
	}
	g.grid.Clear()
	g.layMines()
}

// Clone returns an independent copy of g, with its mines and its moves.
func (g *Game) Clone() *Game {
	if g.veil == nil {
		return new(Game)
	}
	c := newGame(*g, *g.secrets)
	c.grid.Cells = slices.Clone(g.grid.Cells)
	c.history = g.history.Clone()
	c.ending = Ready
	if g.arbiter != nil {
		c.arbiter = g.arbiter.fresh()
	}
	return c
}

// Rows returns the board's height.
func (g *Game) Rows() int { return g.rows }

// Cols returns the board's width.
func (g *Game) Cols() int { return g.cols }

// Mines returns the number of mines, flagged or not.
func (g *Game) Mines() int { return g.mines }

// MinesLeft returns the number for a mine counter: the mines, minus the flags and the known mines. Wrong flags
// count too, so it may be negative. After a win it is 0.
func (g *Game) MinesLeft() int {
	if g.state == Won {
		return 0
	}
	return g.mines - g.flags
}

// SafeLeft returns the number of safe cells that are not yet open.
func (g *Game) SafeLeft() int {
	if g.state == Won {
		return 0
	}
	return g.Rows()*g.Cols() - g.mines - g.opened
}

// Lives returns the lives that are left, which is 0 once the game is lost. See [WithLives].
func (g *Game) Lives() int {
	if g.state == Lost {
		return 0
	}
	return g.StartingLives() - int(g.hits)
}

// StartingLives returns the lives that the game had before any move.
func (g *Game) StartingLives() int { return g.rules.spareLives + 1 }

// Start returns how the first reveal is protected.
func (g *Game) Start() Start {
	if !g.seeded {
		return UnprotectedStart
	}
	return g.rules.start
}

// WinRule returns what wins the game.
func (g *Game) WinRule() WinRule { return g.rules.winRule }

// Seed returns the seed of the game, or false for a game from [FromLayout] or [FromView]. Keep it from the player,
// who could use it to find the mines.
func (g *Game) Seed() (seed int64, ok bool) {
	if !g.seeded {
		return 0, false
	}
	return g.seed, true
}

// At returns what the player sees in a cell, or [OffBoard].
//
// After a win, every safe cell is open and every mine is flagged. After a loss, the mines and the wrong flags are
// shown. A [KnownMine] does not change in either case.
func (g *Game) At(row, col int) Cell {
	if !grid.Within(g.Rows(), g.Cols(), row, col) {
		return OffBoard
	}
	return face(g.grid.Cells[g.grid.Index(row, col)], g.state)
}

// All yields every cell, row by row. You may make moves inside the loop: each cell is read only when the loop
// reaches it.
func (g *Game) All() iter.Seq2[Pos, Cell] { return allCells(g) }

// Neighbors yields the cells around a cell, row by row. There are at most eight, and none for a cell off the board.
// You may make moves inside the loop.
func (g *Game) Neighbors(row, col int) iter.Seq2[Pos, Cell] { return neighbors(g, row, col) }

// String returns what the player sees, as text. The first line is COLSxROWSxMINES. Each further line is a row, with
// one character for each [Cell]. [ParseView] reads this text.
func (g *Game) String() string { return g.View().String() }

// Format makes fmt print [Game.String] for every verb, so that a log shows no more than the player sees. It also
// works for a Game that is passed by value.
func (g Game) Format(f fmt.State, verb rune) { fmt.Fprintf(f, fmt.FormatString(f, verb), g.String()) }

// secrets is all that knows the mines, or is shaped by them.
type secrets struct {
	grid        grid.Grid
	seed        int64 // if the game is not seeded, that of its luck or 0
	rightFlags  int
	origin      savefile.Origin // nil but after FromView
	history     history.Log
	undone      *history.Undone // nil unless there is an arbiter
	firstReveal int             // how many moves it took to leave Ready; 0 if the game began in play
	arbiter     arbiter         // nil unless a rule needs the solver
}

// veil keeps the secrets two pointers away. Where fmt does not call Format, as for a bad
// verb or an unexported field, it prints a Game's fields and follows one pointer.
type veil struct{ *secrets }

// newGame puts the parts of a game in one allocation.
func newGame(g Game, s secrets) *Game {
	all := &struct {
		game    Game
		veil    veil
		secrets secrets
	}{game: g, secrets: s}
	all.game.veil, all.veil.secrets = &all.veil, &all.secrets
	all.game.rows, all.game.cols = s.grid.Rows, s.grid.Cols
	return &all.game
}
