package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
)

// shorten returns a proof that is no harder, and may have fewer steps: it looks for an
// earlier ending, and then does without each step in turn.
func (p *Prover) shorten(g goal, steps []Step) ([]Step, error) {
	const mostTried = 16 // the second part is quadratic
	steps, err := p.endEarly(g, steps)
	if err == nil {
		steps, err = p.replay(g, steps, true)
	}
	for i := len(steps) - 2; i >= 0 && len(steps) <= mostTried && err == nil; i = min(i-1, len(steps)-2) {
		var shorter []Step
		if shorter, err = p.replay(g, slices.Concat(steps[:i], steps[i+1:]), false); shorter != nil {
			steps, err = p.replay(g, shorter, true)
		}
	}
	return steps, err
}

// endEarly cuts a proof short where a direct step, no harder than its hardest, reaches the goal.
func (p *Prover) endEarly(g goal, steps []Step) ([]Step, error) {
	defer p.pos.Rewind(p.pos.Mark())
	hardest := 0
	for _, s := range steps {
		hardest = max(hardest, len(s.Clues))
	}
	if hardest > MostDirect { // no direct step reached the goal before the long one
		return steps, nil
	}
	clear(p.flags)
	p.pos.Changed()
	p.accept = g.reachedBy
	if g == AnySafe {
		p.enqueue(p.pos.Frontier())
	} else {
		for n := range p.pos.Members(position.Cluster{Anchor: int32(g), Cells: p.pos.Cells[g].Numbers}) {
			p.enqueue([]int32{int32(n)})
		}
	}
	for i := range len(steps) - 1 {
		if s, err := p.Direct(hardest); err != nil {
			return nil, err
		} else if s != nil {
			return append(steps[:i], p.keep(s)), nil
		}
		p.Apply(&steps[i])
	}
	return steps, nil
}

// replay takes the clues of each step afresh, and returns the proof that they make, or nil
// if they miss the goal. To trim is to drop the clues that a step turns out not to need.
func (p *Prover) replay(g goal, steps []Step, trim bool) ([]Step, error) {
	defer p.pos.Rewind(p.pos.Mark())
	taken := make([]Step, 0, len(steps))
	for _, old := range steps {
		if err := p.force(old.Clues); err != nil {
			return nil, err
		}
		if p.step.forced() == 0 {
			continue
		}
		s := p.keep(&p.step)
		for i := len(s.Clues) - 1; trim && i >= 0 && len(s.Clues) > 1; i-- {
			if err := p.force(slices.Concat(s.Clues[:i], s.Clues[i+1:])); err != nil {
				return nil, err
			}
			if p.step.forced() == s.forced() {
				s = p.keep(&p.step)
			}
		}
		taken = append(taken, s)
		if g.reachedBy(&s) {
			return p.prune(taken), nil
		}
		p.Apply(&s)
	}
	return nil, nil
}
