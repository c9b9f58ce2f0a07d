package guess

import "github.com/minesweeper/minesweeper/internal/solver/position"

// scopeInland bounds the cells away from the numbers that a guess looks at, so that
// its cost does not grow with the board. Up to 128×128 that is all of them. On a larger board a guess may miss a
// corner or a 50/50 beyond them.
const scopeInland = 1 << 14

// scope is the first unknown cells in row-major order, up to the last that
// scopeInland allows. Cells only leave it, so a game reads the board just once.
type scope struct {
	cells []int32
	read  int // no unknown cell before this one is missing
}

func (s *Guesser) updateScope() error {
	cells, inland := s.scope.cells[:0], 0
	keep := func(i int32) {
		if c := s.pos.Cells[i]; c.Is == position.Unknown {
			cells = append(cells, i)
			if c.Numbers == 0 {
				inland++
			}
		}
	}
	for _, i := range s.scope.cells {
		keep(i)
	}
	for ; s.scope.read < len(s.pos.Cells) && inland < scopeInland; s.scope.read++ {
		keep(int32(s.scope.read))
		if err := s.meter.Spend(1); err != nil {
			return err
		}
	}
	s.scope.cells = cells
	return nil
}
