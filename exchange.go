package minesweeper

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/gridtext"
)

// docs/formats.md describes the three formats that this file reads.

const (
	positionAlphabet = cellSymbols + "HhmMf"
	layoutAlphabet   = "*xX.012345678"
)

func textError(line, column int, why string) error {
	return fmt.Errorf("%w: line %d, column %d: %s", ErrFormat, line, column, why)
}

// checkRow refuses a line that is not cols cells from alphabet. The authority is what set the width.
func checkRow(line gridtext.Line, alphabet string, cols int, authority string) error {
	if column, stray := line.Stray(alphabet); stray == utf8.RuneError {
		return textError(line.Number, column, "the text is not UTF-8")
	} else if column > 0 {
		return textError(line.Number, column, fmt.Sprintf("%q is not a cell: a row holds only %s", stray, alphabet))
	}
	if width := line.Width(); width != cols {
		return textError(line.Number, line.Column(cols), fmt.Sprintf("this row has %d cells, but %s %d", width, authority, cols))
	}
	return nil
}

// ParseView reads position text, the .mine format of JSMinesweeper: a header
// COLSxROWSxMINES, columns first, then a line for each row in the text of each
// [Cell]. As other programs write them, H, h and m are hidden cells and M and f flags.
//
// It skips lines above the header, notes below the last row, a byte-order mark,
// blank lines, and spaces, tabs, commas and semicolons around cells, and takes
// any line end. A fault is [ErrFormat] with its line and column, both from 1.
func ParseView(text string) (View, error) {
	lines := gridtext.NewReader(text)
	header, rows, cols, mines, err := readPositionHeader(&lines)
	if err != nil {
		return View{}, err
	}
	if rows != cols && startsWithGrid(lines, cols, rows) {
		return View{}, textError(header.Number, header.Column(0),
			fmt.Sprintf("rows and columns are swapped: columns come first, so the header of this grid is %dx%dx%d", rows, cols, mines))
	}
	body, last, cells := lines, header, make([]Cell, 0, min(rows*cols, len(text)))
	for row := range rows {
		var ok bool
		if last, ok = lines.Next(); !ok {
			return View{}, textError(last.Number, 1, fmt.Sprintf("the text ends after %d rows, but the header says %d", row, rows))
		}
		if err := checkRow(last, positionAlphabet, cols, "the header says"); err != nil {
			return View{}, err
		}
		for _, symbol := range last.Cells() {
			cells = append(cells, cellWritten(symbol))
		}
	}
	// A line of cells is one row too many, unless both its width and a gap set it apart as a note.
	if next, ok := lines.Next(); ok && isPositionRow(next) && (next.Width() == cols || next.Number == last.Number+1) {
		return View{}, textError(next.Number, next.Column(0), fmt.Sprintf("this is row %d, but the header says %d rows", rows+1, rows))
	}
	if n, why := badCell(cells); n >= 0 {
		line, column := body.Locate(n)
		return View{}, textError(line, column, why)
	}
	return viewOf(rows, cols, mines, cells), nil
}

func readPositionHeader(lines *gridtext.Reader) (header gridtext.Line, rows, cols, mines int, err error) {
	for {
		header, ok := lines.Next()
		if !ok {
			return header, 0, 0, 0, textError(1, 1, "found no header COLSxROWSxMINES, such as 30x16x99, on a line of its own in UTF-8")
		}
		parts := strings.SplitN(strings.ReplaceAll(strings.ToLower(header.Trimmed()), "×", "x"), "x", 3)
		var numbers []int
		for _, part := range parts {
			if part = strings.TrimSpace(part); part != "" && strings.Trim(part, "0123456789") == "" {
				n, _ := strconv.Atoi(part) // an overflow gives the largest int, which no board accepts
				numbers = append(numbers, n)
			}
		}
		if len(numbers) == 3 {
			cols, rows, mines = numbers[0], numbers[1], numbers[2]
			if why := badSize(rows, cols, mines); why != "" {
				err = textError(header.Number, header.Column(0), why)
			}
			return header, rows, cols, mines, err
		}
	}
}

func isPositionRow(line gridtext.Line) bool {
	column, _ := line.Stray(positionAlphabet)
	return column == 0
}

// startsWithGrid reports whether the next lines are exactly so many rows of so many cells.
func startsWithGrid(lines gridtext.Reader, rows, cols int) bool {
	for line := range lines.Lines {
		if line.Width() != cols || !isPositionRow(line) {
			break
		}
		rows--
	}
	return rows == 0
}

