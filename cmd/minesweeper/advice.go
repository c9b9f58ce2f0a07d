package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper"
)

func (s *session) hint() {
	if s.knowsOpening() {
		s.say(advice(safeHint(s.game.View(), *s.opening)) + " The game began there.")
		return
	}
	h, proof, err := advise(&s.solver, s.game.View())
	switch {
	case err != nil:
		s.say(explain(err))
	case s.isProtected():
		s.say(advice(h) + " The first reveal always is.")
	default:
		message := advice(h)
		if 0 < h.Risk && h.Exact && s.game.State() == minesweeper.Playing && s.game.Luck() != minesweeper.PlainLuck {
			message += fmt.Sprintf(" With %v luck it will be safe.", s.game.Luck())
		}
		text, shown := s.fitReason(message, proof, h.Move)
		if reasons := whyGuess(&s.solver, s.game.View(), h); s.fitsBelowBoard(text + reasons) {
			text += reasons
		} else if reasons != "" {
			text += fmt.Sprintf(" For the reasons, type why %d %d.", h.Move.Row+1, h.Move.Col+1)
		}
		s.sayWhy(text, proof, shown)
	}
}

// isProtected reports whether the next reveal is a first one that cannot lose.
func (s *session) isProtected() bool { return s.game.View().Start() != minesweeper.UnprotectedStart }

// knowsOpening reports whether the next reveal is a first one, of which only s.opening is known to be safe.
func (s *session) knowsOpening() bool {
	return s.opening != nil && s.game.State() == minesweeper.Ready && !s.isProtected()
}

// advise returns the move with the easiest proof or, if there is none, the solver's hint.
func advise(solver *minesweeper.Solver, v minesweeper.View) (minesweeper.Hint, minesweeper.Proof, error) {
	proof, err := solver.Deduce(context.Background(), v)
	if err != nil { // a fault that matters comes up again
		h, err := solver.Hint(context.Background(), v)
		return h, nil, err
	}
	safe := proof[len(proof)-1].Safe
	unflagged := slices.IndexFunc(safe, func(p minesweeper.Pos) bool {
		return v.At(p.Row, p.Col) != minesweeper.Flagged
	})
	return safeHint(v, safe[max(unflagged, 0)]), proof, nil
}

// whyGuess returns a line that compares a hint with its rivals, or nothing if the hint is no guess that can be rated.
func whyGuess(solver *minesweeper.Solver, v minesweeper.View, h minesweeper.Hint) string {
	if h.Risk == 0 || !h.Exact {
		return ""
	}
	return compare(solver, v, minesweeper.Pos{Row: h.Move.Row, Col: h.Move.Col})
}

// compare returns a line that sets a cell beside the solver's choice or, if it is that, beside its rivals.
func compare(solver *minesweeper.Solver, v minesweeper.View, p minesweeper.Pos) string {
	ratings, err := solver.Rate(context.Background(), v)
	if err == nil && ratings[0].Pos != p {
		ratings, err = solver.Rate(context.Background(), v, p, ratings[0].Pos)
	}
	if err != nil {
		return ""
	}
	return "\n" + ratings.Text(name)
}

func safeHint(v minesweeper.View, p minesweeper.Pos) minesweeper.Hint {
	h := minesweeper.Hint{Move: minesweeper.Move{Action: minesweeper.ActionReveal, Row: p.Row, Col: p.Col}, Exact: true}
	if v.At(p.Row, p.Col) == minesweeper.Flagged {
		h.Move.Action = minesweeper.ActionUnmark
	}
	return h
}

// advice puts a hint into words, with the command that carries it out.
func advice(h minesweeper.Hint) string {
	p := minesweeper.Pos{Row: h.Move.Row, Col: h.Move.Col}
	what, command := "reveal "+place(p), ""
	why := "It is safe."
	if h.Risk > 0 {
		why = fmt.Sprintf("No cell is sure. It is the best guess; the chance of a mine is %.3g%%.", 100*h.Risk)
	}
	if !h.Exact {
		why = fmt.Sprintf("The position is too complex to count; the chance of a mine is about %s.", percent(h.Risk))
	}
	switch h.Move.Action {
	case minesweeper.ActionUnmark:
		what, command = "unflag "+place(p)+" to reveal it", "u "
	case minesweeper.ActionFlag:
		what, command, why = "flag "+place(p), "f ", "Only mines are left."
	}
	return fmt.Sprintf("Hint: %s (type %s%d %d). %s", what, command, p.Row+1, p.Col+1, why)
}
