package minesweeper

import (
	"fmt"
	"iter"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/grid"
)

// Pos is the place of a cell. Rows and columns count from 0 at the top left.
type Pos struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// UnmarshalJSON reads {"row":3,"col":4}. If a field is missing or unknown, it returns [ErrFormat] and leaves p
// unchanged. For that reason, do not embed a Pos in a struct that you read from JSON. Give the field a name.
func (p *Pos) UnmarshalJSON(data []byte) error {
	if p == nil {
		return errorEmbedded("Pos")
	}
	var j struct{ Row, Col *int }
	if err := readStrictly("Pos", data, &j); err != nil {
		return err
	}
	if j.Row == nil || j.Col == nil {
		return fmt.Errorf(`%w: a cell needs "row" and "col"`, ErrFormat)
	}
	*p = Pos{*j.Row, *j.Col}
	return nil
}

// Cell is what a player sees in one place on the board.
type Cell uint8

// What a cell can show, each with its text. Open0 to Open8 are consecutive, so
// Open0+Cell(n) shows the number n.
const (
	Hidden     Cell = iota // "." covered, with no mark
	Flagged                // "F" covered, with a flag
	Questioned             // "?" covered, with a question mark
	Open0                  // "0" open, with no mine beside it
	Open1                  // "1" open, with one mine beside it, and so on
	Open2                  // "2"
	Open3                  // "3"
	Open4                  // "4"
	Open5                  // "5"
	Open6                  // "6"
	Open7                  // "7"
	Open8                  // "8"
	Mine                   // "*" after a loss: a mine that had no flag
	Exploded               // "X" after a loss: a mine that was hit
	WrongFlag              // "!" after a loss: a flag on a safe cell
	OffBoard               // "off-board" outside the board
	KnownMine              // "@" a mine that was hit while a life was left; see WithLives
)

var cellNames = enum.New[Cell]("Cell",
	".", "F", "?", "0", "1", "2", "3", "4", "5", "6", "7", "8", "*", "X", "!", "off-board", "@")

// Number returns how many mines touch an open cell. For any other cell it
// returns 0, false.
func (c Cell) Number() (n int, ok bool) {
	if c < Open0 || c > Open8 {
		return 0, false
	}
	return int(c - Open0), true
}

// Covered reports whether c is [Hidden], [Flagged] or [Questioned].
func (c Cell) Covered() bool { return c < Open0 }

// String returns the cell's text, such as "." or "3".
func (c Cell) String() string { return cellNames.String(c) }

// MarshalText returns the cell's text, or [ErrFormat] for an unknown value.
func (c Cell) MarshalText() ([]byte, error) { return cellNames.Marshal(c, ErrFormat) }

// UnmarshalText reads a cell's text, in either letter case. Other text is [ErrFormat].
func (c *Cell) UnmarshalText(text []byte) error { return cellNames.Unmarshal(c, text, ErrFormat) }

// face returns what a cell of the grid shows in the given state.
func face(cell byte, s State) Cell {
	mine, open, flag := cell&grid.Mine != 0, cell&grid.Open != 0, cell&grid.Flag != 0
	switch {
	case !mine && (open || s == Won):
		return Open0 + Cell(cell&grid.Count)
	case open && flag:
		return KnownMine
	case open:
		return Exploded
	case s == Lost && flag && !mine:
		return WrongFlag
	case flag || s == Won:
		return Flagged
	case s == Lost && mine:
		return Mine
	case cell&grid.Question != 0:
		return Questioned
	}
	return Hidden
}

// board is what a Game and a View have in common.
type board interface {
	Rows() int
	Cols() int
	At(row, col int) Cell
}

func allCells(b board) iter.Seq2[Pos, Cell] {
	return func(yield func(Pos, Cell) bool) {
		for row := range b.Rows() {
			for col := range b.Cols() {
				if !yield(Pos{row, col}, b.At(row, col)) {
					return
				}
			}
		}
	}
}

func neighbors(b board, row, col int) iter.Seq2[Pos, Cell] {
	return func(yield func(Pos, Cell) bool) {
		if b.At(row, col) == OffBoard {
			return
		}
		for r := row - 1; r <= row+1; r++ {
			for c := col - 1; c <= col+1; c++ {
				cell := b.At(r, c)
				isNeighbor := cell != OffBoard && (r != row || c != col)
				if isNeighbor && !yield(Pos{r, c}, cell) {
					return
				}
			}
		}
	}
}
