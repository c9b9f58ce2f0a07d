package english

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

func (a adviser) bestGuess() string {
	verdict := "Guess " + a.cell + ", because no cell is certainly safe."
	if !a.Exact {
		verdict = "Guess " + a.cell + ": no cell looks safer."
	}
	if a.Unflags {
		verdict += " Take your flag off first: nothing proves it."
	}
	switch {
	case !a.Exact:
		return sentences(verdict, a.ownRisk())
	case len(a.ratings) == 0:
		return sentences(verdict, a.ownRisk(), tooComplexToCompare)
	}
	return sentences(verdict, whyBest(a.ratings))
}

const tooComplexToCompare = "The position is too complex to compare the guesses in detail."

func (a adviser) worseGuess() string {
	verdict := "Do not guess " + a.cell + ": " + a.play + " is a better guess."
	switch {
	case !a.Exact:
		return sentences(verdict, a.ownRisk())
	case len(a.ratings) < 2:
		return sentences(verdict, a.ownRisk(), tooComplexToCompare)
	}
	return sentences(verdict, whyBetter(a.ratings[1], a.ratings[0]))
}

// whyBest gives what decided for the first of some cells. One of them all is a safest cell.
func whyBest(all []rated) string {
	best := all[0]
	var worse, equal []rated
	for _, r := range all[1:] {
		if r.IsAsGoodAs(best.Rating) {
			equal = append(equal, r)
		} else {
			worse = append(worse, r)
		}
	}
	if rival, ok := temptingRival(best, worse); ok {
		return whyBetter(best, rival)
	}
	var reason string
	switch {
	case best.FiftyFifty:
		reason = unavoidable(best)
	case best.Layouts > 0:
		reason = fmt.Sprintf("Its chance of a mine is %s. With the best play from there you win %s of the time, "+
			"and no cell does better.", percent(best.Risk), percent(best.winRate()))
	default:
		reason = whySafest(best, safestOf(all), worse)
	}
	if len(equal) == 0 {
		return reason
	}
	return reason + " This cell and " + equal[0].name + " are equally good."
}

// temptingRival returns the cell that a player would most likely prefer to the best: one that is safer and also
// likelier to help, or else the safest. It returns false if none has a lower risk to show.
func temptingRival(best rated, worse []rated) (rival rated, ok bool) {
	safer := slices.DeleteFunc(slices.Clone(worse), func(r rated) bool { return points(r.Risk) >= points(best.Risk) })
	if len(safer) == 0 {
		return rival, false
	}
	if i := slices.IndexFunc(safer, func(r rated) bool { return r.Progress > best.Progress }); i >= 0 {
		return safer[i], true
	}
	return safestOf(safer), true
}

// whySafest is for a best guess that no worse one beats in risk. It adds what breaks a tie with one of those.
func whySafest(best, safest rated, worse []rated) string {
	text := "Its chance of a mine is " + percent(best.Risk)
	switch {
	case !safest.IsSaferThan(best.Rating):
		text += ", and no cell has a lower one."
	case points(safest.Risk) == points(best.Risk):
		text += ", which is about the lowest on the board."
	default: // the safest is as good
		worse = []rated{safest}
		text += "."
	}
	for _, r := range worse {
		if points(r.Risk) <= points(best.Risk) {
			if better := figureFor(best, r); better != "" {
				return text + " Compared with " + r.name + ", " + better
			}
		}
	}
	if best.Zero >= 0.25 { // which tells why a corner is better than the cells around it
		text += " The chance that it opens a whole area is " + percent(best.Zero) + "."
	}
	return text
}

// unavoidable is for a cell whose whole risk comes from one 50/50.
func unavoidable(r rated) string {
	if !r.IsSaferThan(fact.Rating{Risk: 0.5}) {
		return "No number can ever tell whether " + r.name + " is a mine: it is a 50/50 that you cannot avoid."
	}
	return fmt.Sprintf("The chance of a mine at %s is %s, and all of it comes from a possible 50/50 there. "+
		"No way to play avoids that risk.", r.name, percent(r.Risk))
}

// whyBetter gives what decided for one guess against another.
func whyBetter(better, worse rated) string {
	risks := bothRisks(better, worse)
	isSafer := points(better.Risk) < points(worse.Risk)
	switch {
	case better.Layouts > 0 && isSafer:
		return sentences(risks, "And "+moreWins(better, worse))
	case better.Layouts > 0:
		return sentences(risks, "But "+moreWins(better, worse))
	case isSafer:
		return sentences(risks, closeness(better, worse))
	case better.FiftyFifty:
		return sentences(unavoidable(better), "A guess at "+worse.name+" would only put that risk off.")
	}
	figure := cmp.Or(figureFor(better, worse), saferAfterwards(better, worse))
	return sentences(risks, "But "+figure, closeness(better, worse))
}

// moreWins compares the wins, by their count if whole percents cannot show the difference.
func moreWins(better, worse rated) string {
	if points(better.winRate()) == points(worse.winRate()) {
		return fmt.Sprintf("with the best play, %s wins in %d of the %d possible layouts, and %s in %d. %s",
			better.name, better.Wins, better.Layouts, worse.name, worse.Wins, closeChoice)
	}
	return fmt.Sprintf("with the best play, %s wins the game more often: %s.",
		better.name, against(better.winRate(), worse.winRate()))
}

// figureFor returns a clause with the plainest figure in which one guess clearly leads another, or "".
func figureFor(better, worse rated) string {
	const (
		clearChance = 2    // points
		clearCells  = 0.15 // so that one decimal shows it
	)
	adds := func(r rated) float64 { return r.Risk - r.Sunk }
	switch {
	case points(better.Progress) >= points(worse.Progress)+clearChance:
		return fmt.Sprintf("%s is more likely to give you a safe next move: %s.",
			better.name, against(better.Progress, worse.Progress))
	case points(better.Sunk) > points(worse.Sunk) && points(adds(better)) < points(adds(worse)):
		return fmt.Sprintf("part of the risk at %s comes from 50/50s that you would face anyway. "+
			"If you leave those out, the risk is %s.", better.name, against(max(adds(better), 0), adds(worse)))
	case points(better.Zero) >= points(worse.Zero)+clearChance:
		return fmt.Sprintf("%s is more likely to open a whole area: %s.",
			better.name, against(better.Zero, worse.Zero))
	case better.Frees >= worse.Frees+clearCells:
		return fmt.Sprintf("the number at %s proves more cells safe: %.1f on average, against %.1f.",
			better.name, better.Frees, worse.Frees)
	}
	return ""
}

// saferAfterwards is the reason where no plain figure shows what the lookahead has seen.
func saferAfterwards(better, worse rated) string {
	text := "the solver expects safer moves after " + better.name
	if better.Score == 0 {
		return text + "."
	}
	return fmt.Sprintf("%s: it scores your chance to survive the next few at %.1f against %.1f.",
		text, 100*better.Score, 100*worse.Score)
}

const closeChoice = "It is a close choice."

func closeness(better, worse rated) string {
	const near = 0.995 // of the better score
	if worse.Score > 0 && worse.Score > near*better.Score {
		return closeChoice
	}
	return ""
}
