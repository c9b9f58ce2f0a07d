package guess

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// mostTwins bounds those of one cell, since each pair of them costs a count.
const mostTwins = 6

// twinsOf returns the likeliest twins that have a mine in the unknown cell i, one for each swap.
func (s *Guesser) twinsOf(i int) []twin {
	type glimpse struct {
		twin
		chance float64
	}
	var found []glimpse
	look := func(sw *swap, places []offset, as swap) {
		for _, by := range places {
			at := s.offset(i, offset{-by.down, -by.right})
			if at < 0 || at >= len(s.pos.Cells) || s.pos.Cells[at].Is != position.Unknown {
				continue
			}
			if chance := s.glanceAtSwap(at, sw); chance >= s.style.leastTwin {
				found = append(found, glimpse{twin: twin{at: at, swap: as}, chance: chance})
			}
		}
	}
	for n := range swaps {
		sw := &swaps[n]
		look(sw, sw.mines, *sw)
		look(sw, sw.safes, swap{mines: sw.safes, safes: sw.mines, watchers: sw.watchers})
		look(sw, sw.watchers, *sw)
	}
	slices.SortStableFunc(found, func(a, b glimpse) int { return cmp.Compare(b.chance, a.chance) })
	twins := make([]twin, min(len(found), mostTwins))
	for n := range twins {
		twins[n] = found[n].twin
	}
	return twins
}

// appendCells adds the unknown cells of a twin to a list.
func (s *Guesser) appendCells(cells []int, t twin) []int {
	for _, by := range slices.Concat(t.mines, t.safes, t.watchers) {
		if j := s.offset(t.at, by); s.pos.Cells[j].Is == position.Unknown {
			cells = append(cells, j)
		}
	}
	return cells
}
