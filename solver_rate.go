package minesweeper

import (
	"context"

	"github.com/minesweeper/minesweeper/internal/solver/english"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Rating holds the figures for and against opening one cell. All are exact, except Sunk and FiftyFifty.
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

	// Sunk helps to compare two guesses fairly. Suppose that a cell has a Risk of 20%. In half of the layouts where
	// it is a mine, the game would come to a 50/50 later, whatever the player does. So a Risk of 10% is not the
	// fault of this cell, and Sunk is 10%.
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

// Ratings compares some cells of one view. The first is the cell in question, and the others are its rivals.
type Ratings []Rating

// Rate gives the figures with which to compare guesses. For a verdict in words, use [Solver.AdviseOn].
//
// If you pass cells, it rates those, in that order. They may be any covered cells. If you pass none, it rates up to
// five: first the cell of [Solver.Hint], and then its best rivals. One of them has the lowest risk on the board. If
// only mines are left, it rates none.
//
// It ignores marks and [Luck], and rates a first reveal as if it were not protected. Each cell adds a little to the
// time of one [Solver.Analyze].
//
// The errors are those of Analyze, [ErrOutOfBounds] and [ErrRevealed]. After [ErrTooComplex], a call with fewer
// cells may succeed.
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

// Text compares the first cell with the others, in two or three sentences of English. It names the safest cell too.
// It gives only figures: [Advice.Text] says which cell to open. The function name is as for [Step.Lines].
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