func cellWritten(symbol rune) Cell {
	switch symbol {
	case 'H', 'h', 'm':
		return Hidden
	case 'M', 'f':
		return Flagged
	}
	return Cell(strings.IndexRune(cellSymbols, symbol))
}

// ParseLayout reads a line for each row, in which *, x or X is a mine, . or 0
// is safe, and 1 to 8 is safe with that many mines around it. In a grid of only
// 0 and 1, each 1 is a mine.
//
// It is as tolerant of separators and line ends as [ParseView], but refuses any
// line that is not a row, even a title: it might be a mistyped row. A fault is
// [ErrFormat] with its line and column, both from 1.
func ParseLayout(text string) (Layout, error) {
	lines := gridtext.NewReader(text)
	var l Layout
	mineSymbols := "1"
	for line := range lines.Lines {
		if l.rows++; l.rows == 1 {
			l.cols = line.Width()
		}
		if why := badSize(l.rows, l.cols, 0); why != "" {
			return Layout{}, textError(line.Number, 1, why)
		}
		if err := checkRow(line, layoutAlphabet, l.cols, "the first has"); err != nil {
			return Layout{}, err
		}
		if column, _ := line.Stray("01"); column > 0 {
			mineSymbols = "*xX"
		}
	}
	l.bits = newBitmap(l.rows * l.cols)
	n := 0
	for line := range lines.Lines {
		for _, symbol := range line.Cells() {
			if strings.ContainsRune(mineSymbols, symbol) {
				l.bits.flip(n)
				l.mines++
			}
			n++
		}
	}
	if why := badSize(l.rows, l.cols, l.mines); why != "" {
		line, column := lines.Locate(0)
		return Layout{}, textError(line, column, why)
	}
	if mineSymbols != "1" && strings.ContainsAny(text, "12345678") {
		if err := checkNumbers(l.grid(), lines); err != nil {
			return Layout{}, err
		}
	}
	return l, nil
}

func checkNumbers(g grid.Grid, lines gridtext.Reader) error {
	n := 0
	for line := range lines.Lines {
		for column, symbol := range line.Cells() {
			if mines := rune(g.Cells[g.Nth(n)] & grid.Count); '1' <= symbol && symbol <= '8' && symbol-'0' != mines {
				return textError(line.Number, column, fmt.Sprintf("this cell says %c, but the mines around it count %d", symbol, mines))
			}
			n++
		}
	}
	return nil
}

const mbfHeaderSize = 4

// ReadMBF reads a board in the MBF format of Minesweeper X and JSMinesweeper. It
// takes no more from r than the largest such file, 128 KiB. A wrong length or an
// impossible board is [ErrFormat]; an error from r is returned as it is.
func ReadMBF(r io.Reader) (Layout, error) {
	data, err := io.ReadAll(io.LimitReader(r, mbfHeaderSize+2*255*255)) // one mine more than fits
	if err != nil {
		return Layout{}, err
	}
	if len(data) < mbfHeaderSize {
		return Layout{}, fmt.Errorf("%w: %d bytes are too few for an MBF header", ErrFormat, len(data))
	}
	cols, rows, count := int(data[0]), int(data[1]), int(binary.BigEndian.Uint16(data[2:]))
	if want := mbfHeaderSize + 2*count; len(data) != want {
		return Layout{}, fmt.Errorf("%w: an MBF file with %d mines has %d bytes, but %d were read", ErrFormat, count, want, len(data))
	}
	mines := make([]Pos, count)
	for i := range mines {
		pair := data[mbfHeaderSize+2*i:]
		mines[i] = Pos{Row: int(pair[1]), Col: int(pair[0])}
	}
	return newLayout(rows, cols, mines, ErrFormat)
}

// WriteMBF writes the layout in the format that [ReadMBF] reads. That holds 1 to
// 255 rows and columns; any other size is [ErrFormat], and nothing is written.
func (l Layout) WriteMBF(w io.Writer) error {
	if l.rows == 0 || max(l.rows, l.cols) > math.MaxUint8 {
		return fmt.Errorf("%w: MBF holds 1 to 255 rows and columns, not %d×%d", ErrFormat, l.rows, l.cols)
	}
	data := binary.BigEndian.AppendUint16([]byte{byte(l.cols), byte(l.rows)}, uint16(l.mines))
	for p := range l.minePlaces {
		data = append(data, byte(p.Col), byte(p.Row))
	}
	_, err := w.Write(data)
	return err
}
