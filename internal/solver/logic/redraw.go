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
func (s *Solver) Redraw(places []position.Place, risk float64, hit bool, isMine func(n int) bool, rng *rand.Rand) ([]int, error) {
	r := redrawing{Solver: s, places: places, isMine: isMine, rng: rng}
	if !hit {
		return r.run(r.settleSafe)
	}
	return r.run(func() error { // each cell is the first mine in proportion to its share of the risk
		_, err := s.jointRisk(places, max(risk*(1-rng.Float64()), math.SmallestNonzeroFloat64))
		return err
	})
}

// SpareNearby is Redraw without a hit, after a Judge that found the position too complex. It holds the
// frontier as it lies but for the cells nearest to the places, and frees more until there is a way.
// It returns no cells if there is none, and [budget.ErrExceeded] if those that are free become too complex.
func (s *Solver) SpareNearby(places []position.Place, isMine func(n int) bool, rng *rand.Rand) ([]int, error) {
	p, r := &s.pos, redrawing{Solver: s, places: places, isMine: isMine, rng: rng}
	if r.hasKnownMine() {
		return nil, nil
	}
	cells, err := r.linkedCells(p.Frontier())
	for free := 8; err == nil; free += free / 2 {
		mark := p.Mark()
		for _, i := range cells[min(free, len(cells)):] {
			p.Settle(int(i), knowledge(r.liesOn(i)))
		}
		var flips []int
		if err = s.Analyze(); err == nil {
			flips, err = r.run(r.settleSafe)
		}
		p.Rewind(mark)
		if !errors.As(err, new(position.Impossible)) {
			return flips, err
		}
		if free >= len(cells) {
			return nil, nil
		}
		err = nil
	}
	return nil, err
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

func (r *redrawing) liesOn(i int32) bool { return r.isMine(r.pos.Number(int(i))) }

func (r *redrawing) hasKnownMine() bool {
	return slices.ContainsFunc(r.places, func(at position.Place) bool { return r.pos.Cells[r.pos.Index(at)].Is == position.Mine })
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
			cells, listed[i] = append(cells, int32(i)), true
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
	p := &r.pos
	touched, err := r.linkedCells(nil)
	if err != nil {
		return nil, err
	}
	defer p.Rewind(p.Mark())
	if err := settle(); err != nil {
		return nil, err
	}
	sampler, err := r.recount()
	if err != nil {
		return nil, err
	}
	drawn := slices.Sorted(slices.Values(sampler.DrawFrontier()))
	var mines []int32
	for _, i := range touched {
		if p.Cells[i].Is == position.Unknown {
			_, isMine := slices.BinarySearch(drawn, i)
			p.Settle(int(i), knowledge(isMine))
		}
		if p.Cells[i].Is == position.Mine {
			mines = append(mines, i)
		}
	}
	if gain := r.relay(touched, mines); gain != 0 {
		if sampler, err = r.recount(); err != nil {
			return nil, err
		}
		r.addInland(sampler.Adjust(func(i int) bool { return r.liesOn(int32(i)) }, -gain, func(cells, mines []int32) { r.relay(cells, mines) }))
	}
	slices.Sort(r.flips)
	return r.flips, nil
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
	var fit []int32
	for i := range r.pos.EachInland {
		if r.liesOn(i) == (mines < 0) {
			fit = append(fit, i)
		}
	}
	for n := range max(mines, -mines) {
		other := n + r.rng.IntN(len(fit)-n)
		r.flips, fit[other] = append(r.flips, r.pos.Number(int(fit[other]))), fit[n]
	}
}

// patch is cells in which two layouts differ, linked by numbers. Either layout may have the other's patch.
type patch struct {
	cells   []int
	gain    int // of mines
	isPlace bool
}

// relay moves the mines of a region towards a new draw, and returns how many it gains.
//
// It leaves out the patches that gain nothing, and pairs that gain and lose alike. Had the two
// layouts swapped those, it would leave out the same ones. So the result is as likely as the draw.
func (r *redrawing) relay(cells, mines []int32) (gain int) {
	patches, unpaired := r.patches(cells, mines), map[int]int{} // by gain
	r.rng.Shuffle(len(patches), func(a, b int) { patches[a], patches[b] = patches[b], patches[a] })
	for _, p := range patches {
		if !p.isPlace {
			unpaired[p.gain]++
			unpaired[-p.gain]--
		}
	}
	for _, p := range patches {
		if !p.isPlace {
			if unpaired[p.gain] <= 0 {
				continue
			}
			unpaired[p.gain]--
		}
		r.flips, gain = append(r.flips, p.cells...), gain+p.gain
	}
	return gain
}

func (r *redrawing) patches(cells, mines []int32) (all []patch) {
	p, gains := &r.pos, map[int]int{} // by cell
	for _, i := range mines {
		gains[int(i)]++
	}
	for _, i := range cells {
		if r.liesOn(i) {
			gains[int(i)]--
		}
	}
	take := func(i int, into *patch) {
		into.cells, into.gain, gains[i] = append(into.cells, i), into.gain+gains[i], 0
	}
	for _, seed := range cells {
		if gains[int(seed)] == 0 {
			continue
		}
		var found patch
		take(int(seed), &found)
		for next := 0; next < len(found.cells); next++ {
			i := found.cells[next]
			for n := range p.NumbersOf(i) {
				for _, step := range &p.Step {
					if gains[n+step] != 0 {
						take(n+step, &found)
					}
				}
			}
			found.cells[next], found.isPlace = p.Number(i), found.isPlace || slices.Contains(r.places, p.Place(i))
		}
		all = append(all, found)
	}
	return all
}
