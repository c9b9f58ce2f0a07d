package proof

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// goal is what a proof must settle: one cell or, if there is none, any safe cell.
type goal struct {
	cell    int32
	hasCell bool
}

var anySafe = goal{}

func (g goal) reachedBy(s *step) bool {
	if !g.hasCell {
		return len(s.safe) > 0
	}
	return slices.Contains(s.safe, g.cell) || slices.Contains(s.mines, g.cell)
}

// Deduce finds an easiest proof of a safe cell, and calls emit with each step. It starts
// from the flagged cells that are certainly mines.
func (p *Prover) Deduce(flagged func(position.Place) bool, emit func(*fact.Step)) error {
	return p.prove(anySafe, flagged, emit)
}

// Explain is Deduce for one covered cell, safe or mined, whose own flag counts for nothing.
func (p *Prover) Explain(at position.Place, flagged func(position.Place) bool, emit func(*fact.Step)) error {
	return p.prove(goal{cell: int32(p.pos.Index(at)), hasCell: true}, flagged, emit)
}

func (p *Prover) prove(g goal, flagged func(position.Place) bool, emit func(*fact.Step)) error {
	if err := p.trustFlags(g, flagged); err != nil {
		return err
	}
	steps, err := budget.Run(p.meter, p.budget(), func() ([]step, error) { return p.chain(g) })
	if err != nil {
		return err
	}
	if steps, err = p.shorten(g, steps); err != nil {
		return err
	}
	for i := range steps {
		emit(p.finish(&steps[i]))
		p.apply(&steps[i])
		if err := p.meter.Spend(budget.Task); err != nil {
			return err
		}
	}
	return nil
}

// chain returns the steps that a goal rests on, and leaves the position as it was.
func (p *Prover) chain(g goal) ([]step, error) {
	defer p.pos.Rewind(p.pos.Mark())
	if g.hasCell {
		return p.chainTo(g)
	}
	return p.chainToSafe()
}

// trustFlags counts the position, to settle the flags that are right for a reason,
// and to see that the goal can be reached. If that is too complex, no flag counts.
func (p *Prover) trustFlags(g goal, flagged func(position.Place) bool) error {
	mines, err := p.certainFlags(g, flagged)
	p.pos.Changed() // every number is waiting anyway
	for _, i := range mines {
		p.pos.Settle(i, position.Mine)
	}
	return unlessOverBudget(err)
}

// certainFlags returns the flagged cells that are certainly mines, but for the goal's own.
func (p *Prover) certainFlags(g goal, flagged func(position.Place) bool) (mines []int, err error) {
	defer p.pos.Rewind(p.pos.Mark())
	if err := p.logic.Analyze(); err != nil {
		return nil, err
	}
	p.logic.SettleCertain(p.logic.Odds())
	isReached := p.pos.HasSafe()
	if g.hasCell {
		isReached = p.pos.Cells[g.cell].Is != position.Unknown
	}
	if !isReached {
		return nil, ErrUncertain
	}
	for i, c := range p.pos.Cells {
		isGoal := g.hasCell && int(g.cell) == i
		if c.Is == position.Mine && !isGoal && flagged(p.pos.Place(i)) {
			mines = append(mines, i)
		}
	}
	return mines, nil
}

func unlessOverBudget(err error) error {
	if errors.Is(err, budget.ErrExceeded) {
		return nil
	}
	return err
}

// advance takes the easiest step, again and again, until one would reach the goal. It
// returns that one untaken, after those that it took. Settling a cell never makes another
// harder, so no proof is easier. If the steps up to most run out first, the ending is nil.
func (p *Prover) advance(taken []step, most Grade, g goal) (_ []step, ending *step, err error) {
	for {
		s, err := p.next(most, g)
		if s == nil || g.reachedBy(s) {
			return taken, s, err
		}
		taken = append(taken, p.keep(s))
		p.apply(s)
	}
}

// chainTo returns the steps that one cell rests on.
func (p *Prover) chainTo(g goal) ([]step, error) {
	taken, ending, err := p.advance(nil, Long, g)
	if err != nil {
		return nil, err
	}
	return p.prune(append(taken, p.keep(ending))), nil
}

// chainToSafe returns the steps that some safe cell rests on. The first to be proven may
// rest on many, so it passes over a few endings, at no greater difficulty, to find the shortest.
func (p *Prover) chainToSafe() ([]step, error) {
	const mostEndings = 16
	taken, ending, err := p.advance(nil, Long, anySafe)
	if err != nil {
		return nil, err
	}
	all := slices.Concat(taken, []step{p.keep(ending)})
	best := p.prune(all)
	most := min(hardest(all), Triple)
	for n := 1; n < mostEndings && len(best) > 1; n++ {
		if taken, ending, err = p.advance(taken, most, anySafe); ending == nil {
			break
		}
		if other := p.prune(append(taken, p.keep(ending))); len(other) < len(best) {
			best = other
		}
	}
	return best, unlessOverBudget(err)
}

func hardest(steps []step) (g Grade) {
	for i := range steps {
		g = max(g, steps[i].grade())
	}
	return g
}

// prune returns the last step, and those that settle a cell of a clue that is kept.
// So each step that stays sees its clues as it did before.
func (p *Prover) prune(steps []step) (kept []step) {
	for i, s := range slices.Backward(steps) {
		if i == len(steps)-1 || p.settlesChosen(&s) {
			kept = append(kept, s)
			p.choose(s.clues, chosen)
		}
	}
	for _, s := range kept {
		p.choose(s.clues, 0)
	}
	slices.Reverse(kept)
	return kept
}

// settlesChosen reports whether a step settles a cell of a chosen clue. The total holds every cell.
func (p *Prover) settlesChosen(s *step) bool {
	if p.flags[total]&chosen != 0 {
		return true
	}
	return slices.ContainsFunc(s.safe, p.touchesChosen) || slices.ContainsFunc(s.mines, p.touchesChosen)
}
