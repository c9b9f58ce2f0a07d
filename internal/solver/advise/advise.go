// Package advise turns a proof, the odds or a guess into a verdict on one cell. [Adviser] finds the verdict and its
// evidence. [Why] picks from that evidence the reason for a guess, and the rival to compare it with.
package advise

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// Adviser advises on one view. Its errors are position.Impossible and that of the context.
type Adviser struct {
	Logic   *logic.Solver
	Guesser *guess.Guesser
	Prover  *proof.Prover

	// Load starts Logic and Guesser on the view. Every question that they answer changes their position, so each
	// begins with it.
	Load func() error

	Covered   iter.Seq[fact.Cell] // row by row
	IsFlagged func(fact.Cell) bool
	HasFlags  bool
	Luck      fact.Luck // that decides the next guess

	IsProtected bool      // the next reveal is a first one that cannot lose
	Opening     fact.Cell // the best cell for that
}

// Advise returns the next move: the first reveal, a wrong flag, a safe cell, a guess, or a mine to flag.
func (a *Adviser) Advise(ctx context.Context) (fact.Advice, error) {
	if a.IsProtected {
		return a.AdviseOn(ctx, a.Opening)
	}
	switch flag, found, err := a.wrongFlag(); {
	case err != nil:
		return fact.Advice{}, err
	case found:
		f, err := a.examine(flag)
		return a.toOpen(f, fact.Safe), err
	}
	steps, err := a.prove(func(emit func(*fact.Step)) error { return a.Prover.Deduce(a.IsFlagged, emit) })
	if err != nil {
		return fact.Advice{}, err
	}
	if len(steps) == 0 {
		return a.withoutProof()
	}
	cell := argue.EasiestSafe(ctx, steps[len(steps)-1])
	return a.toOpen(finding{at: cell, exact: true, proof: steps}, fact.Safe), nil
}

// AdviseOn returns the verdict on a covered cell.
func (a *Adviser) AdviseOn(ctx context.Context, cell fact.Cell) (fact.Advice, error) {
	if a.IsProtected {
		advice := a.toOpen(finding{at: cell, exact: true}, fact.Safe)
		advice.First = true
		return advice, budget.Ended(ctx)
	}
	f, err := a.examine(cell)
	if err != nil || f.risk == 0 {
		return a.toOpen(f, fact.Safe), err
	}
	best, err := a.Advise(ctx)
	switch {
	case err != nil || best.At == cell:
		return best, err
	case f.risk == 1:
		return instead(a.toOpen(f, fact.Mine), best), nil
	case best.Verdict == fact.Safe:
		return a.besideSafe(f, best)
	}
	return a.besideGuess(f, best)
}

// finding is what is known of a cell by itself.
type finding struct {
	at    fact.Cell
	risk  float64
	exact bool
	proof []fact.Step // if it is certain, and that is not too complex to prove
}

// toOpen returns advice whose move is on the cell of a finding.
func (a *Adviser) toOpen(f finding, verdict fact.Verdict) fact.Advice {
	return fact.Advice{
		At:       f.at,
		Verdict:  verdict,
		Risk:     f.risk,
		Exact:    f.exact,
		Play:     f.at,
		Unflags:  a.IsFlagged(f.at),
		Proof:    f.proof,
		Unproven: a.unprovenFlags(f),
	}
}

// instead gives some advice the move of another.
func instead(advice, best fact.Advice) fact.Advice {
	advice.Play, advice.Unflags, advice.Flags = best.Play, best.Unflags, best.Flags
	return advice
}

// unprovenFlags returns the flags that the numbers of a proof treat as any other covered cell.
func (a *Adviser) unprovenFlags(f finding) (flags []fact.Cell) {
	for _, step := range f.proof {
		for _, clue := range step.Clues {
			for _, cell := range clue.Cells {
				if !clue.Total && cell != f.at && a.IsFlagged(cell) {
					flags = append(flags, cell)
				}
			}
		}
	}
	slices.SortFunc(flags, fact.Compare)
	return slices.Compact(flags)
}

// wrongFlag finds a flag on a cell that is certainly safe. A player who trusts it would misread any other proof.
func (a *Adviser) wrongFlag() (flag fact.Cell, found bool, err error) {
	if !a.HasFlags {
		return flag, false, nil
	}
	risks, counted, err := a.risks()
	if !counted {
		return flag, false, err
	}
	for cell := range a.Covered {
		if a.IsFlagged(cell) && risks.At(a.numberOf(cell)) == 0 {
			return cell, true, nil
		}
	}
	return flag, false, nil
}

// risks counts the position. It returns false if that is too complex.
func (a *Adviser) risks() (risks logic.Risks, counted bool, err error) {
	if err = a.Load(); err == nil {
		risks, err = a.Logic.Risks()
	}
	return risks, err == nil, unlessTooComplex(err)
}

func (a *Adviser) numberOf(cell fact.Cell) int {
	pos, _ := a.Logic.Table()
	return cell.Row*pos.Cols + cell.Col
}

// prove runs a search for a proof. It returns no steps if there is none, or none within the budget.
func (a *Adviser) prove(search func(emit func(*fact.Step)) error) (steps []fact.Step, err error) {
	if err := a.Load(); err != nil {
		return nil, err
	}
	a.Prover.Start(a.Logic)
	switch err := search(func(s *fact.Step) { steps = append(steps, s.Clone()) }); {
	case errors.Is(err, proof.ErrUncertain):
		return nil, nil
	case err != nil:
		return nil, unlessTooComplex(err)
	}
	return steps, nil
}

// examine proves what a cell is, or else finds its risk.
func (a *Adviser) examine(cell fact.Cell) (finding, error) {
	steps, err := a.prove(func(emit func(*fact.Step)) error { return a.Prover.Explain(cell, a.IsFlagged, emit) })
	if len(steps) > 0 {
		f := finding{at: cell, exact: true, proof: steps}
		if slices.Contains(steps[len(steps)-1].Mines, cell) {
			f.risk = 1
		}
		return f, nil
	}
	if err == nil {
		err = a.Load()
	}
	if err != nil {
		return finding{}, err
	}
	choice, err := a.Guesser.RiskAt(cell)
	return finding{at: cell, risk: choice.Risk, exact: choice.Exact}, err
}

// toFlag is the advice when only mines are left. One of them has no flag, or the game would be won.
func (a *Adviser) toFlag() (fact.Advice, error) {
	var mine fact.Cell
	for mine = range a.Covered {
		if !a.IsFlagged(mine) {
			break
		}
	}
	f, err := a.examine(mine)
	advice := a.toOpen(f, fact.Mine)
	advice.Flags = true
	return advice, err
}

func unlessTooComplex(err error) error {
	if errors.Is(err, budget.ErrExceeded) {
		return nil
	}
	return err
}
