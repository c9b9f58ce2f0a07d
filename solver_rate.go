package minesweeper

import (
	"context"

	"github.com/minesweeper/minesweeper/internal/solver/english"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// Rating is what speaks for and against opening one cell. All its figures but Sunk are exact.
type Rating struct {
	Pos  Pos     `json:"pos"`
	Risk float64 `json:"risk"` // as Analysis.Probability

	// Progress is the chance that the cell is safe and that no guess comes next: with its
	// number, another cell is certainly safe or none is left.
	Progress float64 `json:"progress"`

	// Sunk is the part of Risk that 50/50s would claim anyway, as far as the solver finds them. Two layouts
	// are twins if every cell that is safe in both shows the same number in both, so that no play wins both.
	// Sunk is never more than the chance that the cell is a mine in a layout that has a twin.
	Sunk float64 `json:"sunk"`

	// Perfect play that opens this cell first wins in Wins of the Layouts that fit the view.
	// Both are 0 where that is out of reach: [Strong] tries up to 2000 layouts, and [Fast] 100.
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
		if cell := v.At(p.Row, p.Col); cell == OffBoard {
			return nil, errorOffBoard(p.Row, p.Col, v.rows, v.cols)
		} else if !cell.Covered() {
			return nil, errorAt(ErrRevealed, p.Row, p.Col)
		}
	}
	found, err := s.rate(&v, cellsAs[position.Place](cells))
	if err != nil {
		return nil, s.public(err, &v)
	}
	ratings := make(Ratings, len(found))
	for i, r := range found {
		ratings[i] = Rating{
			Pos:      Pos(r.At),
			Risk:     r.Risk,
			Progress: r.Progress,
			Sunk:     r.Sunk,
			Wins:     r.Wins,
			Layouts:  r.Layouts,
		}
	}
	return ratings, nil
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

// Text tells a player, in two or three sentences of English, what speaks for the first cell and what
// against it, beside the others. If the first is not the safest it names the safest. Where the figures
// favour another cell, or none, it says so. Cells are named as for [Step.Text].
func (r Ratings) Text(name func(Pos) string) string {
	ratings := make([]fact.Rating, len(r))
	for i, r := range r {
		ratings[i] = fact.Rating{
			At:       fact.Cell(r.Pos),
			Risk:     r.Risk,
			Progress: r.Progress,
			Sunk:     r.Sunk,
			Wins:     r.Wins,
			Layouts:  r.Layouts,
		}
	}
	return english.Ratings(ratings, naming(name))
}
