package boardfile

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/format/gridtext"
	"github.com/minesweeper/minesweeper/internal/grid"
)

const knownNote = "Known mines at row/column from 0:"

// ForeignText returns the position as other programs read it, with a newline after each line.
func (p Position[C]) ForeignText() string {
	var note strings.Builder
	for n, cell := range p.Cells {
		if Symbols[cell] == '@' {
			fmt.Fprintf(&note, " %d/%d", n/p.Cols, n%p.Cols)
		}
	}
	if note.Len() == 0 {
		return p.Text(foreignSymbols) + "\n"
	}
	return p.Text(foreignSymbols) + "\n" + knownNote + note.String() + "\n"
}

// restoreKnownMines turns the flags that a note lists into known mines.
func (p Position[C]) restoreKnownMines(lines gridtext.Reader) error {
	for line := range lines.Lines {
		places, isNote := line.FieldsAfter(knownNote)
		if !isNote {
			continue
		}
		for place := range places {
			n, ok := p.cellAt(place)
			if !ok || !strings.ContainsRune("F@", rune(Symbols[p.Cells[n]])) {
				return errorIn(line, fmt.Sprintf("this note has a known mine at %.20q, where there is no F", place))
			}
			p.Cells[n] = cellOf[C]('@')
		}
	}
	return nil
}

// cellAt returns the number of the cell at a place such as "2/3".
func (p Position[C]) cellAt(place string) (n int, ok bool) {
	before, after, _ := strings.Cut(place, "/")
	row, rowErr := strconv.Atoi(before)
	col, colErr := strconv.Atoi(after)
	return row*p.Cols + col, rowErr == nil && colErr == nil && grid.Within(p.Rows, p.Cols, row, col)
}
