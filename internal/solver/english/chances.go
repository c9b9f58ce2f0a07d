package english

import (
	"fmt"
	"math"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// points rounds a chance to whole percent. A half goes up, however it was computed.
func points(chance float64) int { return int(math.Round(100*chance + 1e-9)) }

// percent writes a chance in whole percent, but never rounds it to a certainty.
func percent(chance float64) string {
	switch n := points(chance); {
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

func named(ratings []fact.Rating, name func(fact.Cell) string) []rated {
	all := make([]rated, len(ratings))
	for i, r := range ratings {
		all[i] = rated{Rating: r, name: name(r.At)}
	}
	return all
}

// safestOf returns the first of the cells with the least risk.
func safestOf(cells []rated) rated {
	safest := cells[0]
	for _, r := range cells {
		if r.IsSaferThan(safest.Rating) {
			safest = r
		}
	}
	return safest
}

func (r rated) winRate() float64 { return float64(r.Wins) / float64(r.Layouts) }

// bothRisks is a sentence with the risks of two cells.
func bothRisks(a, b rated) string {
	if percent(a.Risk) != percent(b.Risk) {
		return fmt.Sprintf("The chance of a mine is %s at %s and %s at %s.",
			percent(a.Risk), a.name, percent(b.Risk), b.name)
	}
	return fmt.Sprintf("The chance of a mine is %s at both %s and %s.", percent(a.Risk), a.name, b.name)
}
