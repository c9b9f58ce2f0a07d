package proof

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// goal is the cell that a proof must settle, or AnySafe.
type goal int32

// AnySafe asks [Prover.Prove] for whichever safe cell is easiest.
const AnySafe = 0

func (g goal) reachedBy(s *Step) bool {
	if g == AnySafe {
		return len(s.Safe) > 0
	}
	return slices.Contains(s.Safe, int32(g)) || slices.Contains(s.Mines, int32(g))
}

// Prove finds an easiest proof of what a covered cell is, and calls emit with each
// step just before it is taken. It starts from the flagged cells that are certainly mines.
func (p *Prover) Prove(cell int, flagged func(position.Place) bool, emit func(*Step)) error {
	if err := p.trustFlags(goal(cell), flagged); err != nil {
		return err
	}
	return p.withinBudget(func() error {
		steps, err := p.chain(goal(cell))
		if err == nil {
			steps, err = p.shorten(goal(cell), steps)
		}
		for i := 0; i < len(steps) && err == nil; i++ {
			emit(&steps[i])
			p.Apply(&steps[i])
			err = p.meter.Spend(work.Task)
		}
		return err
	})
}

// trustFlags counts the position, to settle the flags that are right for a reason,
// and to see that the goal can be reached. If that is too complex, no flag counts.
func (p *Prover) trustFlags(g goal, flagged func(position.Place) bool) error {
	mark := p.pos.Mark()
	err := p.logic.Analyze()
	var mines []int
	if err == nil {
		p.logic.SettleCertain(&p.logic.Odds)
		if g == AnySafe && !p.pos.HasSafe() || p.pos.Cells[g].Is == position.Unknown {
			err = ErrUncertain
		}
		for i, c := range p.pos.Cells {
			if c.Is == position.Mine && i != int(g) && flagged(p.pos.Place(i)) {
				mines = append(mines, i)
			}
		}
	}
	p.pos.Rewind(mark)
	p.pos.Changed() // every number is waiting anyway
	for _, i := range mines {
		p.pos.Settle(i, position.Mine)
	}
	if errors.Is(err, work.ErrBudget) {
		return nil
	}
	return err
}

// chain takes the easiest step until one reaches the goal, and returns those that it
// rests on. Settling a cell never makes another harder, so no proof is easier.
// It goes on a little, at no greater difficulty, to look for a shorter one.
func (p *Prover) chain(g goal) (best []Step, err error) {
	const mostEndings = 16
	defer p.pos.Rewind(p.pos.Mark())
	var taken []Step
	hardest, most, endings := 1, MostDirect, 0
	p.accept = func(s *Step) bool {
		if !g.reachedBy(s) || best != nil && len(s.Clues) > most {
			return true
		}
		if proof := p.prune(append(taken, p.keep(s))); best == nil || len(proof) < len(best) {
			best = proof
		}
		most, endings = min(most, max(hardest, len(s.Clues))), endings+1
		return len(best) == 1 || endings == mostEndings || g != AnySafe
	}
	for {
		s, err := p.Direct(most)
		if s == nil && err == nil && best == nil {
			if s, err = p.long(int32(g)); err == nil && g.reachedBy(s) {
				p.accept(s)
			}
		}
		if s == nil || err != nil || g.reachedBy(s) || best != nil && len(s.Clues) > most {
			return best, err
		}
		taken, hardest = append(taken, p.keep(s)), max(hardest, len(s.Clues))
		p.Apply(s)
	}
}

// prune returns the last step, and those that settle a cell of a clue that is kept.
// So each step that stays sees its clues as it did before.
func (p *Prover) prune(steps []Step) (kept []Step) {
	for i, s := range slices.Backward(steps) {
		if i == len(steps)-1 || p.flags[Total]&chosen != 0 ||
			slices.ContainsFunc(s.Safe, p.touchesChosen) || slices.ContainsFunc(s.Mines, p.touchesChosen) {
			kept = append(kept, s)
			p.choose(s.Clues, chosen)
		}
	}
	for _, s := range kept {
		p.choose(s.Clues, 0)
	}
	slices.Reverse(kept)
	return kept
}
