package english

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// Chances that differ by less than these are told as about the same.
const (
	rounding       = 1e-9
	slightRisk     = 0.001
	slightProgress = 0.01
	notableRelief  = 0.02 // less is told only where nothing else speaks for a cell
)

// guess is a rating with its cell's name.
type guess struct {
	fact.Rating
	name string
}

// Ratings says what speaks for the first cell and against it. It sets that beside one
// other: a cell that the figures favour, or else the safest, or else the next.
func Ratings(ratings []fact.Rating, name func(fact.Cell) string) string {
	if len(ratings) == 0 {
		return "There is no cell to rate."
	}
	a := guess{Rating: ratings[0], name: name(ratings[0].At)}
	rivals := slices.DeleteFunc(slices.Clone(ratings), func(r fact.Rating) bool { return r.At == a.At })
	if len(rivals) == 0 || a.Risk == 0 {
		return alone(a)
	}
	safest := slices.MinFunc(rivals, func(p, q fact.Rating) int { return cmp.Compare(p.Risk, q.Risk) })
	hasSafer, other := edge(safest.Risk, a.Risk, rounding) < 0, rivals[0]
	if hasSafer {
		other = safest
	}
	for _, r := range rivals {
		if isBetter(r, a.Rating) && (!isBetter(other, a.Rating) || isBetter(r, other)) {
			other = r
		}
	}
	p := pair{a: a, b: guess{Rating: other, name: name(other.At)}}
	if hasSafer && other.At != safest.At {
		p.aside = fmt.Sprintf("; %s is the safest of these, at %s", name(safest.At), percent(safest.Risk, 0))
	}
	return p.text()
}

// edge compares two chances, and returns 0 if they differ by less than slight.
func edge(p, q, slight float64) int {
	if math.Abs(p-q) < slight && (p == 0) == (q == 0) {
		return 0
	}
	return cmp.Compare(p, q)
}

func haveWins(p, q fact.Rating) bool { return p.Layouts > 0 && p.Layouts == q.Layouts }

// isFiftyFifty reports whether all of a cell's risk is sunk.
func isFiftyFifty(r fact.Rating) bool { return r.Sunk > 0 && r.Sunk > r.Risk-rounding }

// isRelieved reports whether p has more sunk than q, by enough to make up for much of any greater risk.
func isRelieved(p, q fact.Rating) bool {
	return p.Sunk-q.Sunk > max((p.Risk-q.Risk)/2, 2*slightRisk) && p.Risk > q.Risk-slightRisk
}

// hasMerit reports whether any chance speaks for p against q.
func hasMerit(p, q fact.Rating) bool {
	return edge(p.Risk, q.Risk, slightRisk) < 0 || edge(p.Progress, q.Progress, slightProgress) > 0 || isRelieved(p, q)
}

// isBetter reports whether the figures favour p over q.
func isBetter(p, q fact.Rating) bool {
	switch {
	case haveWins(p, q):
		return p.Wins > q.Wins
	case isFiftyFifty(q) || q.Risk == 0:
		return false
	}
	return p.Risk == 0 || isFiftyFifty(p) || hasMerit(p, q) && !hasMerit(q, p)
}

// percent rounds a chance, but never to a certainty.
func percent(chance float64, decimals int) string {
	step := math.Pow10(-decimals)
	switch shown := 100 * chance; {
	case 0 < shown && shown < step/2:
		return fmt.Sprintf("under %.*f%%", decimals, step)
	case 100-step/2 <= shown && shown < 100:
		return fmt.Sprintf("over %.*f%%", decimals, 100-step)
	default:
		return fmt.Sprintf(
			"%.*f%%",
			decimals,
			math.Round(shown/step+rounding)*step,
		) // a half goes up, however it was computed
	}
}

// apart writes two chances that differ, with a decimal if it takes that to show it.
func apart(p, q float64) (string, string) {
	decimals := 0
	if percent(p, 0) == percent(q, 0) {
		decimals = 1
	}
	return percent(p, decimals), percent(q, decimals)
}

func against(p, q float64) string {
	first, second := apart(p, q)
	return first + " against " + second
}

func leads(chance float64, about string) string {
	if chance == 0 {
		return "never leads straight to a safe cell"
	}
	return "leads to a safe cell " + about + percent(chance, 0) + " of the time"
}

