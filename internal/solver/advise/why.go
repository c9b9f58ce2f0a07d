package advise

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// Why returns the reason for the verdict on a cell in doubt. It needs only the advice, which may come from JSON.
func Why(a fact.Advice) fact.Reason {
	switch {
	case a.ByLuck && a.Verdict == fact.NeedlessGuess && a.Luck == fact.Strict:
		return fact.Reason{Ground: fact.Punished}
	case a.ByLuck:
		return fact.Reason{Ground: fact.Spared}
	case !a.Exact:
		return fact.Reason{Ground: fact.Estimate}
	case a.Verdict != fact.BestGuess && a.Verdict != fact.WorseGuess:
		return fact.Reason{Ground: fact.OwnRisk}
	case len(a.Ratings) > 0 && a.Verdict == fact.BestGuess && !a.Alternative:
		return whyChosen(a.Ratings[0], a.Ratings[1:])
	case len(a.Ratings) < 2:
		return fact.Reason{Ground: fact.Unrated}
	case a.Verdict == fact.WorseGuess:
		return whyBetter(a.Ratings[1], a.Ratings[0])
	}
	return whyAsGood(a.Ratings[0], a.Ratings[1])
}

// looksSafer reports whether a player is told a lower risk for r than for another.
func looksSafer(r, other fact.Rating) bool { return fact.Points(r.Risk) < fact.Points(other.Risk) }

func byRisk(r, other fact.Rating) int { return cmp.Compare(r.Risk, other.Risk) }

// whyChosen gives what decided for the solver's choice. One of its rivals is a safest cell, unless it is one itself.
func whyChosen(best fact.Rating, rivals []fact.Rating) fact.Reason {
	worse := slices.DeleteFunc(slices.Clone(rivals), func(r fact.Rating) bool { return isAsGoodAs(r, best) })
	if rival, ok := temptingRival(best, worse); ok {
		return whyBetter(best, rival)
	}
	reason := fact.Reason{Cell: best}
	switch safest := slices.MinFunc(append([]fact.Rating{best}, rivals...), byRisk); {
	case best.FiftyFifty:
		return fact.Reason{Ground: fact.Unavoidable, Cell: best}
	case best.Layouts > 0:
		return fact.Reason{Ground: fact.MostWins, Cell: best}
	case looksSafer(safest, best): // and it is as good
		return whyAsGood(best, safest)
	case safest.IsSaferThan(best):
		reason.Ground = fact.NearlySafest
	default:
		reason.Ground = fact.Safest
	}
	reason.Edge, reason.Rival = tieBreak(best, worse)
	return reason
}

// temptingRival returns the cell that a player would most likely prefer to the best: one that is safer and also
// likelier to help, or else the safest. It returns false if none has a lower risk to show.
func temptingRival(best fact.Rating, worse []fact.Rating) (rival fact.Rating, ok bool) {
	safer := slices.DeleteFunc(slices.Clone(worse), func(r fact.Rating) bool { return !looksSafer(r, best) })
	if len(safer) == 0 {
		return rival, false
	}
	if i := slices.IndexFunc(safer, func(r fact.Rating) bool { return r.Progress > best.Progress }); i >= 0 {
		return safer[i], true
	}
	return slices.MinFunc(safer, byRisk), true
}

// tieBreak returns what sets a safest cell above the worse ones that look as safe.
func tieBreak(best fact.Rating, worse []fact.Rating) (_ fact.Edge, rival fact.Rating) {
	for _, r := range worse {
		if edge := plainEdge(best, r); edge != fact.NoEdge && !looksSafer(best, r) {
			return edge, r
		}
	}
	const often = 0.25
	if best.Zero >= often { // which tells why a corner is better than the cells around it
		return fact.LikelyZero, rival
	}
	return fact.NoEdge, rival
}

// whyBetter gives what decided for one guess against another.
func whyBetter(better, worse fact.Rating) fact.Reason {
	const nearScore = 0.995 // of the better one
	reason := fact.Reason{Ground: fact.Outweighs, Cell: better, Rival: worse}
	switch {
	case better.Layouts > 0 && worse.Layouts > 0:
		reason.Edge = fact.MoreWins
		reason.IsClose = looksSafer(worse, better) && fact.Points(better.WinRate()) == fact.Points(worse.WinRate())
	case looksSafer(better, worse):
		reason.Edge = fact.LessRisk
	case better.FiftyFifty:
		reason.Ground, reason.Edge = fact.Unavoidable, fact.MoreSunk
	default:
		reason.Edge = cmp.Or(plainEdge(better, worse), hiddenEdge(better, worse))
		reason.IsClose = looksSafer(worse, better) && worse.Score > nearScore*better.Score
	}
	return reason
}

// whyAsGood sets a guess beside one that is as good. It speaks for both or for neither, so that it is no case for one.
func whyAsGood(r, other fact.Rating) fact.Reason {
	reason := fact.Reason{Ground: fact.Tie, Cell: r, Rival: other}
	if r.Layouts > 0 {
		return reason // their wins speak for both
	}
	if r.FiftyFifty {
		return fact.Reason{Ground: fact.Unavoidable, Cell: r}
	}
	edge, otherEdge := tieEdge(r, other), tieEdge(other, r)
	switch {
	case edge != fact.NoEdge && otherEdge != fact.NoEdge:
		reason.Edge, reason.RivalEdge = edge, otherEdge
	case edge == fact.LessRisk || otherEdge == fact.LessRisk:
		return fact.Reason{Ground: fact.OwnRisk}
	}
	return reason
}

// tieEdge returns what speaks for r against a guess that is as good.
func tieEdge(r, other fact.Rating) fact.Edge {
	switch {
	case looksSafer(r, other):
		return fact.LessRisk
	case looksSafer(other, r):
		return cmp.Or(plainEdge(r, other), hiddenEdge(r, other))
	}
	return plainEdge(r, other)
}

// plainEdge returns the plainest figure, other than the risk, in which one guess clearly leads another.
func plainEdge(r, other fact.Rating) fact.Edge {
	const (
		clearChance = 2    // points
		clearCells  = 0.15 // so that one decimal shows it
	)
	points := fact.Points
	switch {
	case points(r.Progress) >= points(other.Progress)+clearChance:
		return fact.MoreProgress
	case points(r.Sunk) > points(other.Sunk) && points(r.Risk-r.Sunk) < points(other.Risk-other.Sunk):
		return fact.MoreSunk
	case points(r.Zero) >= points(other.Zero)+clearChance:
		return fact.MoreZeros
	case r.Frees >= other.Frees+clearCells:
		return fact.MoreFrees
	}
	return fact.NoEdge
}

// hiddenEdge returns what the lookahead has seen for a guess, where no plain figure shows it.
func hiddenEdge(r, other fact.Rating) fact.Edge {
	afterwards := func(r fact.Rating) float64 { return r.Score / (1 - r.Risk) }
	switch {
	case r.IsSaferThan(other):
		return fact.BarelySafer
	case afterwards(r) > afterwards(other):
		return fact.SaferLater
	}
	return fact.NoEdge
}
