// Package cellname names cells as a spreadsheet does. The columns are A to Z, then AA, AB and so on.
package cellname

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

const letters = 26

// Write returns the name of a cell. The row and the column count from 0, and must not be negative.
func Write(row, col int) string {
	var name []byte
	for ; col >= 0; col = col/letters - 1 {
		name = append(name, byte('A'+col%letters))
	}
	slices.Reverse(name)
	return string(strconv.AppendUint(name, uint64(row)+1, 10))
}

// Read is the inverse of Write. It also takes lower case, and white space around the name.
func Read(name string) (row, col int, ok bool) {
	name = strings.TrimSpace(name)
	column := strings.TrimRight(name, "0123456789")
	number, err := strconv.Atoi(name[len(column):])
	if err != nil || number == 0 || column == "" {
		return 0, 0, false
	}
	col = -1
	for _, letter := range []byte(column) {
		n := int(letter|('a'-'A')) - 'a'
		if n < 0 || n >= letters || col >= (math.MaxInt-n)/letters {
			return 0, 0, false
		}
		col = (col+1)*letters + n
	}
	return number - 1, col, true
}
