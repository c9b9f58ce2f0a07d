package minesweeper

import (
	"context"
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// adviceOn returns advice to open a cell, with the verdict that its risk gives.
func adviceOn(v *View, p Pos, risk float64, exact bool) Advice {
	a := Advice{
		Pos:     p,
		Verdict: BestGuess,
		Risk:    risk,
		Exact:   exact,
		First:   v.Start() != UnprotectedStart,
		Move:    v.moveToOpen(p),
		Proof:   Proof{},
		Ratings: Ratings{},
		Scores:  []float64{},
	}
	switch risk {
	case 0:
		a.Verdict = CertainlySafe
	case 1:
		a.Verdict = CertainlyMine
	}
	return a
}

// provenAdvice returns advice on a cell that the last step of a proof settles.
func provenAdvice(v *View, p Pos, proof Proof) Advice {
	risk := 0.0
	if slices.Contains(proof[len(proof)-1].Mines, p) {
		risk = 1
	}
	a := adviceOn(v, p, risk, true)
	a.Proof = proof
	return a
}

// isUnproven reports whether err says only that there is no proof, or none within the budget.
func isUnproven(err error) bool { return errors.Is(err, ErrUncertain) || errors.Is(err, ErrTooComplex) }

// nextMove is Advise without the ratings.
func (s *Solver) nextMove(ctx context.Context, v View) (Advice, error) {
	if v.Start() != UnprotectedStart {
		if err := s.load(ctx, &v); err != nil {
			return Advice{}, err
		}
		return s.judge(ctx, v, v.opening())
	}
	switch wrong, found, err := s.wrongFlag(ctx, v); {
	case err != nil:
		return Advice{}, err
	case found:
		return s.judge(ctx, v, wrong)
	}
	switch proof, err := s.Deduce(ctx, v); {
	case err == nil:
		return provenAdvice(&v, Pos(argue.EasiestSafe(ctx, proof[len(proof)-1].internal())), proof), nil
	case !isUnproven(err):
		return Advice{}, err
	}
	hint, err := s.Hint(ctx, v)
	if err != nil {
		return Advice{}, err
	}
	p := Pos{hint.Move.Row, hint.Move.Col}
	if hint.Move.Action != ActionFlag {
		return adviceOn(&v, p, hint.Risk, hint.Exact), nil
	}
	a, err := s.judge(ctx, v, p)
	if err == nil {
		a.Move = hint.Move
	}
	return a, err
}

// wrongFlag finds a flag on a cell that is certainly safe. A player who trusts it would misread any other proof.
func (s *Solver) wrongFlag(ctx context.Context, v View) (p Pos, found bool, err error) {
	if v.tally[Flagged] == 0 {
		return p, false, nil
	}
	odds, err := s.Analyze(ctx, v)
	if err != nil {
		return p, false, unlessTooComplex(err)
	}
	for _, p := range odds.SafeCells() {
		if v.At(p.Row, p.Col) == Flagged {
			return p, true, nil
		}
	}
	return p, false, nil
}

func unlessTooComplex(err error) error {
	if errors.Is(err, ErrTooComplex) {
		return nil
	}
	return err
}

// judge returns advice on a covered cell by itself. Any cell in doubt comes out as a best guess.
func (s *Solver) judge(ctx context.Context, v View, p Pos) (Advice, error) {
	if v.Start() != UnprotectedStart {
		return adviceOn(&v, p, 0, true), nil
	}
	switch proof, err := s.Explain(ctx, v, p.Row, p.Col); {
	case err == nil:
		return provenAdvice(&v, p, proof), nil
	case !isUnproven(err):
		return Advice{}, err
	}
	if err := s.load(ctx, &v); err != nil {
		return Advice{}, err
	}
	found, err := s.engine.guesser.RiskAt(position.Place(p))
	if err != nil {
		return Advice{}, s.public(err, &v)
	}
	return adviceOn(&v, p, found.Risk, found.Exact), nil
}

// besideSafe completes the advice on a cell in doubt, while another cell is safe.
func (s *Solver) besideSafe(ctx context.Context, v View, a, safe Advice) (Advice, error) {
	a.Verdict = NeedlessGuess
	a.Move = safe.Move
	if !a.Exact {
		return a, nil
	}
	odds, err := s.Analyze(ctx, v)
	if err != nil {
		return s.withRatings(a, nil, err)
	}
	if odds.MustGuess(a.Pos.Row, a.Pos.Col) {
		a.Verdict = WalledInGuess
	}
	ratings, err := s.Rate(ctx, v, a.Pos, safe.Pos)
	return s.withRatings(a, ratings, err)
}

// besideGuess completes the advice on a cell in doubt, where the solver would guess another.
func (s *Solver) besideGuess(ctx context.Context, v View, a, best Advice) (_ Advice, err error) {
	if len(best.Ratings) > 0 {
		cells := []Pos{a.Pos}
		for _, r := range best.Ratings {
			if r.Pos != a.Pos {
				cells = append(cells, r.Pos)
			}
		}
		ratings, err := s.Rate(ctx, v, cells...)
		if a, err = s.withRatings(a, ratings, err); err != nil {
			return Advice{}, err
		}
	}
	if !a.isAsGoodAs(best) {
		a.Verdict = WorseGuess
		a.Move = best.Move
		a.Ratings = a.Ratings[:min(len(a.Ratings), 2)]
		a.Scores = a.Scores[:min(len(a.Scores), 2)]
	}
	return a, nil
}

// isAsGoodAs compares a guess with the best, which is the second of its ratings. Without those it goes by the risks.
func (a Advice) isAsGoodAs(best Advice) bool {
	if rated := a.Ratings.internal(a.Scores); len(rated) > 0 {
		return rated[0].IsAsGoodAs(rated[1])
	}
	return !fact.Rating{Risk: best.Risk}.IsSaferThan(fact.Rating{Risk: a.Risk})
}

// withRatings adds the ratings that the engine has just found, unless they were too complex. Where the
// lookahead decides among them, it adds their scores too.
func (s *Solver) withRatings(a Advice, ratings Ratings, rated error) (Advice, error) {
	if errors.Is(rated, ErrTooComplex) {
		return a, nil
	} else if rated != nil {
		return Advice{}, rated
	}
	a.Ratings = ratings
	if a.Verdict != BestGuess || ratings[0].Layouts > 0 {
		return a, nil
	}
	cells := make([]position.Place, len(ratings))
	for i, r := range ratings {
		cells[i] = position.Place(r.Pos)
	}
	scores, err := s.engine.guesser.Scores(cells)
	if err != nil {
		return Advice{}, err
	}
	a.Scores = append(a.Scores, scores...)
	return a, nil
}
