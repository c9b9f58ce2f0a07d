package plant

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// A short game has mines for only a few stops. Its first stop takes most of the work, and often all of the mines.
// But a further stop is soon found where some mines are left. So the planter looks for a first stop that leaves mines,
// and then plants the rest again and again from there.

// A game is small with fewer safe cells than fewCells, and sparse with fewer mines than fewMines.
const (
	fewCells = 100
	fewMines = 16
)

const (
	shortGameStops = 3  // are enough
	shortGameCells = 70 // are searched for the first stop, since a sparse board may have thousands
	minesForAStop  = 3  // with fewer left, a further stop seldom comes
)

// isShort reports whether the game has so few mines for its grade that a stop in every third is not looked for.
func (p *planter) isShort() bool {
	return p.order.Grade > proof.Pair && (p.order.SafeCells() < fewCells || p.order.Mines < fewMines)
}

func (p *planter) leavesMinesForAStop(at *progress) bool {
	return p.order.Mines-at.mines >= minesForAStop
}

// isWasteful reports whether a short game has spent so many mines before its first stop that it cannot be expected to
// beat a board that was already found.
func (p *planter) isWasteful() bool {
	return p.style.sparingMines && p.hasShortBoard && p.stops.sum() == 0 && !p.leavesMinesForAStop(&p.progress)
}

// missedFirstStop reports whether a short game is so far on without a stop that it should be planted again.
func (p *planter) missedFirstStop() bool {
	return p.stops.sum() == 0 && (!p.hasSafeCell() || p.opened > shortGameCells || p.isWasteful())
}

// keptOfShortGame returns how many cells stay open when a short game is planted again. Mostly it goes on from the
// latest stop that left enough mines, and else from near the start.
func (p *planter) keptOfShortGame() int {
	const startsOverEvery = 10 // replantings, in the mean
	if p.style.sparingMines && p.rng.IntN(startsOverEvery) != 0 {
		for i, c := range slices.Backward(p.path) {
			isStop := i > 0 && c.stops != p.path[i-1].stops
			if isStop && p.leavesMinesForAStop(&c.progress) {
				return c.opened
			}
		}
	}
	return p.rng.IntN(min(p.order.SafeCells(), shortGameCells)/5 + 1)
}
