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
	seeds := rng(seed)
	sampler, err := s.engine.logic.Sampler(rand.New(rand.NewPCG(seeds.next(), seeds.next())))
	if err != nil {
		return nil, s.public(err, &v)
	}
	settled, layouts := newBitmap(v.rows*v.cols), make([]Layout, n)
	sampler.Settled(settled.flip)
	for k := range layouts {
		layouts[k] = Layout{v.rows, v.cols, v.mines, slices.Clone(settled)}
		if err := sampler.Draw(layouts[k].bits.flip); err != nil {
			return nil, err
		}
	}
	return layouts, nil
}

// Guess is a move that might have hit a mine, for all that the player could see.
type Guess struct {
	Index  int     `json:"index"` // in Game.Moves
	Move   Move    `json:"move"`
	Risk   float64 `json:"risk"`   // the chance that it opens a mine; exactly 1 only if that was certain
	Forced bool    `json:"forced"` // no cell was certainly safe
}

// Review returns the reveals and chords of g that had any risk, oldest first. A loss on
// a forced guess is bad luck, whether or not a safer cell was there: the safest is not
// always the best. The first reveal is not judged, and the risks are as under [PlainLuck].
//
// It goes only by what the player saw at the time, so it may be shown during a game,
// and a finished game is no error. It leaves g unchanged, and returns [ErrTooComplex]
// if a move in doubt was made in a position that [Solver.Analyze] would refuse. Each
// guess costs a count of the board, as one call of Analyze does.
func (s *Solver) Review(ctx context.Context, g *Game) ([]Guess, error) {
	guesses, replay := []Guess{}, g.atStart()
	if replay.state.Over() {
		return guesses, ctx.Err()
	}
	v := replay.View()
	if err := s.load(ctx, &v); err != nil {
		return nil, err
	}
	for index, m := range g.Moves() {
		opens := m.Action.opens()
		if opens && replay.state != Ready {
			risk, forced, err := s.engine.logic.Judge(replay.appendOpened(make([]position.Place, 0, 8), m))
			if err != nil {
				return nil, s.public(err, &v)
			}
			if risk > 0 {
				guesses = append(guesses, Guess{index, m, risk, forced})
			}
		}
		err := replay.redo(g)
		if err == nil && opens {
			err = s.showChanges(replay)
		} else if err == nil {
			err = s.engine.logic.Pass()
		}
		if err != nil {
			return nil, err
		}
	}
	return guesses, nil
}

// appendOpened appends the cells that a reveal or a chord would open before any flood.
func (g *Game) appendOpened(cells []position.Place, m Move) []position.Place {
	if m.Action == ActionReveal {
		return append(cells, position.Place{Row: m.Row, Col: m.Col})
	}
	for p, cell := range g.Neighbors(m.Row, m.Col) {
		if cell.Covered() && cell != Flagged {
			cells = append(cells, position.Place(p))
		}
	}
	return cells
}
