package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/count"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// A count for each clue that might be dropped is quadratic, which a step with the total
// and hundreds of numbers cannot afford. But regions affect each other only through the
// mines that they hold. So a cell is taken to be what it is not, and each number is tried
// within its own region, with all else summed up as the totals that it can hold.

// thin returns the total, and just those of the numbers that it needs to force a cell of p.step.
// It returns [position.Impossible] if some region forces the cell without the total.
func (p *Prover) thin(numbers []int32, cell int32) ([]int32, error) {
	opposite := position.Mine
	if slices.Contains(p.step.mines, cell) {
		opposite = position.Safe
	}
	mark := p.pos.Mark()
	p.pos.Settle(int(cell), opposite)
	defer p.pos.Rewind(mark)

	parts, err := p.logic.Holdings(numbers)
	if err != nil {
		return nil, err
	}
	kept, _, err := p.thinParts(parts, count.UpTo(p.pos.Unknowns-cellsOf(parts)))
	p.choose(numbers, 0)
	return append(kept, total), err
}

func cellsOf(parts []logic.Holding) (cells int) {
	for _, h := range parts {
		cells += h.Cells
	}
	return cells
}

func minesOf(parts []logic.Holding) count.Totals {
	mines := count.UpTo(0)
	for _, h := range parts {
		mines = mines.Plus(h.Mines)
	}
	return mines
}

// thinParts drops the numbers without which the mines still cannot add up, given what all
// other cells can hold. It returns the rest, and what the parts' cells can hold with those.
func (p *Prover) thinParts(parts []logic.Holding, others count.Totals) (kept []int32, mines count.Totals, err error) {
	switch len(parts) {
	case 0:
		return nil, count.UpTo(0), nil
	case 1:
		return p.thinRegion(parts[0], others)
	}
	first, second := parts[:len(parts)/2], parts[len(parts)/2:]
	kept, mines, err = p.thinParts(first, others.Plus(minesOf(second)))
	if err != nil {
		return nil, nil, err
	}
	more, moreMines, err := p.thinParts(second, others.Plus(mines))
	return append(kept, more...), mines.Plus(moreMines), err
}

// thinRegion is thinParts for one region. It starts in the middle, where a drop splits
// the work in half, and marks as chosen the numbers that have proved to be needed.
func (p *Prover) thinRegion(h logic.Holding, others count.Totals) ([]int32, count.Totals, error) {
	for turn := range h.Numbers {
		at := (len(h.Numbers)/2 + turn) % len(h.Numbers)
		if p.flags[h.Numbers[at]]&chosen != 0 {
			continue
		}
		parts, err := p.logic.Holdings(slices.Concat(h.Numbers[:at], h.Numbers[at+1:]))
		if err != nil {
			return nil, nil, err
		}
		freed := count.UpTo(h.Cells - cellsOf(parts))
		if rest := others.Plus(freed); !rest.Plus(minesOf(parts)).Has(p.pos.Mines) {
			kept, mines, err := p.thinParts(parts, rest)
			return kept, mines.Plus(freed), err
		}
		p.flags[h.Numbers[at]] |= chosen
	}
	return h.Numbers, h.Mines, nil
}
