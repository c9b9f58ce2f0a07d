package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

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

// lesson is what there is to say about one cell.
type lesson struct {
	Verdict    verdict                `json:"verdict"`
	Cell       minesweeper.Pos        `json:"cell"`
	Risk       float64                `json:"risk"`
	Exact      bool                   `json:"exact"`
	Difficulty minesweeper.Difficulty `json:"difficulty"`
	Steps      []step                 `json:"steps"`
	Needed     bool                   `json:"needed"`     // the cell is a guess, and waiting would not help
	Safest     *chance                `json:"safest"`     // if that is not the best guess
	WrongFlags []minesweeper.Pos      `json:"wrongFlags"` // on cells that are certainly safe
	Best       *minesweeper.Pos       `json:"best"`       // the solver's choice, where the cell is set beside that
	Ratings    minesweeper.Ratings    `json:"ratings"`    // of a cell in doubt, and then of those that it is set beside
	Reasons    string                 `json:"reasons"`    // what they say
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
	switch c := in.Cell; {
	case err != nil:
		return lesson{}, err
	case c != nil && g.At(c.Row, c.Col) == minesweeper.OffBoard:
		return lesson{}, &minesweeper.CellError{Pos: *c, Err: minesweeper.ErrOutOfBounds}
	case g.View().Start() != minesweeper.UnprotectedStart:
		return lesson{Verdict: firstReveal, Exact: true, Steps: []step{}, WrongFlags: []minesweeper.Pos{}}, nil
	}
	t := teacher{solver: solver, view: g.View()}
	if t.odds, err = solver.Analyze(ctx, t.view); err != nil && !errors.Is(err, minesweeper.ErrTooComplex) {
		return lesson{}, err
	}
	var l lesson
	if in.Cell != nil {
		l, err = t.why(ctx, *in.Cell)
	} else {
		l, err = t.hint(ctx)
	}
	if err == nil && t.odds != nil && (l.Verdict == bestGuess || l.Verdict == uncertain) {
		err = t.compare(ctx, &l)
	}
	l.WrongFlags = t.wrongFlags()
	return l, err
}

// teacher goes only by what the player sees.
type teacher struct {
	solver *minesweeper.Solver
	view   minesweeper.View
	odds   *minesweeper.Analysis // nil if the position is too complex to count
}

func (t teacher) wrongFlags() []minesweeper.Pos {
	wrong := []minesweeper.Pos{}
	for p, c := range t.view.All() {
		if c == minesweeper.Flagged && t.odds != nil && t.odds.Probability(p.Row, p.Col) == 0 {
			wrong = append(wrong, p)
		}
	}
	return wrong
}

// hint starts with a wrong flag, if there is one: a player who trusts it would misread any other proof.
func (t teacher) hint(ctx context.Context) (lesson, error) {
	if wrong := t.wrongFlags(); len(wrong) > 0 {
		return t.why(ctx, wrong[0])
	}
	if proof, err := t.solver.Deduce(ctx, t.view); err == nil {
		return proven(proof, proof[len(proof)-1].Safe[0]), nil
	}
	h, err := t.solver.Hint(ctx, t.view) // which meets any fault that matters again
	l := lesson{Verdict: bestGuess, Cell: placeOf(h.Move), Risk: h.Risk, Exact: h.Exact, Steps: []step{}}
	switch {
	case h.Move.Action == minesweeper.ActionFlag:
		l.Verdict, l.Risk = mine, 1
	case h.Risk == 0:
		l.Verdict = safe
	}
	return l, err
}

// compare sets a cell in doubt beside the solver's choice or, if it is that, beside its rivals.
func (t teacher) compare(ctx context.Context, l *lesson) error {
	l.Needed = t.odds.MustGuess(l.Cell.Row, l.Cell.Col)
	ratings, err := t.solver.Rate(ctx, t.view)
	if err == nil {
		switch best := ratings[0]; {
		case best.Pos == l.Cell:
			l.Best = &best.Pos
		case best.Risk == 0 && l.Needed: // a safe cell elsewhere is no way around this guess
			ratings, err = t.solver.Rate(ctx, t.view, l.Cell)
		default:
			l.Best = &best.Pos
			ratings, err = t.solver.Rate(ctx, t.view, l.Cell, best.Pos)
		}
	}
	if errors.Is(err, minesweeper.ErrTooComplex) { // the risk is lesson enough
		return nil
	} else if err != nil {
		return err
	}
	l.Ratings, l.Reasons = ratings, ratings.Text(cellName)
	safest := slices.MinFunc(ratings, func(a, b minesweeper.Rating) int { return cmp.Compare(a.Risk, b.Risk) })
	if l.Verdict == bestGuess && safest.Risk < l.Risk-1e-9 {
		l.Safest = &chance{Cell: safest.Pos, Risk: safest.Risk}
	}
	return nil
}

func (t teacher) why(ctx context.Context, cell minesweeper.Pos) (lesson, error) {
	proof, err := t.solver.Explain(ctx, t.view, cell.Row, cell.Col)
	if err == nil {
		return proven(proof, cell), nil
	} else if t.odds == nil || !errors.Is(err, minesweeper.ErrUncertain) && !errors.Is(err, minesweeper.ErrTooComplex) {
		return lesson{}, err
	}
	l := lesson{
		Verdict: uncertain,
		Cell:    cell,
		Risk:    t.odds.Probability(cell.Row, cell.Col),
		Exact:   true,
		Steps:   []step{},
	}
	switch l.Risk { // the proof was too complex
	case 0:
		l.Verdict = safe
	case 1:
		l.Verdict = mine
	}
	return l, nil
}

func proven(proof minesweeper.Proof, cell minesweeper.Pos) lesson {
	l := lesson{Verdict: safe, Cell: cell, Exact: true, Difficulty: proof.Difficulty()}
	if slices.Contains(proof[len(proof)-1].Mines, cell) {
		l.Verdict, l.Risk = mine, 1
	}
	for _, s := range proof {
		lines, _ := s.Lines(cellName) // without them, the text still has the clues and the verdict
		l.Steps = append(l.Steps, step{Step: s, Text: s.Text(cellName), Lines: lines})
	}
	return l
}

// cellName names a cell as a spreadsheet does, and as page/names.js labels the board.
func cellName(p minesweeper.Pos) string {
	name := string(rune('A'+p.Col%26)) + strconv.Itoa(p.Row+1)
	if p.Col >= 26 {
		name = string(rune('A'+p.Col/26-1)) + name
	}
	return name
}