func layoutsWon(r fact.Rating) string {
	return fmt.Sprintf("wins %s of the %d possible layouts", noneIfZero(r.Wins), r.Layouts)
}

func noneIfZero(n int) string {
	if n == 0 {
		return "none"
	}
	return fmt.Sprint(n)
}

func fiftyFifty(g guess) string {
	use := "and now its number can still help"
	if g.Progress == 0 {
		use = "so waiting gains nothing"
	}
	return fmt.Sprintf(
		"All the risk at %s comes from a 50/50 that no number can ever decide. That has to be taken some time, %s.",
		g.name,
		use,
	)
}

func relief(g guess) string {
	all, rest := apart(g.Risk, g.Risk-g.Sunk)
	return fmt.Sprintf(
		"part of the %s at %s comes from 50/50s that would have to be guessed anyway, so it adds only %s",
		all,
		g.name,
		rest,
	)
}

func alone(g guess) string {
	switch risk := fmt.Sprintf("%s has a risk of %s", g.name, percent(g.Risk, 0)); {
	case g.Risk == 0:
		return g.name + " is certainly safe. Opening it costs nothing, so there is no need to guess yet."
	case g.Risk == 1:
		return g.name + " is certainly a mine. Nothing speaks for opening it."
	case isFiftyFifty(g.Rating):
		return risk + ". " + fiftyFifty(g)
	case g.Layouts > 0:
		return fmt.Sprintf("%s. With the best play afterwards, it %s.", risk, layoutsWon(g.Rating))
	default:
		return fmt.Sprintf("%s. It %s.", risk, leads(g.Progress, ""))
	}
}

// pair is the first cell, which is not certainly safe, and the one that it is set beside.
type pair struct {
	a, b  guess
	aside string // ends the sentence about the risks
}

func (p pair) text() string {
	a, b := p.a, p.b
	switch {
	case a.Risk == 1 && b.Risk == 1:
		return alone(a)
	case a.Risk == 1:
		return fmt.Sprintf(
			"%s is certainly a mine. So %s is better, with a risk of %s%s.",
			a.name,
			b.name,
			percent(b.Risk, 0),
			p.aside,
		)
	case haveWins(a.Rating, b.Rating):
		return p.byWins()
	case isFiftyFifty(a.Rating) && b.Risk < a.Risk-slightRisk:
		return fmt.Sprintf(
			"%s %s is safer for now, %s, but does not avoid it.",
			fiftyFifty(a),
			b.name,
			against(b.Risk, a.Risk),
		)
	case isFiftyFifty(a.Rating):
		return fiftyFifty(a) + " " + p.risks()
	case b.Risk == 0:
		return fmt.Sprintf(
			"%s is certainly safe, and so the better cell to open first. %s has a risk of %s.",
			b.name,
			a.name,
			percent(a.Risk, 0),
		)
	case isFiftyFifty(b.Rating):
		return fmt.Sprintf(
			"%s But the figures favour %s: all its risk comes from a 50/50, which has to be taken some time.",
			p.risks(),
			b.name,
		)
	}
	return p.byChances()
}

func (p pair) risks() string {
	a, b := p.a, p.b
	switch edge(a.Risk, b.Risk, slightRisk) {
	case 1:
		return fmt.Sprintf("%s is riskier than %s, %s%s.", a.name, b.name, against(a.Risk, b.Risk), p.aside)
	case -1:
		return fmt.Sprintf("%s is safer than %s, %s%s.", a.name, b.name, against(a.Risk, b.Risk), p.aside)
	}
	return fmt.Sprintf(
		"%s and %s both have a risk of %s%s%s.",
		a.name,
		b.name,
		aboutIf(a.Risk, b.Risk),
		percent(a.Risk, 0),
		p.aside,
	)
}

func aboutIf(p, q float64) string {
	if percent(p, 0) != percent(q, 0) {
		return "about "
	}
	return ""
}

