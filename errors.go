package minesweeper

import (
	"errors"
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// Every error, but those passed on from a context, reader or writer, wraps one of
// these and adds the values at fault. Test for them with [errors.Is].
var (
	// ErrInvalidConfig means a size, mine count or option that no game can have.
	ErrInvalidConfig = errors.New("minesweeper: invalid configuration")
	// ErrGameOver means that the game is already won or lost.
	ErrGameOver = errors.New("minesweeper: game is over")
	// ErrOutOfBounds means a move outside the board.
	ErrOutOfBounds = errors.New("minesweeper: cell is off the board")
	// ErrInvalidMove means an unknown [Mark] or [Action], or a deal for a game in play.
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
	// ErrContradiction means a view that no layout of mines fits, or not the one given.
	ErrContradiction = errors.New("minesweeper: impossible position")
	// ErrTooComplex means a position whose exact odds or proof would take more
	// work or memory than the [Solver] allows itself.
	ErrTooComplex = errors.New("minesweeper: position too complex")
	// ErrNoLayout means that [Solver.Deal], [NoGuessLayout] or the first reveal of a game [WithNoGuess]
	// found no board within its budget.
	ErrNoLayout = errors.New("minesweeper: no layout found")
	// ErrUncertain means that there is no proof, because it would take a guess.
	ErrUncertain = errors.New("minesweeper: not certain")
)

// CellError is an error that one cell is to blame for, such as a refused move or a number
// that cannot be satisfied. Find it with [errors.As].
type CellError struct {
	Pos Pos
	Err error // wraps the sentinel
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
