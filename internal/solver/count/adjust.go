package count

// Adjust brings a layout that fits the numbers to the total of the position, which is more by gain.
// It calls relay with the cells and the new mines of each region that must change, and returns what
// the interior must gain. If the layout was uniform among those of its total, it is so again.
//
// The mines are shared out as for a draw, but each choice is made at the rank that the layout has
// among the choices for its own total. So a small gain changes few of them.
func (d *Sampler) Adjust(isMine func(i int) bool, gain int, relay func(cells, mines []int32)) (interiorGain int) {
	c := d.count
	before := make([]int, len(c.regions)+1) // the extra mines in the regions before each
	for n := range c.regions {
		before[n+1] = before[n] - c.regions[n].fewest
		for _, i := range d.cellsOf(n) {
			if isMine(int(i)) {
				before[n+1]++
			}
		}
	}
	var share func(lo, hi, extra int)
	share = func(lo, hi, extra int) {
		switch mid, had := (lo+hi)/2, before[hi]-before[lo]; {
		case extra == had:
		case hi-lo == 1:
			d.mines = d.mines[:0]
			d.layRegion(lo, extra)
			relay(d.cellsOf(lo), d.mines)
		default:
			rank := d.rankOf(d.byLeftHalf(lo, hi, had), before[mid]-before[lo])
			toLeft := atRank(d.byLeftHalf(lo, hi, extra), rank)
			share(lo, mid, toLeft)
			share(mid, hi, extra-toLeft)
		}
	}
	had := before[len(c.regions)]
	rank := d.rankOf(d.byExtra(c.waysInside(d.pos.Mines-gain-c.fewest)), had)
	extra := atRank(d.byExtra(c.outer), rank)
	share(0, len(c.regions), extra)
	return gain - (extra - had)
}

// rankOf returns one of the ranks, at random, for which atRank gives k.
func (d *Sampler) rankOf(options []weight, k int) float64 {
	through := d.rng.Float64()
	return sum(options[:k]).plus(options[k].scaled(through)).share(sum(options[k+1:]).plus(options[k].scaled(1 - through)))
}

func (d *Sampler) cellsOf(region int) (cells []int32) {
	for _, g := range d.count.regions[region].groups {
		for i := range d.pos.Members(g.Cluster) {
			cells = append(cells, int32(i))
		}
	}
	return cells
}

// atRank returns the option that lies so far, from 0 to 1, through the sum of their weights.
func atRank(options []weight, rank float64) int { return newLot(sum(options), rank).among(options) }
