package english

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// setting is what the words of one line need to know about the others.
//
// A mine changes what any of its clues needs. An empty cell matters only to a clue that is short of room, which is
// one in More. So those are the cells that a line relies on.
type setting struct {
	minesOf map[int][]fact.Cell // by clue: the mines that it relies on
	empty   []fact.Cell         // the empty cells that it relies on

	// The line just before it has not given all of those.
	hasOldMine, hasOldEmpty bool

	needed map[fact.Cell]bool // the imagined cells that it decides, and that a later line relies on
}

// isIdle reports whether the line may leave out a cell that it decides.
func (s *setting) isIdle(c fact.Cell) bool { return s.needed != nil && !s.needed[c] }

// story follows an argument, to find the setting of each line.
type story struct {
	argue.Passage
	settings []setting
	decided  map[fact.Cell]finding
	open     []int // the lines of the suppositions that are open
}

// finding is what a line has said of a cell.
type finding struct {
	line   int
	isMine bool
}

// earlierStep stands for a line just before the first: the summary, unless a lemma is told as well.
const earlierStep = -1

func settingsOf(p argue.Passage) []setting {
	s := story{Passage: p, settings: make([]setting, len(p.Lines)), decided: map[fact.Cell]finding{}}
	for n, l := range p.Lines {
		for _, t := range l.More {
			s.lookBack(n, t.Index, true)
		}
		for _, t := range l.Less {
			s.lookBack(n, t.Index, false)
		}
		if n < len(p.Lines)-1 {
			s.follow(n)
		}
	}
	return s.settings
}

// lookBack finds the cells of one clue on which the nth line relies.
func (s *story) lookBack(n, clue int, isInMore bool) {
	rely := func(c fact.Cell, f finding) {
		if f.isMine || isInMore {
			s.rely(n, clue, c, f)
		}
	}
	for _, c := range s.Settled[clue].Mines {
		rely(c, finding{line: earlierStep, isMine: true})
	}
	for _, c := range s.Settled[clue].Safe {
		rely(c, finding{line: earlierStep})
	}
	for _, c := range s.Step.Clues[clue].Cells {
		if f, isDecided := s.decided[c]; isDecided {
			rely(c, f)
		}
	}
}

// rely notes that the nth line relies on a cell, both there and at the line that decided the cell.
func (s *story) rely(n, clue int, c fact.Cell, f finding) {
	here := &s.settings[n]
	isOld := f.line != n-1 || (f.line == earlierStep && s.FollowsLemma)
	if f.isMine {
		if here.minesOf == nil {
			here.minesOf = map[int][]fact.Cell{}
		}
		here.minesOf[clue] = append(here.minesOf[clue], c)
		here.hasOldMine = here.hasOldMine || isOld
	} else {
		here.empty = append(here.empty, c)
		here.hasOldEmpty = here.hasOldEmpty || isOld
	}
	if f.line == earlierStep || s.Lines[f.line].Depth == 0 {
		return
	}
	there := &s.settings[f.line]
	if there.needed == nil {
		there.needed = map[fact.Cell]bool{}
	}
	there.needed[c] = true
}

// follow takes in the verdict of the nth line.
func (s *story) follow(n int) {
	switch s.Lines[n].Kind {
	case argue.Supposition:
		s.open = append(s.open, n)
	case argue.Contradiction:
		latest := len(s.open) - 1
		s.takeBack(s.Lines[s.open[latest]:n])
		s.open = s.open[:latest]
	}
	for _, c := range s.Lines[n].Safe {
		s.decided[c] = finding{line: n}
	}
	for _, c := range s.Lines[n].Mines {
		s.decided[c] = finding{line: n, isMine: true}
	}
}

func (s *story) takeBack(lines []argue.Line) {
	for _, l := range lines {
		for _, c := range slices.Concat(l.Safe, l.Mines) {
			delete(s.decided, c)
		}
	}
}
