package proof

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// long returns a step where no direct one is left. It starts from a region that proves
// something, the goal's first, or else from all the numbers and the total, and drops clues.
func (p *Prover) long(near goal) (*step, error) {
	for seed := range p.seeds(near) {
		clues, err := p.forceRegion(seed)
		if err != nil {
			return nil, err
		}
		if p.step.forced() > 0 {
			return p.shrink(clues, near)
		}
	}
	return p.longWithTotal(near)
}

func (p *Prover) longWithTotal(near goal) (*step, error) {
	clues := append(p.appendNumbers(nil), total)
	if err := p.force(clues); err != nil {
		return nil, err
	}
	if p.step.forced() == 0 {
		return nil, ErrUncertain
	}
	if len(clues) <= mostDropped {
		return p.shrink(clues, near)
	}
	few, err := p.thin(clues[:len(clues)-1], p.centres(near)[0])
	if errors.As(err, new(position.Impossible)) {
		// A region that was too hard from its seed forces the cell by itself.
		return p.shrink(clues, near)
	} else if err != nil {
		return nil, err
	}
	if err := p.force(few); err != nil {
		return nil, err
	}
	if len(few) > mostDropped {
		return &p.step, nil
	}
	return p.shrink(few, near)
}

// nextRegion returns all that some changed region forces, or nil.
func (p *Prover) nextRegion() (*step, error) {
	for seed := range p.seeds(anySafe) {
		if _, err := p.forceRegion(seed); err != nil || p.step.forced() > 0 {
			return &p.step, err
		}
	}
	return nil, nil
}

// mostDropped is the most clues with the total from which shrink starts.
const mostDropped = 48

// seeds yields a number beside the goal, and then one of each region that has changed.
func (p *Prover) seeds(near goal) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		around := p.pos.Cells[near.cell].Numbers
		if near.hasCell && around != 0 {
			if !yield(near.cell + int32(p.pos.Step[around.First()])) {
				return
			}
		}
		for {
			if n, ok := p.front(Long); !ok || !yield(n) {
				return
			}
		}
	}
}

// forceRegion makes p.step of the region of a number, and returns its clues. A region that
// forces nothing leaves the queue. So does one that is too hard, since another may be easier.
func (p *Prover) forceRegion(seed int32) ([]int32, error) {
	regions, err := p.pos.Regions([]int32{seed})
	if err != nil {
		return nil, err
	}
	done := flags(1<<Triple | 1<<Long)
	if err = p.force(regions[0]); errors.Is(err, budget.ErrExceeded) {
		done = 1 << Long
		err = p.meter.Poll()
	}
	if p.step.forced() == 0 {
		for _, n := range regions[0] {
			p.flags[n] &^= done
		}
	}
	return regions[0], err
}

// centres returns the cells that p.step forces, the nearest to the goal first.
func (p *Prover) centres(near goal) []int32 {
	cells := slices.Concat(p.step.safe, p.step.mines)
	if near.hasCell {
		p.sortByDistance(cells, near.cell)
	}
	return cells
}

// shrink returns a step of few of the clues, which have just made p.step. Which clues
// stay depends on the cell that they are gathered round, so it tries several.
func (p *Prover) shrink(clues []int32, near goal) (*step, error) {
	const tries = 4
	best := clues
	centres := p.centres(near)
	for range min(tries, len(centres)) {
		few, err := p.dropClues(slices.Clone(clues), centres[0])
		if err != nil {
			return nil, err
		}
		if len(few) < len(best) {
			best = few
		}
		if Grade(len(best)) <= Long { // no long step has fewer
			break
		}
		p.sortByDistance(centres, centres[0])
		slices.Reverse(centres[1:]) // the farthest is likeliest to give another step
		centres = centres[1:]
	}
	if err := p.force(best); err != nil {
		return nil, err
	}
	return &p.step, nil
}

// dropClues drops the clues that are not needed to force something, those farthest
// from a cell first. It tries them in ever smaller runs, and at last one by one.
func (p *Prover) dropClues(clues []int32, centre int32) ([]int32, error) {
	p.sortByDistance(clues, centre)
	var rest []int32
	for run := len(clues); run > 1; {
		run = max(min(run, len(clues))/2, 1)
		for end := len(clues); end > 0; end -= run {
			start := max(end-run, 0)
			rest = append(rest[:0], clues[:start]...)
			rest = append(rest, clues[end:]...)
			if Grade(len(rest)) <= Triple { // the direct search would have found those
				continue
			}
			if err := p.force(rest); err != nil {
				return nil, err
			}
			if p.step.forced() > 0 {
				clues, rest = rest, clues
			}
		}
	}
	return clues, nil
}

// sortByDistance puts the cells nearest to centre first, and the total before them all.
func (p *Prover) sortByDistance(cells []int32, centre int32) {
	from := p.pos.Place(int(centre))
	distance := func(i int32) int64 {
		if i == total {
			return -1
		}
		at := p.pos.Place(int(i))
		down, right := int64(at.Row-from.Row), int64(at.Col-from.Col)
		return down*down + right*right
	}
	slices.SortFunc(cells, func(a, b int32) int {
		return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(a, b))
	})
}
