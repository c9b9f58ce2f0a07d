package count

// Adjust brings a layout that fits the numbers to the total of the position, which is more by gain.
// It calls relay with the cells and the new mines of each region that must change, and returns what
// the interior must gain. If the layout was uniform among those of its total, it is so again.
//
// The mines are shared out as for a draw, but each choice is made at the rank that the layout has
// among the choices for its own total. So a small gain changes few of them.
func (d *Sampler) Adjust(isMine func(i int) bool, gain int, relay func(cells, mines []int32)) (interiorGain int) {
	c := d.count
	before := d.extrasBefore(isMine)
	var share func(lo, hi, extra int)
	share = func(lo, hi, extra int) {
		had := before[hi] - before[lo]
		if extra == had {
			return
		}
		if hi-lo == 1 {
			d.mines = d.mines[:0]
			d.layRegion(lo, extra)
			relay(d.cellsOf(lo), d.mines)
			return
		}
		mid := (lo + hi) / 2
		rank := d.rankOf(d.byLeftHalf(lo, hi, had), before[mid]-before[lo])
		toLeft := atRank(d.byLeftHalf(lo, hi, extra), rank)
		share(lo, mid, toLeft)
		share(mid, hi, extra-toLeft)
	}
	had := before[len(c.regions)]
	oldInterior := c.waysInside(d.pos.Mines - gain - c.fewest)
	rank := d.rankOf(d.byExtra(oldInterior), had)
	extra := atRank(d.byExtra(c.outer), rank)
	share(0, len(c.regions), extra)
	return gain - (extra - had)
}

// extrasBefore returns, for each n, how many more mines than their fewest a layout has in the first n regions.
func (d *Sampler) extrasBefore(isMine func(i int) bool) []int {
	regions := d.count.regions
	before := make([]int, len(regions)+1)
	for n := range regions {
		before[n+1] = before[n] - regions[n].fewest
		for _, i := range d.cellsOf(n) {
			if isMine(int(i)) {
				before[n+1]++
			}
		}
	}
	return before
}

// rankOf returns one of the ranks, at random, for which atRank gives k.
func (d *Sampler) rankOf(options []weight, k int) float64 {
	through := d.rng.Float64()
	below := sum(options[:k]).plus(options[k].scaled(through))
	above := sum(options[k+1:]).plus(options[k].scaled(1 - through))
	return below.share(above)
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
