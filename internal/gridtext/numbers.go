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
		if field == "" || strings.Trim(field, "0123456789") != "" || len(numbers) == 3 {
			return nil
		}
		n, _ := strconv.Atoi(field) // an overflow gives the largest int, which no board accepts
		numbers = append(numbers, n)
	}
	return numbers
}

// Decimal returns the first of several fields that is a number such as 1.0, and its
// column, or column 0. Where semicolons, tabs or quotes part the fields, 1,0 is one too.
func (l Line) Decimal() (column int, number string) {
	column, number = l.decimal(".0", isSeparator)
	if column == 0 && strings.ContainsAny(l.text, ";\t\"") {
		return l.decimal(",0", func(r rune) bool { return r != ',' && isSeparator(r) })
	}
	return column, number
}

func (l Line) decimal(point string, between func(rune) bool) (column int, number string) {
	if !strings.Contains(l.text, point) {
		return 0, ""
	}
	fields := 0
	for field := range strings.FieldsFuncSeq(l.Trimmed(), between) {
		fields++
		if rest, ok := strings.CutPrefix(field[1:], point); ok && number == "" && '0' <= field[0] && field[0] <= '9' && strings.Trim(rest, "0eE+") == "" {
			number = field
		}
	}
	if fields < 2 || number == "" {
		return 0, ""
	}
	before, _, _ := strings.Cut(l.text, number)
	return utf8.RuneCountInString(before) + 1, number
}
