package plant

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// attempt is one try at playing on from the latest checkpoint. It goes the same way whenever it is played.
type attempt struct {
	safeCells []int32 // that it opens first
	rest      *area   // the other safe cells of the same area, and the other areas
	limit     abandonLimit

	seed      uint64
	length    int // the most cells that it opens
	density   density
	steerFrom int // after so many cells it is steered against the easier steps
}

// never is the steerFrom of an attempt that is not steered.
const never = math.MaxInt

func (a *attempt) opensAllSafeCells() bool { return a.rest.safeCells == nil }
func (a *attempt) seeksStop() bool         { return a.steerFrom != never }

// abandonLimit is the most cells of an area that an attempt may leave where logic cannot clear it.
type abandonLimit int

const (
	abandonNothing abandonLimit = 0
	abandonPockets abandonLimit = 48
	abandonAny     abandonLimit = math.MaxInt32
)

// newAttempt starts from all the safe cells of the first area or, where a wide flood has left many, from a few.
func (p *planter) newAttempt(limit abandonLimit) attempt {
	const (
		many = 64
		few  = 8
	)
	areas := p.latest().areas
	a := attempt{limit: limit, rest: &area{next: areas.next}}
	var afterFew *safeList
	for l := p.stillCovered(areas.safeCells); l != nil && len(a.safeCells) < many; l = p.stillCovered(l.next) {
		if len(a.safeCells) == few {
			afterFew = l
		}
		a.safeCells = append(a.safeCells, l.cell)
	}
	if len(a.safeCells) == many {
		a.safeCells = a.safeCells[:few]
		a.rest.safeCells = afterFew
	}
	return a
}

// play opens the safe cells of an attempt, and goes on by steps easier than those ordered, until it is stuck or
// has gone its length. It returns false if it has cut an attempt at a stop short, because that had too many mines or
// too many safe cells waiting.
func (p *planter) play(a attempt) (whole bool, err error) {
	p.retry()
	p.drawRules = drawRules{density: a.density}
	p.random.Seed(a.seed, 0)
	p.pending = append(p.pending[:0], a.safeCells...)
	opened, whole, err := p.openPending(a)
	if err != nil {
		return false, err
	}
	p.pending = p.pending[opened:]
	return whole, p.meter.Spend(2 * budget.Task * (opened + 1))
}

// openPending opens the pending cells in turn, and adds to them those that it proves safe.
func (p *planter) openPending(a attempt) (opened int, whole bool, err error) {
	mayCut := p.style.cutting && a.seeksStop()
	mostSurplus := p.mostSurplus()
	mayWait := max(mostWaiting, len(a.safeCells)+4)
	read := p.latest().trail
	for {
		if err := p.pos.Deduce(); err != nil {
			return opened, false, err
		}
		read = p.collectSafe(read)
		waiting := len(p.pending) - opened
		switch {
		case mayCut && (waiting > mayWait || p.surplus() > mostSurplus || p.isWasteful()):
			return opened, false, nil
		case waiting == 0:
			if took, err := p.takeEasier(); !took || err != nil {
				return opened, true, err
			}
		case opened == a.length:
			return opened, true, nil
		default:
			if opened == a.steerFrom {
				p.steering = p.againstEasier()
			}
			p.open(int(p.pending[opened]))
			opened++
		}
	}
}

// takeEasier takes a step below the grade ordered, and reports whether there was one.
func (p *planter) takeEasier() (took bool, err error) {
	if p.order.Grade == proof.Long {
		return p.prover.TakeShort()
	}
	_, took, err = p.prover.Take(p.order.Grade - 1)
	return took, err
}

// collectSafe adds to pending the cells that were proven safe from a point of the trail on, and returns its end.
func (p *planter) collectSafe(from int) int {
	trail := p.pos.Imagined()
	for _, i := range trail[from:] {
		if p.pos.Cells[i].Is == position.Safe {
			p.pending = append(p.pending, i)
		}
	}
	return len(trail)
}

// finish takes every step that an attempt has made possible. It returns the areas, or nil
// if one is lost, and whether there was a step of the grade ordered.
func (p *planter) finish(a attempt) (areas *area, stop bool, err error) {
	read := len(p.pos.Imagined())
	if stop, err = p.prover.Exhaust(p.order.Grade); err != nil {
		return nil, false, err
	}
	p.collectSafe(read)
	areas = &area{safeCells: a.rest.safeCells, next: a.rest.next}
	for _, i := range p.pending {
		areas.safeCells = &safeList{cell: i, next: areas.safeCells}
	}
	if a.limit == abandonAny {
		return areas, false, nil
	}
	changed := p.pos.Imagined()[p.latest().trail:]
	isOnFrontier := func(i int32) bool { return p.pos.Cells[i].Among != 0 }
	if a.limit == abandonNothing && areas.safeCells == nil && slices.ContainsFunc(changed, isOnFrontier) {
		return nil, false, nil // by far the most common end
	}
	if areas, err = p.divide(changed, areas, a.limit); areas == nil {
		return nil, false, err
	}
	if a.limit == abandonNothing && p.style.checkingBehind && p.isWide() {
		if isSolvable, err := p.isSolvableFromBehind(p.drawn[p.latest().drawn:]); !isSolvable {
			return nil, false, err
		}
	}
	return areas, stop && len(p.pending) > 0, nil
}
