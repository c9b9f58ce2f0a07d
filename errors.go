package minesweeper

import (
	"errors"
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// Test for these errors with [errors.Is]. Every error of this package wraps one of them, and adds the values that
// caused it. The exception is an error that comes from a context, a reader or a writer.
var (
	// ErrInvalidConfig means a size, mine count or option that no game can have.
	ErrInvalidConfig = errors.New("minesweeper: invalid configuration")
	// ErrGameOver means that the game is already won or lost.
	ErrGameOver = errors.New("minesweeper: game is over")
	// ErrOutOfBounds means a move outside the board.
	ErrOutOfBounds = errors.New("minesweeper: cell is off the board")
	// ErrInvalidMove means an unknown [Mark] or [Action], or [Solver.Deal] on a game that has started.
	ErrInvalidMove = errors.New("minesweeper: invalid move")
	// ErrRevealed means an attempt to reveal or mark an open cell or a [KnownMine].
	ErrRevealed = errors.New("minesweeper: cell is already open")
	// ErrFlagged means an attempt to reveal a flagged cell.
	ErrFlagged = errors.New("minesweeper: cell is flagged")
	// ErrCannotChord means a chord on a cell that is covered, has the wrong
	// number of flags around it, or has no neighbour left to open.
	ErrCannotChord = errors.New("minesweeper: cannot chord")
	// ErrFormat means text or bytes that do not follow their format, or a value
	// that the format cannot hold.
	ErrFormat = errors.New("minesweeper: bad format")
	// ErrContradiction means that no layout fits a view, or that the given layout does not.
	ErrContradiction = errors.New("minesweeper: impossible position")
	// ErrTooComplex means a view whose risks or proof would take more
	// work or memory than the [Solver] allows itself.
	ErrTooComplex = errors.New("minesweeper: position too complex")
	// ErrNoLayout means that [Solver.Deal], [NoGuessLayout] or the first reveal of a game [WithNoGuess]
	// found no board, and has stopped looking.
	ErrNoLayout = errors.New("minesweeper: no layout found")
	// ErrUncertain means that there is no proof, because it would take a guess.
	ErrUncertain = errors.New("minesweeper: not certain")
)

// CellError tells you which cell caused an error, so that you can mark it. That may be the cell of a refused move,
// or a number that no layout fits. Find it with [errors.As].
type CellError struct {
	Pos Pos
	Err error // wraps an error such as ErrFlagged
}

// Error returns the text of Err.
func (e *CellError) Error() string { return fmt.Sprint(e.Err) }

// Unwrap returns Err.
func (e *CellError) Unwrap() error { return e.Err }

func errorAt(cause error, row, col int) error {
	return &CellError{Pos: Pos{row, col}, Err: fmt.Errorf("%w: row %d, column %d", cause, row, col)}
}

func errorOffBoard(row, col, rows, cols int) error {
	return fmt.Errorf("%w on a %d×%d board", errorAt(ErrOutOfBounds, row, col), rows, cols)
}

func errorOver(s State) error { return fmt.Errorf("%w: it was %v", ErrGameOver, s) }

// because gives the error of an internal package, if there is one, its sentinel.
func because(sentinel, err error) error {
	if err == nil {
		return nil
	}
	// The text has the sentinel already if it comes from the UnmarshalText of a field.
	text := strings.Replace(err.Error(), sentinel.Error()+": ", "", 1)
	// Only the text is kept: what err wraps is not the caller's business.
	wrapped := fmt.Errorf("%w: %s", sentinel, text)
	if cell, ok := err.(*grid.CellError); ok { //nolint:errorlint // only a fault of the caller's own cell counts
		return &CellError{Pos: Pos{cell.Row, cell.Col}, Err: wrapped}
	}
	return wrapped
}
