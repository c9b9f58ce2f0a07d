package minesweeper

import (
	"context"

	"github.com/minesweeper/minesweeper/internal/position"
)

// Guess is a move that might have hit a mine, for all that the player could see.
type Guess struct {
	Index  int     `json:"index"` // in Game.Moves
	Move   Move    `json:"move"`
	Risk   float64 `json:"risk"`   // the chance that it opens a mine; exactly 1 only if that was certain
	Forced bool    `json:"forced"` // no cell was certainly safe
}

// Review returns the reveals and chords of g that had any risk, oldest first. A loss on
// a forced guess is bad luck, whether or not a safer cell was there: the safest is not
// always the best. The first reveal is not judged.
//
// It goes only by what the player saw at the time, so it may be shown during a game,
// and a finished game is no error. It leaves g unchanged, and returns [ErrTooComplex]
// if a move in doubt was made in a position that [Solver.Analyze] would refuse.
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
		opens := m.Action == ActionReveal || m.Action == ActionChord
		if opens && replay.state != Ready {
			risk, forced, err := s.judge(replay, m)
			if err != nil {
				return nil, s.public(err, &v)
			}
			if risk > 0 {
				guesses = append(guesses, Guess{index, m, risk, forced})
			}
		}
		err := replay.Apply(m)
		if err == nil && opens {
			err = s.showChanges(replay)
		}
		if err != nil {
			return nil, err
		}
	}
	return guesses, nil
}

func (s *Solver) judge(g *Game, m Move) (risk float64, forced bool, err error) {
	pos, cells := &s.engine.logic.Position, make([]int, 0, 8)
	if m.Action == ActionReveal {
		return s.engine.logic.Judge(append(cells, pos.Index(position.Place{Row: m.Row, Col: m.Col})))
	}
	for p, cell := range g.Neighbors(m.Row, m.Col) {
		if cell.Covered() && cell != Flagged {
			cells = append(cells, pos.Index(position.Place(p)))
		}
	}
	return s.engine.logic.Judge(cells)
}
