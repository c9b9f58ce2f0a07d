package english

import (
	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// adviser words one piece of advice. No sentence starts with the name of a cell, which may be in lower case.
type adviser struct {
	fact.Advice
	speaker
	reason     fact.Reason
	cell, play string // the names of the cell in question, and of the cell of the move
}

// Advice returns the verdict on a cell in one sentence, and then the passages of its proof or the reason for a guess.
func Advice(advice fact.Advice, told []argue.Chapter, reason fact.Reason, name func(fact.Cell) string) string {
	a := adviser{
		Advice:  advice,
		speaker: speaker{Name: name},
		reason:  reason,
		cell:    name(advice.At),
		play:    name(advice.Play),
	}
	switch a.Verdict {
	case fact.Safe, fact.Mine:
		return a.certain(told)
	case fact.BestGuess:
		return sentences(a.bestGuess(), a.why())
	case fact.WorseGuess:
		return sentences("Do not guess "+a.cell+": "+a.play+" is a better guess.", a.why())
	case fact.WalledInGuess, fact.NeedlessGuess:
		return a.besideSafe()
	}
	return "There is no advice."
}

func (a adviser) bestGuess() string {
	verdict := "Guess " + a.cell + ", because no cell is certainly safe."
	if !a.Exact {
		verdict = "Guess " + a.cell + ": no cell looks safer."
	}
	if a.Unflags {
		verdict += " Take your flag off first: nothing proves it."
	}
	return verdict
}

// besideSafe is the advice on a cell in doubt, while the cell of the move is safe.
func (a adviser) besideSafe() string {
	move := "open " + a.play + ", which is certainly safe."
	if a.Unflags {
		move = "take the flag off " + a.play + ", which is certainly safe."
	}
	switch {
	case a.reason.Ground == fact.Spared:
		return sentences("You may guess "+a.cell+".", a.why(), "Or first "+move)
	case a.Verdict == fact.WalledInGuess:
		return sentences("Leave "+a.cell+" for later, and first "+move,
			"No safe cell can tell anything about "+a.cell+", so you will have to guess in that part of the board.",
			a.why())
	}
	return sentences("Do not guess "+a.cell+" now.", a.why(), "First "+move)
}
