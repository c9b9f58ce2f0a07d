package plant

import (
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// A search takes the first stop that it finds, and the stops with the fewest mines are the likeliest. Left to itself
// it would open nearly every board inside one of very few rings of mines. So a part of the opening is drawn before
// any search, which must then make do with it.

// drawOpening draws a part of what the first reveal shows: a few more zeros, and a few mines around the open cells.
func (p *planter) drawOpening() {
	p.leastDrawn = len(p.drawn)
	zeros, mines := p.openingSize()
	for range zeros {
		for _, i := range p.undrawnAround(p.anyOnRim()) {
			p.decideIfRoom(i, false)
		}
	}
	for range mines {
		if around := p.undrawnAround(p.anyOnRim()); len(around) > 0 {
			p.decideIfRoom(around[p.rng.IntN(len(around))], true)
		}
	}
}

// openingSize returns how many neighbours of the first cell are made zeros, and how many mines are laid around them.
// Each costs stops, since it then takes more mines to close the opening. So a short game gets no more than its
// variety needs.
func (p *planter) openingSize() (zeros, mines int) {
	const cellsOfACorner = 4
	o := p.order
	fromEdge := min(o.First.Row, o.First.Col, o.Rows-1-o.First.Row, o.Cols-1-o.First.Col)
	switch {
	case !p.style.opening:
		return 0, 0
	case !p.isShort():
		return p.rng.IntN(3), 2
	case o.Grade < proof.Long:
		return p.rng.IntN(3) / 2, 2
	case fromEdge >= 2:
		return 0, 2
	case p.leastDrawn == cellsOfACorner:
		return 0, 1 + p.rng.IntN(2)
	}
	return 1, 0 // near an edge, where a mine would make the first views more alike
}

// anyOnRim returns a random neighbour of the first cell.
func (p *planter) anyOnRim() int32 { return p.drawn[1+p.rng.IntN(p.leastDrawn-1)] }

// decideIfRoom is decide, unless the mines that are left would not fit the cells that are left.
func (p *planter) decideIfRoom(i int, isMine bool) {
	if cells, mines := p.left(); (isMine && mines > 0) || (!isMine && mines < cells) {
		p.decide(i, isMine)
	}
}

func (p *planter) undrawnAround(i int32) (cells []int) {
	for _, step := range &p.pos.Step {
		if n := int(i) + step; !p.isDrawn[n] && p.pos.Cells[n].Is != position.Outside {
			cells = append(cells, n)
		}
	}
	return cells
}

// forgetOpening starts the play again, without what drawOpening drew. A board with very few mines may have no other
// way to its grade.
func (p *planter) forgetOpening() {
	p.goBackWhile(func(*checkpoint) bool { return true })
	first := p.latest()
	first.drawn = p.leastDrawn
	first.progress = progress{opened: first.opened}
	p.retry()
}
