package proof

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
)

// Clue says that so many of some cells are mines. For the total of mines, At and Shows are zero.
type Clue struct {
	Total bool
	At    position.Place
	Shows int
	Cells []position.Place
	Mines int
}

// Step is a step as a reader needs it, with the total last. It lasts until the next one.
type Step struct {
	Clues       []Clue
	Safe, Mines []position.Place
}

// finish writes out a step that is about to be taken.
func (p *Prover) finish(s *step) *Step {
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
			clues = append(clues, Clue{false, p.pos.Place(int(n)), int(c.Shows), p.places[start:], int(c.Need)})
		}
	}
	if start := len(p.places); slices.Contains(s.clues, total) {
		for i := range p.pos.EachUnknown {
			add(i)
		}
		clues = append(clues, Clue{Total: true, Cells: p.places[start:], Mines: p.pos.Mines})
	}
	p.finished = Step{clues, list(s.safe), list(s.mines)}
	return &p.finished
}
