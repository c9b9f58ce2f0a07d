package english

import (
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// certain is the advice on a cell that is safe or a mine.
func (a adviser) certain(told []argue.Chapter) string {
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

// unproven warns of the flags that the argument passes over. It names them all, and returns "" if there are none.
func (a adviser) unproven() string {
	if len(a.Unproven) == 0 {
		return ""
	}
	var safe, mines []fact.Cell
	for _, step := range a.Proof {
		safe = append(safe, step.Safe...)
		mines = append(mines, step.Mines...)
	}
	isSafe, isMine := setOf(safe), setOf(mines)
	var wrong, right, unknown []fact.Cell
	for _, c := range a.Unproven {
		switch {
		case isSafe[c]:
			wrong = append(wrong, c)
		case isMine[c]: // in a view that is too complex, where a proof trusts no flag
			right = append(right, c)
		default:
			unknown = append(unknown, c)
		}
	}
	return sentences(
		a.doNotCount(wrong, ", which "+factual.verb(len(wrong), "be")+" wrong."),
		a.doNotCount(unknown, ", which may be wrong."),
		a.doNotCount(right, " until "+plural(len(right), "it is", "they are")+" proven."),
	)
}

func (a adviser) doNotCount(flags []fact.Cell, ending string) string {
	if len(flags) == 0 {
		return ""
	}
	return "Do not count the " + plural(len(flags), "flag", "flags") + " at " + a.list(flags, len(flags)) + ending
}

// mostLinesInProse is the longest argument that needs no line breaks.
const mostLinesInProse = 2

// argument is a verdict, and then each passage after its summary.
func (a adviser) argument(verdict string, told []argue.Chapter) string {
	parts, lines := []string{verdict}, 0
	for i, c := range told {
		if i > 0 {
			parts = append(parts, "Now back to "+a.cell+".")
		}
		parts = append(parts, a.summary(c.Summary))
		if len(c.Lines) == 0 {
			parts = append(parts, Unargued(c.Step, a.Name))
		}
		parts = append(parts, Texts(c.Passage, a.Name)...)
		lines += len(c.Lines)
	}
	hasPause := func(part string) bool { return strings.Contains(part, "\n") }
	if lines > mostLinesInProse || slices.ContainsFunc(parts, hasPause) {
		return paragraphs(parts...)
	}
	return sentences(parts...)
}

// summary has a sentence for the mines that some steps give, and one for their safe cells.
func (a adviser) summary(s argue.Summary) string {
	source, also := "other clues show", "They also show"
	if len(s.Clues) > 0 {
		clues := speaker{Clues: s.Clues, Name: a.Name}
		source = shortList(len(s.Clues), len(s.Clues), clues.clue, "clue") + plural(len(s.Clues), " shows", " show")
		also = plural(len(s.Clues), "It also shows", also)
	}
	if len(s.Uses) > 0 {
		source = "with " + a.list(s.Uses, mostCellsRecalled) + " known, " + source
	}
	var mines, safe string
	if n := len(s.Mines); n > 0 {
		mines = sentence(source + " that " + a.list(s.Mines, mostCellsRecalled) + factual.areMines(n))
		source = also
	}
	if n := len(s.Safe); n > 0 {
		safe = sentence(source + " that " + a.list(s.Safe, mostCellsRecalled) + factual.areSafe(n))
	}
	return sentences(mines, safe)
}
