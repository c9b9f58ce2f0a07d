package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// finish writes out a step that is about to be taken. The result lasts until the next call.
func (p *Prover) finish(s *step) *fact.Step {
	p.places = p.places[:0]
	clues := p.finished.Clues[:0]
	for _, n := range s.clues {
		if n != total {
			clues = append(clues, p.numberClue(n))
		}
	}
	if slices.Contains(s.clues, total) {
		clues = append(clues, p.totalClue())
	}
	p.finished = fact.Step{Clues: clues, Safe: p.placesOf(s.safe), Mines: p.placesOf(s.mines)}
	return &p.finished
}

func (p *Prover) numberClue(n int32) fact.Clue {
	start := len(p.places)
	for i := range p.pos.CellsOf(n) {
		p.places = append(p.places, p.pos.Place(i))
	}
	c := p.pos.Cells[n]
	return fact.Clue{At: p.pos.Place(int(n)), Shows: int(c.Shows), Cells: p.places[start:], Mines: int(c.Need)}
}

func (p *Prover) totalClue() fact.Clue {
	start := len(p.places)
	for i := range p.pos.EachUnknown {
		p.places = append(p.places, p.pos.Place(i))
	}
	return fact.Clue{Total: true, Shows: p.pos.Total, Cells: p.places[start:], Mines: p.pos.Mines}
}

func (p *Prover) placesOf(cells []int32) []position.Place {
	start := len(p.places)
	for _, i := range cells {
		p.places = append(p.places, p.pos.Place(int(i)))
	}
	return p.places[start:]
}
