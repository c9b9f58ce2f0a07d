package minesweeper

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
)

// Sample draws n independent layouts, each as likely as any other that fits the numbers
// of v and its total of mines. With [FromView] they let a bot try things out. Within one
// release the same arguments give the same layouts.
//
// A negative n, or more than 1,000,000 layouts or 1,000,000,000 cells in all, is
// [ErrInvalidConfig]. Its other errors are those of [Solver.Analyze].
func (s *Solver) Sample(ctx context.Context, v View, seed int64, n int) ([]Layout, error) {
	const mostLayouts, mostCells = 1_000_000, 1_000_000_000
	if most := min(mostLayouts, mostCells/max(v.rows*v.cols, 1)); n < 0 || n > most {
		return nil, fmt.Errorf("%w: %d samples, but a %d×%d board allows 0 to %d", ErrInvalidConfig, n, v.rows, v.cols, most)
	}
	if err := s.load(ctx, &v); err != nil {
		return nil, err
	}
	solver := &s.engine.logic
	if err := solver.Analyze(); err != nil {
		return nil, s.public(err, &v)
	}
	seeds := rng(seed)
	sampler, err := solver.Counter.Sampler(&solver.Odds.Count, rand.New(rand.NewPCG(seeds.next(), seeds.next())))
	if err != nil {
		return nil, err
	}
	pos, known := &solver.Position, newBitmap(v.rows*v.cols)
	for i, c := range pos.Cells {
		if c.Is == position.Mine {
			known.flip(pos.Number(i))
		}
	}
	layouts := make([]Layout, n)
	for k := range layouts {
		mines, err := sampler.Draw()
		if err != nil {
			return nil, err
		}
		layouts[k] = Layout{v.rows, v.cols, v.mines, slices.Clone(known)}
		for _, i := range mines {
			layouts[k].bits.flip(pos.Number(int(i)))
		}
	}
	return layouts, nil
}
