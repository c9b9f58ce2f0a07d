package english

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// story knows, for each line of an argument in turn, which mines came before it and which cells matter after it.
type story struct {
	clues []fact.Clue
	lines []argue.Line
	mines [][]fact.Cell // those that are proven, and then those of each open supposition
}

// setting is what the words of one line need to know about the others.
type setting struct {
	isMine  func(fact.Cell) bool // an earlier line has said so
	matters func(fact.Cell) bool // the line decides it, and should say so
}

func newStory(clues []fact.Clue, lines []argue.Line) *story {
	return &story{clues: clues, lines: lines, mines: [][]fact.Cell{nil}}
}

// follow takes in a line that has been told.
func (s *story) follow(l argue.Line) {
	switch l.Kind {
	case argue.Supposition:
		s.mines = append(s.mines, nil)
	case argue.Contradiction:
		s.mines = s.mines[:len(s.mines)-1]
	}
	latest := &s.mines[len(s.mines)-1]
	*latest = append(*latest, l.Mines...)
}

// at returns the setting of the next line, which is the nth.
func (s *story) at(n int) setting {
	isMine := func(c fact.Cell) bool {
		return slices.ContainsFunc(s.mines, func(mines []fact.Cell) bool { return slices.Contains(mines, c) })
	}
	isUsed := func(c fact.Cell) bool { return s.isUsedAfter(n, c) }
	if l := s.lines[n]; l.Depth > 0 && l.Kind == argue.Deduction && len(l.Safe)+len(l.Mines) <= mostCellsSifted {
		if slices.ContainsFunc(l.Safe, isUsed) || slices.ContainsFunc(l.Mines, isUsed) {
			return setting{isMine: isMine, matters: isUsed}
		}
	}
	return setting{isMine: isMine, matters: func(fact.Cell) bool { return true }}
}

// mostCellsSifted bounds the search for the cells that matter. It is a little more than an expert board.
const mostCellsSifted = 500

// isUsedAfter reports whether a cell that the nth line decides is used before its supposition ends. A mine changes
// what any of its clues needs. An empty cell matters only to a clue that is short of room, which is one in More.
func (s *story) isUsedAfter(n int, cell fact.Cell) bool {
	holds := func(t argue.Term) bool {
		return s.clues[t.Index].Total || slices.Contains(s.clues[t.Index].Cells, cell)
	}
	isMine := slices.Contains(s.lines[n].Mines, cell)
	for _, l := range s.lines[n+1:] {
		if l.Depth < s.lines[n].Depth {
			break
		}
		if slices.ContainsFunc(l.More, holds) || (isMine && slices.ContainsFunc(l.Less, holds)) {
			return true
		}
	}
	return false
}
