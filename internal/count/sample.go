package count

import (
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// Sampler draws layouts from a count, all equally likely. It goes back through the
// count, and makes each choice in proportion to the layouts that lie behind it.
type Sampler struct {
	pos      *position.Position
	meter    *work.Meter
	count    *Count
	rng      *rand.Rand
	ways     []waysIn // by region
	interior []int32
	mines    []int32 // of the layout being drawn
}

// waysIn lists, for each state of a region, the edges that lead to it. There are at most nine.
type waysIn struct {
	first []int32 // by the state's first weight: an edge plus 1, or 0
	next  []int32 // by edge, likewise
}

// Sampler returns a Sampler of c, which lasts until c or the position changes.
func (s *Counter) Sampler(c *Count, rng *rand.Rand) (*Sampler, error) {
	d := &Sampler{pos: s.pos, meter: s.meter, count: c, rng: rng, interior: make([]int32, 0, c.Interior)}
	for i := range s.pos.EachUnknown {
		if s.pos.Cells[i].Numbers == 0 {
			d.interior = append(d.interior, int32(i))
		}
	}
	for i := range c.regions {
		d.ways = append(d.ways, c.regions[i].listWaysIn())
	}
	return d, s.meter.Poll()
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
	ways := waysIn{make([]int32, len(r.weights)), make([]int32, len(r.edges))}
	for i, e := range r.edges {
		ways.next[i], ways.first[stateOf[e.to]] = ways.first[stateOf[e.to]], int32(i+1)
	}
	return ways
}

func (r *region) last() int32 { return int32(len(r.weights) - len(r.total)) }

// Draw returns the unknown cells that a new layout mines. The list lasts until the next Draw.
func (d *Sampler) Draw() ([]int32, error) {
	c := d.count
	d.mines = d.mines[:0]
	lot, extra := d.newLot(dot(c.byMines, c.outer)), 0
	for k, w := range c.byMines {
		w = w.times(c.outer[k])
		if !w.isZero() {
			extra = k
			if lot.fallsOn(w) {
				break
			}
		}
	}
	d.share(0, len(c.regions), extra)
	d.scatter(d.interior, d.pos.Mines-c.fewest-extra)
	return d.mines, d.meter.Spend(work.Task * (1 + len(d.mines) + len(c.groups)))
}

// share lays the regions from lo up to hi, with so many more mines than their fewest.
func (d *Sampler) share(lo, hi, extra int) {
	if hi-lo < 2 {
		if hi > lo {
			d.layRegion(lo, extra)
		}
		return
	}
	mid := (lo + hi) / 2
	left, right := d.count.product(lo, mid), d.count.product(mid, hi)
	lot, toLeft := d.newLot(d.count.product(lo, hi)[extra]), 0
	for k := max(extra-len(right)+1, 0); k <= min(extra, len(left)-1); k++ {
		if w := left[k].times(right[extra-k]); !w.isZero() {
			toLeft = k
			if lot.fallsOn(w) {
				break
			}
		}
	}
	d.share(lo, mid, toLeft)
	d.share(mid, hi, extra-toLeft)
}

func (d *Sampler) layRegion(n, extra int) {
	r, ways := &d.count.regions[n], d.ways[n]
	state := r.last()
	at := state + int32(extra)
	for i := len(r.groups) - 1; i >= 0; i-- {
		g := r.groups[i].Cluster
		taken := &r.edges[ways.first[state]-1]
		if ways.next[ways.first[state]-1] != 0 {
			lot := d.newLot(r.weights[at])
			for way := ways.first[state]; way != 0; way = ways.next[way-1] {
				if e := &r.edges[way-1]; e.to <= at && at < e.to+e.width && !r.weights[e.from+at-e.to].isZero() {
					taken = e
					if lot.fallsOn(r.weights[e.from+at-e.to].times(binomial[g.Cells.Count()][e.mines])) {
						break
					}
				}
			}
		}
		state, at = taken.from, taken.from+at-taken.to
		if taken.mines > 0 {
			cells := make([]int32, 0, 8)
			for cell := range d.pos.Members(g) {
				cells = append(cells, int32(cell))
			}
			d.scatter(cells, int(taken.mines))
		}
	}
}

// scatter mines so many of the cells, and shuffles them.
func (d *Sampler) scatter(cells []int32, mines int) {
	for n := 0; n < mines && mines < len(cells); n++ {
		other := n + d.rng.IntN(len(cells)-n)
		cells[n], cells[other] = cells[other], cells[n]
	}
	d.mines = append(d.mines, cells[:mines]...)
}

// lot is a random point in a sum of weights. Rounding may leave it just past the
// last of them, which is then the one to take.
type lot weight

func (d *Sampler) newLot(sum weight) lot { return lot{d.rng.Float64() * sum.m, sum.e} }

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
