package solve

// weigh finds the risk of every unknown cell of the position just counted.
func (s *sweeper) weigh(c *count) error {
	var mined, free weight
	for k, w := range c.byMines {
		if rest := s.mines - c.fewest - k; !c.outer[k].isZero() {
			w = w.times(c.outer[k])
			mined, free = mined.plus(w.scaled(float64(rest))), free.plus(w.scaled(float64(c.interior-rest)))
		}
	}
	c.interiorRisk, c.spots = mined.share(free), c.spots[:0]
	return s.distribute(c, 0, len(c.regions), c.outer)
}

// distribute weighs the regions from lo up to hi, given the ways to lay
// everything else for each number of mines in them.
func (s *sweeper) distribute(c *count, lo, hi int, outer []weight) error {
	switch hi - lo {
	case 0:
		return nil
	case 1:
		return s.weighRegion(c, &c.regions[lo], outer)
	}
	half := func(lo, hi int, other []weight) error {
		inner := c.take(len(outer) - len(other) + 1)
		for k := range inner {
			inner[k] = dot(other, outer[k:])
			if err := s.spend(len(other)); err != nil {
				return err
			}
		}
		return s.distribute(c, lo, hi, inner)
	}
	mid := (lo + hi) / 2
	if err := half(lo, mid, c.product(mid, hi)); err != nil {
		return err
	}
	return half(mid, hi, c.product(lo, mid))
}

// weighRegion goes back through a sweep, finding the ways to finish from each
// state. The layouts through an edge are the ways to it times the ways on from it.
func (s *sweeper) weighRegion(c *count, r *region, outer []weight) error {
	s.onward = extend(s.onward[:0], len(r.weights))
	onward, edges := s.onward, r.edges
	copy(onward[len(onward)-len(outer):], outer)
	for i := len(r.groups) - 1; i >= 0; i-- {
		g := r.groups[i]
		var byMines [9]weight
		size, work := g.cells.count(), 0
		for _, e := range edges[len(edges)-int(g.edges):] {
			ways, after := binomial[size][e.mines], onward[e.to:e.to+e.width]
			if through := dot(after, r.weights[e.from:]); !through.isZero() {
				addScaled(onward[e.from:], after, ways)
				byMines[e.mines] = byMines[e.mines].plus(through)
			}
			work += edgeWork + 2*int(e.width)
		}
		edges = edges[:len(edges)-int(g.edges)]
		// A given cell is mined in C(size-1, k-1) of the ways to put k mines in its group.
		mined, free := dot(binomial[size-1][:size], byMines[1:]), dot(binomial[size-1][:size], byMines[:])
		c.spots = append(c.spots, spot{g.cluster, mined.share(free)})
		if err := s.spend(work); err != nil {
			return err
		}
	}
	return nil
}

// settleCertain settles every cell that c is certain of, and reports whether there was any.
func (s *Solver) settleCertain(c *count) bool {
	before := s.unknowns
	if c.interior > 0 && isCertain(c.interiorRisk) {
		for i := range s.eachUnknown {
			if s.cells[i].numbers == 0 {
				s.settle(i, knowledgeOf(c.interiorRisk))
			}
		}
	}
	for _, spot := range c.spots {
		if isCertain(spot.risk) {
			s.settleAround(int(spot.anchor), spot.cells, knowledgeOf(spot.risk))
		}
	}
	s.decisive = s.decisive[:0] // a count leaves nothing for single numbers to add
	return s.unknowns < before
}

func isCertain(risk float64) bool { return risk == 0 || risk == 1 }

func knowledgeOf(certainRisk float64) knowledge {
	if certainRisk == 0 {
		return safe
	}
	return mine
}
