package boardfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/format/gridtext"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/plural"
)

// Symbols has the character of each cell, whose value is its place in the string.
const Symbols = beforeOffBoard + "." + "@"

const (
	beforeOffBoard = ".F?012345678*X!"
	offBoard       = len(beforeOffBoard) // the one value that no board has

	foreignSymbols   = "HFH012345678HHFHF" // Symbols as other programs read them
	positionAlphabet = beforeOffBoard + "@HhmMf"
)

// cellOf returns the cell that one of Symbols stands for.
func cellOf[C ~uint8](symbol rune) C { return C(strings.IndexRune(Symbols, symbol)) }

// Position is what a player sees. Its cells run row by row.
type Position[C ~uint8] struct {
	Rows, Cols, Mines int
	Cells             []C
}

// Text returns the header and a line for each row, in some symbols.
func (p Position[C]) Text(symbols string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%dx%dx%d", p.Cols, p.Rows, p.Mines)
	text.Grow(p.Rows * (p.Cols + 1))
	for row := range p.Rows {
		text.WriteByte('\n')
		for _, cell := range p.Cells[row*p.Cols:][:p.Cols] {
			text.WriteByte(symbols[cell])
		}
	}
	return text.String()
}

// Check says why no game could show p, if none could. It does not look at what the numbers say.
func (p Position[C]) Check() error {
	if err := grid.CheckSize(p.Rows, p.Cols, p.Mines); err != nil {
		return err
	}
	if len(p.Cells) != p.Rows*p.Cols {
		return fmt.Errorf("%s for a %d×%d board", plural.Count(len(p.Cells), "cell"), p.Rows, p.Cols)
	}
	if n, why := p.badCell(); n >= 0 {
		return grid.Blame(n/p.Cols, n%p.Cols, ": "+why)
	}
	return nil
}

// badCell returns the first cell that no game could show and the reason, or -1.
func (p Position[C]) badCell() (n int, why string) {
	const onlyAfterLoss = `only a lost game shows "%c", and there is no "X"; a covered cell is "." and a flag "F"`
	lost := slices.Contains(p.Cells, cellOf[C]('X'))
	for n, cell := range p.Cells {
		switch {
		case int(cell) >= len(Symbols) || int(cell) == offBoard:
			return n, fmt.Sprintf("no board shows %q", fmt.Sprint(cell))
		case !lost && (Symbols[cell] == '*' || Symbols[cell] == '!'):
			return n, fmt.Sprintf(onlyAfterLoss, Symbols[cell])
		}
	}
	return -1, ""
}

// ReadPosition reads position text.
func ReadPosition[C ~uint8](text string) (Position[C], error) {
	h, body, err := findGrid(gridtext.NewReader(text))
	if err != nil {
		return Position[C]{}, realCause(text, err)
	}
	p := Position[C]{Rows: h.rows, Cols: h.cols, Mines: h.mines, Cells: make([]C, h.rows*h.cols)}
	for n, symbol := range body.Cells(h.rows) {
		switch symbol {
		case 'H', 'h', 'm':
			symbol = '.'
		case 'M', 'f':
			symbol = 'F'
		}
		p.Cells[n] = cellOf[C](symbol)
	}
	if n, why := p.badCell(); n >= 0 {
		return Position[C]{}, cellError(body, h.cols, n, why)
	}
	if err := p.restoreKnownMines(body); err != nil {
		return Position[C]{}, err
	}
	return p, nil
}

type header struct {
	line              gridtext.Line
	rows, cols, mines int
}

// findHeader reads up to the first line that is three numbers joined by x.
func findHeader(lines *gridtext.Reader) (h header, found bool) {
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		if n := line.Product(); len(n) == 3 {
			return header{line: line, rows: n[1], cols: n[0], mines: n[2]}, true
		}
	}
	return h, false
}

// findGrid checks that the text is a header and a grid to match, and returns the lines from the grid on.
func findGrid(lines gridtext.Reader) (h header, body gridtext.Reader, err error) {
	h, found := findHeader(&lines)
	if !found {
		return h, body, errorAt(1, 1, "found no header COLSxROWSxMINES, such as 30x16x99, on a line of its own")
	}
	if err := grid.CheckSize(h.rows, h.cols, h.mines); err != nil {
		return h, body, errorIn(h.line, err.Error())
	}
	if h.rows != h.cols && startsWithGrid(lines, h.cols, h.rows) {
		why := fmt.Sprintf("rows and columns are swapped: columns come first, so the header of this grid is %dx%dx%d",
			h.rows, h.cols, h.mines)
		return h, body, errorIn(h.line, why)
	}
	return h, lines, h.checkRows(lines)
}

// checkRows checks that the next lines are as many rows, of as many cells, as the header says.
func (h header) checkRows(lines gridtext.Reader) error {
	var last gridtext.Line
	for row := range h.rows {
		var found bool
		if last, found = lines.Next(); !found {
			why := fmt.Sprintf("the text ends after %s, but the header says %d", plural.Count(row, "row"), h.rows)
			return errorAt(last.Number, 1, why)
		}
		if err := checkRow(last, positionAlphabet, h.cols, "the header says"); err != nil {
			return err
		}
	}
	if next, ok := lines.Next(); ok && h.isExtraRow(next, last) {
		why := fmt.Sprintf("this is row %d, but the header says %s", h.rows+1, plural.Count(h.rows, "row"))
		return errorIn(next, why)
	}
	return nil
}

// isExtraRow tells a row too many from a note below the last row.
func (h header) isExtraRow(next, last gridtext.Line) bool {
	switch {
	case !next.HasOnly(positionAlphabet):
		return false
	case next.Width() == h.cols:
		return true
	}
	followsAtOnce := next.Number == last.Number+1
	return followsAtOnce && !next.IsFraction() // some programs write a number such as 0.75 there
}

// startsWithGrid reports whether the next lines are exactly so many rows of so many cells.
func startsWithGrid(lines gridtext.Reader, rows, cols int) bool {
	for line := range lines.Lines {
		if line.Width() != cols || !line.HasOnly(positionAlphabet) {
			break
		}
		rows--
	}
	return rows == 0
}
