package plant

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/deal"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// thirds counts the stops in each third of a game.
type thirds [3]int

func (t thirds) sum() int { return t[0] + t[1] + t[2] }

func (t thirds) weakest() int { return slices.Index(t[:], slices.Min(t[:])) }

// empty returns how many thirds have no stop.
func (t thirds) empty() (n int) {
	for _, stops := range t {
		if stops == 0 {
			n++
		}
	}
	return n
}

// worth puts a stop in a third that has none before several in one that has.
func (t thirds) worth() int {
	const perEmptyThird = 5
	return t.sum() - perEmptyThird*t.empty()
}

// walkThrough finds the stops of a board as its player will meet them.
func (p *planter) walkThrough(mines deal.Mines) (b board, err error) {
	var stops []stop
	b.mines = mines
	b.Verdict, err = p.judge.Walk(p.meter, mines, func(s *fact.Step, opened int) {
		isStop := proof.GradeOf(s) == p.order.Grade && !s.Clues[len(s.Clues)-1].Total
		if isStop && (len(stops) == 0 || stops[len(stops)-1].opened != opened) {
			stops = append(stops, stop{opened: opened, shape: shapeOf(s)})
		}
	})
	for _, s := range stops {
		b.stops[3*(s.opened-b.First)/(p.order.SafeCells()-b.First)]++
	}
	b.repeats = repeatsOf(stops)
	switch {
	case b.AsOrdered:
		b.replantAt = p.startOf(b.stops.weakest())
	case !b.TooEasy:
		b.replantAt = b.Reached
	}
	return b, err
}

// third returns which of the game a play is in, once so many cells are open.
func (p *planter) third(opened int) int { return min(3*opened/p.order.SafeCells(), 2) }

func (p *planter) startOf(third int) int { return (third*p.order.SafeCells() + 2) / 3 }

// worth says which of two boards has the better stops.
func (p *planter) worth(b board) int {
	if p.isShort() {
		return b.stops.sum()
	}
	return b.stops.worth()
}

// areEnough reports whether a board with these stops need not be planted again.
func (p *planter) areEnough(stops thirds) bool {
	minesPerStop := 11
	if p.order.Grade == proof.Long { // whose first board has the fewest stops
		minesPerStop = 9
	}
	switch {
	case p.isShort():
		return stops.sum() >= shortGameStops
	case stops.empty() > 0:
		return false
	case stops.sum() >= p.order.Size()/minesPerStop:
		return true
	}
	// A board that has taken much work may have few stops, so long as they are spread. A crowded one always takes much.
	return p.meter.Spent() > replantWork && !p.isCrowded()
}

// missedThird returns the first that has no stop, if the play is so far into it that none is likely to come.
func (p *planter) missedThird() (third int, missed bool) {
	const latePercent = 65 // of a third
	if p.isShort() {
		return 0, p.missedFirstStop()
	}
	third = p.stops.weakest()
	if p.stops[third] > 0 {
		return third, false
	}
	late := p.startOf(third) + p.startOf(1)*latePercent/100
	return third, !p.hasSafeCell() || p.opened > late
}

// How far back a replanting goes. The run-up is the most cells that it takes back before the point to mend.
const (
	firstRunUpPercent = 12 // of the game's safe cells
	longestFirstRunUp = 48 // cells, so that a large board is not planted again for one flaw
	runUpGrowsEvery   = 12 // replantings: a flaw that comes back has its cause further back
	givesUpStopEvery  = 10 // one replanting in so many gives up a stop that may be in the way
)

// replant takes the play back to some way before the point at which so many cells were open.
// Mostly it spares the first stop of the third before.
func (p *planter) replant(replantAt int) {
	p.replants++
	firstRunUp := min(p.order.SafeCells()*firstRunUpPercent/100, longestFirstRunUp)
	runUp := firstRunUp * (1 + p.replants/runUpGrowsEvery)
	keep := replantAt - p.rng.IntN(runUp+1) // open cells
	before := p.third(replantAt) - 1
	spares := before >= 0 && p.replants%givesUpStopEvery != 0
	if p.isShort() {
		keep = p.keptOfShortGame()
		spares = false
	}
	p.goBackWhile(func(c *checkpoint) bool {
		if c.abandoned {
			return true
		}
		previous := &p.path[len(p.path)-2]
		isSpared := spares && c.stops[before] > 0 && previous.stops[before] == 0
		return c.opened > keep && !isSpared
	})
	p.resetStopWork()
}

// stopWork is what each mine that is drawn earns, to be spent in search of stops. So they are spread, and the time
// grows with the board.
const stopWork = 80_000

// resetStopWork starts the account of that work anew, with a little in hand.
func (p *planter) resetStopWork() {
	const headStart = 22 // mines
	p.stopWorkBase = p.meter.Spent() + stopWork*int64(headStart-p.mines)
}

// mayLookForStop reports whether there is work to spare for a stop here. There is more for the first of a third.
func (p *planter) mayLookForStop() bool {
	if p.stops[p.third(p.opened)] == 0 && p.mayReplant() {
		return true
	}
	return !p.isSavingForLater() && p.meter.Spent() < p.stopWorkBase+stopWork*int64(p.mines)
}

// isSavingForLater reports whether the mines are better kept for a later third, which has been missed again and again.
// For the easier grades that costs more stops than it is worth.
func (p *planter) isSavingForLater() bool {
	const replantings = 40
	if !p.style.savingForLater || p.order.Grade != proof.Long || p.isShort() {
		return false
	}
	return p.replants >= replantings && p.stops.weakest() > p.third(p.opened)
}
