package minesweeper

import (
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// Every draw in this file, and their order, is part of the promise that a seed
// keeps its board. The golden boards in testdata hold it to that.

// rng is the SplitMix64 generator of Steele, Lea and Flood.
type rng uint64

// Each use of a seed has its own stream, so the first reveal needs nothing but
// the seed to move mines, also after an undo or a load.
const (
	layingStream = iota
	relocationStream
	luckStream
)

// newRNG scrambles the seed first: raw states a fixed step apart would give the
// same sequence, shifted.
func newRNG(seed int64, stream uint64) rng {
	r := rng(seed)
	return rng(r.next() + stream)
}

func (r *rng) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1, all exactly as likely, by Lemire's
// method. Fewer than one draw in 10^11 is repeated.
func (r *rng) below(n int) int {
	bound := uint64(n)
	for {
		if hi, lo := bits.Mul64(r.next(), bound); lo >= bound || lo >= -bound%bound {
			return int(hi)
		}
	}
}

// layMines picks a uniform set of cells by Floyd's method, which takes one draw
// a mine at any density.
func (g *Game) layMines() {
	r, cells := newRNG(g.seed, layingStream), g.Rows()*g.Cols()
	for last := cells - g.mines; last < cells; last++ {
		i := g.grid.Nth(r.below(last + 1))
		if g.grid.Cells[i]&grid.Mine != 0 {
			i = g.grid.Nth(last)
		}
		g.grid.AddMine(i)
	}
}

// protect moves the mines that the start forbids to free cells elsewhere. No
// allowed cell is favoured over another, so all allowed layouts stay equally likely.
func (g *Game) protect(row, col int) {
	if g.Start() == UnprotectedStart || g.rules.noGuess { // whose deal has made room
		return
	}
	reach := 0
	if g.Start() == OpeningStart {
		reach = 1
	}
	forbidden, free := make([]int, 0, 9), g.SafeLeft()
	for r := max(row-reach, 0); r <= min(row+reach, g.Rows()-1); r++ {
		for c := max(col-reach, 0); c <= min(col+reach, g.Cols()-1); c++ {
			i := g.grid.Index(r, c)
			forbidden = append(forbidden, i)
			if g.grid.Cells[i]&grid.Mine == 0 {
				free--
			}
		}
	}
	r := newRNG(g.seed, relocationStream)
	for _, from := range forbidden {
		if g.grid.Cells[from]&grid.Mine != 0 {
			g.flip(g.pickFree(&r, forbidden, free))
			g.flip(from)
			free--
		}
	}
}

// pickFree returns, uniformly, one of the free cells that are neither mined nor
// forbidden. A few darts nearly always find one; on a crowded board it counts
// its way to one instead of waiting for luck.
func (g *Game) pickFree(r *rng, forbidden []int, free int) int {
	const darts = 16
	isFree := func(i int) bool {
		// Nothing is open yet but the border.
		return g.grid.Cells[i]&(grid.Mine|grid.Open) == 0 && !slices.Contains(forbidden, i)
	}
	for range darts {
		if i := g.grid.Nth(r.below(g.Rows() * g.Cols())); isFree(i) {
			return i
		}
	}
	skip := r.below(free)
	for i := g.grid.Index(0, 0); ; i++ {
		if isFree(i) {
			if skip == 0 {
				return i
			}
			skip--
		}
	}
}
