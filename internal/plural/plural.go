// Package plural makes a noun agree with its number.
package plural

import "strconv"

// Count returns, say, "1 row" or "2 rows".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Spell returns a count up to ten as a word, such as "no" or "two", and any other in digits.
func Spell(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if n < 0 || n >= len(words) {
		return strconv.Itoa(n)
	}
	return words[n]
}
