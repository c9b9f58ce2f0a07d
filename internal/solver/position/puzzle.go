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
	z.mayBeMine, z.mayBeSafe, z.steps = 0, 0, 0
	var mines, safe uint64 // that are forced
	ok = z.solve(0, 0, 1<<len(numbers)-1, 0) && z.steps <= mostPuzzleSteps
	for open := z.all() &^ (z.mayBeMine & z.mayBeSafe); ok && open != 0; open &^= z.mayBeMine&z.mayBeSafe | mines | safe {
		cell, clues := open&-open, z.cluesOf[bits.TrailingZeros64(open)]
		if z.mayBeMine&cell == 0 && !z.solve(mines|cell, safe, clues, 0) {
			safe |= cell
		} else if z.mayBeSafe&cell == 0 && !z.solve(mines, safe|cell, clues, 0) {
			mines |= cell
		}
		ok = z.steps <= mostPuzzleSteps
	}
	for forced := mines | safe; ok && forced != 0; forced &= forced - 1 {
		is := Safe
		if mines&forced&-forced != 0 {
			is = Mine
		}
		conclude(z.cells[bits.TrailingZeros64(forced)], is)
	}
	return z.steps + 8*len(numbers), ok
}

func (z *Puzzle) all() uint64 { return 1<<len(z.cells) - 1 }

func (z *Puzzle) setUp(p *Position, numbers []int32) bool {
	if len(z.bit) < len(p.Cells) {
		z.bit = make([]uint8, len(p.Cells))
	}
	z.cells = z.cells[:0]
	fits := len(numbers) <= len(z.clues)
	for k := 0; k < len(numbers) && fits; k++ {
		clue := puzzleClue{need: int(p.Cells[numbers[k]].Need)}
		for s := p.Cells[numbers[k]].Among; s != 0; s = s.Rest() {
			i := numbers[k] + int32(p.Step[s.First()])
			if z.bit[i] == 0 {
				if fits = len(z.cells) < len(z.cluesOf); !fits {
					break
				}
				z.cluesOf[len(z.cells)], z.cells = 0, append(z.cells, i)
				z.bit[i] = uint8(len(z.cells))
			}
			clue.cells |= 1 << (z.bit[i] - 1)
			z.cluesOf[z.bit[i]-1] |= 1 << k
		}
		z.clues[k] = clue
	}
	for _, i := range z.cells {
		z.bit[i] = 0
	}
	return fits
}

// solve completes a layout and notes it, or reports that there is none. Some clues have changed, and some are
// begun. It finishes those first, so that a failure does not come after choices that have nothing to do with it.
func (z *Puzzle) solve(mines, safe, changed, begun uint64) bool {
	for ; changed != 0 && z.steps <= mostPuzzleSteps; z.steps++ {
		k := bits.TrailingZeros64(changed) & 63
		changed &= changed - 1
		open, need := z.clues[k].cells&^(mines|safe), z.clues[k].need-bits.OnesCount64(z.clues[k].cells&mines)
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
		for begun &^= 1 << k; open != 0; open &= open - 1 {
			changed |= z.cluesOf[bits.TrailingZeros64(open)&63] &^ (1 << k)
		}
	}
	open := z.all() &^ (mines | safe)
	if open == 0 || changed != 0 {
		z.mayBeMine, z.mayBeSafe = z.mayBeMine|mines, z.mayBeSafe|safe
		return true // which past the most steps ends the search, and is not believed
	}
	if begun != 0 {
		open &= z.clues[bits.TrailingZeros64(begun)&63].cells
	}
	if news := open &^ z.mayBeMine; news != 0 { // what no layout has shown yet goes first
		cell, clues := news&-news, z.cluesOf[bits.TrailingZeros64(news)&63]
		return z.solve(mines|cell, safe, clues, begun) || z.solve(mines, safe|cell, clues, begun)
	}
	cell, clues := open&-open, z.cluesOf[bits.TrailingZeros64(open)&63]
	return z.solve(mines, safe|cell, clues, begun) || z.solve(mines|cell, safe, clues, begun)
}
