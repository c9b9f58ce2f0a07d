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
	for _, spot := range s.root.Spots() {
		if !s.style.chains || math.Abs(spot.Risk-0.5) > 1e-9 {
			continue
		}
		for i := range s.pos.Members(spot.Cluster) {
			if found, err := s.startsChain(i); err != nil {
				return 0, err
			} else if found {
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
	sign := func(i int32) int { return [...]int{position.Safe: -1, position.Mine: 1}[s.pos.Cells[i].Is] }
	changes := func(watcher int) bool {
		if is := s.pos.Cells[watcher].Is; is == position.Mine || is == position.Outside || slices.Contains(cells, int32(watcher)) {
			return false
		}
		change := 0
		for _, step := range &s.pos.Step {
			if slices.Contains(cells, int32(watcher+step)) {
				change += sign(int32(watcher + step))
			}
		}
		return change != 0
	}
	total := 0
	for _, i := range cells {
		total += sign(i)
	}
	return total == 0 && len(cells) <= longest && !slices.ContainsFunc(cells, func(i int32) bool {
		return slices.ContainsFunc(s.pos.Step[:], func(step int) bool { return changes(int(i) + step) })
	})
}
