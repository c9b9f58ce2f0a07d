package grid

import (
	"fmt"

	"github.com/minesweeper/minesweeper/internal/plural"
)

// MaxCells is the size of the largest board.
const MaxCells = 100_000_000

// CheckSize says why no board can have this size, if none can.
func CheckSize(rows, cols, mines int) error {
	switch {
	case rows < 1 || cols < 1:
		return fmt.Errorf("%s, but a board needs at least 1 of each", sizeText(rows, cols))
	case rows > MaxCells/cols:
		return fmt.Errorf("%s, but a board has at most %d cells", sizeText(rows, cols), MaxCells)
	case mines < 0 || mines >= rows*cols:
		return fmt.Errorf("%s, but a %d×%d board takes 0 to %d", plural.Count(mines, "mine"), rows, cols, rows*cols-1)
	}
	return nil
}

func sizeText(rows, cols int) string {
	return plural.Count(rows, "row") + " and " + plural.Count(cols, "column")
}

// RoomBesideZero returns the most mines that a board can have if the given cell is a zero.
func RoomBesideZero(rows, cols, row, col int) int {
	span := func(at, size int) int { return min(at+2, size) - max(at-1, 0) }
	return rows*cols - span(row, rows)*span(col, cols)
}

// CellError is a fault that one cell is to blame for.
type CellError struct {
	Row, Col int
	Text     string
}

func (e *CellError) Error() string { return e.Text }

// Blame returns an error whose text is the name of a cell and then why.
func Blame(row, col int, why string) error {
	return &CellError{Row: row, Col: col, Text: fmt.Sprintf("row %d, column %d%s", row, col, why)}
}

// Bitmap has a bit for each cell in row-major order, lowest bit first.
type Bitmap []byte

// NewBitmap returns a Bitmap with no bit set.
func NewBitmap(cells int) Bitmap { return make(Bitmap, (cells+7)/8) }

// Has reports whether bit n is set.
func (b Bitmap) Has(n int) bool { return b[n/8]>>(n%8)&1 != 0 }

// Flip sets or clears bit n.
func (b Bitmap) Flip(n int) { b[n/8] ^= 1 << (n % 8) }

// Layout is where the mines of a board are, at a bit for each cell.
type Layout struct {
	Rows, Cols, Mines int
	Bits              Bitmap
}

// NewLayout returns a Layout whose bits are yet to be set.
func NewLayout(rows, cols, mines int) Layout {
	return Layout{Rows: rows, Cols: cols, Mines: mines, Bits: NewBitmap(rows * cols)}
}

// Lay returns the layout that has its ith mine at place(i). It refuses a bad size, and a mine that is repeated or
// off the board.
func Lay(rows, cols, mines int, place func(i int) (row, col int)) (Layout, error) {
	if err := CheckSize(rows, cols, mines); err != nil {
		return Layout{}, err
	}
	l := NewLayout(rows, cols, mines)
	for i := range mines {
		row, col := place(i)
		if !Within(rows, cols, row, col) {
			return Layout{}, Blame(row, col, fmt.Sprintf(" has a mine, but is off the %d×%d board", rows, cols))
		}
		if l.Bits.Has(row*cols + col) {
			return Layout{}, Blame(row, col, " has two mines")
		}
		l.Bits.Flip(row*cols + col)
	}
	return l, nil
}

// Within reports whether a cell is on a board of the given size.
func Within(rows, cols, row, col int) bool { return uint(row) < uint(rows) && uint(col) < uint(cols) }

// EachMine yields the row and column of each mine, in row-major order.
func (l Layout) EachMine(yield func(row, col int) bool) {
	for n := range l.Rows * l.Cols {
		if l.Bits.Has(n) && !yield(n/l.Cols, n%l.Cols) {
			return
		}
	}
}

// Grid returns a covered grid with the mines of l.
func (l Layout) Grid() Grid {
	g := New(l.Rows, l.Cols)
	g.Lay(l)
	return g
}

// Lay gives an empty grid the mines of a layout of its size.
func (g *Grid) Lay(l Layout) {
	for row, col := range l.EachMine {
		g.AddMine(g.Index(row, col))
	}
}

// Layout returns where the mines of g are.
func (g *Grid) Layout() Layout {
	l := NewLayout(g.Rows, g.Cols, 0)
	for row := range g.Rows {
		for col, cell := range g.Row(row) {
			if cell&Mine != 0 {
				l.Bits.Flip(row*g.Cols + col)
				l.Mines++
			}
		}
	}
	return l
}

// Differences returns the rising numbers of the cells of l that have a mine in just one of g and l.
func (g *Grid) Differences(l Layout) (cells []int) {
	for n := range l.Rows * l.Cols {
		if l.Bits.Has(n) != g.HasMine(n) {
			cells = append(cells, n)
		}
	}
	return cells
}
