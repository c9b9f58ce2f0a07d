package english

import (
	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// adviser words one piece of advice. No sentence starts with the name of a cell, which may be in lower case.
type adviser struct {
	fact.Advice
	speaker
	cell, play string // the names of the cell in question, and of the cell of the move
	ratings    []rated
}

// Advice returns the verdict on a cell in one sentence, and then its reason. That of a certain cell is the passages.
func Advice(advice fact.Advice, told []argue.Passage, name func(fact.Cell) string) string {
	a := adviser{
		Advice:  advice,
		speaker: speaker{Name: name},
		cell:    name(advice.At),
		play:    name(advice.Play),
		ratings: named(advice.Ratings, name),
	}
	switch a.Verdict {
	case fact.Safe, fact.Mine:
		return a.certain(told)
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
