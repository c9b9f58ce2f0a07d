package gridtext

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// cellsOf returns each line's number and cells.
func cellsOf(r Reader) (text string) {
	for line := range r.Lines {
		text += fmt.Sprint(" ", line.Number, ":")
		for _, symbol := range line.Cells() {
			text += string(symbol)
		}
	}
	return strings.TrimSpace(text)
}

func firstLine(text string) Line {
	r := NewReader(text)
	line, _ := r.Next()
	return line
}

func TestLinesKeepTheirPlace(t *testing.T) {
	r := NewReader("\uFEFF a,é\r\n\n;;\r\"c\"\td\n")
	assert.Equal(t, "1:aé 4:cd", cellsOf(r))
	assert.Equal(t, "1 4, 4 5, 1 1", fmt.Sprint(r.Locate(1))+", "+fmt.Sprint(r.Locate(3))+", "+fmt.Sprint(r.Locate(4)))
	assert.Equal(t, "3 233", fmt.Sprint(firstLine("a é").Stray("a")))
}

func TestBlanks(t *testing.T) {
	for text, want := range map[string]string{
		"*,,\n,,":   "1:*00 2:000 0",
		"*\t\t1":    "1:*01 0",
		"\t*1":      "1:*1 0",
		"*,.,,\n,,": "1:*. 0",
		"*,,.":      "1:*. 2",
		"* 1  1":    "1:*11 4",
	} {
		r, fault := NewReader(text).WithBlanksFor('0', ".0")
		assert.Equal(t, want, fmt.Sprint(cellsOf(r), " ", fault.Column), "%q", text)
	}
	for text, want := range map[string]string{
		" *\n* ": "1:0* 2:*0 true",
		" *\n*":  "1:* 2:* false",
		"**":     "1:** false",
		" ?":     "1:? false",
	} {
		r, ok := NewReader(text).WithSpacesFor('0', "*")
		assert.Equal(t, want, fmt.Sprint(cellsOf(r), " ", ok), "%q", text)
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]string{ // as a product, as numbers, as a fraction, and the first with decimals
		"30 × 16X99": "[30 16 99] [30 16 99] false 0",
		"16 30":      "[] [16 30] false 0",
		"1x2x*":      "[] [] false 0",
		"1 2 3 4":    "[] [] false 0",
		"0.75":       "[] [] true 0",
		"1.0":        "[] [] true 0",
		".5":         "[] [] false 0",
		"* 1.00e+00": "[] [] false 31.00e+00",
		"*;1,0":      "[] [] false 31,0",
		"*,1,0":      "[] [] false 0",
	} {
		line := firstLine(text)
		assert.Equal(t, want,
			fmt.Sprint(line.Product(), line.Numbers(), line.IsFraction())+" "+fmt.Sprint(line.Decimal()), text)
	}
}
