package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// failure is the answer to a request that was refused.
type failure struct {
	Message string            `json:"error"`
	Cell    *minesweeper.Pos  `json:"cell,omitempty"` // to blame
	View    *minesweeper.View `json:"view,omitempty"` // an impossible or solved position, to show it
}

// positionError is an error with the position that it is about.
type positionError struct {
	error
	view minesweeper.View
}

func (e positionError) Unwrap() error { return e.error }

// isRefusedMove reports whether an error is part of play, and no fault.
func isRefusedMove(err error) bool {
	return errors.Is(err, minesweeper.ErrRevealed) ||
		errors.Is(err, minesweeper.ErrFlagged) ||
		errors.Is(err, minesweeper.ErrCannotChord) ||
		errors.Is(err, minesweeper.ErrGameOver)
}

func writeFailure(w http.ResponseWriter, err error) {
	var f failure
	if cell := new(minesweeper.CellError); errors.As(err, &cell) {
		f.Cell = &cell.Pos
	}
	if position := (positionError{}); errors.As(err, &position) {
		f.View = &position.view
	}
	f.Message = f.words(err)
	writeJSON(w, statusOf(err), f)
}

func statusOf(err error) int {
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, context.DeadlineExceeded):
		return http.StatusServiceUnavailable
	case isRefusedMove(err):
		return http.StatusConflict
	}
	return http.StatusBadRequest
}

// words says an error as a player would.
func (f failure) words(err error) string {
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return fmt.Sprintf("a request may have at most %d KiB", maxBody>>10)
	case errors.Is(err, errSlowDeal):
		return errSlowDeal.Error()
	case errors.Is(err, context.DeadlineExceeded):
		return "that took too long, and was stopped"
	case errors.Is(err, minesweeper.ErrContradiction) && f.Cell != nil:
		return fmt.Sprintf("impossible position: the number at %s cannot be satisfied", f.Cell.Name())
	case errors.Is(err, minesweeper.ErrContradiction) && f.View != nil:
		return fmt.Sprintf("impossible position: the numbers do not fit a total of %d", f.View.Mines())
	case errors.Is(err, minesweeper.ErrNoLayout):
		return "no layout found that starts from that cell and needs no guess: try another, such as a corner"
	}
	return withoutSentinels.Replace(err.Error())
}

// withoutSentinels takes out the words that are there for programmers.
var withoutSentinels = strings.NewReplacer(
	minesweeper.ErrInvalidConfig.Error()+": ", "",
	minesweeper.ErrFormat.Error()+": ", "",
	"minesweeper: ", "",
)
