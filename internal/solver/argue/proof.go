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

	// Summary is the steps before it that are not told, each with only the cells that a told line uses.
	Summary []fact.Step
}

// Passages argues every step of the proof of a cell.
func Passages(ctx context.Context, proof []fact.Step, cell fact.Cell) []Passage {
	all := passagesOf(proof, cell)
	for i := range all {
		all[i].argue(ctx)
	}
	return all
}

// Told argues the steps that a player must read: the last, and before it the one at which the player is stuck.
func Told(ctx context.Context, proof []fact.Step, cell fact.Cell) (told []Passage) {
	if len(proof) == 0 {
		return nil
	}
	all := passagesOf(proof, cell)
	last, stuck := len(all)-1, stuckAt(proof)
	var used clueSet
	untold := 0 // the first step that is neither told nor summed up
	for _, i := range slices.Compact([]int{stuck, last}) {
		p := all[i]
		p.argue(ctx)
		if p.Lines == nil && i != last {
			continue
		}
		p.Summary = slices.Clone(proof[untold:i])
		untold = i + 1
		used.add(p.clues())
		told = append(told, p)
	}
	for _, p := range told {
		for i, s := range p.Summary {
			p.Summary[i] = fact.Step{Clues: s.Clues, Safe: used.touched(s.Safe), Mines: used.touched(s.Mines)}
		}
	}
	return told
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

// passagesOf gives each step its goals: the proof's cell for the last, and the cells that a later clue leaves out
// for the others.
func passagesOf(proof []fact.Step, cell fact.Cell) []Passage {
	all := make([]Passage, len(proof))
	var later clueSet
	for i, s := range slices.Backward(proof) {
		goals := []fact.Cell{cell}
		if i < len(proof)-1 {
			goals = later.touched(slices.Concat(s.Safe, s.Mines))
		}
		all[i] = Passage{Step: s, Goals: goals}
		later.add(s.Clues)
	}
	return all
}

func (p *Passage) argue(ctx context.Context) {
	if lines, err := Small(ctx, p.Step, p.Goals); err == nil {
		p.Lines = lines
	}
}

// clues returns those that the lines use or, if there are no lines, all.
func (p *Passage) clues() (used []fact.Clue) {
	if p.Lines == nil {
		return p.Step.Clues
	}
	for _, l := range p.Lines {
		for _, t := range slices.Concat(l.More, l.Less) {
			used = append(used, p.Step.Clues[t.Index])
		}
	}
	return used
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

func (s *clueSet) touched(cells []fact.Cell) []fact.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c fact.Cell) bool { return !s.touches(c) })
}

func (s *clueSet) touches(c fact.Cell) bool {
	for n := range 9 {
		if s.numbers[fact.Cell{Row: c.Row + n/3 - 1, Col: c.Col + n%3 - 1}] {
			return true
		}
	}
	return s.hasTotal
}
