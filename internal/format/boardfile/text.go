// Package boardfile reads and writes the boards that programs exchange: position text,
// layout text, the rows of a view's JSON, and MBF. docs/formats.md describes them.
//
// An error that one cell is to blame for is a [*grid.CellError].
package boardfile

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/format/gridtext"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/plural"
)

func errorAt(line, column int, why string) error {
	return fmt.Errorf("line %d, column %d: %s", line, column, why)
}

// errorIn is an error at the first cell of a line.
func errorIn(line gridtext.Line, why string) error { return errorAt(line.Number, line.Column(0), why) }

// cellError is an error at the nth cell of a grid that is so many cells wide.
func cellError(lines gridtext.Reader, cols, n int, why string) error {
	line, column := lines.Locate(n)
	return &grid.CellError{Row: n / cols, Col: n % cols, Text: errorAt(line, column, why).Error()}
}

// checkRow refuses a line that is not cols cells from alphabet. The authority is what set the width.
func checkRow(line gridtext.Line, alphabet string, cols int, authority string) error {
	column, stray := line.Stray(alphabet)
	var why string
	switch {
	case stray == utf8.RuneError:
		return errorAt(line.Number, column, "the text is not UTF-8")
	case column > 0:
		why = fmt.Sprintf("%s is not a cell: a row holds only %s", gridtext.Describe(stray), alphabet)
	case line.Width() != cols:
		column = line.Column(cols)
		why = fmt.Sprintf("this row has %s, but %s %d", plural.Count(line.Width(), "cell"), authority, cols)
	default:
		return nil
	}
	return cmp.Or(checkDecimals(line), errorAt(line.Number, column, why)) // decimals would be the real cause
}

func checkDecimals(line gridtext.Line) error {
	if column, number := line.Decimal(); column > 0 {
		why := fmt.Sprintf("%.20q is a number with decimals: write each cell as one character", number)
		return errorAt(line.Number, column, why)
	}
	return nil
}

// realCause replaces the error of a text that is another kind of file altogether.
func realCause(text string, err error) error {
	switch {
	case isMBF(text):
		return errorAt(1, 1, "this is an MBF file, not text")
	case isMBFInHex(text):
		return errorAt(1, 1, errHex.Error())
	case isUTF16(text):
		return errorAt(1, 1, "the text is UTF-16: save it as UTF-8")
	}
	return err
}

// isUTF16 goes by the byte-order mark, or by the zero bytes of the first two characters.
func isUTF16(text string) bool {
	hasMark := strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff")
	return hasMark || len(text) >= 4 && strings.Count(text[:4], "\x00") == 2
}

var errHex = errors.New("this is an MBF file written out in hex: it must be the bytes themselves")

func isMBF(data string) bool {
	_, err := decodeMBF([]byte(data[:min(len(data), mbfLimit)]))
	return err == nil
}

// isMBFInHex reports whether a text spells out the bytes of an MBF file.
func isMBFInHex(text string) bool {
	const longestByte = len("0x00, ")
	start := text[:min(len(text), longestByte*mbfLimit)]
	isSeparator := func(r rune) bool { return strings.ContainsRune(", \t\r\n\uFEFF", r) }
	fields := strings.FieldsFunc(strings.ReplaceAll(start, "0x", ""), isSeparator)
	if len(fields) != 1 && strings.Trim(text, "012345678\r\n\uFEFF") == "" {
		return false // several rows of nothing but numbers may happen to decode
	}
	data, err := hex.DecodeString(strings.Join(fields, ""))
	return err == nil && len(data) > mbfHeaderSize && isMBF(string(data))
}
