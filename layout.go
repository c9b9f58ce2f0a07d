package minesweeper

import (
	"bytes"
	"fmt"

	"github.com/minesweeper/minesweeper/internal/format/boardfile"
	"github.com/minesweeper/minesweeper/internal/grid"
)

// Layout says where the mines of a board are. It never changes, so you may copy it and share it. The zero Layout is
// a 0×0 board.
//
// Do not embed a Layout in a struct that you write as JSON or gob. As with [time.Time], the struct would lose its
// other fields. Give the field a name.
type Layout struct {
	mines grid.Layout
	draws int64 // of a sample: the seed of its luck, or else 0
}

// NewLayout makes a layout from a list of mines. It returns [ErrInvalidConfig] if [New] would refuse the size, or
// if a mine is off the board or is listed twice.
func NewLayout(rows, cols int, mines []Pos) (Layout, error) {
	l, err := grid.Lay(rows, cols, len(mines), func(i int) (row, col int) { return mines[i].Row, mines[i].Col })
	return Layout{mines: l}, because(ErrInvalidConfig, err)
}

// FromLayout starts a game with the mines that you choose. The first reveal moves no mine, so it may lose. The
// start is [UnprotectedStart]. An option for another start is [ErrInvalidConfig], and so is [WithNoGuess].
func FromLayout(l Layout, opts ...Option) (*Game, error) {
	inForce, _ := rules{start: UnprotectedStart}.with(opts)
	if inForce.noGuess {
		return nil, fmt.Errorf("%w: a no-guess game deals its own mines, so it cannot have a layout", ErrInvalidConfig)
	}
	if inForce.start != UnprotectedStart {
		return nil, fmt.Errorf("%w: the mines of a layout cannot move, so its start cannot be %v",
			ErrInvalidConfig, inForce.start)
	}
	if err := inForce.check(l.Rows(), l.Cols(), l.Mines()); err != nil {
		return nil, err
	}
	asGiven, a := rules{}.with(opts) // which Reset will use
	g := newGame(Game{mines: l.Mines(), rules: asGiven}, secrets{grid: l.mines.Grid(), arbiter: a})
	if asGiven.luck != PlainLuck {
		g.seed = l.draws
	}
	return g, nil
}

// Layout returns where the mines are now. Keep it from the player. The first reveal may still move mines, and so
// may [WithLuck]. A game [WithNoGuess] deals its board at the first reveal, so until then this is not the board that
// will be played.
func (g *Game) Layout() Layout {
	if g.veil == nil {
		return Layout{}
	}
	return Layout{mines: g.grid.Layout()}
}

// Rows returns the board's height.
func (l Layout) Rows() int { return l.mines.Rows }

// Cols returns the board's width.
func (l Layout) Cols() int { return l.mines.Cols }

// Mines returns the number of mines.
func (l Layout) Mines() int { return l.mines.Mines }

// IsMine reports whether a cell holds a mine. It is false for a cell off the board.
func (l Layout) IsMine(row, col int) bool {
	return grid.Within(l.mines.Rows, l.mines.Cols, row, col) && l.mines.Bits.Has(row*l.mines.Cols+col)
}

// Equal reports whether two layouts have the same size and the same mines.
func (l Layout) Equal(other Layout) bool {
	return l.Rows() == other.Rows() && l.Cols() == other.Cols() && bytes.Equal(l.mines.Bits, other.mines.Bits)
}

// String returns a line for each row, with "*" for a mine and "." for a safe
// cell, and no newline at the end.
func (l Layout) String() string { return boardfile.WriteLayout(l.mines) }

// MarshalText returns the text of [Layout.String].
func (l Layout) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads text as [ParseLayout] does. After an error, l is unchanged.
func (l *Layout) UnmarshalText(text []byte) error {
	parsed, err := ParseLayout(string(text))
	if err == nil {
		*l = parsed
	}
	return err
}

// Stats holds the figures by which players compare boards.
type Stats struct {
	BBBV     int `json:"bbbv"`     // 3BV: the fewest reveals that clear the board without a chord
	Openings int `json:"openings"` // connected areas of zeros, each of which one reveal opens
	Islands  int `json:"islands"`  // connected groups of numbers that touch no zero
}

// Stats computes the layout's 3BV and related figures. Its time and memory grow in proportion to the board.
func (l Layout) Stats() Stats {
	openings, islands, islandCells := l.mines.Stats()
	return Stats{BBBV: openings + islandCells, Openings: openings, Islands: islands}
}

// SolvedBBBV returns how much of the board's 3BV the player has done. It goes from 0 to [Stats].BBBV. An opening
// counts once all its zeros are open. A number in an island counts once it is open. Keep the result from the player
// until the game ends, because it gives away facts about covered cells.
//
// A player's efficiency is SolvedBBBV divided by the clicks. Count the clicks yourself: [Game.Moves] leaves out
// refused clicks, such as a chord with too few flags, and so gives too high a figure. For a game from [FromView],
// first subtract the value at its start.
func (g *Game) SolvedBBBV() int {
	switch g.state {
	case Ready:
		return 0
	case Won: // perhaps by flags, with cells that were never opened
		return g.Layout().Stats().BBBV
	}
	return g.grid.Solved()
}
