package argue

import (
	"context"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// Passage is one step of a proof, argued as far as the proof's cell rests on it.
type Passage struct {
	Step  fact.Step
	Goals []fact.Cell // the cells of its verdict that are needed
	Lines []Line      // none if it cannot be argued

	// IsLemma is true if it is not the last step, but is the one at which the player is stuck. The last step
	// then FollowsLemma.
	IsLemma, FollowsLemma bool

	// Settled has, by the index of a clue, what the earlier steps have proven around that number.
	Settled map[int]Findings
}

// Findings is some cells that are proven.
type Findings struct{ Safe, Mines []fact.Cell }

// Passages argues every step of the proof of a cell.
func Passages(ctx context.Context, proof []fact.Step, cell fact.Cell) []Passage {
	all := passagesOf(proof, cell)
	earlier := proven{}
	for i := range all {
		all[i].argue(ctx, earlier)
		earlier.add(all[i].Step)
	}
	return all
}

// passagesOf gives each step its goals: the proof's cell for the last, and the cells that a later clue leaves out
// for the others.
func passagesOf(proof []fact.Step, cell fact.Cell) []Passage {
	all := make([]Passage, len(proof))
	stuck := stuckAt(proof)
	var later clueSet
	for i, s := range slices.Backward(proof) {
		all[i] = Passage{Step: s, Goals: []fact.Cell{cell}}
		if i < len(proof)-1 {
			all[i].Goals = later.touched(slices.Concat(s.Safe, s.Mines))
			all[i].IsLemma = i == stuck
		} else {
			all[i].FollowsLemma = i != stuck
		}
		later.add(s.Clues)
	}
	return all
}

// proven says of the cells of some steps whether they are mines.
type proven map[fact.Cell]bool

func (p proven) add(s fact.Step) {
	for _, c := range s.Safe {
		p[c] = false
	}
	for _, c := range s.Mines {
		p[c] = true
	}
}

// around returns the proven cells that each number touches.
func (p proven) around(clues []fact.Clue) map[int]Findings {
	settled := map[int]Findings{}
	for i, clue := range clues {
		if clue.Total {
			continue
		}
		var found Findings
		for c := range fact.Around(clue.At) {
			if isMine, isProven := p[c]; isMine {
				found.Mines = append(found.Mines, c)
			} else if isProven {
				found.Safe = append(found.Safe, c)
			}
		}
		settled[i] = found
	}
	return settled
}

// stuckAt returns the first of the hardest steps, if that is Hard or Evil, and harder than the last. Else it returns
// the last.
func stuckAt(proof []fact.Step) int {
	const hard, evil = 3, 4 // clues
	grade := func(s fact.Step) int { return min(len(s.Clues), evil) }
	stuck := len(proof) - 1
	for i, s := range proof {
		if grade(s) >= hard && grade(s) > grade(proof[stuck]) {
			stuck = i
		}
	}
	return stuck
}

func (p *Passage) argue(ctx context.Context, earlier proven) {
	p.Settled = earlier.around(p.Step.Clues)
	if lines, err := Small(ctx, p.Step, p.Goals); err == nil {
		p.Lines = lines
	}
}

// clueSet knows which cells some clues touch, settled or not. The total touches every cell.
type clueSet struct {
	numbers  map[fact.Cell]bool
	hasTotal bool
}

func (s *clueSet) add(clues []fact.Clue) {
	if s.numbers == nil {
		s.numbers = map[fact.Cell]bool{}
	}
	for _, c := range clues {
		if c.Total {
			s.hasTotal = true
		} else {
			s.numbers[c.At] = true
		}
	}
}

func (s *clueSet) has(c fact.Clue) bool {
	if c.Total {
		return s.hasTotal
	}
	return s.numbers[c.At]
}

func (s *clueSet) touched(cells []fact.Cell) []fact.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c fact.Cell) bool { return !s.touches(c) })
}

func (s *clueSet) touches(c fact.Cell) bool {
	for near := range fact.Around(c) {
		if s.numbers[near] {
			return true
		}
	}
	return s.hasTotal
}
