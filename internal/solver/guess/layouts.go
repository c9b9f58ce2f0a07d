package guess

import (
	"math"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// playPerfectly returns the guess that wins most often, or 0 if there are too many layouts to search.
func (s *Guesser) playPerfectly() (int, error) {
	e := &s.endgame
	e.reach = outOfReach
	if s.root.LogLayouts() > math.Log(s.style.endgameLayouts+0.5) {
		return 0, nil
	}
	s.listEndgameCells()
	if err := s.meter.Poll(); err != nil {
		return 0, err
	}
	e.meter = s.meter
	e.words = (len(e.cells) + 7) / 8
	e.faces = e.faces[:0]
	e.layouts = 0
	if err := s.listLayouts(0); err != nil {
		return 0, err
	}
	best, err := e.solve()
	if err != nil || len(e.cells) == 0 {
		return 0, err
	}
	return e.cells[best], nil
}

// listEndgameCells lists the cells that may be mines, or have a number worth seeing.
func (s *Guesser) listEndgameCells() {
	e := &s.endgame
	e.cells = e.cells[:0]
	for i := range s.pos.EachSafe { // a rating may meet some, and their numbers count
		if around, _ := s.pos.Look(i); around != 0 {
			e.cells = append(e.cells, i)
		}
	}
	for i := range s.pos.EachUnknown { // the frontier first, where dead ends show early
		if s.pos.Cells[i].Numbers != 0 {
			e.cells = append(e.cells, i)
		}
	}
	for i := range s.pos.EachInland {
		e.cells = append(e.cells, int(i))
	}
}

// listLayouts adds every way to settle the endgame's cells from the nth on.
func (s *Guesser) listLayouts(n int) error {
	e := &s.endgame
	if s.pos.Mines < 0 || s.pos.Mines > s.pos.Unknowns {
		return nil
	}
	for n < len(e.cells) && s.pos.Cells[e.cells[n]].Is != position.Unknown {
		n++
	}
	if n == len(e.cells) {
		return s.addLayout()
	}
	for _, is := range [...]position.Knowledge{position.Mine, position.Safe} {
		err := s.meter.Spend(budget.Task)
		mark := s.pos.Mark()
		s.pos.Settle(e.cells[n], is)
		if err == nil && s.pos.Follow() {
			err = s.listLayouts(n + 1)
		}
		s.pos.Rewind(mark)
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Guesser) addLayout() error {
	e := &s.endgame
	e.faces = budget.Extend(e.faces, e.words)
	faces := e.faces[e.layouts*e.words:]
	for n, i := range e.cells {
		if s.pos.Cells[i].Is == position.Safe {
			_, mines := s.pos.Look(i)
			faces[n/8] |= faceOf(mines) << (n % 8 * 8)
		}
	}
	e.layouts++
	return s.meter.Spend(2 * len(e.cells))
}
