package english

import (
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// adviser words one piece of advice. No sentence starts with the name of a cell, which may be in lower case.
type adviser struct {
	fact.Advice
	speaker
	cell, play string // the names of the cell in question, and of the cell of the move
	ratings    []rated
}

// Advice returns the verdict on a cell in one sentence, and then its reason.
func Advice(advice fact.Advice, name func(fact.Cell) string) string {
	a := adviser{
		Advice:  advice,
		speaker: speaker{Name: name},
		cell:    name(advice.At),
		play:    name(advice.Play),
		ratings: named(advice.Ratings, name),
	}
	switch a.Verdict {
	case fact.Safe, fact.Mine:
		return a.certain()
	case fact.BestGuess:
		return a.bestGuess()
	case fact.WorseGuess:
		return a.worseGuess()
	case fact.WalledInGuess:
		return a.walledInGuess()
	case fact.NeedlessGuess:
		return a.needlessGuess()
	}
	return "There is no advice."
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

func (a adviser) certain() string {
	var verdict string
	switch {
	case a.Verdict == fact.Safe && a.Unflags:
		verdict = "Take the flag off " + a.cell + ": that cell is safe."
	case a.Verdict == fact.Safe:
		verdict = "Open " + a.cell + ": it is safe."
	case a.Flags && a.Play == a.At:
		return "Flag " + a.cell + ": it is a mine. Every safe cell is open, so only mines are left."
	default:
		verdict = "Do not open " + a.cell + ": it is a mine."
	}
	switch {
	case a.First:
		return verdict + " The first cell that you open in this game is never a mine."
	case len(a.Proof) == 0:
		return verdict + " The proof is too long to show."
	}
	return sentences(verdict, a.premises(), a.Ending)
}

// premises is a sentence with what the last step of the proof takes from the earlier ones.
func (a adviser) premises() string {
	earlier, last := a.Proof[:len(a.Proof)-1], a.Proof[len(a.Proof)-1]
	var safe, mines []fact.Cell
	for _, step := range earlier {
		safe = append(safe, last.Uses(step.Safe)...)
		mines = append(mines, last.Uses(step.Mines)...)
	}
	if len(safe)+len(mines) == 0 {
		return ""
	}
	slices.SortFunc(safe, fact.Compare)
	slices.SortFunc(mines, fact.Compare)
	return a.sourceOf(earlier) + " that " + a.verdict(safe, mines) + "."
}

// sourceOf names the clues of some steps if they are few, and ends in the verb "show".
func (a adviser) sourceOf(steps []fact.Step) string {
	const mostNamed = 3
	var names []string
	for _, step := range steps {
		for i := range step.Clues {
			if name := (speaker{Clues: step.Clues, Name: a.Name}).clue(i); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if len(names) > mostNamed {
			return "Other clues show"
		}
	}
	return capital(join(names, "and")) + plural(len(names), " shows", " show")
}

// ownRisk is a sentence with the risk of the cell in question.
func (a adviser) ownRisk() string {
	if !a.Exact {
		return "The position is too complex to count, so the chance of a mine at " + a.cell +
			" is only an estimate: " + percent(a.Risk) + "."
	}
	return "The chance of a mine at " + a.cell + " is " + percent(a.Risk) + "."
}

// openSafe is a sentence that sends the player to the safe cell of the move.
func (a adviser) openSafe() string {
	if a.Unflags {
		return "First take the flag off " + a.play + ", which is certainly safe."
	}
	return "First open " + a.play + ", which is certainly safe."
}

func (a adviser) walledInGuess() string {
	return sentences(
		"Waiting will not help with "+a.cell+": no safe cell can tell anything about its part of the board.",
		"You will have to guess there.", a.ownRisk(), a.openSafe())
}

func (a adviser) needlessGuess() string {
	hope := "The safe cells may tell you more about " + a.cell + "."
	if len(a.ratings) > 0 && a.ratings[0].FiftyFifty {
		hope = "The guess at " + a.cell + " can wait."
	}
	return sentences("Do not guess "+a.cell+" now.", a.ownRisk(), a.openSafe(), hope)
}
