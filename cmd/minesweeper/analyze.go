package main

import (
	"context"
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
	advice, err := solver.Advise(context.Background(), v)
	if err != nil {
		return err
	}
	a, err := solver.Analyze(context.Background(), v)
	if err == nil { // a position that is too complex still gets its advice
		o := odds{view: v, risk: a.Probability, mustGuess: a.MustGuess}
		c.drawBoard(v.Rows(), v.Cols(), oddsWidth, o.glyph)
		fmt.Fprintf(c.out, "\n%s\n", c.legend(o))
		c.explainMarks(o)
		fmt.Fprintf(c.out, "Safe: %s\nMines: %s\n", listCells(a.SafeCells()), listCells(a.MineCells()))
	}
	c.print(advice.Text(name) + "\n" + howTo(advice.Move))
	return err
}

// explainMarks says what the odds have made of the position's known mines and flags.
func (c console) explainMarks(o odds) {
	var unproven []minesweeper.Pos
	hasKnownMine := false
	for p, cell := range o.view.All() {
		hasKnownMine = hasKnownMine || cell == minesweeper.KnownMine
		if cell == minesweeper.Flagged && o.risk(p.Row, p.Col) < 1 {
			unproven = append(unproven, p)
		}
	}
	if hasKnownMine {
		c.print("@ is a mine that is known.")
	}
	if len(unproven) > 0 {
		c.print("Flags that nothing proves, and that the odds ignore: " + listCells(unproven))
	}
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
