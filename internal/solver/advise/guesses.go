package advise

import (
	"math"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// withoutProof is the advice where no safe cell has a proof: the guesser's choice, or a mine to flag.
func (a *Adviser) withoutProof() (fact.Advice, error) {
	if err := a.Load(); err != nil {
		return fact.Advice{}, err
	}
	choice, found, err := a.Guesser.Advise(func(cell fact.Cell) bool { return !a.IsFlagged(cell) })
	f := finding{at: choice.At, risk: choice.Risk, exact: choice.Exact}
	switch {
	case err != nil:
		return fact.Advice{}, err
	case !found:
		return a.toFlag()
	case f.risk == 0: // whose proof is too complex
		return a.toOpen(f, fact.Safe), nil
	}
	advice := a.toOpen(f, fact.BestGuess)
	if !f.exact {
		return advice, nil
	}
	advice.ByLuck = a.Luck != fact.PlainLuck
	ratings, err := a.Guesser.RateChoice(choice.At)
	if err == nil {
		advice.Ratings, err = a.scored(ratings)
	}
	return advice, unlessTooComplex(err)
}

// besideSafe is the advice on a cell in doubt, while another cell is safe.
func (a *Adviser) besideSafe(f finding, safe fact.Advice) (fact.Advice, error) {
	advice := instead(a.toOpen(f, fact.NeedlessGuess), safe)
	if !f.exact {
		return advice, nil
	}
	risks, counted, err := a.risks()
	if !counted { // although the cell's own risk was found. So what luck will do is not known
		advice.Exact = false
		return advice, err
	}
	isNeeded := risks.MustGuess(a.numberOf(f.at))
	if isNeeded {
		advice.Verdict = fact.WalledInGuess
	}
	advice.ByLuck = a.Luck == fact.Strict || a.Luck == fact.Lucky || (a.Luck == fact.Merciful && isNeeded)
	advice.Ratings, err = a.rate([]fact.Cell{f.at, safe.At})
	return advice, unlessTooComplex(err)
}

// besideGuess is the advice on a cell in doubt, where the solver would guess another.
func (a *Adviser) besideGuess(f finding, best fact.Advice) (fact.Advice, error) {
	ratings, err := a.rateBeside(f.at, best.Ratings)
	if err := unlessTooComplex(err); err != nil {
		return fact.Advice{}, err
	}
	isAsGood := f.risk <= best.Risk+fact.Rounding
	if len(ratings) > 0 {
		isAsGood = isAsGoodAs(ratings[0], ratings[1])
	}
	if isAsGood || best.ByLuck {
		advice := a.toOpen(f, fact.BestGuess)
		advice.Ratings, advice.Alternative, advice.ByLuck = ratings, true, best.ByLuck
		return advice, nil
	}
	advice := instead(a.toOpen(f, fact.WorseGuess), best)
	advice.Ratings = ratings[:min(len(ratings), 2)]
	return advice, nil
}

// rateBeside rates and scores a cell, and after it those of some ratings. It returns none if there are none.
func (a *Adviser) rateBeside(cell fact.Cell, others []fact.Rating) ([]fact.Rating, error) {
	if len(others) == 0 {
		return nil, nil
	}
	cells := []fact.Cell{cell}
	for _, r := range others {
		if r.At != cell {
			cells = append(cells, r.At)
		}
	}
	ratings, err := a.rate(cells)
	if err != nil {
		return nil, err
	}
	return a.scored(ratings)
}

func (a *Adviser) rate(cells []fact.Cell) ([]fact.Rating, error) {
	if err := a.Load(); err != nil {
		return nil, err
	}
	ratings, err := a.Guesser.Rate(cells)
	if err != nil {
		return nil, err
	}
	return ratings, nil
}

// scored adds the lookahead's scores to ratings that the guesser has just made, unless their wins decide.
func (a *Adviser) scored(ratings []fact.Rating) ([]fact.Rating, error) {
	if ratings[0].Layouts > 0 {
		return ratings, nil
	}
	cells := make([]fact.Cell, len(ratings))
	for i, r := range ratings {
		cells[i] = r.At
	}
	scores, err := a.Guesser.Scores(cells)
	for i, score := range scores {
		ratings[i].Score = score
	}
	return ratings, err
}

// tooSmallToMatter is a difference between scores, as a part of them.
const tooSmallToMatter = 0.001

// isAsGoodAs reports whether a guess is no worse than the solver's choice, by the measure that made that choice.
func isAsGoodAs(r, choice fact.Rating) bool {
	switch {
	case r.Layouts > 0 && choice.Layouts > 0:
		return r.Wins >= choice.Wins
	case choice.FiftyFifty:
		return r.FiftyFifty
	case areMirrors(r, choice):
		return true
	}
	return r.Score > 0 && r.Score >= choice.Score*(1-tooSmallToMatter)
}

// areMirrors reports whether two cells are alike in every exact figure. The scores of such cells may still differ,
// because the lookahead breaks its ties row by row.
func areMirrors(r, other fact.Rating) bool {
	same := func(a, b float64) bool { return math.Abs(a-b) < fact.Rounding }
	return same(r.Risk, other.Risk) &&
		same(r.Progress, other.Progress) &&
		same(r.Zero, other.Zero) &&
		same(r.Frees, other.Frees)
}
