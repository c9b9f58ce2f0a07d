// Package grid stores a board as one byte a cell, and works on eight cells at
// a time where it can. It knows nothing of the rules.
//
// The cells lie row by row inside a border of cells that are always Open, so
// every cell has eight neighbours and no scan needs to look for the edge. One
// border cell serves as the end of a row and the start of the next.
package grid

import (
	"encoding/binary"
	"math/bits"
)

// The parts of a cell's byte. Opening a cell leaves its Question in place, so
// that closing it again brings the mark back.
const (
	Count    = 0x0f // mines among the eight neighbours
	Mine     = 0x10
	Question = 0x20
	Flag     = 0x40
	Open     = 0x80

	Marks   = Question | Flag
	Blocked = Open | Flag // a cell with either cannot be opened

	KnownMine = Mine | Open | Flag // it was hit, and the game went on
)

const (
	wordSize = 8                  // also the padding that lets a word be read at any cell
	eachByte = 0x0101010101010101 // times a byte: that byte in each place of a word
)

// Grid is a board. A cell is named by its index in Cells.
type Grid struct {
	Rows, Cols int
	Cells      []byte
}

// Run is the cells of one row from Start up to End.
type Run struct{ Start, End int32 }

// New returns a grid of covered cells with no mines.
func New(rows, cols int) Grid {
	g := Grid{Rows: rows, Cols: cols, Cells: make([]byte, (rows+2)*(cols+1)+2*wordSize)}
	g.drawBorder()
	return g
}

// Clear makes g as New returned it.
func (g *Grid) Clear() {
	clear(g.Cells)
	g.drawBorder()
}

func (g *Grid) drawBorder() {
	cells, top, bottom := g.Cells, g.Index(-1, -1), g.Index(g.Rows, 0)
	for i := range g.Stride() {
		cells[top+i], cells[bottom+i] = Open, Open
	}
	for i, stride := top, g.Stride(); i < bottom; i += stride {
		cells[i] = Open
	}
}

// Stride is the distance from a cell to the one below it.
func (g *Grid) Stride() int { return g.Cols + 1 }

// Index returns the index of a cell of the board or its border.
func (g *Grid) Index(row, col int) int { return wordSize + (row+1)*g.Stride() + col }

// RowCol is the inverse of Index.
func (g *Grid) RowCol(i int) (row, col int) {
	i -= g.Index(0, 0)
	return i / g.Stride(), i % g.Stride()
}

// Nth returns the index of the board's nth cell in row-major order.
func (g *Grid) Nth(n int) int {
	return g.Index(0, n) + int(uint32(n)/uint32(g.Cols)) // one border cell for each row passed
}

// Number is the inverse of Nth.
func (g *Grid) Number(i int) int {
	row, col := g.RowCol(i)
	return row*g.Cols + col
}

// IsBorder reports whether cell i lies outside the board.
func (g *Grid) IsBorder(i int) bool {
	row, col := g.RowCol(i)
	return !Within(g.Rows, g.Cols, row, col)
}

// HasMine reports whether the board's nth cell holds a mine.
func (g *Grid) HasMine(n int) bool { return g.Cells[g.Nth(n)]&Mine != 0 }

// Row returns the cells of one row.
func (g *Grid) Row(row int) []byte { return g.Cells[g.Index(row, 0):][:g.Cols] }

// Around returns the indexes of the neighbours of cell i, border included.
func (g *Grid) Around(i int) [8]int {
	up, down := i-g.Stride(), i+g.Stride()
	return [8]int{up - 1, up, up + 1, i - 1, i + 1, down - 1, down, down + 1}
}

// AddMine puts a mine on the free cell i and counts it in its neighbours.
func (g *Grid) AddMine(i int) { g.addMines(i, 1) }

// RemoveMine is the inverse of AddMine.
func (g *Grid) RemoveMine(i int) { g.addMines(i, ^uint32(0)) }

// addMines updates three cells with each addition. A count stays within 0 to 8,
// so nothing carries from one cell to the next.
func (g *Grid) addMines(i int, n uint32) {
	cells, stride := g.Cells, g.Stride()
	add(cells[i-1-stride:i+3-stride], n*0x010101)
	add(cells[i-1:i+3], n*(0x010001|Mine<<8))
	add(cells[i-1+stride:i+3+stride], n*0x010101)
}

func add(four []byte, n uint32) {
	binary.LittleEndian.PutUint32(four, binary.LittleEndian.Uint32(four)+n)
}

// IsZero reports whether a cell is safe and has no mine beside it.
func IsZero(cell byte) bool { return cell&(Count|Mine) == 0 }

func word(cells []byte, i int) uint64 { return binary.LittleEndian.Uint64(cells[i : i+wordSize]) }

// NextUnblocked returns the first cell from i on that is not Blocked, or some
// index from end on if there is none before end.
func (g *Grid) NextUnblocked(i, end int) int {
	const allOpen = Open * eachByte
	cells := g.Cells
	for ; i < end; i += wordSize {
		w := word(cells, i)
		if unblocked := ^(w | w<<1) & allOpen; unblocked != 0 { // the shift moves Flag onto Open
			return i + bits.TrailingZeros64(unblocked)/8
		}
	}
	return i
}

// OpenZeros opens the longest run of unblocked zeros in the row that includes
// cell i, which must be one, and returns the run's bounds.
func (g *Grid) OpenZeros(i int) (start, end int) {
	const stoppers = ^uint64(Question * eachByte)
	cells := g.Cells
	for start = i; ; start -= wordSize {
		if w := word(cells, start-wordSize) & stoppers; w != 0 {
			start -= bits.LeadingZeros64(w) / 8
			break
		}
	}
	for end = start; ; end += wordSize {
		eight := cells[end : end+wordSize]
		w := binary.LittleEndian.Uint64(eight)
		if w&stoppers != 0 {
			zeros := bits.TrailingZeros64(w&stoppers) / 8
			binary.LittleEndian.PutUint64(eight, w|Open*eachByte&(1<<(8*zeros)-1))
			return start, end + zeros
		}
		binary.LittleEndian.PutUint64(eight, w|Open*eachByte)
	}
}
