package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// failure is the answer to a request that was refused.
type failure struct {
	Message string            `json:"error"`
	Cell    *minesweeper.Pos  `json:"cell,omitempty"` // to blame
	View    *minesweeper.View `json:"view,omitempty"` // an impossible position, to show it in
}

// positionError is an error with the position that it is about.
type positionError struct {
	error
	view minesweeper.View
}

func (e positionError) Unwrap() error { return e.error }

// isRefusedMove reports whether an error is part of play, and no fault.
func isRefusedMove(err error) bool {
	refusals := []error{minesweeper.ErrRevealed, minesweeper.ErrFlagged, minesweeper.ErrCannotChord, minesweeper.ErrGameOver}
	return slices.ContainsFunc(refusals, func(refusal error) bool { return errors.Is(err, refusal) })
}

func writeFailure(w http.ResponseWriter, err error) {
	status, f := http.StatusBadRequest, failure{Message: strings.ReplaceAll(err.Error(), "minesweeper: ", "")}
	if cell := new(minesweeper.CellError); errors.As(err, &cell) {
		f.Cell = &cell.Pos
	}
	if position := (positionError{}); errors.As(err, &position) {
		f.View = &position.view
	}
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		status, f.Message = http.StatusRequestEntityTooLarge, fmt.Sprintf("a request may have at most %d KiB", maxBody>>10)
	case errors.Is(err, errSlowDeal):
		status, f.Message = http.StatusServiceUnavailable, errSlowDeal.Error()
	case errors.Is(err, context.DeadlineExceeded):
		status, f.Message = http.StatusServiceUnavailable, "that took too long, and was stopped"
	case errors.Is(err, minesweeper.ErrContradiction) && f.Cell != nil:
		f.Message = fmt.Sprintf("impossible position: the number at %s cannot be satisfied", cellName(*f.Cell))
	case errors.Is(err, minesweeper.ErrContradiction) && f.View != nil:
		f.Message = fmt.Sprintf("impossible position: the numbers do not fit a total of %d", f.View.Mines())
	case errors.Is(err, minesweeper.ErrNoLayout):
		f.Message = "no layout found that starts from that cell and needs no guess: try another, such as a corner"
	case isRefusedMove(err):
		status = http.StatusConflict
	}
	writeJSON(w, status, f)
}
