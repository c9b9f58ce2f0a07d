package minesweeper

import (
	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/grid"
)

// Mark is a player's note on a covered cell.
type Mark uint8

// The marks.
const (
	NoMark   Mark = iota // the cell shows as Hidden
	Flag                 // "a mine": keeps the cell from being opened
	Question             // "unsure": changes only what the cell shows
)

var markNames = enum.New[Mark]("Mark", "none", "flag", "question")

// String returns "none", "flag" or "question".
func (m Mark) String() string { return markNames.String(m) }

// MarshalText returns the mark's name, or [ErrFormat] for an unknown value.
func (m Mark) MarshalText() ([]byte, error) { return markNames.Marshal(m, ErrFormat) }

// UnmarshalText reads the mark's name, in any letter case, or its number. Other text is [ErrFormat].
func (m *Mark) UnmarshalText(text []byte) error {
	return markNames.UnmarshalStored(m, text, ErrFormat)
}

// UnmarshalJSON reads what UnmarshalText does, and also a number without quotes. For null, m is unchanged.
func (m *Mark) UnmarshalJSON(data []byte) error {
	return markNames.UnmarshalStoredJSON(m, data, ErrFormat)
}

// ToggleFlag removes the flag from a flagged cell, and flags any other covered
// cell. Its errors are those of [Game.SetMark].
func (g *Game) ToggleFlag(row, col int) error {
	if g.At(row, col) == Flagged {
		return g.SetMark(row, col, NoMark)
	}
	return g.SetMark(row, col, Flag)
}

// CycleMark changes a covered cell from hidden to flagged, then to a question mark, then back to hidden. That is
// what a right click does in the classic game. The errors are those of [Game.SetMark].
func (g *Game) CycleMark(row, col int) error {
	switch g.At(row, col) {
	case Flagged:
		return g.SetMark(row, col, Question)
	case Questioned:
		return g.SetMark(row, col, NoMark)
	default:
		return g.SetMark(row, col, Flag)
	}
}

// SetMark gives a covered cell the mark m. You may set marks before the first reveal, and more flags than there are
// mines. If the cell already has that mark, the call succeeds but does not count as a move.
//
// The errors are checked in this order: [ErrGameOver], [ErrOutOfBounds], [ErrInvalidMove] for an unknown mark, and
// [ErrRevealed].
func (g *Game) SetMark(row, col int, m Mark) error {
	if !g.canMove(row, col) {
		return g.whyNoMove(row, col)
	}
	var marks byte
	action := ActionUnmark
	switch m {
	case NoMark:
	case Flag:
		marks, action = grid.Flag, ActionFlag
	case Question:
		marks, action = grid.Question, ActionQuestion
	default:
		return markNames.Check(m, ErrInvalidMove)
	}
	i := g.grid.Index(row, col)
	if g.grid.Cells[i]&grid.Open != 0 {
		return errorAt(ErrRevealed, row, col)
	}
	g.changeNothing()
	if old := g.grid.Cells[i] & grid.Marks; old != marks {
		g.setMarks(i, marks)
		g.history.Touch(i, i+1)
		g.finish(action, i, old)
	}
	return nil
}

func (g *Game) setMarks(i int, marks byte) {
	g.countFlag(i, -1)
	g.grid.Cells[i] = g.grid.Cells[i]&^grid.Marks | marks
	g.countFlag(i, +1)
}

// countFlag adds n to the flag counts that cell i belongs to. Call it with -1
// before the cell changes and +1 after.
func (g *Game) countFlag(i, n int) {
	if cell := g.grid.Cells[i]; cell&grid.Flag != 0 {
		g.flags += n
		if cell&grid.Mine != 0 {
			g.rightFlags += n
		}
	}
}
