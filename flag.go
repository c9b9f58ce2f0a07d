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
	Question             // "unsure": changes nothing but the cell's face
)

var markNames = enum.New[Mark]("Mark", "none", "flag", "question")

// String returns "none", "flag" or "question".
func (m Mark) String() string { return markNames.String(m) }

// ToggleFlag removes the flag from a flagged cell, and flags any other covered
// cell. Its errors are those of [Game.SetMark].
func (g *Game) ToggleFlag(row, col int) error {
	if g.At(row, col) == Flagged {
		return g.SetMark(row, col, NoMark)
	}
	return g.SetMark(row, col, Flag)
}

// CycleMark takes a covered cell from hidden to flagged to questioned and back
// to hidden, as a right click does. Its errors are those of [Game.SetMark].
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

// SetMark gives a covered cell the mark m. Marks may be set before the first
// reveal, and there may be more flags than mines. Setting the mark that a cell
// already has succeeds, changes no cell and adds nothing to the history.
//
// The errors are, in this order, [ErrGameOver], [ErrOutOfBounds],
// [ErrInvalidMove] for an unknown mark, and [ErrRevealed].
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
