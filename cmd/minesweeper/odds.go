package main

import (
	"context"
	"fmt"
	"math"

	"github.com/minesweeper/minesweeper"
)

const oddsWidth = 3

// odds is the chance of a mine in each covered cell of a view.
type odds struct {
	view minesweeper.View
	risk func(row, col int) float64
}

func (s *session) odds() {
	v := s.game.View()
	a, err := s.solver.Analyze(context.Background(), v)
	if err != nil {
		s.say(explain(err))
		return
	}
	protected, knowsOpening := s.isProtected(), s.knowsOpening()
	o, note := odds{view: v, risk: func(row, col int) float64 {
		if protected || knowsOpening && *s.opening == (minesweeper.Pos{Row: row, Col: col}) {
			return 0
		}
		return a.Probability(row, col)
	}}, ""
	if protected {
		note = "\nThe first reveal is safe wherever it falls."
	}
	s.showAs(oddsWidth, o.glyph, s.legend(o)+note)
}

func (c console) legend(o odds) string {
	if !c.isNarrow(o.view.Rows(), o.view.Cols(), oddsWidth) {
		return "Each covered cell shows its chance of a mine: 0% is safe, 100 is a mine."
	}
	text, least, at := "Chances of a mine, in tenths: .2 is about 20%. + is safe, @ is a mine.", 1.0, minesweeper.Pos{}
	for p, cell := range o.view.All() {
		if cell.Covered() && o.risk(p.Row, p.Col) < least {
			least, at = o.risk(p.Row, p.Col), p
		}
	}
	if 0 < least && least < 1 {
		text += fmt.Sprintf("\nThe least is %s, at %s.", percent(least), name(at))
	}
	return text
}

// shades are backgrounds for risks from low to high.
var shades = [...]string{"30;48;5;157", "30;48;5;193", "30;48;5;229", "30;48;5;223", "30;48;5;216", "30;48;5;210"}

func (o odds) glyph(p minesweeper.Pos) glyph {
	switch cell, risk := o.view.At(p.Row, p.Col), o.risk(p.Row, p.Col); {
	case !cell.Covered():
		return glyphs[cell]
	case risk == 0:
		return glyph{text: "0%", color: safeColor, short: "+"}
	case risk == 1:
		return glyph{text: "100", color: mineColor, short: "@"}
	default:
		return glyph{text: percent(risk), color: shades[min(int(risk*10), len(shades)-1)], short: fmt.Sprintf(".%.0f", math.Min(10*risk, 9))}
	}
}

// percent rounds an uncertain risk, but never to a certainty.
func percent(risk float64) string {
	if risk < 0.005 {
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", math.Min(100*risk, 99))
}
