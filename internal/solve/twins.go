package solve

import "math"

// Two layouts are twins if they differ by a swap of mines that only mines stand
// to see. No number can ever tell them apart, so one of the two is lost whatever
// is played: a 50/50. Guessing a cell of the swap takes that loss now, and so
// gets that part of its risk for nothing. So does guessing one of the watchers,
// the cells that would see the swap, which are mines in both twins.

// twin is the chance of one of a pair of twins, in which cell is a mine.
type twin struct {
	cell   int32
	chance float64
}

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

// findTwins lists the likely 50/50s on the frontier in s.twins. If some cell of a
// pair is a mine only in twins, no guess is better, and it returns that cell.
func (s *Solver) findTwins(style *Style) (int, error) {
	s.twins = s.twins[:0]
	for _, spot := range s.root.spots {
		for cells := spot.cells; cells != 0; cells = cells.rest() {
			i := int(spot.anchor) + s.step[cells.first()]
			for n := range swaps {
				chance, err := s.weighSwap(i, &swaps[n], style)
				if err != nil {
					return 0, err
				}
				if len(swaps[n].mines) == 1 && chance > s.risks[i]*(1-1e-9) {
					return i, nil
				}
			}
		}
	}
	return 0, nil
}

// weighSwap returns the chance of one twin of the swap at cell i, and lists it.
func (s *Solver) weighSwap(i int, sw *swap, style *Style) (float64, error) {
	for _, members := range [...][]Place{sw.safes, sw.mines} {
		for _, by := range members {
			if s.cells[s.offset(i, by)].is != unknown {
				return 0, nil
			}
		}
	}
	doubtful := 0
	for _, by := range sw.watchers {
		switch s.cells[s.offset(i, by)].is {
		case open:
			return 0, nil
		case unknown:
			doubtful++
		}
	}
	if doubtful > style.twinWatchers {
		return 0, nil
	}
	mark := len(s.trail)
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
	err := s.sweeper.recount(&s.after, &s.root, 0)
	chance := 0.0
	if err == nil {
		chance = math.Exp(s.after.logLayouts - s.root.logLayouts)
		for _, j := range involved {
			s.twins = append(s.twins, twin{j, chance})
		}
	} else if isImpossible(err) {
		err = nil
	}
	s.rewind(mark)
	return chance, err
}
