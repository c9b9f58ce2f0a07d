package deal

import (
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/internal/position"
)

// planter builds a board by playing it forward. A cell is given its mine, or none, only
// when a number first sees it, so what lies ahead of the player can be tried in many ways at
// no cost to what lies behind.
type planter struct {
	*dealer
	path        []checkpoint
	setbacks    int // since the play last got further than ever
	falseStarts int
	credit      int64 // see hasCredit

	progress
	drawn   []int32 // the cells whose mine is decided, in that order
	isDrawn []bool
	dice    rand.PCG
	share   uint64 // of 2^32: the chance of a mine in the next cells, if theirs is less

	pending []int32         // the safe cells that a stretch left covered
	outcome uint64          // a hash of the stretch
	met     map[uint64]bool // the outcomes from one checkpoint

	labeller
}

func newPlanter(d *dealer) *planter {
	cells := len(d.mined)
	return &planter{dealer: d, isDrawn: make([]bool, cells), met: map[uint64]bool{}, labeller: labeller{labels: make([]int32, cells)}}
}

// progress is what a rewind must restore, beside the position and the mines.
type progress struct {
	uncovered, minesDrawn int
	abandoned             bool // an area was left unsolved
	hasStop               bool
}

// checkpoint is a position in which no step is left but to open safe cells.
type checkpoint struct {
	progress
	mark         position.Mark
	trail, drawn int
	areas        *area
}

func (p *planter) checkpoint(areas *area) checkpoint {
	return checkpoint{p.progress, p.pos.Mark(), len(p.pos.Imagined()), len(p.drawn), areas}
}

func (p *planter) latest() *checkpoint { return &p.path[len(p.path)-1] }

// drop takes the play back to a checkpoint, which is then spent.
func (p *planter) drop(c *checkpoint) {
	p.pos.Rewind(c.mark)
	p.prover.Forget()
	for _, i := range p.drawn[c.drawn:] {
		p.mined[i], p.isDrawn[i] = 0, false
	}
	p.drawn, p.progress = p.drawn[:c.drawn], c.progress
}

// retry takes the play back to the latest checkpoint.
func (p *planter) retry() {
	p.drop(p.latest())
	p.pos.Mark()
}

// goBackWhile takes the play back to the latest checkpoint that is not too late, or to the first.
func (p *planter) goBackWhile(tooLate func(*checkpoint) bool) {
	for len(p.path) > 1 && tooLate(p.latest()) {
		p.drop(p.latest())
		p.path = p.path[:len(p.path)-1]
	}
	p.retry()
}

// start opens the first cell of an empty board.
func (p *planter) start() error {
	p.laid = p.order.Mines
	if err := p.restart(); err != nil {
		return err
	}
	clear(p.mined)
	clear(p.isDrawn)
	first := p.pos.Index(p.order.First)
	p.pos.Reveal(first, 0)
	p.progress = progress{uncovered: 1}
	p.drawn, p.isDrawn[first] = append(p.drawn[:0], int32(first)), true
	var leads *lead
	for i := range p.pos.CellsOf(int32(first)) {
		p.drawn, p.isDrawn[i] = append(p.drawn, int32(i)), true
		leads = &lead{int32(i), leads}
	}
	err := p.pos.Deduce()
	p.path = append(p.path[:0], p.checkpoint(&area{leads: leads}))
	return err
}

// playForward lays the rest of the board. Where it finds no way on it goes back, the further the
// more often that happens. When its patience ends it abandons the area, to be repaired.
func (p *planter) playForward() error {
	const patience, wideFlood, mostFalseStarts = 40, 100, 40
	p.grantCredit()
	kept := 0 // checkpoints up to the latest abandonment: going back past it could go round for ever
	for farthest := p.uncovered; p.hasLead(); {
		areas, err := p.advance(keepAll)
		if areas == nil && err == nil && p.setbacks >= patience && p.latest().uncovered >= farthest-(p.setbacks-patience) {
			areas, err = p.advance(abandonLost)
			p.abandoned, farthest, kept = true, 0, len(p.path)+1
		}
		switch {
		case err != nil:
			return err
		case !p.hasStop && p.uncovered > wideFlood && p.falseStarts < mostFalseStarts: // it is hard to stop
			p.falseStarts++
			p.goBackWhile(func(*checkpoint) bool { return true })
			p.grantCredit()
			farthest, kept = 0, 0
		case areas == nil:
			p.setbacks++
			keep := max(len(p.path)-1-p.rng.IntN(1+p.setbacks%patience/2), kept)
			p.goBackWhile(func(*checkpoint) bool { return len(p.path) > keep })
		default:
			p.path = append(p.path, p.checkpoint(areas))
			if p.uncovered > farthest {
				farthest, p.setbacks = p.uncovered, 0
			}
		}
	}
	p.share = 0
	return p.pos.EachStretch(func(_, i, length int) {
		for j := range length {
			p.lay(i + j)
		}
	})
}

// hasLead drops the areas that are done, and reports whether any is left.
func (p *planter) hasLead() bool {
	at := p.latest()
	for at.areas != nil && p.stillCovered(at.areas.leads) == nil {
		at.areas = at.areas.next
	}
	return at.areas != nil
}

func (p *planter) grantCredit() {
	const headStart = 30 // mines
	p.credit, p.setbacks = p.meter.Left()+stopWork[p.order.Grade]*(int64(p.minesDrawn)-headStart), 0
}

// hasCredit reports whether there is work to spare for stops. Each mine drawn earns the same, so
// the stops are spread, and the time grows with the board.
func (p *planter) hasCredit() bool {
	return p.meter.Left() > p.credit-stopWork[p.order.Grade]*int64(p.minesDrawn)
}

// lay decides whether a cell is a mine, unless that is done. It always leaves room for the mines that remain.
func (p *planter) lay(i int) {
	if p.isDrawn[i] || p.pos.Cells[i].Is == position.Outside {
		return
	}
	cells, mines := uint64(p.cells()-len(p.drawn)), uint64(p.order.Mines-p.minesDrawn)
	if lot := p.dice.Uint64() >> 32; mines > 0 && (lot < p.share || lot*cells>>32 < mines) {
		p.mined[i] = 1
		p.minesDrawn++
		p.outcome = (p.outcome + uint64(i)) * 0x9e3779b97f4a7c15
	}
	p.drawn, p.isDrawn[i] = append(p.drawn, int32(i)), true
}

// open opens a cell that is proven safe.
func (p *planter) open(i int) {
	p.lay(i)
	for _, step := range &p.pos.Step {
		p.lay(i + step)
	}
	p.pos.Reveal(i, p.number(i))
	p.uncovered++
}

// surplus returns how many more mines are drawn than their share of the cells drawn. Mines are
// what is scarce, but on a crowded board it is safe cells, and the surplus is theirs.
func (p *planter) surplus() int {
	mines := p.minesDrawn - int((int64(len(p.drawn))*int64(p.order.Mines)+int64(p.cells()/2))/int64(p.cells()))
	if p.order.Mines > p.cells()/10*3 {
		return surplusMines - mines
	}
	return mines
}
