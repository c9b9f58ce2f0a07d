package solve

// Two layouts are twins if they differ by a swap of mines that only mines stand
// to see. No number can ever tell them apart, so one of the two is lost whatever
// is played: a 50/50. Guessing a cell of the swap takes that loss now, and so
// gets that part of its risk for nothing. So does guessing one of the watchers,
// the cells that would see the swap, which are mines in both twins.

// swap is a shape in which 50/50s come, as offsets from its top left cell.
type swap struct {
	mines, safes, watchers []Place
}

var swaps = [...]swap{
	{[]Place{{0, 0}}, []Place{{0, 1}}, []Place{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}},
	{[]Place{{0, 0}}, []Place{{1, 0}}, []Place{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}},
	{[]Place{{0, 0}, {1, 1}}, []Place{{0, 1}, {1, 0}}, []Place{{-1, -1}, {-1, 2}, {2, -1}, {2, 2}}},
}

func (p *position) offset(i int, by Place) int { return i + by.Row*(p.cols+1) + by.Col }

// findTwins notes in s.relief how much of each cell's risk is owed to 50/50s. If
// that is all of it, for a cell of a pair, no guess is better and it returns that cell.
func (s *Solver) findTwins() (int, error) {
	if len(s.relief) > 0 || s.relief == nil {
		s.relief = map[int32]float64{}
	}
	for i := range s.eachUnknown {
		for n := range swaps {
			sw := &swaps[n]
			if s.glanceAtSwap(i, sw) < s.style.leastTwin {
				continue
			}
			chance, err := s.weighSwap(i, sw)
			if err != nil {
				return 0, err
			}
			if len(sw.mines) == 1 && chance > s.riskOf(i, s.root())*(1-1e-9) {
				return i, nil
			}
		}
	}
	return 0, nil
}

// glanceAtSwap returns roughly the chance of a twin of the swap at cell i, or 0 if that is slight.
func (s *Solver) glanceAtSwap(i int, sw *swap) float64 {
	for _, by := range sw.safes {
		if s.cells[s.offset(i, by)].is != unknown {
			return 0
		}
	}
	chance := 1.0
	for _, by := range sw.mines {
		j := s.offset(i, by)
		if s.cells[j].is != unknown {
			return 0
		}
		chance *= s.riskOf(j, s.root())
	}
	for _, by := range sw.watchers {
		switch j := s.offset(i, by); s.cells[j].is {
		case open:
			return 0
		case unknown:
			if chance *= s.riskOf(j, s.root()); chance < s.style.leastTwin {
				return 0
			}
		}
	}
	return chance
}

// weighSwap returns the chance of one twin of the swap at cell i, and notes the relief.
func (s *Solver) weighSwap(i int, sw *swap) (float64, error) {
	mark := len(s.trail)
	defer s.rewind(mark)
	assume := func(cells []Place, is knowledge) {
		for _, by := range cells {
			if j := s.offset(i, by); s.cells[j].is == unknown {
				s.settle(j, is)
			}
		}
	}
	assume(sw.mines, mine)
	assume(sw.safes, safe)
	assume(sw.watchers, mine)
	involved := s.trail[mark:]
	chance, err := s.whatIf(0, 0)
	for _, j := range involved {
		s.relief[j] += chance
	}
	return chance, err
}
