// Package guess picks the move to make: a safe cell if logic has one, and else
// the guess that looks most likely to win the game.
package guess

import (
	"errors"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Guesser chooses moves, and holds the scratch space for that. The zero Guesser is
// ready for [Guesser.Start]. Its errors are [position.Impossible] and that of the context.
type Guesser struct {
	logic *logic.Solver
	pos   *position.Position // logic's
	meter *budget.Meter      // logic's
	style *Style

	root       *logic.Odds       // logic's
	imagined   [2]logic.Odds     // after one and two moves
	candidates [3][]candidate    // by ply
	inland     int               // the best cell of the position itself that touches no number, or 0
	relief     map[int32]float64 // by cell: the part of its risk that 50/50s would claim anyway
	scope      scope
	endgame    endgame
}

// Start sets s to play the position that l has just loaded.
func (s *Guesser) Start(l *logic.Solver, style *Style) {
	s.logic = l
	s.root = l.Odds()
	s.style = style
	s.pos, s.meter = l.Table()
	s.scope = scope{cells: s.scope.cells[:0]}
	s.candidates[0] = s.candidates[0][:0]
	s.endgame.reach = untried
}

// Bytes returns roughly the memory that s holds, beyond what the board's size needs.
func (s *Guesser) Bytes() int {
	return s.imagined[0].Bytes() + s.imagined[1].Bytes() + 8*cap(s.endgame.faces)
}

// odds returns those of the position after so many imagined moves.
func (s *Guesser) odds(ply int) *logic.Odds {
	if ply == 0 {
		return s.root
	}
	return &s.imagined[ply-1]
}

// Choice is a cell to open.
type Choice struct {
	At    position.Place
	Risk  float64
	Exact bool // else Risk is an estimate
}

// Next returns a safe cell if there is one, and else the best guess. The position
// must be one that a game has shown, with a safe cell still covered.
func (s *Guesser) Next() (Choice, error) {
	i, err := s.logic.FindSafe()
	if i != 0 {
		return Choice{At: s.pos.Place(i), Risk: 0, Exact: true}, nil
	}
	return s.choose(err)
}

// Advise is Next for any position. It checks that some layout fits, and among
// safe cells prefers those that are handy. It returns false if every covered cell is a mine.
func (s *Guesser) Advise(handy func(position.Place) bool) (Choice, bool, error) {
	for {
		progress, err := s.logic.Prove()
		if budget.IsFatal(err) {
			return Choice{}, false, err
		}
		best := s.pos.NextSafe()
		for i := range s.pos.EachSafe {
			if handy(s.pos.Place(i)) {
				best = i
				break
			}
		}
		switch {
		case best != 0:
			return Choice{At: s.pos.Place(best), Risk: 0, Exact: true}, true, nil
		case s.pos.Unknowns == 0:
			return Choice{}, false, nil
		case !progress: // else count again without the mines just settled, as Next would
			choice, err := s.choose(err)
			return choice, true, err
		}
	}
}

// choose guesses, given how the count of the position ended.
func (s *Guesser) choose(counted error) (Choice, error) {
	switch {
	case errors.Is(counted, budget.ErrExceeded):
		return s.estimate()
	case counted != nil:
		return Choice{}, counted
	}
	i, err := s.guess()
	if err != nil {
		return Choice{}, err
	}
	return Choice{At: s.pos.Place(i), Risk: s.root.Risk(s.pos, i), Exact: true}, nil
}

// guess returns the cell to open in a position whose count is certain of nothing.
// The search comes first, because only its choice is sure to be best.
func (s *Guesser) guess() (best int, err error) {
	s.root.Chart(s.pos)
	if err := s.updateScope(); budget.IsFatal(err) {
		return 0, err
	}
	ways := [...]struct {
		find func() (int, error)
		work int64
	}{
		{find: s.playPerfectly, work: s.style.endgameWork},
		{find: s.findTwins, work: s.style.work},
		{find: s.findChain, work: s.style.work},
		{find: s.lookAhead, work: s.style.work}, // which always has a cell
	}
	for _, way := range ways {
		if best, err = budget.Run(s.meter, way.work, way.find); budget.IsFatal(err) {
			return 0, err
		}
		if best != 0 {
			break
		}
	}
	return best, s.meter.Poll()
}
