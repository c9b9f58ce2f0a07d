package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper"
)

const (
	oddsWidth  = 3
	oddsLegend = "Each covered cell shows its chance of a mine: 0% is safe, 100 is a mine."
)

func (s *session) hint() {
	if p := s.opening; p != nil && s.game.State() == minesweeper.Ready && !s.isProtected() {
		s.say(advice(safeHint(s.game.View(), *p)) + " The game began there.")
		return
	}
	h, proof, err := advise(&s.solver, s.game.View())
	if err != nil {
		s.say(explain(err))
	} else if s.isProtected() {
		h.Risk = 0 // which a view does not tell
		s.say(advice(h) + " The first reveal always is.")
	} else {
		s.sayWhy(advice(h), proof)
	}
}

// isProtected reports whether the next reveal is a first one that cannot lose.
func (s *session) isProtected() bool {
	return s.game.State() == minesweeper.Ready && (s.byLogic || s.game.Start() != minesweeper.UnprotectedStart)
}

// advise returns the move with the easiest proof or, if there is none, the solver's hint.
func advise(solver *minesweeper.Solver, v minesweeper.View) (minesweeper.Hint, minesweeper.Proof, error) {
	proof, err := solver.Deduce(context.Background(), v)
	if err != nil { // a fault that matters comes up again
		h, err := solver.Hint(context.Background(), v)
		return h, nil, err
	}
	safe := proof[len(proof)-1].Safe
	unflagged := slices.IndexFunc(safe, func(p minesweeper.Pos) bool { return v.At(p.Row, p.Col) != minesweeper.Flagged })
	return safeHint(v, safe[max(unflagged, 0)]), proof, nil
}

func safeHint(v minesweeper.View, p minesweeper.Pos) minesweeper.Hint {
	h := minesweeper.Hint{Move: minesweeper.Move{Action: minesweeper.ActionReveal, Row: p.Row, Col: p.Col}, Exact: true}
	if v.At(p.Row, p.Col) == minesweeper.Flagged {
		h.Move.Action = minesweeper.ActionUnmark
	}
	return h
}

// advice puts a hint into words, with the command that carries it out.
func advice(h minesweeper.Hint) string {
	p := minesweeper.Pos{Row: h.Move.Row, Col: h.Move.Col}
	what, command := "reveal "+place(p), ""
	why := "It is safe."
	if h.Risk > 0 {
		why = fmt.Sprintf("No cell is sure. It is the best guess; the chance of a mine is %.3g%%.", 100*h.Risk)
	}
	if !h.Exact {
		why = fmt.Sprintf("The position is too complex to count; the chance of a mine is about %s.", percent(h.Risk))
	}
	switch h.Move.Action {
	case minesweeper.ActionUnmark:
		what, command = "unflag "+place(p)+" to reveal it", "u "
	case minesweeper.ActionFlag:
		what, command, why = "flag "+place(p), "f ", "Only mines are left."
	}
	return fmt.Sprintf("Hint: %s (type %s%d %d). %s", what, command, p.Row+1, p.Col+1, why)
}

func (s *session) odds() {
	v := s.game.View()
	if a, err := s.solver.Analyze(context.Background(), v); err != nil {
		s.say(explain(err))
	} else {
		s.showAs(oddsWidth, oddsGlyphs(v, a), oddsLegend)
	}
}

// shades are backgrounds for risks from low to high.
var shades = [...]string{"30;48;5;157", "30;48;5;193", "30;48;5;229", "30;48;5;223", "30;48;5;216", "30;48;5;210"}

func oddsGlyphs(v minesweeper.View, a *minesweeper.Analysis) func(minesweeper.Pos) glyph {
	return func(p minesweeper.Pos) glyph {
		switch cell, risk := v.At(p.Row, p.Col), a.Probability(p.Row, p.Col); {
		case !cell.Covered():
			return glyphs[cell]
		case risk == 0:
			return glyph{"0%", safeColor}
		case risk == 1:
			return glyph{"100", mineColor}
		default:
			return glyph{percent(risk), shades[min(int(risk*10), len(shades)-1)]}
		}
	}
}

// percent rounds an uncertain risk, but never to a certainty.
func percent(risk float64) string {
	if risk < 0.005 {
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", math.Min(100*risk, 99))
}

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
		c.drawBoard(v.Rows(), v.Cols(), oddsWidth, oddsGlyphs(v, a))
		fmt.Fprintf(c.out, "\n%s\nSafe: %s\nMines: %s\n", oddsLegend, listCells(a.SafeCells()), listCells(a.MineCells()))
	} else if !errors.Is(err, minesweeper.ErrTooComplex) {
		return countFromOne(err)
	}
	h, proof, hintErr := advise(&solver, v)
	if hintErr != nil {
		return hintErr
	}
	fmt.Fprintln(c.out, advice(h))
	if len(proof) > 0 {
		fmt.Fprintln(c.out, reason(proof, lastSteps(proof, math.MaxInt)))
	}
	return err
}

// countFromOne rewrites the cell that an error of the library names, as the player counts.
func countFromOne(err error) error {
	var p minesweeper.Pos
	before, rest, _ := strings.Cut(err.Error(), "row ")
	if n, _ := fmt.Sscanf(rest, "%d, column %d", &p.Row, &p.Col); n < 2 {
		return err
	}
	return errors.New(before + place(p) + strings.TrimPrefix(rest, fmt.Sprintf("%d, column %d", p.Row, p.Col)))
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