// byWins needs no other figure: the wins take them all in.
func (p pair) byWins() string {
	a, b, risks := p.a, p.b, edge(p.a.Risk, p.b.Risk, slightRisk)
	switch {
	case a.Wins < b.Wins:
		return fmt.Sprintf(
			"%s is better: with the best play afterwards it %s, and %s only %d. %s",
			b.name,
			layoutsWon(b.Rating),
			a.name,
			a.Wins,
			p.risks(),
		)
	case a.Wins > b.Wins:
		lead := fmt.Sprintf(
			"With the best play afterwards, %s %s, and %s %s%s. ",
			a.name,
			layoutsWon(a.Rating),
			b.name,
			unlessNone(b.Wins, "only "),
			noneIfZero(b.Wins),
		)
		if risks > 0 {
			return fmt.Sprintf("%sThat outweighs the greater risk at %s, %s.", lead, a.name, against(a.Risk, b.Risk))
		}
		return lead + p.risks()
	}
	lead := fmt.Sprintf(
		"%s and %s are equally good: with the best play afterwards, each %s. ",
		a.name,
		b.name,
		layoutsWon(a.Rating),
	)
	if risks == 0 {
		return fmt.Sprintf("%sBoth have a risk of %s%s.", lead, aboutIf(a.Risk, b.Risk), percent(a.Risk, 0))
	} else if risks < 0 {
		a, b = b, a
	}
	return fmt.Sprintf("%s%s is safer for now, %s, but only puts the risk off.", lead, b.name, against(b.Risk, a.Risk))
}

// byChances weighs nothing against anything: where each cell has something for it, the reader gets both.
func (p pair) byChances() string {
	a, b := p.a, p.b
	risks, progress := edge(
		b.Risk,
		a.Risk,
		slightRisk,
	), edge(
		a.Progress,
		b.Progress,
		slightProgress,
	) // above 0 speaks for a
	forA, forB := hasMerit(a.Rating, b.Rating), hasMerit(b.Rating, a.Rating)
	text := p.risks() + " "
	switch adds := edge(a.Risk-a.Sunk, b.Risk-b.Sunk, slightRisk); {
	case isRelieved(a.Rating, b.Rating) && progress <= 0 && adds > 0:
		return fmt.Sprintf(
			"%sBut %s. That is still more than at %s, so a choice of %s also rests on looking further ahead.",
			text,
			relief(a),
			b.name,
			a.name,
		)
	case isRelieved(a.Rating, b.Rating) && progress <= 0:
		return fmt.Sprintf("%sBut %s. %s", text, relief(a), p.progress(progress, 0))
	case isRelieved(a.Rating, b.Rating) && a.Sunk-b.Sunk > notableRelief:
		return fmt.Sprintf("%s%s And %s.", text, p.progress(progress, risks), relief(a))
	case isRelieved(b.Rating, a.Rating) && !forA:
		return fmt.Sprintf("%s%s The figures favour %s: %s.", text, p.progress(progress, risks), b.name, relief(b))
	case isRelieved(b.Rating, a.Rating) && adds > 0:
		return fmt.Sprintf("%s%s In favour of %s, %s.", text, p.progress(progress, risks), b.name, relief(b))
	}
	text += p.progress(progress, risks)
	switch {
	case forB && !forA:
		return fmt.Sprintf(
			"%s So the figures favour %s, and any case for %s rests on looking further ahead.",
			text,
			b.name,
			a.name,
		)
	case !forB && !forA:
		return text + " So the figures favour neither, and any choice between them rests on looking further ahead."
	}
	return text
}

// progress tells which cell leads on more often, after a sentence that spoke for a if risks is above 0, and for b
// if it is below.
func (p pair) progress(progress, risks int) string {
	more, less := p.a, p.b
	if progress == 0 {
		return fmt.Sprintf("Each %s.", leads(max(more.Progress, less.Progress), aboutIf(more.Progress, less.Progress)))
	} else if progress < 0 {
		more, less = less, more
	}
	subject := more.name
	switch {
	case progress > 0 && risks > 0:
		subject = "It also"
	case progress > 0 && risks < 0:
		subject = "But it"
	case risks > 0:
		subject = "But " + more.name
	case risks < 0:
		subject += " also"
	}
	often, seldom := apart(more.Progress, less.Progress)
	if seldom = "only " + seldom; less.Progress == 0 {
		seldom = "never"
	}
	return fmt.Sprintf("%s leads to a safe cell %s of the time, and %s %s.", subject, often, less.name, seldom)
}
