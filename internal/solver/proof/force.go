package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// force makes p.step of any clues.
func (p *Prover) force(clues []int32) error {
	if Grade(len(clues)) <= Triple {
		p.forceFew(clues)
		return nil
	}
	return p.forceMany(clues)
}

func (p *Prover) beginStep(clues []int32) {
	p.step = step{clues: append(p.step.clues[:0], clues...), safe: p.step.safe[:0], mines: p.step.mines[:0]}
}

func (p *Prover) conclude(i int32, is position.Knowledge) {
	switch is {
	case position.Safe:
		p.step.safe = append(p.step.safe, i)
	case position.Mine:
		p.step.mines = append(p.step.mines, i)
	}
}

// endStep concludes rest of the unknown cells that none of the step's numbers touch, and sorts the lists.
func (p *Prover) endStep(rest position.Knowledge) {
	if rest != position.Unknown {
		p.choose(p.step.clues, chosen)
		for i := range p.pos.EachUnknown {
			if !p.touchesChosen(int32(i)) {
				p.conclude(int32(i), rest)
			}
		}
		p.choose(p.step.clues, 0)
	}
	if p.step.forced() > 0 {
		slices.Sort(p.step.clues)
		slices.Sort(p.step.safe)
		slices.Sort(p.step.mines)
	}
}

// choose sets the chosen flag of some numbers, or with 0 clears it.
func (p *Prover) choose(numbers []int32, to flags) {
	for _, n := range numbers {
		p.flags[n] = p.flags[n]&^chosen | to
	}
}

// touchesChosen reports whether a chosen number is beside a cell that is, or was, unknown.
func (p *Prover) touchesChosen(i int32) bool {
	for n := range p.pos.NumbersOf(int(i)) {
		if p.flags[n]&chosen != 0 {
			return true
		}
	}
	return false
}

// forceMany is force by a count.
func (p *Prover) forceMany(clues []int32) error {
	p.beginStep(clues)
	rest, err := p.logic.Force(clues, slices.Contains(clues, total), p.conclude)
	p.endStep(rest)
	return err
}
