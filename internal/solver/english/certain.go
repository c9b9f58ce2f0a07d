package english

import (
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// certain is the advice on a cell that is safe or a mine.
func (a adviser) certain(told []argue.Passage) string {
	var verdict string
	switch {
	case a.Verdict == fact.Safe && a.Unflags:
		verdict = "Take the flag off " + a.cell + ": that cell is safe."
	case a.Verdict == fact.Safe:
		verdict = "Open " + a.cell + ": it is safe."
	case a.Flags && a.Play == a.At:
		verdict = "Flag " + a.cell + ": it is a mine, and only mines are left."
	default:
		verdict = "Do not open " + a.cell + ": it is a mine."
	}
	switch {
	case a.First:
		return verdict + " The first cell that you open in this game is never a mine."
	case len(told) == 0:
		return verdict + " The proof is too long to show."
	}
	return a.argument(sentences(verdict, a.unproven()), told)
}

// unproven is a sentence about the flags that the argument passes over, or "".
func (a adviser) unproven() string {
	n := len(a.Unproven)
	if n == 0 {
		return ""
	}
	return "Do not count the " + plural(n, "flag", "flags") + " at " + a.list(a.Unproven) + ", which may be wrong."
}

// mostLinesInProse is the longest argument that needs no line breaks.
const mostLinesInProse = 2

// argument is a verdict, and then each passage after its summary.
func (a adviser) argument(verdict string, told []argue.Passage) string {
	parts, lines := []string{verdict}, 0
	for _, p := range told {
		if summary := a.summary(p.Summary); summary != "" {
			parts = append(parts, summary)
		}
		if len(p.Lines) == 0 {
			parts = append(parts, Unargued(p.Step, a.Name))
		}
		parts = append(parts, Texts(p, a.Name)...)
		lines += len(p.Lines)
	}
	if lines > mostLinesInProse {
		return strings.Join(parts, "\n")
	}
	return strings.Join(parts, " ")
}

// summary is a sentence with the verdicts of some steps, or "" if they have none.
func (a adviser) summary(steps []fact.Step) string {
	var safe, mines []fact.Cell
	for _, step := range steps {
		safe = append(safe, step.Safe...)
		mines = append(mines, step.Mines...)
	}
	if len(safe)+len(mines) == 0 {
		return ""
	}
	slices.SortFunc(safe, fact.Compare)
	slices.SortFunc(mines, fact.Compare)
	return a.sourceOf(steps) + " that " + a.verdict(safe, mines, factual) + "."
}

// sourceOf names the clues of some steps if they are few, and ends in the verb "show".
func (a adviser) sourceOf(steps []fact.Step) string {
	const mostNamed = 3
	var names []string
	for _, step := range steps {
		for i := 0; i < len(step.Clues) && len(names) <= mostNamed; i++ {
			if name := (speaker{Clues: step.Clues, Name: a.Name}).clue(i); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	if len(names) == 0 || len(names) > mostNamed {
		return "Other clues show"
	}
	return capital(join(names, "and")) + plural(len(names), " shows", " show")
}
