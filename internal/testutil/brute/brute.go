// Package brute makes boards for the solver's tests, and lists the layouts of
// small ones by trying them all. Only tests import it.
package brute

import (
	"math/bits"
	"math/rand/v2"
	"strings"
)

// Board is what a player sees.
type Board struct {
	Rows, Cols, Mines int
	Cells             []byte // row by row: '.' or a digit
}

// Zero is the cell that shows 0. Covered cells are below it.
const Zero = byte('0')

// Parse reads rows such as "1.. ...".
func Parse(mines int, text string) Board {
	rows := strings.Fields(text)
	return Board{Rows: len(rows), Cols: len(rows[0]), Mines: mines, Cells: []byte(strings.Join(rows, ""))}
}

// Covered returns a board with no open cell.
func Covered(rows, cols, mines int) Board {
	return Board{Rows: rows, Cols: cols, Mines: mines, Cells: []byte(strings.Repeat(".", rows*cols))}
}

// Lattice returns a square board with a number on every other cell of every other row.
func Lattice(side, mines int, number byte) Board {
	b := Covered(side, side, mines)
	for n := range b.Cells {
		if n/side%2 == 1 && n%side%2 == 1 {
			b.Cells[n] = Zero + number
		}
	}
	return b
}

// Random returns a board of at most 64 cells, of which so many safe ones are open.
func Random(rng *rand.Rand, rows, cols, mines, open int) Board {
	b := Covered(rows, cols, mines)
	order := rng.Perm(rows * cols)
	var layout uint64
	for _, n := range order[:mines] {
		layout |= 1 << n
	}
	for _, n := range order[mines : mines+open] {
		b.Cells[n] = Zero + byte(bits.OnesCount64(layout&b.Around(n)))
	}
	return b
}

// Around returns the nth cell and its neighbours, as a set of cells.
func (b Board) Around(n int) (set uint64) {
	for m := range b.Cells {
		if down, right := m/b.Cols-n/b.Cols, m%b.Cols-n%b.Cols; max(down, -down, right, -right) <= 1 {
			set |= 1 << m
		}
	}
	return set
}

// Layouts returns every set of mines that fits the board.
func (b Board) Layouts() (all []uint64) {
	around := make([]uint64, len(b.Cells))
	for n := range around {
		around[n] = b.Around(n)
	}
	fits := func(layout uint64) bool {
		for n, cell := range b.Cells {
			if cell >= Zero && bits.OnesCount64(layout&around[n]) != int(cell-Zero) {
				return false
			}
		}
		return true
	}
	var lay func(layout uint64, from, mines int)
	lay = func(layout uint64, from, mines int) {
		if mines == 0 {
			if fits(layout) {
				all = append(all, layout)
			}
			return
		}
		for n := from; n < len(b.Cells); n++ {
			if b.Cells[n] < Zero {
				lay(layout|1<<n, n+1, mines-1)
			}
		}
	}
	lay(0, 0, b.Mines)
	return all
}

// Risk returns the share of the layouts that have a mine in the nth cell.
func Risk(layouts []uint64, n int) float64 {
	mined := 0.0
	for _, layout := range layouts {
		mined += float64(layout >> n & 1)
	}
	return mined / float64(len(layouts))
}
