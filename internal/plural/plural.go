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
