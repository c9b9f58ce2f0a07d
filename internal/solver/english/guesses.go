package english

import (
	"fmt"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// clearing is what a win of perfect play means. With lives, or with luck, a game may be won more often.
const clearing = "to clear the board without hitting a mine"

// why words the reason for a guess.
func (a adviser) why() string {
	cell, rival := a.rated(a.reason.Cell), a.rated(a.reason.Rival)
	ownRisk := "The chance of a mine at " + a.cell + " is " + percent(a.Risk) + "."
	switch a.reason.Ground {
	case fact.Estimate:
		return a.estimate()
	case fact.Unrated:
		return ownRisk + " The position is too complex to compare the guesses in detail."
	case fact.Spared:
		return a.underRule() + ", this guess will not hit a mine."
	case fact.Punished:
		return a.underRule() + ", a guess that you can avoid always hits a mine."
	case fact.Unavoidable:
		return a.unavoidable(cell, rival)
	case fact.MostWins:
		return fmt.Sprintf("Its chance of a mine is %s. With the best play from there, the chance %s is %s. "+
			"No cell does better.", percent(cell.Risk), clearing, percent(cell.WinRate()))
	case fact.Safest, fact.NearlySafest:
		return a.safest(cell, rival)
	case fact.Outweighs:
		return a.outweighs(cell, rival)
	case fact.Tie:
		return a.tie(cell, rival)
	}
	return ownRisk
}

func (a adviser) estimate() string {
	if a.Luck == fact.Strict && a.Verdict == fact.NeedlessGuess { // where a small risk would tempt the player
		return "The position is too complex to count, so the game's rule of luck promises nothing. " +
			"But the Strict rule may still put a mine under a guess that you can avoid."
	}
	text := "The position is too complex to count, so the chance of a mine at " + a.cell +
		" is only an estimate: " + percent(a.Risk) + "."
	if a.Luck != fact.PlainLuck {
		text += " In such a position, the game's rule of luck promises nothing."
	}
	return text
}

func (a adviser) underRule() string {
	switch a.Luck {
	case fact.Strict:
		return "Under the Strict rule"
	case fact.Lucky:
		return "Under the Lucky rule"
	}
	return "Under the Merciful rule"
}

// unavoidable is for a cell whose whole risk comes from one 50/50.
func (a adviser) unavoidable(r, rival rated) string {
	text := "No number can ever tell whether " + r.name + " is a mine: it is a 50/50 that you cannot avoid."
	if r.IsSaferThan(fact.Rating{Risk: 0.5}) {
		text = fmt.Sprintf("The chance of a mine at %s is %s, and all of it comes from a possible 50/50 there. "+
			"No way to play avoids that risk.", r.name, percent(r.Risk))
	}
	if a.reason.Edge == fact.NoEdge {
		return text
	}
	return fmt.Sprintf("%s A guess at %s has a risk of %s, and would only put the 50/50 off.",
		text, rival.name, percent(rival.Risk))
}

func (a adviser) safest(r, rival rated) string {
	text := "Its chance of a mine is " + percent(r.Risk) + ", and no cell has a lower one."
	if a.reason.Ground == fact.NearlySafest {
		text = "Its chance of a mine is " + percent(r.Risk) + ", which is about the lowest on the board."
	}
	switch a.reason.Edge {
	case fact.NoEdge:
		return text
	case fact.LikelyZero:
		return text + " The chance that it opens a whole area is " + percent(r.Zero) + "."
	}
	return text + " Compared with " + rival.name + ", " + edge(a.reason.Edge, r, rival)
}

func (a adviser) outweighs(better, worse rated) string {
	text := bothRisks(better, worse)
	switch {
	case a.reason.Edge == fact.LessRisk:
	case a.reason.Edge == fact.NoEdge:
		text += " The solver chose by looking a few moves ahead."
	case fact.Points(better.Risk) < fact.Points(worse.Risk):
		text += " And " + edge(a.reason.Edge, better, worse)
	default:
		text += " But " + edge(a.reason.Edge, better, worse)
	}
	if a.reason.IsClose {
		text += " It is a close choice."
	}
	return text
}

// tie ends with what speaks for the cell in question.
func (a adviser) tie(r, rival rated) string {
	text := "This cell and " + rival.name + " are equally good. " + bothRisks(r, rival)
	switch {
	case r.Layouts > 0:
		return fmt.Sprintf("%s With the best play, the chance %s is %s from both.",
			text, clearing, percent(r.WinRate()))
	case a.reason.Edge == fact.NoEdge:
		return text
	}
	text += " On one hand, " + edge(a.reason.RivalEdge, rival, r)
	return text + " On the other, " + edge(a.reason.Edge, r, rival)
}

// edge returns a clause with the figure in which one guess leads another.
func edge(e fact.Edge, r, other rated) string {
	switch e {
	case fact.LessRisk:
		return r.name + " is safer."
	case fact.BarelySafer:
		return "before rounding, it is a little lower at " + r.name + "."
	case fact.MoreWins:
		return moreWins(r, other)
	case fact.MoreProgress:
		return r.name + " is more likely to give you a safe next move: " + against(r.Progress, other.Progress) + "."
	case fact.MoreSunk:
		return fmt.Sprintf("part of the risk at %s comes from 50/50s that you would face anyway. "+
			"If you leave those out, the risk is %s.", r.name, against(max(r.Risk-r.Sunk, 0), other.Risk-other.Sunk))
	case fact.MoreZeros:
		return r.name + " is more likely to open a whole area: " + against(r.Zero, other.Zero) + "."
	case fact.MoreFrees:
		return fmt.Sprintf("the number at %s proves more cells safe: %.1f on average, against %.1f.",
			r.name, r.Frees, other.Frees)
	}
	return "the solver expects safer moves after " + r.name + "."
}

// moreWins compares the wins, by their count if whole percents cannot show the difference.
func moreWins(better, worse rated) string {
	figures := against(better.WinRate(), worse.WinRate())
	if percent(better.WinRate()) == percent(worse.WinRate()) {
		figures = fmt.Sprintf("in %d of the %d possible layouts, against %d", better.Wins, better.Layouts, worse.Wins)
	}
	return fmt.Sprintf("with the best play, %s is more likely %s: %s.", better.name, clearing, figures)
}
