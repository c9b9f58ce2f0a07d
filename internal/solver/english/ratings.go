package english

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// Ratings gives the figures of the first cell beside those of one other: the safest if that is safer, and else the
// next. It draws no conclusion.
func Ratings(ratings []fact.Rating, name func(fact.Cell) string) string {
	if len(ratings) == 0 {
		return "There is no cell to rate."
	}
	all := make([]rated, len(ratings))
	for i, r := range ratings {
		all[i] = speaker{Name: name}.rated(r)
	}
	first := all[0]
	others := slices.DeleteFunc(all, func(r rated) bool { return r.At == first.At })
	if len(others) == 0 {
		return riskOf(first) + " " + outlook(first)
	}
	other := others[0]
	safest := slices.MinFunc(others, func(a, b rated) int { return cmp.Compare(a.Risk, b.Risk) })
	if safest.IsSaferThan(first.Rating) {
		other = safest
	}
	if isCertain(first) || isCertain(other) {
		return riskOf(first) + " " + riskOf(other)
	}
	return bothRisks(first, other) + " " + outlook(first, other)
}

func isCertain(r rated) bool { return r.Risk == 0 || r.Risk == 1 }

func riskOf(r rated) string {
	switch r.Risk {
	case 0:
		return "The cell " + r.name + " is safe."
	case 1:
		return "The cell " + r.name + " is a mine."
	}
	return fmt.Sprintf("The chance of a mine at %s is %s.", r.name, percent(r.Risk))
}

// outlook is a sentence about what comes after each of some cells: the wins if they are known, or else the progress.
func outlook(cells ...rated) string {
	var figures []string
	if layouts := cells[0].Layouts; layouts > 0 {
		for _, r := range cells {
			figures = append(figures, fmt.Sprintf("%d from %s", r.Wins, r.name))
		}
		return fmt.Sprintf("Of %d possible %s, the best play clears %s, without hitting a mine.",
			layouts, plural(layouts, "layout", "layouts"), join(figures, "and"))
	}
	for _, r := range cells {
		figures = append(figures, percent(r.Progress)+" after "+r.name)
	}
	return "The chance that the next move needs no guess is " + join(figures, "and") + "."
}
