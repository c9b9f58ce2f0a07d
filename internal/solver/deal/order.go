package deal

import (
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// AnyGrade orders a board of whatever difficulty.
const AnyGrade proof.Grade = 0

// Order says which board to deal. The mines must fit outside the first cell's neighbourhood.
type Order struct {
	Rows, Cols, Mines int
	First             position.Place
	Seed              int64
	Grade             proof.Grade // of the hardest step, or AnyGrade
}

// Cells returns how many the board has.
func (o *Order) Cells() int { return o.Rows * o.Cols }

// SafeCells returns how many have no mine.
func (o *Order) SafeCells() int { return o.Cells() - o.Mines }

// Size is how much of a puzzle the board can be: its mines or, if they are fewer, the other cells that could
// hold one. Budgets go by it, so that a board with no room for a hard step is soon refused. It is at most 200.
func (o *Order) Size() int {
	const most = 200
	room := grid.RoomBesideZero(o.Rows, o.Cols, o.First.Row, o.First.Col)
	return min(o.Mines, room-o.Mines, most)
}

// Rand returns the draws of the order's seed.
func (o *Order) Rand() *rand.Rand {
	return rand.New(rand.NewPCG(uint64(o.Seed), uint64(o.Seed)*0x9e3779b97f4a7c15))
}

// Budget is the work that one way to find a board may take.
func (o *Order) Budget() int64 {
	if o.Grade == AnyGrade {
		return dealWork + dealWorkPerCell*int64(o.Cells())
	}
	return workPerMine*int64(o.Size()+2) + dealWorkPerCell*int64(o.Cells())
}

// isAllowed reports whether a cell of the board may hold a mine.
func (o *Order) isAllowed(at position.Place) bool {
	return max(abs(at.Row-o.First.Row), abs(at.Col-o.First.Col)) > 1
}

func abs(n int) int { return max(n, -n) }

// Mines is 1 for a mine and else 0, by the index of a cell in a position.
type Mines []uint8

// Flip adds or removes the mine of cell i. It returns 1 if it added one, and else -1.
func (m Mines) Flip(i int) (added int) {
	m[i] ^= 1
	return 2*int(m[i]) - 1
}

func (m Mines) swap(a, b int) { m[a], m[b] = m[b], m[a] }

// Around returns the number that cell i shows.
func (m Mines) Around(p *position.Position, i int) (mines int) {
	for _, step := range &p.Step {
		mines += int(m[i+step])
	}
	return mines
}

// Each calls lay with the row-major number of each mine.
func (m Mines) Each(p *position.Position, lay func(n int)) error {
	return p.EachStrip(func(n, i, length int) {
		for j, mined := range m[i : i+length] {
			if mined != 0 {
				lay(n + j)
			}
		}
	})
}
