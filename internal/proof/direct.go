package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/work"
)

// Clues that forced nothing can do so only after one of them has changed. So each
// size of step has a queue of the numbers that changed since it was last tried with
// them, and the last queue does the same for whole regions.

// flags are a number's bits: one for each queue that it waits in, and then chosen.
type flags uint8

// chosen marks a set of cells for as long as one function runs.
const chosen flags = 1 << (MostDirect + 1)

type queue struct {
	numbers []int32
	head    int
}

func (p *Prover) enqueue(numbers []int32) {
	for _, n := range numbers {
		if p.pos.Cells[n].Among == 0 {
			continue
		}
		for q := range p.queues {
			if !p.waits(q, n) {
				p.queues[q].numbers = append(p.queues[q].numbers, n)
			}
		}
		p.flags[n] |= chosen - 1
	}
}

func (p *Prover) waits(q int, n int32) bool { return p.flags[n]>>q&1 != 0 }

// front returns the number that has waited longest in a queue, or 0.
func (p *Prover) front(q int) int32 {
	for line := &p.queues[q]; line.head < len(line.numbers); line.head++ {
		if n := line.numbers[line.head]; p.waits(q, n) && p.pos.Cells[n].Among != 0 {
			return n
		}
		p.release(q, line.numbers[line.head])
	}
	p.queues[q] = queue{numbers: p.queues[q].numbers[:0]}
	return 0
}

func (p *Prover) release(q int, n int32) { p.flags[n] &^= 1 << q }

// Direct returns a step with as few clues as any, or nil if that takes more than most,
// which is at most [MostDirect]. The step lasts until p is next used.
func (p *Prover) Direct(most int) (*Step, error) {
	p.enqueue(p.pos.Changed())
	for size := 1; size <= most; size++ {
		for n := p.front(size - 1); n != 0; n = p.front(size - 1) {
			if p.tryAround(n, size) {
				return &p.step, p.meter.Spend(work.Task)
			}
			p.release(size-1, n)
			if err := p.meter.Spend(work.Task << (3*size - 3)); err != nil {
				return nil, err
			}
		}
		if found, err := p.tryTotal(size); err != nil {
			return nil, err
		} else if found {
			return &p.step, nil
		}
	}
	return nil, nil
}

// tryAround tries the sets of so many linked numbers that include a. It leaves a set
// to any other of its numbers that is still waiting.
func (p *Prover) tryAround(a int32, size int) bool {
	if size == 1 {
		c := p.pos.Cells[a]
		return (c.Need == 0 || int(c.Need) == c.Among.Count()) && p.try(a)
	}
	linked := make([]int32, 0, 24)
	for b := range p.pos.Linked(a) {
		if !p.waits(size-1, b) {
			linked = append(linked, b)
		}
	}
	for i, b := range linked {
		if size == 2 {
			if p.try(a, b) {
				return true
			}
			continue
		}
		for _, c := range linked[:i] {
			if p.try(a, b, c) {
				return true
			}
		}
		for c := range p.pos.Linked(b) {
			if !p.waits(size-1, c) && !slices.Contains(linked, c) && p.try(a, b, c) {
				return true
			}
		}
	}
	return false
}

// tryTotal tries the total with one number less than size. It adds something only if
// those numbers could hold all the mines that are left, or all the safe cells.
func (p *Prover) tryTotal(size int) (bool, error) {
	mines, safe := p.pos.Mines, p.pos.Unknowns-p.pos.Mines
	if min(mines, safe) > 8*(size-1) {
		return false, nil
	} else if size == 1 {
		return p.try(Total), nil
	}
	holds := func(n int32) (mines, safe int) {
		c := p.pos.Cells[n]
		return int(c.Need), c.Among.Count() - int(c.Need)
	}
	numbers := p.numbers()
	for i, a := range numbers {
		aMines, aSafe := holds(a)
		if size == 2 && (aMines >= mines || aSafe >= safe) && p.try(Total, a) {
			return true, nil
		}
		for _, b := range numbers[:i*(size-2)] {
			if bMines, bSafe := holds(b); (aMines+bMines >= mines || aSafe+bSafe >= safe) && p.try(Total, a, b) {
				return true, nil
			}
		}
		if err := p.meter.Spend(work.Task * (1 + i*(size-2))); err != nil {
			return false, err
		}
	}
	return false, nil
}

// numbers returns the frontier, in a slice of its own.
func (p *Prover) numbers() []int32 {
	return slices.DeleteFunc(slices.Clone(p.pos.Frontier()), func(n int32) bool { return p.pos.Cells[n].Among == 0 })
}

// try makes p.step of a few clues, and reports whether it is a step to take.
func (p *Prover) try(clues ...int32) bool {
	p.forceFew(clues)
	return p.step.forced() > 0 && (p.accept == nil || p.accept(&p.step))
}
