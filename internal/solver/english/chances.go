package english

import (
	"fmt"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// percent writes a chance in whole percent, but never rounds it to a certainty.
func percent(chance float64) string {
	switch n := fact.Points(chance); {
	case n == 0 && chance > 0:
		return "under 1%"
	case n == 100 && chance < 1:
		return "over 99%"
	default:
		return strconv.Itoa(n) + "%"
	}
}

func against(p, q float64) string { return percent(p) + " against " + percent(q) }

// rated is a rating with the name of its cell.
type rated struct {
	fact.Rating
	name string
}

func (s speaker) rated(r fact.Rating) rated { return rated{Rating: r, name: s.Name(r.At)} }

// bothRisks is a sentence with the risks of two cells.
func bothRisks(a, b rated) string {
	if percent(a.Risk) != percent(b.Risk) {
		return fmt.Sprintf("The chance of a mine is %s at %s and %s at %s.",
			percent(a.Risk), a.name, percent(b.Risk), b.name)
	}
	return fmt.Sprintf("The chance of a mine is %s at both %s and %s.", percent(a.Risk), a.name, b.name)
}
