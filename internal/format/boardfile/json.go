package boardfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/minesweeper/minesweeper/internal/format/gridtext"
	"github.com/minesweeper/minesweeper/internal/grid"
)

// ReadRows reads a position whose cells are a JSON list with a string for each row.
// It takes a row at a time, so that the first bad one ends it.
func ReadRows[C ~uint8](rows, cols, mines int, list []byte) (Position[C], error) {
	p := Position[C]{Rows: rows, Cols: cols, Mines: mines}
	if err := grid.CheckSize(rows, cols, mines); err != nil {
		return p, err
	}
	in := json.NewDecoder(bytes.NewReader(list))
	if start, _ := in.Token(); start != json.Delim('[') {
		return p, errors.New(`"cells" must be a list of rows`)
	}
	p.Cells = make([]C, 0, min(rows*cols, len(list)))
	var text string
	for row := range rows {
		if !in.More() {
			return p, fmt.Errorf(`"rows" is %d, but "cells" has %d`, rows, row)
		}
		text = "" // which a null would leave as it was
		if err := in.Decode(&text); err != nil {
			return p, fmt.Errorf(`row %d of "cells": %.120w`, row, err)
		}
		for col, symbol := range text {
			cell := strings.IndexRune(Symbols, symbol)
			if cell < 0 {
				return p, grid.Blame(row, col, ": "+gridtext.Describe(symbol)+" is not a cell")
			}
			p.Cells = append(p.Cells, C(cell))
		}
		if len(text) != cols {
			fault := fmt.Sprintf(`: "cols" is %d, but this row has %d`, cols, len(text))
			return p, grid.Blame(row, min(len(text), cols), fault)
		}
	}
	if in.More() {
		return p, fmt.Errorf(`"rows" is %d, but "cells" has more`, rows)
	}
	return p, p.Check()
}

// ReadStrictly reads one JSON value, and refuses a field that it has no place for.
func ReadStrictly[T any](data []byte, into *T) error {
	in := json.NewDecoder(bytes.NewReader(data))
	in.DisallowUnknownFields()
	if err := in.Decode(into); err != nil {
		return fmt.Errorf("%.150w", err) // which may quote a number of any length
	}
	if _, err := in.Token(); !errors.Is(err, io.EOF) {
		return errors.New("text follows the JSON")
	}
	return nil
}
