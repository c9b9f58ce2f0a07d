package gridtext

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

func isTimes(r rune) bool { return r == 'x' || r == 'X' || r == '×' }

// Product returns the numbers of a line such as "30x16x99", or nil if it is anything else.
func (l Line) Product() []int {
	if strings.Count(l.text, "x")+strings.Count(l.text, "X")+strings.Count(l.text, "×") != 2 {
		return nil
	}
	return wholeNumbers(l.Trimmed(), isTimes)
}

// Numbers returns the up to three numbers of a line such as "16 30" or "16x30", or nil if it is anything else.
func (l Line) Numbers() []int {
	return wholeNumbers(l.text, func(r rune) bool { return isSeparator(r) || isTimes(r) })
}

func wholeNumbers(text string, between func(rune) bool) (numbers []int) {
	for field := range strings.FieldsFuncSeq(text, between) {
		field = strings.TrimSpace(field)
		if !isDigits(field) || len(numbers) == 3 {
			return nil
		}
		n, _ := strconv.Atoi(field) // an overflow gives the largest int, which no board accepts
		numbers = append(numbers, n)
	}
	return numbers
}

// IsFraction reports whether the line is one number with decimals, such as 0.75.
func (l Line) IsFraction() bool {
	whole, fraction, _ := strings.Cut(l.Trimmed(), ".")
	return isDigits(whole) && isDigits(fraction)
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// Decimal returns the first of several fields that is a number such as 1.0, and its
// column, or column 0. Where semicolons, tabs or quotes part the fields, 1,0 is one too.
func (l Line) Decimal() (column int, number string) {
	point := '.'
	if !strings.Contains(l.text, ".0") && strings.ContainsAny(l.text, ";\t\"") {
		point = ','
	}
	endsField := func(r rune) bool { return isSeparator(r) && r != point }
	for field := range strings.FieldsFuncSeq(l.Trimmed(), endsField) {
		if isDigitWithDecimals(field, point) && field != l.Trimmed() {
			before, _, _ := strings.Cut(l.text, field)
			return utf8.RuneCountInString(before) + 1, field
		}
	}
	return 0, ""
}

// isDigitWithDecimals reports whether a field is one digit as a spreadsheet may write it: 1.0, 1.00 or 1.0E+00.
func isDigitWithDecimals(field string, point rune) bool {
	rest, hasPoint := strings.CutPrefix(field[1:], string(point)+"0")
	return hasPoint && isDigits(field[:1]) && strings.Trim(rest, "0eE+") == ""
}
