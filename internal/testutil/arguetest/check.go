package arguetest

import (
	"fmt"
	"maps"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// Findings says of some cells whether they are mines.
type Findings map[fact.Cell]bool

// FindingsOf returns a verdict as Findings.
func FindingsOf(safe, mines []fact.Cell) Findings {
	f := Findings{}
	for i, p := range slices.Concat(safe, mines) {
		f[p] = i >= len(safe)
	}
	return f
}

// Verdict is the inverse of FindingsOf.
func (f Findings) Verdict() (safe, mines []fact.Cell) {
	for _, c := range slices.SortedFunc(maps.Keys(f), fact.Compare) {
		if f[c] {
			mines = append(mines, c)
		} else {
			safe = append(safe, c)
		}
	}
	return safe, mines
}

// Weighing is a line worked out by the rule.
type Weighing struct {
	Decided   Findings          // before the line
	Weights   map[fact.Cell]int // of the undecided cells
	Needs     map[int]int       // by clue
	Gap, Room int
}

func weigh(step fact.Step, line argue.Line, decided Findings) (w Weighing, forced Findings) {
	w = Weighing{Decided: maps.Clone(decided), Weights: map[fact.Cell]int{}, Needs: map[int]int{}}
	for n, term := range slices.Concat(line.More, line.Less) {
		sign, clue := 1, step.Clues[term.Index]
		if n >= len(line.More) {
			sign = -1
		}
		for _, p := range clue.Cells {
			if mine, known := decided[p]; !known {
				w.Weights[p] += sign
			} else if mine {
				clue.Mines--
			}
		}
		w.Needs[term.Index] = clue.Mines
		w.Gap += sign * clue.Mines
	}
	forced = Findings{}
	for p, weight := range w.Weights {
		if weight != 0 {
			w.Room += max(weight, 0)
			forced[p] = weight > 0
		}
	}
	return w, forced
}

// supposition is one that is still open.
type supposition struct {
	before   Findings // what was decided before it
	opposite Findings // what its contradiction must conclude
}

// Check returns the weighing of each line, or the first way in which they break the rule or miss the verdict.
func Check(step fact.Step, lines []argue.Line) ([]Weighing, error) {
	all, decided, err := Follow(step, lines)
	if err == nil && !maps.Equal(decided, FindingsOf(step.Safe, step.Mines)) {
		return nil, fmt.Errorf("%+v ends with %v decided", step, decided)
	}
	return all, err
}

// Follow is Check for lines that need not reach the whole verdict. It returns what they decide.
func Follow(step fact.Step, lines []argue.Line) (all []Weighing, decided Findings, err error) {
	var open []supposition
	decided = Findings{}
	for _, line := range lines {
		w, forced := weigh(step, line, decided)
		said := FindingsOf(line.Safe, line.Mines)
		if line.Depth != len(open) || !isWellFormed(line, w) {
			return nil, nil, fmt.Errorf("the line %+v is not well formed in %+v", line, step)
		}
		var follows bool
		switch line.Kind {
		case argue.Deduction:
			follows = w.Gap == w.Room && len(said) > 0 && maps.Equal(forced, said)
		case argue.Supposition:
			_, isDecided := decided[slices.Concat(line.Safe, line.Mines)[0]]
			follows = len(w.Needs) == 0 && len(said) == 1 && !isDecided
			open = append(open, supposition{before: w.Decided, opposite: FindingsOf(line.Mines, line.Safe)})
		case argue.Contradiction:
			latest := open[len(open)-1]
			open = open[:len(open)-1]
			follows = w.Gap > w.Room && maps.Equal(latest.opposite, said)
			decided = maps.Clone(latest.before)
		}
		if !follows {
			return nil, nil, fmt.Errorf("the line %+v breaks the rule in %+v", line, step)
		}
		maps.Copy(decided, said)
		all = append(all, w)
	}
	if len(open) > 0 {
		return nil, nil, fmt.Errorf("%+v ends with %d suppositions open", step, len(open))
	}
	return all, decided, nil
}

// isWellFormed reports whether a line names each clue once, with its true need, and has its lists in order.
func isWellFormed(line argue.Line, w Weighing) bool {
	terms := slices.Concat(line.More, line.Less)
	byIndex := func(a, b argue.Term) int { return a.Index - b.Index }
	hasWrongNeed := func(t argue.Term) bool { return t.Needs != w.Needs[t.Index] }
	return len(w.Needs) == len(terms) &&
		!slices.ContainsFunc(terms, hasWrongNeed) &&
		slices.IsSortedFunc(line.More, byIndex) &&
		slices.IsSortedFunc(line.Less, byIndex) &&
		slices.IsSortedFunc(line.Safe, fact.Compare) &&
		slices.IsSortedFunc(line.Mines, fact.Compare)
}
