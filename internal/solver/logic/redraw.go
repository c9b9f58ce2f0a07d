package logic

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/count"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Redraw follows a Judge of the same places that found a risk between 0 and 1. It returns, by their
// rising numbers, the cells that must gain or lose a mine so that the places hold some mine or,
// unless hit, none. If the mines were uniform over the layouts with the other outcome, they are
// then uniform over those with this one.
func (s *Solver) Redraw(
	places []position.Place, risk float64, hit bool, isMine func(n int) bool, rng *rand.Rand,
) ([]int, error) {
	r := redrawing{Solver: s, places: places, isMine: isMine, rng: rng}
	if !hit {
		return r.run(r.settleSafe)
	}
	return r.run(func() error { // each cell is the first mine in proportion to its share of the risk
		point := max(risk*(1-rng.Float64()), math.SmallestNonzeroFloat64)
		_, err := s.jointRisk(places, point)
		return err
	})
}

// SpareNearby is Redraw without a hit, after a Judge that found the position too complex. It holds the
// frontier as it lies but for the cells nearest to the places, and frees more until there is a way.
// It returns no cells if there is none, and [budget.ErrExceeded] if those that are free become too complex.
func (s *Solver) SpareNearby(places []position.Place, isMine func(n int) bool, rng *rand.Rand) ([]int, error) {
	r := redrawing{Solver: s, places: places, isMine: isMine, rng: rng}
	if r.hasKnownMine() {
		return nil, nil
	}
	cells, err := r.linkedCells(s.pos.Frontier())
	if err != nil {
		return nil, err
	}
	for free := 8; ; free += free / 2 {
		flips, err := r.spareHolding(cells[min(free, len(cells)):])
		if !errors.As(err, new(position.Impossible)) {
			return flips, err
		}
		if free >= len(cells) {
			return nil, nil
		}
	}
}

// spareHolding draws mines that spare the places, while some cells stay as they lie.
func (r *redrawing) spareHolding(held []int32) ([]int, error) {
	defer r.pos.Rewind(r.pos.Mark())
	for _, i := range held {
		r.pos.Settle(int(i), knowledge(r.liesOn(int(i))))
	}
	if err := r.Analyze(); err != nil {
		return nil, err
	}
	return r.run(r.settleSafe)
}

func knowledge(isMine bool) position.Knowledge {
	if isMine {
		return position.Mine
	}
	return position.Safe
}

// redrawing is the search for the mines that give a move another outcome.
type redrawing struct {
	*Solver
	places []position.Place
	isMine func(n int) bool
	rng    *rand.Rand
	flips  []int
}

// liesOn reports whether the game has a mine on cell i now.
func (r *redrawing) liesOn(i int) bool { return r.isMine(r.pos.Number(i)) }

func (r *redrawing) hasKnownMine() bool {
	return slices.ContainsFunc(r.places, func(at position.Place) bool {
		return r.pos.Cells[r.pos.Index(at)].Is == position.Mine
	})
}

func (r *redrawing) settleSafe() error {
	if r.hasKnownMine() {
		return position.ImpossibleTotal
	}
	for _, at := range r.places {
		if i := r.pos.Index(at); r.pos.Cells[i].Is == position.Unknown {
			r.pos.Settle(i, position.Safe)
		}
	}
	return nil
}

// linkedCells returns the unknown places, then the other cells of their region, nearest first,
// and then those of the regions of some more numbers.
func (r *redrawing) linkedCells(more []int32) (cells []int32, err error) {
	p, listed := &r.pos, map[int]bool{}
	list := func(i int) {
		if !listed[i] {
			listed[i] = true
			cells = append(cells, int32(i))
		}
	}
	var numbers []int32
	for _, at := range r.places {
		if i := p.Index(at); p.Cells[i].Is == position.Unknown {
			list(i)
			for n := range p.NumbersOf(i) {
				numbers = append(numbers, int32(n))
			}
		}
	}
	regions, err := p.Regions(append(numbers, more...))
	for _, n := range slices.Concat(regions...) {
		for i := range p.CellsOf(n) {
			list(i)
		}
	}
	return cells, err
}

// run draws the region of the places anew, once settle has given them their outcome.
// The rest of the board then makes up for the mines that it has gained or lost.
func (r *redrawing) run(settle func() error) ([]int, error) {
	touched, err := r.linkedCells(nil)
	if err != nil {
		return nil, err
	}
	defer r.pos.Rewind(r.pos.Mark())
	if err := settle(); err != nil {
		return nil, err
	}
	mines, err := r.draw(touched)
	if err != nil {
		return nil, err
	}
	if gain := r.relay(touched, mines); gain != 0 {
		sampler, err := r.recount()
		if err != nil {
			return nil, err
		}
		relay := func(cells, mines []int32) { r.relay(cells, mines) }
		r.addInland(sampler.Adjust(r.liesOn, -gain, relay))
	}
	slices.Sort(r.flips)
	return r.flips, nil
}

// draw settles some cells as a random layout has them, and returns the mines among them.
func (r *redrawing) draw(cells []int32) (mines []int32, err error) {
	sampler, err := r.recount()
	if err != nil {
		return nil, err
	}
	p := &r.pos
	drawn := slices.Sorted(slices.Values(sampler.DrawFrontier()))
	for _, i := range cells {
		if p.Cells[i].Is == position.Unknown {
			_, isMine := slices.BinarySearch(drawn, i)
			p.Settle(int(i), knowledge(isMine))
		}
		if p.Cells[i].Is == position.Mine {
			mines = append(mines, i)
		}
	}
	return mines, nil
}

// recount counts the position as it is now imagined, to draw from it.
func (r *redrawing) recount() (*count.Sampler, error) {
	if !r.pos.Follow() {
		return nil, position.ImpossibleTotal
	}
	c := &r.spare.count
	err := r.meter.Within(countWork, func() error { return r.counter.Recount(c, &r.odds.count, 0) })
	return r.counter.Sampler(c, r.rng), err
}

// addInland adds mines at random to the cells that touch no number, or takes some away.
func (r *redrawing) addInland(mines int) {
	if mines == 0 {
		return
	}
	takesAway := mines < 0
	var fit []int32
	for i := range r.pos.EachInland {
		if r.liesOn(int(i)) == takesAway {
			fit = append(fit, i)
		}
	}
	for n := range max(mines, -mines) {
		other := n + r.rng.IntN(len(fit)-n)
		r.flips = append(r.flips, r.pos.Number(int(fit[other])))
		fit[other] = fit[n]
	}
}
