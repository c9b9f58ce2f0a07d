package proof

import (
	"cmp"
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/work"
)

// long returns a step where no direct one is left. It starts from a region that
// proves something, that of the cell near if that is not 0, or else from all the
// numbers and the total, and drops clues.
func (p *Prover) long(near int32) (*Step, error) {
	const regions = MostDirect
	seed := int32(0)
	if around := p.pos.Cells[near].Numbers; around != 0 {
		seed = near + int32(p.pos.Step[around.First()])
	}
	for ; seed != 0 || p.front(regions) != 0; seed = 0 {
		clues := p.region(cmp.Or(seed, p.front(regions)))
		err := p.force(clues)
		if err == nil && p.step.forced() > 0 {
			return p.shrink(clues, near)
		}
		if errors.Is(err, work.ErrBudget) { // another region may be easier
			err = p.meter.Poll()
		}
		if err != nil {
			return nil, err
		}
		for _, n := range clues {
			p.release(regions, n)
		}
	}
	clues := append(p.numbers(), Total)
	if err := p.force(clues); err != nil {
		return nil, err
	}
	if p.step.forced() == 0 {
		return nil, ErrUncertain
	}
	return p.shrink(clues, near)
}

// region returns the numbers that shared cells link to seed.
func (p *Prover) region(seed int32) []int32 {
	numbers := []int32{seed}
	p.flags[seed] |= chosen
	for next := 0; next < len(numbers); next++ {
		for n := range p.pos.Linked(numbers[next]) {
			if p.flags[n]&chosen == 0 {
				p.flags[n] |= chosen
				numbers = append(numbers, n)
			}
		}
	}
	p.choose(numbers, 0)
	return numbers
}

// shrink returns a step of few of the clues, which have just made p.step. Which clues
// stay depends on the cell that they are gathered round, so it tries several.
func (p *Prover) shrink(clues []int32, near int32) (*Step, error) {
	const tries = 4
	centres := slices.Concat(p.step.Safe, p.step.Mines)
	if near != 0 {
		p.sortByDistance(centres, near)
	}
	best := clues
	for try := 0; try < tries && len(centres) > 0 && (try == 0 || len(best) > MostDirect+1); try++ {
		few, err := p.dropClues(slices.Clone(clues), centres[0])
		if err != nil {
			return nil, err
		}
		if len(few) < len(best) {
			best = few
		}
		p.sortByDistance(centres, centres[0])
		slices.Reverse(centres[1:]) // the farthest is likeliest to give another step
		centres = centres[1:]
	}
	return &p.step, p.force(best)
}

// dropClues drops the clues that are not needed to force something, those farthest
// from a cell first. It tries them in ever smaller runs, and at last one by one.
func (p *Prover) dropClues(clues []int32, centre int32) ([]int32, error) {
	p.sortByDistance(clues, centre)
	var rest []int32
	for run := len(clues); run > 1; {
		run = max(min(run, len(clues))/2, 1)
		for end := len(clues); end > 0; end -= run {
			rest = append(append(rest[:0], clues[:max(end-run, 0)]...), clues[end:]...)
			if len(rest) <= MostDirect { // the direct search would have found those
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
		if i == Total {
			return -1
		}
		at := p.pos.Place(int(i))
		down, right := int64(at.Row-from.Row), int64(at.Col-from.Col)
		return down*down + right*right
	}
	slices.SortFunc(cells, func(a, b int32) int { return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(a, b)) })
}
