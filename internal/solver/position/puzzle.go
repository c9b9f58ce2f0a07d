package position

import "math/bits"

// Puzzle finds what a few numbers force by themselves, with their cells as the bits of a word. It
// looks for a layout with each cell mined and one with it safe, which on a real frontier is several times
// faster than a count. The zero Puzzle is ready.
type Puzzle struct {
	cells   []int32
	clues   [64]puzzleClue
	cluesOf [64]uint64 // by cell
	bit     []uint8    // by cell of the position: 1 more than its place in cells, while the puzzle is set up

	mayBeMine, mayBeSafe uint64
	steps                int
}

type puzzleClue struct {
	cells uint64
	need  int
}

// mostPuzzleSteps ends a search that a count would do better.
const mostPuzzleSteps = 4000

// Force calls conclude with each cell that the numbers force, and returns the work that it took. It returns
// false and concludes nothing if they are too many, too hard, or impossible.
func (z *Puzzle) Force(p *Position, numbers []int32, conclude func(i int32, is Knowledge)) (work int, ok bool) {
	if !z.setUp(p, numbers) {
		return 0, false
	}
	mines, safe, ok := z.findForced(len(numbers))
	for forced := mines | safe; forced != 0; forced &= forced - 1 {
		bit := bits.TrailingZeros64(forced)
		is := Safe
		if mines&(1<<bit) != 0 {
			is = Mine
		}
		conclude(z.cells[bit], is)
	}
	return z.steps + 8*len(numbers), ok
}

// findForced looks, for each cell, for the kind of layout that has not been seen yet. If there is none, the
// cell is forced.
func (z *Puzzle) findForced(clues int) (mines, safe uint64, ok bool) {
	z.mayBeMine, z.mayBeSafe, z.steps = 0, 0, 0
	if !z.solve(0, 0, 1<<clues-1, 0) {
		return 0, 0, false
	}
	for z.steps <= mostPuzzleSteps {
		free := z.mayBeMine & z.mayBeSafe
		open := z.all() &^ (free | mines | safe)
		if open == 0 {
			return mines, safe, true
		}
		cell, itsClues := z.first(open)
		if z.mayBeMine&cell == 0 && !z.solve(mines|cell, safe, itsClues, 0) {
			safe |= cell
		} else if z.mayBeSafe&cell == 0 && !z.solve(mines, safe|cell, itsClues, 0) {
			mines |= cell
		}
	}
	return 0, 0, false
}

// first returns the lowest cell of a set, and the clues that hold it.
func (z *Puzzle) first(cells uint64) (cell, clues uint64) {
	return cells & -cells, z.cluesOf[bits.TrailingZeros64(cells)&63]
}

func (z *Puzzle) all() uint64 { return 1<<len(z.cells) - 1 }

// setUp gives each cell of the numbers a bit. It reports whether the numbers and the cells fit a word.
func (z *Puzzle) setUp(p *Position, numbers []int32) bool {
	if len(z.bit) < len(p.Cells) {
		z.bit = make([]uint8, len(p.Cells))
	}
	z.cells = z.cells[:0]
	fits := len(numbers) <= len(z.clues) && z.addClues(p, numbers)
	for _, i := range z.cells {
		z.bit[i] = 0
	}
	return fits
}

func (z *Puzzle) addClues(p *Position, numbers []int32) (fits bool) {
	for k, n := range numbers {
		clue := puzzleClue{need: int(p.Cells[n].Need)}
		for s := p.Cells[n].Among; s != 0; s = s.Rest() {
			i := n + int32(p.Step[s.First()])
			if z.bit[i] == 0 {
				if len(z.cells) == len(z.cluesOf) {
					return false
				}
				z.cluesOf[len(z.cells)] = 0
				z.cells = append(z.cells, i)
				z.bit[i] = uint8(len(z.cells))
			}
			clue.cells |= 1 << (z.bit[i] - 1)
			z.cluesOf[z.bit[i]-1] |= 1 << k
		}
		z.clues[k] = clue
	}
	return true
}

// solve completes a layout and notes it, or reports that there is none. Some clues have changed, and some are
// begun. It finishes those first, so that a failure does not come after choices that have nothing to do with it.
func (z *Puzzle) solve(mines, safe, changed, begun uint64) bool {
	for ; changed != 0 && z.steps <= mostPuzzleSteps; z.steps++ {
		k := bits.TrailingZeros64(changed) & 63
		changed &= changed - 1
		clue := z.clues[k]
		open := clue.cells &^ (mines | safe)
		need := clue.need - bits.OnesCount64(clue.cells&mines)
		switch room := bits.OnesCount64(open); {
		case need < 0 || need > room:
			return false
		case need == 0:
			safe |= open
		case need == room:
			mines |= open
		default:
			begun |= 1 << k
			continue
		}
		begun &^= 1 << k
		for ; open != 0; open &= open - 1 {
			_, itsClues := z.first(open)
			changed |= itsClues &^ (1 << k)
		}
	}
	open := z.all() &^ (mines | safe)
	if open == 0 || changed != 0 {
		z.mayBeMine |= mines
		z.mayBeSafe |= safe
		return true // which past the most steps ends the search, and is not believed
	}
	if begun != 0 {
		open &= z.clues[bits.TrailingZeros64(begun)&63].cells
	}
	if neverMined := open &^ z.mayBeMine; neverMined != 0 { // what no layout has shown yet goes first
		cell, clues := z.first(neverMined)
		return z.solve(mines|cell, safe, clues, begun) || z.solve(mines, safe|cell, clues, begun)
	}
	cell, clues := z.first(open)
	return z.solve(mines, safe|cell, clues, begun) || z.solve(mines|cell, safe, clues, begun)
}
