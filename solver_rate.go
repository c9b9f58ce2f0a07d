package minesweeper

import (
	"context"

	"github.com/minesweeper/minesweeper/internal/solver/english"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Rating is what speaks for and against opening one cell. All its figures but Sunk and FiftyFifty are exact.
type Rating struct {
	Pos  Pos     `json:"pos"`
	Risk float64 `json:"risk"` // the chance of a mine, as Analysis.Probability gives it

	// Progress is the chance that the next move needs no guess: the cell is safe, and its number
	// proves another cell safe or wins the game.
	Progress float64 `json:"progress"`

	// Zero is the chance that the cell shows 0, and so opens an area. Frees is how many cells its number proves
	// safe, as a mean in which a mine counts as none. They are for comparing guesses, so both are 0 while
	// some other cell is certainly safe.
	Zero  float64 `json:"zero"`
	Frees float64 `json:"frees"`

	// Sunk is the part of Risk that comes from 50/50s. Suppose that a cell has a Risk of 20%, and that in half of
	// the layouts where it is a mine, the game would end in a 50/50 anyway. Then Sunk is 10%.
	//
	// Two layouts are a 50/50 if no number can tell them apart, so that no play wins both. Sunk is at most the
	// chance that the cell is a mine in such a layout. The solver does not find every 50/50.
	Sunk float64 `json:"sunk"`

	// FiftyFifty is true if the whole Risk comes from one 50/50 that this cell is part of.
	// Then every way to play loses at least that often.
	FiftyFifty bool `json:"fiftyFifty"`

	// Layouts is how many layouts fit the view. Wins is how many of them perfect play wins, if it opens this
	// cell first. Both are 0 if there are too many to search: [Strong] tries up to 2000, and [Fast] 100.
	Wins    int `json:"wins"`
	Layouts int `json:"layouts"`
}

// Ratings is cells of one view to choose among. The first is the one in question.
type Ratings []Rating

// Rate says why one guess is better than another. Given cells, it rates just those, in that order:
// any covered cell, flagged or certain too. Given none it rates at most five: the cell that [Solver.Hint]
// opens, and then its best rivals, with a safest cell among them all. If only mines are left it rates none.
//
// Marks count for nothing, risks are as under [PlainLuck], and a first reveal is rated as if it
// were not protected. Beyond one count of the board, a cell costs a few counts of the numbers that
// it is linked to. The errors are those of [Solver.Analyze], [ErrOutOfBounds] and [ErrRevealed];
// [ErrTooComplex] may also mean that fewer cells at a time would do.
func (s *Solver) Rate(ctx context.Context, v View, cells ...Pos) (Ratings, error) {
	if err := s.load(ctx, &v); err != nil {
		return nil, err
	}
	for _, p := range cells {
		if err := v.checkCovered(p.Row, p.Col); err != nil {
			return nil, err
		}
	}
	found, err := s.rate(&v, cellsAs[position.Place](cells))
	if err != nil {
		return nil, s.public(err, &v)
	}
	return ratingsOf(found), nil
}

func (s *Solver) rate(v *View, cells []position.Place) ([]fact.Rating, error) {
	if len(cells) > 0 {
		return s.engine.guesser.Rate(cells)
	}
	if err := s.engine.logic.Analyze(); err != nil { // where a hint would estimate
		return nil, err
	}
	choice, found, err := s.choose(v)
	if err != nil || !found {
		return nil, err
	}
	return s.engine.guesser.RateChoice(choice.At)
}

// Text sets the first cell beside the others, in two or three sentences of English. It gives figures, and does
// not say which cell to open: [Advice.Text] does that. If the first cell is not the safest, it names the safest.
// Cells are named as for [Step.Text].
func (r Ratings) Text(name func(Pos) string) string {
	return english.Ratings(r.internal(nil), naming(name))
}

func ratingsOf(found []fact.Rating) Ratings {
	ratings := make(Ratings, len(found))
	for i, r := range found {
		ratings[i] = Rating{
			Pos:        Pos(r.At),
			Risk:       r.Risk,
			Progress:   r.Progress,
			Zero:       r.Zero,
			Frees:      r.Frees,
			Sunk:       r.Sunk,
			FiftyFifty: r.FiftyFifty,
			Wins:       r.Wins,
			Layouts:    r.Layouts,
		}
	}
	return ratings
}

// internal returns the ratings in the solver's type, each with its score if there is one.
func (r Ratings) internal(scores []float64) []fact.Rating {
	ratings := make([]fact.Rating, len(r))
	for i, r := range r {
		ratings[i] = fact.Rating{
			At:         fact.Cell(r.Pos),
			Risk:       r.Risk,
			Progress:   r.Progress,
			Zero:       r.Zero,
			Frees:      r.Frees,
			Sunk:       r.Sunk,
			FiftyFifty: r.FiftyFifty,
			Wins:       r.Wins,
			Layouts:    r.Layouts,
		}
		if i < len(scores) {
			ratings[i].Score = scores[i]
		}
	}
	return ratings
}
