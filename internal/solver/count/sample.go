package count

import (
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Sampler draws layouts from a count, all equally likely. It goes back through the
// count, and makes each choice in proportion to the layouts that lie behind it.
type Sampler struct {
	pos      *position.Position
	meter    *budget.Meter
	count    *Count
	rng      *rand.Rand
	ways     []waysIn // by region, once it has been laid
	interior []int32  // once it has been laid
	extras   []weight // byExtra for the position, once it has been drawn from
	layouts  weight   // their sum
	options  []weight // of the choice at hand
	mines    []int32  // of the layout being drawn
}

// waysIn lists, for each state of a region, the edges that lead to it. There are at most nine.
type waysIn struct {
	first []int32 // by the state's first weight: an edge plus 1, or 0
	next  []int32 // by edge, likewise
}

// Sampler returns a Sampler of c, which lasts until c or the position changes.
func (s *Counter) Sampler(c *Count, rng *rand.Rand) *Sampler {
	return &Sampler{pos: s.pos, meter: s.meter, count: c, rng: rng, ways: make([]waysIn, len(c.regions))}
}

func (r *region) listWaysIn() waysIn {
	stateOf := make([]int32, len(r.weights)) // the first weight of each weight's state, or 0 in a dead end
	mark := func(state, width int32) {
		for at := state; at < state+width && stateOf[at] == 0; at++ {
			stateOf[at] = state
		}
	}
	mark(r.last(), int32(len(r.total)))
	for _, e := range r.edges {
		mark(e.from, e.width)
	}
	ways := waysIn{first: make([]int32, len(r.weights)), next: make([]int32, len(r.edges))}
	for i, e := range r.edges {
		state := stateOf[e.to]
		ways.next[i] = ways.first[state]
		ways.first[state] = int32(i + 1)
	}
	return ways
}

func (r *region) last() int32 { return int32(len(r.weights) - len(r.total)) }

// Draw returns the unknown cells that a new layout mines. The list lasts until the next Draw.
func (d *Sampler) Draw() ([]int32, error) {
	if d.interior == nil {
		d.interior = slices.AppendSeq(make([]int32, 0, d.count.Interior), d.pos.EachInland)
		if err := d.meter.Poll(); err != nil {
			return nil, err
		}
	}
	d.scatter(d.interior, d.pos.Mines-len(d.DrawFrontier()))
	return d.mines, d.meter.Spend(budget.Task * (1 + len(d.mines) + len(d.count.groups)))
}

// DrawFrontier is Draw for just the cells that touch a number.
func (d *Sampler) DrawFrontier() []int32 {
	d.mines = d.mines[:0]
	if d.extras == nil {
		d.extras = slices.Clone(d.byExtra(d.count.outer))
		d.layouts = sum(d.extras)
	}
	extra := newLot(d.layouts, d.rng.Float64()).among(d.extras)
	d.share(0, len(d.count.regions), extra)
	return d.mines
}

// share lays the regions from lo up to hi, with so many more mines than their fewest.
func (d *Sampler) share(lo, hi, extra int) {
	switch mid := (lo + hi) / 2; hi - lo {
	case 0:
	case 1:
		d.layRegion(lo, extra)
	default:
		layouts := d.count.product(lo, hi)[extra]
		toLeft := newLot(layouts, d.rng.Float64()).among(d.byLeftHalf(lo, hi, extra))
		d.share(lo, mid, toLeft)
		d.share(mid, hi, extra-toLeft)
	}
}

// byExtra returns the layouts for each number of extra mines in all the regions, given those of the interior.
func (d *Sampler) byExtra(outer []weight) []weight {
	d.options = d.options[:0]
	for k, w := range d.count.byMines {
		d.options = append(d.options, w.times(outer[k]))
	}
	return d.options
}

// byLeftHalf returns the layouts of some regions for each part of their extra mines that the first half can take.
func (d *Sampler) byLeftHalf(lo, hi, extra int) []weight {
	mid := (lo + hi) / 2
	left, right := d.count.product(lo, mid), d.count.product(mid, hi)
	d.options = budget.Extend(d.options[:0], min(extra+1, len(left)))
	for k := max(extra-len(right)+1, 0); k < len(d.options); k++ {
		d.options[k] = left[k].times(right[extra-k])
	}
	return d.options
}

func sum(weights []weight) (all weight) {
	for _, w := range weights {
		all = all.plus(w)
	}
	return all
}

// layRegion lays region n, with so many more mines than its fewest. It goes from the last state to the first.
func (d *Sampler) layRegion(n, extra int) {
	r, ways := &d.count.regions[n], &d.ways[n]
	if ways.first == nil {
		*ways = r.listWaysIn()
	}
	state := r.last()
	at := state + int32(extra)
	for i := len(r.groups) - 1; i >= 0; i-- {
		g := r.groups[i].Cluster
		taken := d.pickWayIn(r, ways, state, at, g.Cells.Count())
		state = taken.from
		at = taken.from + at - taken.to
		if taken.mines > 0 {
			cells := make([]int32, 0, 8)
			for cell := range d.pos.Members(g) {
				cells = append(cells, int32(cell))
			}
			d.scatter(cells, int(taken.mines))
		}
	}
}

// pickWayIn returns one of the edges into a state, in proportion to what each adds to the state's weight at.
// The edges decide a group of so many cells.
func (d *Sampler) pickWayIn(r *region, ways *waysIn, state, at int32, cells int) *edge {
	first := ways.first[state]
	taken := &r.edges[first-1]
	if ways.next[first-1] == 0 {
		return taken
	}
	lot := newLot(r.weights[at], d.rng.Float64())
	for way := first; way != 0; way = ways.next[way-1] {
		e := &r.edges[way-1]
		if at < e.to || at >= e.to+e.width {
			continue
		}
		if before := r.weights[e.from+at-e.to]; !before.isZero() {
			taken = e
			if lot.fallsOn(before.times(binomial[cells][e.mines])) {
				break
			}
		}
	}
	return taken
}

// scatter mines so many of the cells, and shuffles them.
func (d *Sampler) scatter(cells []int32, mines int) {
	if mines < len(cells) {
		for n := range mines {
			other := n + d.rng.IntN(len(cells)-n)
			cells[n], cells[other] = cells[other], cells[n]
		}
	}
	d.mines = append(d.mines, cells[:mines]...)
}

// lot is a point in a sum of weights. Rounding may leave it just past the
// last of them, which is then the one to take.
type lot weight

func newLot(sum weight, rank float64) lot { return lot{rank * sum.m, sum.e} }

// fallsOn moves past the next weight of the sum, and reports whether the point lay in it.
func (l *lot) fallsOn(w weight) bool {
	switch l.e - w.e {
	case 0:
		l.m -= w.m
	case 1:
		l.m -= w.m / weightBase
	case -1: // the sum was rounded down across a change of exponent
		return true
	}
	return l.m < 0
}

// among returns the option on which l falls.
func (l lot) among(options []weight) (found int) {
	for k, w := range options {
		if !w.isZero() {
			found = k
			if l.fallsOn(w) {
				break
			}
		}
	}
	return found
}
