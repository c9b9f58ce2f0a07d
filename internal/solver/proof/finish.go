package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// finish writes out a step that is about to be taken. The result lasts until the next call.
func (p *Prover) finish(s *step) *fact.Step {
	p.places = p.places[:0]
	add := func(i int) { p.places = append(p.places, p.pos.Place(i)) }
	list := func(cells []int32) []position.Place {
		for _, i := range cells {
			add(int(i))
		}
		return p.places[len(p.places)-len(cells):]
	}
	clues := p.finished.Clues[:0]
	for _, n := range s.clues {
		if c, start := p.pos.Cells[n], len(p.places); n != total {
			for i := range p.pos.CellsOf(n) {
				add(i)
			}
			clues = append(clues, fact.Clue{At: p.pos.Place(int(n)), Shows: int(c.Shows), Cells: p.places[start:], Mines: int(c.Need)})
		}
	}
	if start := len(p.places); slices.Contains(s.clues, total) {
		for i := range p.pos.EachUnknown {
			add(i)
		}
		clues = append(clues, fact.Clue{Total: true, Shows: p.pos.Total, Cells: p.places[start:], Mines: p.pos.Mines})
	}
	p.finished = fact.Step{Clues: clues, Safe: list(s.safe), Mines: list(s.mines)}
	return &p.finished
}
