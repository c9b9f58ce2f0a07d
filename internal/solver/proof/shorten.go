package proof

import "slices"

// shortenWork is the budget of shortening, beyond one look at each cell. Past it, the proof stays longer.
const shortenWork = 1_000_000

// shorten returns a proof that is no harder, and may have fewer steps: it looks for an
// earlier ending, and then does without each step in turn. The proof is whole after each
// gain, so a budget that runs out costs only the gains to come.
func (p *Prover) shorten(g goal, steps []step) ([]step, error) {
	const mostTried = 16 // the second part is quadratic
	err := p.meter.Within(shortenWork+int64(len(p.pos.Cells)), func() error {
		shorter, err := p.endEarly(g, steps)
		if shorter != nil {
			steps = shorter
		}
		if err != nil || len(steps) > mostTried {
			return err
		}
		for i := len(steps) - 2; i >= 0; i-- {
			shorter, err := p.without(i, g, steps)
			if err != nil {
				return err
			}
			if shorter != nil {
				steps = shorter
				i = min(i, len(steps)-1)
			}
		}
		return nil
	})
	return steps, unlessOverBudget(err)
}

// endEarly cuts a proof short where a direct step, no harder than its hardest, reaches
// the goal. It returns nil if there is no such place.
func (p *Prover) endEarly(g goal, steps []step) ([]step, error) {
	most := hardest(steps)
	if most == Long { // no direct step reached the goal before the long one
		return nil, nil
	}
	defer p.pos.Rewind(p.pos.Mark())
	p.Forget()
	if g.hasCell {
		for n := range p.pos.NumbersOf(int(g.cell)) {
			p.enqueue([]int32{int32(n)})
		}
	} else {
		p.enqueue(p.pos.Frontier())
	}
	for taken := 0; taken < len(steps)-1; {
		switch s, err := p.direct(most); {
		case err != nil:
			return nil, err
		case s == nil:
			p.apply(&steps[taken])
			taken++
		case g.reachedBy(s):
			return p.prune(append(steps[:taken:taken], p.keep(s))), nil
		}
	}
	return nil, nil
}

// without returns the proof that the clues of all steps but one make, or nil if they miss the goal.
func (p *Prover) without(skipped int, g goal, steps []step) ([]step, error) {
	shorter, err := p.replay(g, slices.Concat(steps[:skipped], steps[skipped+1:]), p.force)
	if shorter == nil {
		return nil, err
	}
	return p.replay(g, shorter, p.forceTrimmed)
}

// replay makes each step afresh from its clues, and returns their proof, or nil if they miss the goal.
func (p *Prover) replay(g goal, steps []step, force func(clues []int32) error) ([]step, error) {
	defer p.pos.Rewind(p.pos.Mark())
	taken := make([]step, 0, len(steps))
	for _, old := range steps {
		if err := force(old.clues); err != nil {
			return nil, err
		}
		if p.step.forced() == 0 {
			continue
		}
		taken = append(taken, p.keep(&p.step))
		if g.reachedBy(&p.step) {
			return p.prune(taken), nil
		}
		p.apply(&p.step)
	}
	return nil, nil
}

// forceTrimmed is force without the clues that turn out not to be needed.
func (p *Prover) forceTrimmed(clues []int32) error {
	if err := p.force(clues); err != nil {
		return err
	}
	forced := p.step.forced()
	for i := len(clues) - 1; i >= 0 && len(clues) > 1; i-- {
		fewer := slices.Concat(clues[:i], clues[i+1:])
		if err := p.force(fewer); err != nil {
			return err
		}
		if p.step.forced() == forced {
			clues = fewer
		}
	}
	return p.force(clues)
}
