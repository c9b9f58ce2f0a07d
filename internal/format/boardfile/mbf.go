package boardfile

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/plural"
)

const (
	mbfHeaderSize = 4
	mbfLimit      = mbfHeaderSize + 2*255*255 // one mine more than fits
)

// TakeMBF reads no more than it takes to tell that a file is too long for MBF.
func TakeMBF(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, mbfLimit)) }

// ReadMBF returns the board in an MBF file.
func ReadMBF(data []byte) (grid.Layout, error) {
	l, err := decodeMBF(data)
	if err != nil && isMBFInHex(string(data)) {
		err = errHex
	}
	return l, err
}

func decodeMBF(data []byte) (grid.Layout, error) {
	if len(data) < mbfHeaderSize {
		return grid.Layout{}, fmt.Errorf("the file has %s, too few for an MBF header", plural.Count(len(data), "byte"))
	}
	cols, rows, mines := int(data[0]), int(data[1]), int(binary.BigEndian.Uint16(data[2:]))
	if want := mbfHeaderSize + 2*mines; len(data) != want {
		return grid.Layout{}, fmt.Errorf("an MBF file with %s has %d bytes, but %d were read",
			plural.Count(mines, "mine"), want, len(data))
	}
	pairs := data[mbfHeaderSize:]
	return grid.Lay(rows, cols, mines, func(i int) (row, col int) { return int(pairs[2*i+1]), int(pairs[2*i]) })
}

// WriteMBF returns the MBF file of a board.
func WriteMBF(l grid.Layout) ([]byte, error) {
	if l.Rows == 0 || max(l.Rows, l.Cols) > math.MaxUint8 {
		return nil, fmt.Errorf("MBF holds 1 to 255 rows and columns, not %d×%d", l.Rows, l.Cols)
	}
	data := binary.BigEndian.AppendUint16([]byte{byte(l.Cols), byte(l.Rows)}, uint16(l.Mines))
	for row, col := range l.EachMine {
		data = append(data, byte(col), byte(row))
	}
	return data, nil
}
