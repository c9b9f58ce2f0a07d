package position

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

// forcedBy tries every layout of the covered cells against the numbers, whatever its total.
func forcedBy(b brute.Board) (forced map[int]Knowledge) {
	var covered, ever, always uint64 = 0, 0, 1<<64 - 1
	around := make([]uint64, len(b.Cells))
	for n, cell := range b.Cells {
		if around[n] = b.Around(n); cell < brute.Zero {
			covered |= 1 << n
		}
	}
	for layout, more := uint64(0), true; more; layout, more = (layout-covered)&covered, layout != covered {
		fits := true
		for n, cell := range b.Cells {
			fits = fits && (cell < brute.Zero || bits.OnesCount64(layout&around[n]) == int(cell-brute.Zero))
		}
		if fits {
			ever, always = ever|layout, always&layout
		}
	}
	forced = map[int]Knowledge{}
	for n := range b.Cells {
		if always>>n&1 == 1 {
			forced[n] = Mine
		} else if (covered&^ever)>>n&1 == 1 {
			forced[n] = Safe
		}
	}
	return forced
}

func TestPuzzleEqualsBruteForce(t *testing.T) {
	rng, z := rand.New(rand.NewPCG(1, 1)), new(Puzzle)
	for range 300 {
		b := brute.Random(rng, 3, 6, 3+rng.IntN(4), 4+rng.IntN(5))
		p, got := load(t, b), map[int]Knowledge{}
		_, ok := z.Force(p, p.Frontier(), func(i int32, is Knowledge) { got[p.Number(int(i))] = is })
		require.True(t, ok)
		require.Equal(t, forcedBy(b), got, "%s", b.Cells)
	}
}

func TestPuzzleGivesUp(t *testing.T) {
	for name, b := range map[string]brute.Board{
		"impossible":     brute.Parse(2, ".2.0."),
		"too many cells": brute.Lattice(11, 30, 3),
	} {
		p := load(t, b)
		_, ok := new(Puzzle).Force(p, p.Frontier(), func(int32, Knowledge) { t.Error(name) })
		assert.False(t, ok, name)
	}
}

func TestQuietNeedsProveNoCellSafe(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		p := load(t, brute.Random(rng, 4, 4, 5, 3))
		i := p.Index(Place{rng.IntN(4), rng.IntN(4)})
		if p.Cells[i].Is != Unknown {
			continue
		}
		p.Settle(i, Safe)
		among, _ := p.Look(i)
		fewest, most := p.QuietNeeds(i, among)
		for need := range among.Count() + 1 {
			mark, isQuiet, a := p.Mark(), need > 0, int32(i)
			p.Reveal(i, need)
			for b, theirs := range p.Linked(a) {
				own, gap := p.Window(a), need-int(p.Cells[b].Need)
				onlyOwn, onlyTheirs := (own &^ theirs).Count(), (theirs &^ own).Count()
				isQuiet = isQuiet && gap <= onlyOwn && -gap <= onlyTheirs &&
					(!p.Exceeds(a, b, own, theirs) || onlyTheirs == 0) &&
					(!p.Exceeds(b, a, theirs, own) || onlyOwn == 0)
			}
			p.Rewind(mark)
			require.Equal(t, isQuiet, fewest <= need && need <= most)
		}
	}
}

// A search that is cut short must conclude nothing, wherever that happens.
func TestPuzzleIsRightOrGivesUp(t *testing.T) {
	rng, gaveUp := rand.New(rand.NewPCG(1, 3)), 0
	for range 200 {
		b, mines := brute.Covered(7, 9, 0), rng.Uint64()
		for n := range b.Cells {
			if (n/9+n%9)%2 == 0 && rng.IntN(4) > 0 {
				mines &^= 1 << n
				b.Cells[n] = brute.Zero
			}
		}
		for n, cell := range b.Cells {
			if cell == brute.Zero {
				b.Cells[n] += byte(bits.OnesCount64(mines & b.Around(n)))
			}
		}
		p := load(t, b)
		steps, ok := new(Puzzle).Force(p, p.Frontier(), func(i int32, is Knowledge) {
			require.Equal(t, mines>>p.Number(int(i))&1 == 1, is == Mine)
		})
		if !ok {
			gaveUp++
		}
		if ok {
			require.LessOrEqual(t, steps, mostPuzzleSteps+8*len(p.Frontier()))
		}
	}
	assert.Positive(t, gaveUp)
}
