package guess

import (
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Two layouts are twins if they differ by a swap of mines that only mines stand
// to see. No number can ever tell them apart, so one of the two is lost whatever
// is played: a 50/50. Guessing a cell of the swap takes that loss now, and so
// gets that part of its risk for nothing. So does guessing one of the watchers,
// the cells that would see the swap, which are mines in both twins.

// offset is a way from one cell to another.
type offset struct{ down, right int }

// swap is a shape in which 50/50s come, as offsets from its top left cell.
type swap struct {
	mines, safes, watchers []offset
}

var swaps = [...]swap{
	{ // a pair side by side
		mines:    []offset{{0, 0}},
		safes:    []offset{{0, 1}},
		watchers: []offset{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}},
	},
	{ // a pair, one above the other
		mines:    []offset{{0, 0}},
		safes:    []offset{{1, 0}},
		watchers: []offset{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}},
	},
	{ // a square with mines on one diagonal
		mines:    []offset{{0, 0}, {1, 1}},
		safes:    []offset{{0, 1}, {1, 0}},
		watchers: []offset{{-1, -1}, {-1, 2}, {2, -1}, {2, 2}},
	},
}

func (s *Guesser) offset(i int, by offset) int { return i + by.down*(s.pos.Cols+1) + by.right }

// findTwins notes in s.relief how much of each cell's risk is owed to 50/50s. If
// that is all of it, for a cell of a pair, it returns that cell: the loss may as
// well come while the cell's number can still help. That is a rule of thumb, and
// in about one small endgame in 500 another guess is better.
func (s *Guesser) findTwins() (int, error) {
	clear(s.relief)
	if s.relief == nil {
		s.relief = map[int32]float64{}
	}
	for _, cell := range s.scope.cells {
		i := int(cell)
		for n := range swaps {
			sw := &swaps[n]
			if s.glanceAtSwap(i, sw) < s.style.leastTwin {
				continue
			}
			chance, err := s.weighSwap(i, sw)
			if err != nil {
				return 0, err
			}
			if len(sw.mines) == 1 && chance > s.root.Risk(s.pos, i)*(1-negligible) {
				return i, nil
			}
		}
	}
	return 0, nil
}

// glanceAtSwap returns roughly the chance of a twin of the swap at cell i, or 0 if that is slight.
func (s *Guesser) glanceAtSwap(i int, sw *swap) float64 {
	for _, by := range sw.safes {
		if s.pos.Cells[s.offset(i, by)].Is != position.Unknown {
			return 0
		}
	}
	chance := 1.0
	for _, by := range sw.mines {
		j := s.offset(i, by)
		if s.pos.Cells[j].Is != position.Unknown {
			return 0
		}
		chance *= s.root.Risk(s.pos, j)
	}
	for _, by := range sw.watchers {
		switch j := s.offset(i, by); s.pos.Cells[j].Is {
		case position.Open, position.Safe:
			return 0
		case position.Unknown:
			chance *= s.root.Risk(s.pos, j)
			if chance < s.style.leastTwin {
				return 0
			}
		}
	}
	return chance
}

// twin is one of the two ways in which the swap at some cell can lie.
type twin struct {
	at int
	swap
}

// assume settles the cells of a twin, and reports whether none was settled the other way.
func (s *Guesser) assume(t twin) bool {
	all := func(cells []offset, is position.Knowledge) bool {
		for _, by := range cells {
			switch j := s.offset(t.at, by); s.pos.Cells[j].Is {
			case position.Unknown:
				s.pos.Settle(j, is)
			case is, position.Outside:
			default:
				return false
			}
		}
		return true
	}
	return all(t.mines, position.Mine) && all(t.safes, position.Safe) && all(t.watchers, position.Mine)
}

// weighSwap returns the chance of one twin of the swap at cell i, and notes the relief.
// Where swaps overlap that counts a layout twice, which a choice can bear but a rating cannot.
func (s *Guesser) weighSwap(i int, sw *swap) (float64, error) {
	defer s.pos.Rewind(s.pos.Mark())
	s.assume(twin{at: i, swap: *sw})
	involved := s.pos.Imagined()
	chance, err := s.logic.WhatIf(s.odds(1), s.root, 0)
	for _, j := range involved {
		s.relief[j] += chance
	}
	return chance, err
}
