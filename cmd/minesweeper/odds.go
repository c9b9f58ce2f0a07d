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
	view      minesweeper.View
	risk      func(row, col int) float64
	mustGuess func(row, col int) bool
}

// outcome is what the game's rule of luck does to a cell, whatever its chance of a mine.
type outcome uint8

const (
	byChance outcome = iota
	survives
	hits
)

func (o odds) outcomeAt(p minesweeper.Pos) outcome {
	luck, risk := o.view.Luck(), o.risk(p.Row, p.Col)
	isGuess := 0 < risk && risk < 1 && o.view.State() != minesweeper.Ready
	switch {
	case !isGuess || luck == minesweeper.PlainLuck:
		return byChance
	case luck == minesweeper.Lucky || o.mustGuess(p.Row, p.Col):
		return survives
	case luck == minesweeper.Strict:
		return hits
	}
	return byChance
}

func (s *session) odds() {
	v := s.game.View()
	a, err := s.solver.Analyze(context.Background(), v)
	if err != nil {
		s.say(explain(err))
		return
	}
	o := odds{view: v, risk: a.Probability, mustGuess: a.MustGuess}
	note := ""
	switch {
	case s.isProtected():
		o.risk = func(int, int) float64 { return 0 }
		note = "\nThe first reveal is safe wherever it falls."
	case s.knowsOpening():
		o.risk = func(row, col int) float64 {
			if row == s.opening.Row && col == s.opening.Col {
				return 0
			}
			return a.Probability(row, col)
		}
	}
	s.showAs(oddsWidth, o.glyph, s.legend(o)+o.aboutLuck()+note)
}

func (c console) legend(o odds) string {
	if !c.isNarrow(o.view.Rows(), o.view.Cols(), oddsWidth) {
		return "A percentage is the cell's chance of a mine: 0% is safe, 100 is a mine."
	}
	text := "Chances of a mine, in tenths: .2 is about 20%. + is safe, & is a mine."
	if at, least := o.safest(); 0 < least && least < 1 && o.outcomeAt(at) == byChance {
		text += fmt.Sprintf("\nThe least is %s, at %s.", percent(least), name(at))
	}
	return text
}

// aboutLuck has a line for each thing that luck does on the board.
func (o odds) aboutLuck() (text string) {
	found := map[outcome]bool{}
	for p := range o.view.All() {
		found[o.outcomeAt(p)] = true
	}
	if found[survives] {
		text += fmt.Sprintf("\no is a guess that %v luck makes safe.", o.view.Luck())
	}
	if found[hits] {
		text += "\nx is a guess that you can avoid, so strict luck makes it hit a mine."
	}
	return text
}

func (o odds) safest() (at minesweeper.Pos, risk float64) {
	risk = 1
	for p, cell := range o.view.All() {
		if cell.Covered() && o.risk(p.Row, p.Col) < risk {
			at, risk = p, o.risk(p.Row, p.Col)
		}
	}
	return at, risk
}

// shades are backgrounds for risks from low to high.
var shades = [...]string{"30;48;5;157", "30;48;5;193", "30;48;5;229", "30;48;5;223", "30;48;5;216", "30;48;5;210"}

func (o odds) glyph(p minesweeper.Pos) glyph {
	cell, risk := o.view.At(p.Row, p.Col), o.risk(p.Row, p.Col)
	switch {
	case !cell.Covered():
		return glyphs[cell]
	case risk == 0:
		return glyph{text: "0%", color: safeColor, short: "+"}
	case risk == 1:
		return glyph{text: "100", color: mineColor, short: "&"}
	case o.outcomeAt(p) == survives:
		return glyph{text: "o", color: shades[0]}
	case o.outcomeAt(p) == hits:
		return glyph{text: "x", color: shades[len(shades)-1]}
	}
	tenths := 10 * risk
	return glyph{
		text:  percent(risk),
		color: shades[min(int(tenths), len(shades)-1)],
		short: fmt.Sprintf(".%.0f", min(tenths, 9)),
	}
}

// percent rounds an uncertain risk, but never to a certainty. A half goes up however it was computed, as it does in
// the library's texts.
func percent(risk float64) string {
	rounded := math.Round(100*risk + 1e-9)
	if rounded == 0 {
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", min(rounded, 99))
}
