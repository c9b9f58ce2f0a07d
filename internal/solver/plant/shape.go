package plant

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// stop is one stop of a walkthrough.
type stop struct {
	opened int // cells that are open at that point
	shape  shape
}

// repeatsOf returns how many stops of the commonest shape are too many. Stops of two clues have few shapes, and by
// chance one of them makes about 40%.
func repeatsOf(stops []stop) int {
	const (
		allowedPercent = 28
		alwaysAllowed  = 2 // however few the stops are
	)
	seen := map[shape]int{}
	commonest := 0
	for _, s := range stops {
		seen[s.shape]++
		commonest = max(commonest, seen[s.shape])
	}
	allowed := max(len(stops)*allowedPercent/100, alwaysAllowed)
	return max(commonest-allowed, 0)
}

// shape tells steps apart as a player does, who learns a pattern such as "1-1 at a wall" in all its turns.
type shape struct {
	clues       [4]int // the first four, each as ten times its cells plus its mines, in ascending order
	safe, mines int    // cells that the step proves
}

func shapeOf(step *fact.Step) shape {
	s := shape{safe: len(step.Safe), mines: len(step.Mines)}
	for i, c := range step.Clues[:min(len(step.Clues), len(s.clues))] {
		s.clues[i] = 10*len(c.Cells) + c.Mines
	}
	slices.Sort(s.clues[:])
	return s
}
