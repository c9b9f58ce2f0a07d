package minesweeper

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/minesweeper/minesweeper/internal/english"
)

const (
	mbfHeaderSize = 4
	mbfLimit      = mbfHeaderSize + 2*255*255 // one mine more than fits

	mbfInHex = "this is an MBF file written out in hex: it must be the bytes themselves"
)

// ReadMBF reads a board in the MBF format of Minesweeper X and JSMinesweeper. It
// takes no more from r than the largest such file, 128 KiB. A wrong length or an
// impossible board is [ErrFormat]; an error from r is returned as it is.
func ReadMBF(r io.Reader) (Layout, error) {
	data, err := io.ReadAll(io.LimitReader(r, mbfLimit))
	if err != nil {
		return Layout{}, err
	}
	l, err := decodeMBF(data)
	if err != nil && isMBFInHex(string(data)) {
		err = fmt.Errorf("%w: %s", ErrFormat, mbfInHex)
	}
	return l, err
}

func decodeMBF(data []byte) (Layout, error) {
	if len(data) < mbfHeaderSize {
		return Layout{}, fmt.Errorf("%w: the file has %s, too few for an MBF header", ErrFormat, english.Count(len(data), "byte"))
	}
	cols, rows, count := int(data[0]), int(data[1]), int(binary.BigEndian.Uint16(data[2:]))
	if want := mbfHeaderSize + 2*count; len(data) != want {
		return Layout{}, fmt.Errorf("%w: an MBF file with %s has %d bytes, but %d were read", ErrFormat, english.Count(count, "mine"), want, len(data))
	}
	mines := make([]Pos, count)
	for i := range mines {
		pair := data[mbfHeaderSize+2*i:]
		mines[i] = Pos{Row: int(pair[1]), Col: int(pair[0])}
	}
	return newLayout(rows, cols, mines, ErrFormat)
}

func isMBF(data string) bool {
	_, err := decodeMBF([]byte(data[:min(len(data), mbfLimit)]))
	return err == nil
}

// isMBFInHex does not blame rows of numbers that happen to decode: a file has a mine, and
// its hex has a space between bytes, or a digit that no cell shows, or is one line.
func isMBFInHex(text string) bool {
	rows := strings.TrimSpace(text)
	if strings.ContainsAny(rows, "\r\n") && strings.Trim(rows, "012345678\r\n\uFEFF") == "" {
		return false
	}
	digits := strings.NewReplacer("0x", "", ",", "", " ", "", "\t", "", "\r", "", "\n", "", "\uFEFF", "").Replace(text[:min(len(text), 6*mbfLimit)])
	data, err := hex.DecodeString(digits)
	return err == nil && len(data) > mbfHeaderSize && isMBF(string(data))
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
