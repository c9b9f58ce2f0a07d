package guess

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// findChain returns a cell of a 50/50 of any length, or 0: cells whose mines can lie in
// two ways, which nothing outside them will ever tell apart. Like a pair, it is taken at once.
func (s *Guesser) findChain() (int, error) {
	if !s.style.chains {
		return 0, nil
	}
	for _, spot := range s.root.Spots() {
		if math.Abs(spot.Risk-0.5) > negligible {
			continue
		}
		for i := range s.pos.Members(spot.Cluster) {
			found, err := s.startsChain(i)
			if err != nil {
				return 0, err
			}
			if found {
				return i, nil
			}
		}
	}
	return 0, nil
}

// startsChain reports whether a mine in the unknown cell i would settle others so that every such layout has a twin.
func (s *Guesser) startsChain(i int) (bool, error) {
	defer s.pos.Rewind(s.pos.Mark())
	s.pos.Settle(i, position.Mine)
	s.pos.Follow()
	cells := s.pos.Imagined()
	return s.swapsUnseen(cells), s.meter.Spend(budget.Task * len(cells))
}

// swapsUnseen reports whether the mines and the safe ones among some settled cells could
// change places without a change in the total, or in any number that another cell could show.
func (s *Guesser) swapsUnseen(cells []int32) bool {
	const longest = 32
	total := 0
	for _, i := range cells {
		total += s.lossBySwap(i)
	}
	if total != 0 || len(cells) > longest {
		return false
	}
	for _, i := range cells {
		for _, step := range &s.pos.Step {
			if s.seesSwap(i+int32(step), cells) {
				return false
			}
		}
	}
	return true
}

// lossBySwap returns the mines that a settled cell loses if it becomes the other thing: 1 or -1.
func (s *Guesser) lossBySwap(i int32) int {
	if s.pos.Cells[i].Is == position.Mine {
		return 1
	}
	return -1
}

// seesSwap reports whether a cell could show a number that a swap among some other cells changes.
func (s *Guesser) seesSwap(watcher int32, cells []int32) bool {
	is := s.pos.Cells[watcher].Is
	if is == position.Mine || is == position.Outside || slices.Contains(cells, watcher) {
		return false
	}
	change := 0
	for _, step := range &s.pos.Step {
		if n := watcher + int32(step); slices.Contains(cells, n) {
			change += s.lossBySwap(n)
		}
	}
	return change != 0
}
