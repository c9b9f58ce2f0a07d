package deal

import (
	"errors"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/proof"
	"github.com/minesweeper/minesweeper/internal/work"
)

// A stop is a point of a game at which nothing easier than the grade ordered is left, and a
// step of that grade goes on without the total of mines.

// By grade: the work that each mine may spend in search of stops, and in planting again.
var (
	stopWork    = [...]int64{proof.Pair: 20_000, proof.Triple: 100_000, proof.Long: 100_000}
	replantWork = [...]int64{proof.Pair: 200_000, proof.Triple: 650_000, proof.Long: 600_000}
)

// thirds counts the stops in each third of a game.
type thirds [3]int

func (t thirds) sum() int { return t[0] + t[1] + t[2] }

func (t thirds) weakest() int { return slices.Index(t[:], slices.Min(t[:])) }

// worth puts a stop in a third that has none before several in one that has.
func (t thirds) worth() (w int) {
	for _, n := range t {
		w += n + 3*min(n, 1)
	}
	return w
}

// plant builds a board with many stops.
func (d *dealer) plant() (found bool, err error) {
	p := newPlanter(d)
	for !found && err == nil {
		if found, err = p.plantBest(); !found && err == nil {
			found, err = d.mend()
		}
	}
	return found, err
}

// plantBest plants a board and then, until it has stops enough, plants it again from before its
// weakest third. It keeps the best or, if none is as ordered, the one that got furthest.
func (p *planter) plantBest() (found bool, err error) {
	if err := p.start(); err != nil {
		return false, err
	}
	var best []uint8
	bestWorth, end := math.MinInt, p.meter.Left()-replantWork[p.order.Grade]*int64(p.size()+18)
	for pass := 0; ; pass++ {
		var r report
		if err = p.playForward(); err == nil {
			r, err = p.walkThrough()
		}
		if errors.Is(err, work.ErrBudget) && found {
			break
		} else if err != nil {
			return false, err
		}
		worth, fault := r.stops.worth(), r.stops.weakest()*p.safeCells()/3
		if !r.asOrdered {
			worth, fault = r.reached-p.cells(), r.reached
		}
		if worth > bestWorth {
			best, bestWorth, found = append(best[:0], p.mined...), worth, r.asOrdered
		}
		if r.asOrdered && p.areEnough(r.stops) || p.meter.Left() < end {
			break
		}
		keep := fault - p.rng.IntN(p.runUp(pass))
		p.goBackWhile(func(c *checkpoint) bool { return c.uncovered > keep || c.abandoned })
	}
	copy(p.mined, best)
	return found, nil
}

// isShort reports whether the game is so short that a hard stop in every third is out of reach.
func (p *planter) isShort() bool { return p.safeCells() < 100 }

func (p *planter) areEnough(stops thirds) bool {
	if stops.sum() < p.size()/10 {
		return false
	}
	return stops[stops.weakest()] > 0 || p.isShort() && p.order.Grade > proof.Pair && stops.sum() >= 3
}

// runUp is the most cells before a fault from which a board is planted again. It grows, since the cause may lie further back.
func (p *planter) runUp(pass int) int {
	if p.isShort() {
		return p.safeCells()
	}
	return min(p.safeCells(), 400) / 5 * (1 + pass/12)
}
