package count

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

func around(b brute.Board, n int) (cells []int) {
	for row := max(n/b.Cols-1, 0); row <= min(n/b.Cols+1, b.Rows-1); row++ {
		for col := max(n%b.Cols-1, 0); col <= min(n%b.Cols+1, b.Cols-1); col++ {
			cells = append(cells, row*b.Cols+col)
		}
	}
	return cells
}

// stripes returns rows of numbers between covered rows, which have a mine in every other cell. So many cells of those
// rows are changed at random. No number is decided by itself, so the front is wide.
func stripes(rng *rand.Rand, rows, cols, changes int) brute.Board {
	b := brute.Covered(rows, cols, 0)
	isMine := make([]bool, len(b.Cells))
	for n := range isMine {
		isMine[n] = n/cols%2 == 0 && n%cols%2 == 1
	}
	for range changes {
		n := 2*rng.IntN(rows/2)*cols + rng.IntN(cols)
		isMine[n] = !isMine[n]
	}
	for n := range b.Cells {
		if isMine[n] {
			b.Mines++
		} else if n/cols%2 == 1 {
			mines := slices.DeleteFunc(around(b, n), func(near int) bool { return !isMine[near] })
			b.Cells[n] = brute.Zero + byte(len(mines))
		}
	}
	return b
}

// plainCount tries both ways for each covered cell, column by column, and turns back at a number that cannot be met.
type plainCount struct {
	brute.Board
	near        [][]int // by cell: the numbers around it
	needs, room []int   // by number: the mines and the cells that are left
	laid        []int
	layouts     int
	mined       []int // by cell: in how many layouts
}

func countPlainly(b brute.Board) *plainCount {
	cells := len(b.Cells)
	c := &plainCount{Board: b, near: make([][]int, cells), mined: make([]int, cells)}
	c.needs, c.room = make([]int, cells), make([]int, cells)
	var covered []int
	for i := range cells {
		n := i%b.Rows*b.Cols + i/b.Rows
		if b.Cells[n] >= brute.Zero {
			c.needs[n] = int(b.Cells[n] - brute.Zero)
			continue
		}
		covered = append(covered, n)
		c.near[n] = slices.DeleteFunc(around(b, n), func(near int) bool { return b.Cells[near] < brute.Zero })
		for _, number := range c.near[n] {
			c.room[number]++
		}
	}
	c.fill(covered)
	return c
}

func (c *plainCount) risk(n int) float64 { return float64(c.mined[n]) / float64(c.layouts) }

func (c *plainCount) fill(covered []int) {
	if len(covered) == 0 {
		if len(c.laid) == c.Mines {
			c.layouts++
			for _, n := range c.laid {
				c.mined[n]++
			}
		}
		return
	}
	n, before := covered[0], len(c.laid)
	isBroken := func(number int) bool { return c.needs[number] < 0 || c.needs[number] > c.room[number] }
	for mines := range 2 {
		c.take(n, 1, mines)
		if mines == 1 {
			c.laid = append(c.laid, n)
		}
		if !slices.ContainsFunc(c.near[n], isBroken) {
			c.fill(covered[1:])
		}
		c.take(n, -1, -mines)
	}
	c.laid = c.laid[:before]
}

func (c *plainCount) take(n, cells, mines int) {
	for _, number := range c.near[n] {
		c.room[number] -= cells
		c.needs[number] -= mines
	}
}

func TestWideFrontsEqualAPlainCount(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	wideAndUncertain := 0
	for range 500 {
		b := stripes(rng, 15+2*rng.IntN(3), 15+rng.IntN(6), rng.IntN(12))
		for range rng.IntN(30) {
			b.Cells[rng.IntN(len(b.Cells))] = '.'
		}
		s, p := load(t, b)
		var c Count
		require.NoError(t, s.Count(&c, p.Frontier()))
		want := countPlainly(b)
		requireRisks(t, s, &c, want.layouts, want.risk)
		if s.Bytes() > 0 && want.layouts > 1 {
			wideAndUncertain++
		}
	}
	assert.Greater(t, wideAndUncertain, 100)
}

// The numbers of this net of 1s allow just two layouts, and the total one. Its front is as wide as the board.
func TestWidthAloneIsNotTooComplex(t *testing.T) {
	s, p := load(t, brute.Lattice(201, 51*51, 1))
	for i := range p.EachUnknown {
		if at := p.Place(i); at.Row%2 == 1 || (at.Row+at.Col)%4 != 0 {
			p.Settle(i, position.Safe)
		}
	}
	var c Count
	require.NoError(t, s.Count(&c, p.Frontier()))
	assert.InDelta(t, 0, c.LogLayouts, 1e-9)
	assert.Positive(t, s.Bytes())
}

func TestStatesThatDifferOnlyInTheirRowStayApart(t *testing.T) {
	s := Counter{slots: make([]int32, 128)}
	rows := rand.New(rand.NewPCG(1, 1)).Perm(1000)[:100]
	for range 2 {
		for n, row := range rows {
			require.EqualValues(t, n, s.reach(7, int32(row), 0, 0))
		}
	}
}

func TestRowsCountAsWorkAndMemory(t *testing.T) {
	s, _ := load(t, brute.Covered(1, 2, 1))
	s.begin(new(Count))
	const width = 1 << 16
	s.overflow.numbers = make([]int32, width)
	s.overflow.touched = []column{{}}
	s.overflow.rows = table{needs: make([]uint8, width), width: width}
	s.overflow.begin(width)
	spent := s.meter.Spent()
	for row := 1; s.chargeRows(1) == nil; row++ {
		s.overflow.rows.needs[row] = 1 // so that each row is new
		s.overflow.after(0, 0)
		require.Less(t, s.overflow.inUse(), countRoom*bytesPerEntry+2*width)
	}
	require.ErrorIs(t, s.chargeRows(1), budget.ErrExceeded)
	assert.Greater(t, s.meter.Spent()-spent, int64(countRoom))
}
