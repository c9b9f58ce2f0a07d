package plant

import (
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/deal"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// sketch is a board in the making. A cell is given its mine, or none, only when a number first
// sees it, so what lies ahead of the player can be drawn again and again at no cost to what lies behind.
type sketch struct {
	order  deal.Order
	logic  logic.Solver
	pos    *position.Position // logic's
	meter  *budget.Meter      // logic's
	prover proof.Prover

	progress
	mined   deal.Mines
	drawn   []int32 // the cells whose mine is decided, in that order
	isDrawn []bool  // by cell
	drawRules
}

// progress is what going back must restore, beside the position and the mines.
type progress struct {
	opened, mines int
	hash          uint64 // of the mines
	stops         thirds // as the planter has met them; a walkthrough may take another order
	abandoned     bool   // an area was left unsolved
}

// drawRules is how the next cells are drawn.
type drawRules struct {
	random   rand.PCG
	density  density
	steering steering
}

// density is a cell's chance of a mine.
type density int

const (
	averageDensity density = iota // that of all cells not yet drawn
	lowDensity                    // a third less
	highDensity                   // that of a crowded board, if that is more
)

// crowdedPercent is the density of mines past which it is safe cells that are scarce.
const crowdedPercent = 30

// steering says which steps a new number is kept from giving, as far as its new neighbours allow.
type steering int

const (
	unsteered     steering = iota
	againstSingle          // it has a mine among its unknown neighbours
	againstPairs           // nor does it prove a cell safe with one other number
)

// checkpoint is a moment to go back to.
type checkpoint struct {
	progress
	mark         position.Mark
	trail, drawn int
	areas        *area
}

// cover makes the board blank but for the zero at its first cell, and returns the cells around that.
func (s *sketch) cover() (safeCells *safeList, err error) {
	if err := s.pos.Cover(s.meter, s.order.Rows, s.order.Cols, s.order.Mines); err != nil {
		return nil, err
	}
	s.prover.Start(&s.logic)
	s.mined = make(deal.Mines, len(s.pos.Cells))
	s.isDrawn = make([]bool, len(s.pos.Cells))
	first := s.pos.Index(s.order.First)
	s.pos.Reveal(first, 0)
	s.opened = 1
	s.decide(first, false)
	for i := range s.pos.CellsOf(int32(first)) {
		s.decide(i, false)
		safeCells = &safeList{cell: int32(i), next: safeCells}
	}
	return safeCells, s.pos.Deduce()
}

func (s *sketch) checkpoint(areas *area) checkpoint {
	return checkpoint{
		progress: s.progress,
		mark:     s.pos.Mark(),
		trail:    len(s.pos.Imagined()),
		drawn:    len(s.drawn),
		areas:    areas,
	}
}

// drop goes back to a checkpoint at which no step was left. That is then spent.
func (s *sketch) drop(c *checkpoint) {
	s.pos.Rewind(c.mark)
	s.prover.Forget()
	for _, i := range s.drawn[c.drawn:] {
		s.mined[i] = 0
		s.isDrawn[i] = false
	}
	s.drawn = s.drawn[:c.drawn]
	s.progress = c.progress
}

// outcome tells one position from another.
func (p *progress) outcome() uint64 { return p.hash + uint64(p.opened) }

// below returns a number from 0 to n-1.
func (p *drawRules) below(n int) int { return int(p.random.Uint64() >> 32 * uint64(n) >> 32) }

func (s *sketch) decide(i int, isMine bool) {
	s.drawn = append(s.drawn, int32(i))
	s.isDrawn[i] = true
	if isMine {
		s.flip(i)
	}
}

func (s *sketch) flip(i int) {
	s.mines += s.mined.Flip(i)
	h := uint64(i) * 0x9e3779b97f4a7c15
	s.hash ^= (h ^ h>>32) * 0xbf58476d1ce4e5b9
}

// left returns the cells and the mines that are yet to be drawn.
func (s *sketch) left() (cells, mines int) {
	return s.order.Cells() - len(s.drawn), s.order.Mines - s.mines
}

// draw decides whether a cell is a mine, unless that is done. It always leaves room for the mines that remain.
func (s *sketch) draw(i int) {
	if s.isDrawn[i] || s.pos.Cells[i].Is == position.Outside {
		return
	}
	cells, mines := s.left()
	switch {
	case s.density == highDensity && mines > 0:
		mines = max(mines, int(int64(cells)*crowdedPercent/100))
	case s.density == lowDensity && mines < cells:
		mines -= mines / 3
	}
	s.decide(i, s.below(cells) < mines)
}

// drawRest draws the cells that no number has seen.
func (s *sketch) drawRest() error {
	s.density = averageDensity
	return s.pos.EachStrip(func(_, i, length int) {
		for j := range length {
			s.draw(i + j)
		}
	})
}

// open opens a cell that is proven safe.
func (s *sketch) open(i int) {
	s.draw(i)
	from := len(s.drawn)
	for _, step := range &s.pos.Step {
		if !s.isDrawn[i+step] {
			s.draw(i + step)
		}
	}
	if s.steering != unsteered && len(s.drawn) > from {
		s.steer(i, s.drawn[from:])
	}
	s.pos.Reveal(i, s.mined.Around(s.pos, i))
	s.opened++
}

// steer adds or removes mines among the neighbours that were just drawn for cell i, until its number gives no easy
// step.
func (s *sketch) steer(i int, fresh []int32) {
	among, known := s.pos.Look(i)
	fewest, most := 1, among.Count()
	if s.steering == againstPairs {
		if least, greatest := s.pos.QuietNeeds(i, among); least <= greatest {
			fewest, most = least, greatest
		}
	}
	need := s.mined.Around(s.pos, i) - known
	start := s.below(len(fresh))
	for n := range fresh {
		j := int(fresh[(start+n)%len(fresh)])
		cellsLeft, minesLeft := s.left()
		switch {
		case need < fewest && s.mined[j] == 0 && minesLeft > 0:
			s.flip(j)
			need++
		case need > most && s.mined[j] == 1 && minesLeft < cellsLeft:
			s.flip(j)
			need--
		}
	}
}

// surplus returns how much more of what is scarce has been drawn than its share.
// That is mines, but on a crowded board it is safe cells.
func (s *sketch) surplus() int {
	cells := int64(s.order.Cells())
	share := (int64(len(s.drawn))*int64(s.order.Mines) + cells/2) / cells
	mines := s.mines - int(share)
	if s.isCrowded() {
		return -mines
	}
	return mines
}

func (s *sketch) isCrowded() bool {
	return 100*int64(s.order.Mines) > crowdedPercent*int64(s.order.Cells())
}
