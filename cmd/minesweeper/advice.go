package main

import (
	"context"
	"fmt"

	"github.com/minesweeper/minesweeper"
)

// name is the short form of place.
func name(p minesweeper.Pos) string { return fmt.Sprintf("(%d,%d)", p.Row+1, p.Col+1) }

func (s *session) hint() {
	if s.knowsOpening() {
		s.say(s.aboutOpening())
		return
	}
	a, err := s.solver.Advise(context.Background(), s.game.View())
	if err != nil {
		s.say(explain(err))
		return
	}
	s.advise(a)
}

// why gives the advice on one cell.
func (s *session) why(p minesweeper.Pos) {
	if s.knowsOpening() && *s.opening == p {
		s.say(s.aboutOpening())
		return
	}
	a, err := s.solver.AdviseOn(context.Background(), s.game.View(), p.Row, p.Col)
	if err != nil {
		s.say(refusal(s.game, p, err))
		return
	}
	s.advise(a)
}

// isProtected reports whether the next reveal is a first one that cannot lose.
func (s *session) isProtected() bool { return s.game.View().Start() != minesweeper.UnprotectedStart }

// knowsOpening reports whether the next reveal is a first one, of which only s.opening is known to be safe.
func (s *session) knowsOpening() bool {
	return s.opening != nil && s.game.State() == minesweeper.Ready && !s.isProtected()
}

// aboutOpening is advice that the solver cannot give, since a view does not show what has been undone.
func (s *session) aboutOpening() string {
	p := *s.opening
	m := minesweeper.Move{Action: minesweeper.ActionReveal, Row: p.Row, Col: p.Col}
	if s.game.At(p.Row, p.Col) == minesweeper.Flagged {
		m.Action = minesweeper.ActionUnmark
	}
	return fmt.Sprintf("Open %s: it is safe. The game began there.\n%s", name(p), howTo(m))
}

// reading is advice that is shown a screenful at a time, so that the board stays in sight.
type reading struct {
	advice minesweeper.Advice
	unread string
}

func (s *session) advise(a minesweeper.Advice) {
	s.reading = reading{advice: a, unread: a.Text(name)}
	s.readOn()
}

// readOn shows as much of the advice as fits, and the command for its move.
func (s *session) readOn() {
	r := &s.reading
	if r.unread == "" {
		s.say("There is no more to read.")
		return
	}
	var text string
	text, r.unread = s.screenful(r.unread)
	text += "\n" + howTo(r.advice.Move)
	if r.unread != "" {
		text += " To read on, type more."
	}
	s.sayWhy(text, r.advice.Proof)
}

// howTo says what to type for a move.
func howTo(m minesweeper.Move) string {
	switch cell := fmt.Sprintf("%d %d", m.Row+1, m.Col+1); m.Action {
	case minesweeper.ActionUnmark:
		return "Next move: type u " + cell + "."
	case minesweeper.ActionFlag:
		return "Next move: type f " + cell + "."
	default:
		return "Next move: type " + cell + "."
	}
}

// The colours of a proof on the board.
const (
	clueColor = "30;48;5;153"
	safeColor = "30;48;5;46"
	mineColor = "97;48;5;124"
)

// sayWhy says something. On a terminal it also marks what a proof finds, and the clues of its last step.
func (s *session) sayWhy(message string, proof minesweeper.Proof) {
	if !s.terminal || len(proof) == 0 {
		s.say(message)
		return
	}
	colors := map[minesweeper.Pos]string{}
	for _, step := range proof {
		for _, p := range step.Mines {
			colors[p] = mineColor
		}
		for _, p := range step.Safe {
			colors[p] = safeColor
		}
	}
	for _, c := range proof[len(proof)-1].Clues {
		if !c.Total {
			colors[c.At] = clueColor
		}
	}
	s.showAs(1, func(p minesweeper.Pos) glyph {
		g := glyphs[s.game.At(p.Row, p.Col)]
		if color, ok := colors[p]; ok {
			g.color = color
		}
		return g
	}, message)
}
