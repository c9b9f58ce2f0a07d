package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// analyze shows the odds of a position from a file or standard input.
func (c console) analyze(args []string) error {
	f := c.newFlags()
	if err := f.parse(args, 1); err != nil {
		return err
	}
	v, err := loadPosition(f.Arg(0), c.in)
	if err != nil {
		return err
	}
	var solver minesweeper.Solver
	a, err := solver.Analyze(context.Background(), v)
	if err == nil {
		o := odds{view: v, risk: a.Probability}
		c.drawBoard(v.Rows(), v.Cols(), oddsWidth, o.glyph)
		fmt.Fprintf(
			c.out,
			"\n%s\nSafe: %s\nMines: %s\n",
			c.legend(o),
			listCells(a.SafeCells()),
			listCells(a.MineCells()),
		)
	} else if !errors.Is(err, minesweeper.ErrTooComplex) {
		return err
	}
	h, proof, hintErr := advise(&solver, v)
	if hintErr != nil {
		return hintErr
	}
	c.print(withReason(advice(h)+whyGuess(&solver, v, h), proof, min(len(proof), mostSteps)))
	return err
}

func listCells(cells []minesweeper.Pos) string {
	if len(cells) == 0 {
		return "none is certain"
	}
	names := make([]string, len(cells))
	for i, p := range cells {
		names[i] = fmt.Sprintf("%d,%d", p.Row+1, p.Col+1)
	}
	return strings.Join(names, " ")
}
