package plant

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// An area is covered cells, known mines aside, that are linked by being neighbours or by touching
// the same number. Only a safe cell in it, a lead, can ever tell more about it. Both lists
// are shared between checkpoints, and never change.

type lead struct {
	cell int32
	next *lead
}

type area struct {
	leads *lead // some of which may have been opened since
	next  *area
}

func (p *planter) stillCovered(l *lead) *lead {
	for l != nil && p.pos.Cells[l.cell].Is != position.Safe {
		l = l.next
	}
	return l
}

func (p *planter) isUndecided(i int32) bool {
	is := p.pos.Cells[i].Is
	return is == position.Unknown || is == position.Safe
}

// labeller is a search over cells. Each search has a higher label, so none has to be wiped.
type labeller struct {
	labels []int32 // by cell
	label  int32
	queue  []int32
}

func (l *labeller) begin() { l.label, l.queue = l.label+1, l.queue[:0] }

func (l *labeller) add(i int32) {
	if l.labels[i] != l.label {
		l.labels[i], l.queue = l.label, append(l.queue, i)
	}
}

// divide splits an area in which some cells have changed into those that it has fallen into,
// the largest last. It returns nil if one of them has a safe cell to find and no lead, and may not be abandoned.
//
// The searches go only so far, and four times as far each round, until at most one is
// unfinished. So the largest piece, which may be most of the board, is never walked.
func (p *planter) divide(changed []int32, whole *area, c care) (*area, error) {
	seeds := p.touching(changed)
	var small []*lead
	finished := map[int32]bool{} // by label
	unfinished := 2
	for most := 48; unfinished > 1; most *= 4 {
		round := p.label + 1
		unfinished = 0
		for _, seed := range seeds {
			if p.labels[seed] >= round || finished[p.labels[seed]] {
				continue
			}
			switch searched, joined := p.search(seed, most, round); {
			case joined:
			case searched < len(p.queue):
				unfinished++
			default:
				leads, lost := p.leadsOfQueue()
				if lost && len(p.queue) > int(c) {
					return nil, nil
				}
				small, finished[p.label] = append(small, leads), true
			}
			if err := p.meter.Spend(budget.Touch * len(p.queue)); err != nil {
				return nil, err
			}
		}
	}
	leads := p.stillCovered(whole.leads)
	for leads != nil && finished[p.labels[leads.cell]] {
		leads = p.stillCovered(leads.next)
	}
	if leads == nil && unfinished > 0 {
		return nil, nil
	}
	areas := &area{leads: leads, next: whole.next}
	for _, leads := range slices.Backward(small) {
		areas = &area{leads: leads, next: areas}
	}
	return areas, nil
}

// touching returns the cells and the numbers of any area that lie beside some cells.
func (p *planter) touching(cells []int32) []int32 {
	p.begin()
	for _, i := range cells {
		for _, step := range &p.pos.Step {
			if n := i + int32(step); p.isUndecided(n) || p.pos.Cells[n].Among != 0 {
				p.add(n)
			}
		}
	}
	return slices.Clone(p.queue)
}

// search queues the area of a seed, up to so many cells, or until it joins a search of the same round.
func (p *planter) search(seed int32, most int, round int32) (searched int, joined bool) {
	p.begin()
	for p.add(seed); searched < min(len(p.queue), most); searched++ {
		i := p.queue[searched]
		covered := p.isUndecided(i)
		for _, step := range &p.pos.Step {
			n := i + int32(step)
			if p.labels[n] == p.label || !p.isUndecided(n) && (!covered || p.pos.Cells[n].Is != position.Open) {
				continue
			}
			if p.labels[n] >= round {
				return searched, true
			}
			p.add(n)
		}
	}
	return searched, false
}

// leadsOfQueue returns the leads of the area just searched, and whether it needs one and has none.
func (p *planter) leadsOfQueue() (leads *lead, lost bool) {
	for _, i := range p.queue {
		is := p.pos.Cells[i].Is
		if is == position.Safe {
			leads = &lead{cell: i, next: leads}
		}
		lost = lost || is == position.Unknown && p.mined[i] == 0
	}
	return leads, lost && leads == nil
}
