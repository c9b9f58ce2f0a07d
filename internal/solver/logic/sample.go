package logic

import (
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/internal/solver/count"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Sampler draws layouts that fit a position, all equally likely. It names a cell by its
// number in row-major order, and lasts until its Solver is next used.
type Sampler struct {
	pos     *position.Position
	sampler *count.Sampler
}

// Sampler counts the position, to draw from it.
func (s *Solver) Sampler(rng *rand.Rand) (Sampler, error) {
	if err := s.Analyze(); err != nil {
		return Sampler{}, err
	}
	return Sampler{pos: &s.pos, sampler: s.counter.Sampler(&s.odds.count, rng)}, nil
}

// Settled calls lay with the mines that are in every layout, and that Draw leaves out.
func (d Sampler) Settled(lay func(n int)) {
	for i, c := range d.pos.Cells {
		if c.Is == position.Mine {
			lay(d.pos.Number(i))
		}
	}
}

// Draw calls lay with the other mines of a new layout.
func (d Sampler) Draw(lay func(n int)) error {
	mines, err := d.sampler.Draw()
	for _, i := range mines {
		lay(d.pos.Number(int(i)))
	}
	return err
}
