package main

import (
	"context"
	"errors"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// explainRequest asks why a cell is what it is or, with no cell, for a hint.
type explainRequest struct {
	game
	Cell *minesweeper.Pos `json:"cell"`
}

type verdict string

const (
	firstReveal verdict = "first"     // every cell is safe
	safe        verdict = "safe"      // by the steps, if there are any
	mine        verdict = "mine"      // likewise
	uncertain   verdict = "uncertain" // the cell asked about may be either
	bestGuess   verdict = "guess"     // no cell is known to be safe
)

// lesson is the library's advice, in the form that the page draws.
type lesson struct {
	Verdict    verdict                `json:"verdict"`
	Cell       minesweeper.Pos        `json:"cell"`
	Risk       float64                `json:"risk"`
	Exact      bool                   `json:"exact"`
	Move       minesweeper.Move       `json:"move"`    // what to play now
	Reasons    string                 `json:"reasons"` // the advice in words
	Difficulty minesweeper.Difficulty `json:"difficulty"`
	Steps      []step                 `json:"steps"`
	WrongFlags []minesweeper.Pos      `json:"wrongFlags"` // on cells that are certainly safe
	Unproven   []minesweeper.Pos      `json:"unproven"`   // flags that the steps do not count

	// Of a cell in doubt:
	Needed  bool                `json:"needed"`  // waiting would not help
	Best    *minesweeper.Pos    `json:"best"`    // the cell of the move
	Ratings minesweeper.Ratings `json:"ratings"` // of the cell, and then of those that it is set beside
	Safest  *chance             `json:"safest"`  // if that is not the cell of a hint
}

type chance struct {
	Cell minesweeper.Pos `json:"cell"`
	Risk float64         `json:"risk"`
}

type step struct {
	minesweeper.Step
	Text  string             `json:"text"`
	Lines []minesweeper.Line `json:"lines"` // nil if the step is too complex to argue
}

func explain(ctx context.Context, solver *minesweeper.Solver, in explainRequest) (lesson, error) {
	g, err := in.open()
	if err != nil {
		return lesson{}, err
	}
	v := g.View()
	var advice minesweeper.Advice
	if in.Cell == nil {
		advice, err = solver.Advise(ctx, v)
	} else {
		advice, err = solver.AdviseOn(ctx, v, in.Cell.Row, in.Cell.Col)
	}
	if err != nil {
		return lesson{}, err
	}
	l := lessonOf(advice, in.Cell == nil)
	l.WrongFlags, err = flagsOnSafeCells(ctx, solver, v)
	return l, err
}

func lessonOf(a minesweeper.Advice, isHint bool) lesson {
	l := lesson{
		Verdict:    verdictOf(a, isHint),
		Cell:       a.Pos,
		Risk:       a.Risk,
		Exact:      a.Exact,
		Move:       a.Move,
		Reasons:    a.Text(minesweeper.Pos.Name),
		Difficulty: a.Proof.Difficulty(),
		Steps:      []step{},
		Unproven:   a.Unproven,
	}
	for i, lines := range a.Lines(minesweeper.Pos.Name) {
		l.Steps = append(l.Steps, stepOf(a.Proof[i], lines))
	}
	if l.Verdict == uncertain || l.Verdict == bestGuess {
		best := placeOf(a.Move)
		l.Best = &best
		l.Needed = a.Exact && a.Verdict != minesweeper.NeedlessGuess
		l.Ratings = a.Ratings
	}
	if a.ByLuck { // so no figure sets one guess above another
		l.Ratings = minesweeper.Ratings{}
	}
	if l.Verdict == bestGuess {
		l.Safest = saferThan(a.Risk, l.Ratings)
	}
	return l
}

func stepOf(s minesweeper.Step, lines []minesweeper.Line) step {
	if len(lines) == 0 {
		return step{Step: s, Text: s.Text(minesweeper.Pos.Name)}
	}
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Text
	}
	return step{Step: s, Text: strings.Join(texts, " "), Lines: lines}
}

func verdictOf(a minesweeper.Advice, isHint bool) verdict {
	switch {
	case a.First:
		return firstReveal
	case a.Verdict == minesweeper.CertainlySafe:
		return safe
	case a.Verdict == minesweeper.CertainlyMine:
		return mine
	case isHint:
		return bestGuess
	}
	return uncertain
}

// saferThan returns the safest of some cells, if its risk is less by more than rounding.
func saferThan(risk float64, ratings minesweeper.Ratings) (safest *chance) {
	for _, r := range ratings {
		if r.Risk < risk-1e-9 {
			risk = r.Risk
			safest = &chance{Cell: r.Pos, Risk: r.Risk}
		}
	}
	return safest
}

// flagsOnSafeCells returns none where the position is too complex to count.
func flagsOnSafeCells(ctx context.Context, solver *minesweeper.Solver, v minesweeper.View) ([]minesweeper.Pos, error) {
	flags := []minesweeper.Pos{}
	odds, err := solver.Analyze(ctx, v)
	if errors.Is(err, minesweeper.ErrTooComplex) {
		return flags, nil
	} else if err != nil {
		return nil, err
	}
	for _, p := range odds.SafeCells() {
		if v.At(p.Row, p.Col) == minesweeper.Flagged {
			flags = append(flags, p)
		}
	}
	return flags, nil
}
