package plant

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// An area is covered cells, known mines aside, that are linked by being neighbours or by touching
// the same number. Only a safe cell in it can ever tell more about it. The two lists below
// are shared between checkpoints, and never change.

// safeList is some cells that are proven safe.
type safeList struct {
	cell int32
	next *safeList
}

// area is the first of a list of areas.
type area struct {
	safeCells *safeList // some of which may have been opened since
	next      *area
}

func (p *planter) stillCovered(l *safeList) *safeList {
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

func (l *labeller) begin() {
	l.label++
	l.queue = l.queue[:0]
}

func (l *labeller) add(i int32) {
	if l.labels[i] != l.label {
		l.labels[i] = l.label
		l.queue = append(l.queue, i)
	}
}

// divide splits an area in which some cells have changed into those that it has fallen into, the largest last.
// It returns nil if one of them has a safe cell to find and none that is proven, and may not be abandoned.
func (p *planter) divide(changed []int32, whole *area, limit abandonLimit) (*area, error) {
	found, err := p.findPieces(p.touching(changed), limit)
	if found.isLost || err != nil {
		return nil, err
	}
	safeCells := p.stillCovered(whole.safeCells)
	for safeCells != nil && found.finished[p.labels[safeCells.cell]] {
		safeCells = p.stillCovered(safeCells.next)
	}
	if safeCells == nil && found.unfinished > 0 {
		return nil, nil
	}
	areas := &area{safeCells: safeCells, next: whole.next}
	for _, safeCells := range slices.Backward(found.small) {
		areas = &area{safeCells: safeCells, next: areas}
	}
	return areas, nil
}

// pieces is what an area has fallen into.
type pieces struct {
	small      []*safeList    // the safe cells of each piece that was searched to its end
	finished   map[int32]bool // the labels of those
	unfinished int            // how many other pieces there are
	isLost     bool           // logic cannot clear one that is too large to abandon
}

// findPieces searches from some seeds. The searches go only so far, and four times as far each round, until at
// most one is unfinished. So the largest piece, which may be most of the board, is never walked.
func (p *planter) findPieces(seeds []int32, limit abandonLimit) (pieces, error) {
	found := pieces{finished: map[int32]bool{}}
	for most := 48; ; most *= 4 {
		round := p.label + 1
		found.unfinished = 0
		for _, seed := range seeds {
			if p.labels[seed] >= round || found.finished[p.labels[seed]] {
				continue
			}
			switch searched, joined := p.search(seed, most, round); {
			case joined:
			case searched < len(p.queue):
				found.unfinished++
			default:
				safeCells, lost := p.safeCellsOfQueue()
				if lost && len(p.queue) > int(limit) {
					return pieces{isLost: true}, nil
				}
				found.small = append(found.small, safeCells)
				found.finished[p.label] = true
			}
			if err := p.meter.Spend(budget.Touch * len(p.queue)); err != nil {
				return pieces{}, err
			}
		}
		if found.unfinished <= 1 {
			return found, nil
		}
	}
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
	p.add(seed)
	for ; searched < min(len(p.queue), most); searched++ {
		i := p.queue[searched]
		covered := p.isUndecided(i)
		for _, step := range &p.pos.Step {
			n := i + int32(step)
			if p.labels[n] == p.label {
				continue
			}
			isItsNumber := covered && p.pos.Cells[n].Is == position.Open
			if !isItsNumber && !p.isUndecided(n) {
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

// safeCellsOfQueue returns the proven safe cells of the area just searched, and whether it needs one and has none.
func (p *planter) safeCellsOfQueue() (safeCells *safeList, lost bool) {
	needsSafeCell := false
	for _, i := range p.queue {
		switch is := p.pos.Cells[i].Is; {
		case is == position.Safe:
			safeCells = &safeList{cell: i, next: safeCells}
		case is == position.Unknown && p.mined[i] == 0:
			needsSafeCell = true
		}
	}
	return safeCells, needsSafeCell && safeCells == nil
}
