package plant

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// polishWork returns the work that a polish may take.
func (p *planter) polishWork() int64 {
	switch {
	case p.isShort(): // which gets stops from this that planting again does not find
		return 3_800_000
	case p.order.Grade == proof.Pair:
		return 2_000_000
	}
	return 0 // harder stops differ by themselves, and a moved mine seldom makes another
}

// polish mends the flaws of a finished board, as far as its work allows. It moves one mine at a time, and keeps
// each move that adds no flaw. It may give up a tenth of the stops.
func (p *planter) polish(b board) (board, error) {
	until := p.meter.Spent() + p.polishWork()
	fewestStops := b.stops.sum() - b.stops.sum()/10
	for p.flaws(b) > 0 && p.meter.Spent() < until {
		if err := p.meter.Spend(budget.Task); err != nil {
			return b, err
		}
		one, other := p.anyCell(), p.anyCell()
		if b.mines[one] == b.mines[other] || p.isOfOpening(one) || p.isOfOpening(other) {
			continue
		}
		mines := slices.Clone(b.mines)
		mines.Flip(one)
		mines.Flip(other)
		next, err := p.walkThrough(mines)
		if err != nil {
			return b, err
		}
		if next.AsOrdered && p.flaws(next) <= p.flaws(b) && next.stops.sum() >= fewestStops {
			b = next
		}
	}
	return b, nil
}

// flaws counts the stops that a short game lacks. In a longer game it counts the thirds without a stop, and the stops
// that are too much alike.
func (p *planter) flaws(b board) int {
	const perEmptyThird = 2
	if p.isShort() {
		return max(shortGameStops-b.stops.sum(), 0)
	}
	return perEmptyThird*b.stops.empty() + b.repeats
}

func (p *planter) anyCell() int {
	return p.pos.Index(position.Place{Row: p.rng.IntN(p.order.Rows), Col: p.rng.IntN(p.order.Cols)})
}

// isOfOpening reports whether a cell was drawn before the search. If those changed too, the polish would lead back
// to the same few openings.
func (p *planter) isOfOpening(i int) bool {
	return slices.Contains(p.drawn[:p.path[0].drawn], int32(i))
}
