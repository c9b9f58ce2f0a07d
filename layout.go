package minesweeper

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// Layout is where the mines of a board are. It never changes, so it is safe to
// copy and share. The zero Layout is a 0×0 board.
type Layout struct {
	rows, cols, mines int
	bits              bitmap
}

// bitmap has a bit for each cell in row-major order, lowest bit first.
type bitmap []byte

func newBitmap(cells int) bitmap { return make(bitmap, (cells+7)/8) }
func (b bitmap) has(n int) bool  { return b[n/8]>>(n%8)&1 != 0 }
func (b bitmap) flip(n int)      { b[n/8] ^= 1 << (n % 8) }

// NewLayout returns a layout with mines in the given places. A size that [New]
// would refuse, or a mine that is repeated or off the board, is [ErrInvalidConfig].
func NewLayout(rows, cols int, mines []Pos) (Layout, error) {
	return newLayout(rows, cols, mines, ErrInvalidConfig)
}

// newLayout is NewLayout with errors that wrap cause.
func newLayout(rows, cols int, mines []Pos, cause error) (Layout, error) {
	if err := checkSize(rows, cols, len(mines), cause); err != nil {
		return Layout{}, err
	}
	l := Layout{rows, cols, len(mines), newBitmap(rows * cols)}
	for _, p := range mines {
		if !within(rows, cols, p.Row, p.Col) {
			return Layout{}, fmt.Errorf("%w has a mine, but is off the %d×%d board", errorAt(cause, p.Row, p.Col), rows, cols)
		}
		if l.IsMine(p.Row, p.Col) {
			return Layout{}, fmt.Errorf("%w has two mines", errorAt(cause, p.Row, p.Col))
		}
		l.bits.flip(p.Row*cols + p.Col)
	}
	return l, nil
}

// Layout returns where the mines are now. The first reveal may still move some, or
// with [WithNoGuess] all, and so may a rule of [Luck]. Keep it from the player.
func (g *Game) Layout() Layout {
	l := Layout{g.Rows(), g.Cols(), g.mines, newBitmap(g.Rows() * g.Cols())}
	for row := range l.rows {
		for col, cell := range g.grid.Row(row) {
			if cell&grid.Mine != 0 {
				l.bits.flip(row*l.cols + col)
			}
		}
	}
	return l
}

// Rows returns the board's height.
func (l Layout) Rows() int { return l.rows }

// Cols returns the board's width.
func (l Layout) Cols() int { return l.cols }

// Mines returns the number of mines.
func (l Layout) Mines() int { return l.mines }

// IsMine reports whether a cell holds a mine. No cell off the board does.
func (l Layout) IsMine(row, col int) bool {
	return within(l.rows, l.cols, row, col) && l.bits.has(row*l.cols+col)
}

// Equal reports whether two layouts have the same size and the same mines.
func (l Layout) Equal(other Layout) bool {
	return l.rows == other.rows && l.cols == other.cols && bytes.Equal(l.bits, other.bits)
}

// String returns a line for each row, with "*" for a mine and "." for a safe
// cell, and no newline at the end.
func (l Layout) String() string {
	var text strings.Builder
	text.Grow(l.rows * (l.cols + 1))
	for row := range l.rows {
		if row > 0 {
			text.WriteByte('\n')
		}
		for col := range l.cols {
			if l.IsMine(row, col) {
				text.WriteByte('*')
			} else {
				text.WriteByte('.')
			}
		}
	}
	return text.String()
}

// MarshalText returns the text of [Layout.String].
func (l Layout) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads text as [ParseLayout] does. After an error l is as it was.
func (l *Layout) UnmarshalText(text []byte) error {
	parsed, err := ParseLayout(string(text))
	if err == nil {
		*l = parsed
	}
	return err
}

// minePlaces yields the mines in row-major order.
func (l Layout) minePlaces(yield func(Pos) bool) {
	for n := range l.rows * l.cols {
		if l.bits.has(n) && !yield(Pos{n / l.cols, n % l.cols}) {
			return
		}
	}
}

func (l Layout) grid() grid.Grid {
	g := grid.New(l.rows, l.cols)
	for p := range l.minePlaces {
		g.AddMine(g.Index(p.Row, p.Col))
	}
	return g
}

// Stats holds the figures by which players compare boards.
type Stats struct {
	BBBV     int // 3BV: the fewest reveals that clear the board
	Openings int // connected areas of zeros, each of which one reveal opens
	Islands  int // connected groups of numbers that touch no zero
}

// Stats measures the layout, in time and memory linear in its size.
func (l Layout) Stats() Stats {
	g := l.grid()
	openings, _ := g.OpenGroups(grid.IsZero, anyCell)
	islands, islandCells := g.OpenGroups(grid.IsSafe, anyCell)
	return Stats{BBBV: openings + islandCells, Openings: openings, Islands: islands}
}

func anyCell(int) bool { return true }

// SolvedBBBV returns the part of the board's 3BV that is done: the open cells of islands,
// and the openings whose zeros are all open. It is 0 while no cell is open and
// [Stats].BBBV after a win. What the moves added to it, divided by their number, is a
// player's efficiency; a game from [FromView] may begin with some solved. It tells on covered
// cells, so keep it from the player until the end.
func (g *Game) SolvedBBBV() int {
	if g.state == Ready {
		return 0
	}
	covered := func(i int) bool { return g.state != Won && g.grid.Cells[i]&grid.Open == 0 }
	work := g.Layout().grid()
	work.OpenGroups(grid.IsZero, covered)
	solved, _ := work.OpenGroups(grid.IsZero, anyCell)
	for n := range g.rows * g.cols {
		if i := work.Nth(n); work.Cells[i]&(grid.Open|grid.Mine) == 0 && !covered(i) {
			solved++
		}
	}
	return solved
}
