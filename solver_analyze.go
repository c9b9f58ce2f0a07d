package minesweeper

import (
	"context"
	"encoding/json"

	"github.com/minesweeper/minesweeper/internal/logic"
)

// Analysis is the chance of a mine in each cell of one view. It never changes.
type Analysis struct {
	rows, cols int
	risks      logic.Risks
}

// Analyze returns exact probabilities, counting every layout that fits the
// numbers and the total of mines as equally likely.
//
// Positions from real games take microseconds, but counting is hard at worst. Past
// a budget of about two seconds and 200 MB, beyond what the board's size needs, it
// returns [ErrTooComplex].
func (s *Solver) Analyze(ctx context.Context, v View) (*Analysis, error) {
	if err := s.load(ctx, &v); err != nil {
		return nil, err
	}
	risks, err := s.engine.logic.Risks()
	if err != nil {
		return nil, s.public(err, &v)
	}
	return &Analysis{v.rows, v.cols, risks}, nil
}

// Probability returns the chance that a cell holds a mine. It is exactly 0 or 1
// only where that is certain, and 0 for a cell that is open or off the board.
func (a *Analysis) Probability(row, col int) float64 {
	if !within(a.rows, a.cols, row, col) {
		return 0
	}
	risk, _ := a.risks.At(row*a.cols + col)
	return risk
}

// MustGuess reports whether a cell may be safe or a mine, and waiting would not help. Leave
// out the certain mines, and link the other covered cells that are neighbours or touch the same
// open cell. Play elsewhere can teach nothing about such an area but how many mines it holds. So a
// guess is needed if no cell of its area is certainly safe, as in a 50/50 that mines have walled in.
func (a *Analysis) MustGuess(row, col int) bool {
	risk := a.Probability(row, col)
	return 0 < risk && risk < 1 && a.risks.IsWalledIn(row*a.cols+col)
}

// SafeCells returns every covered cell that cannot be a mine, row by row.
func (a *Analysis) SafeCells() []Pos { return a.cellsWith(0) }

// MineCells returns every cell that must be a mine, flagged or not, row by row.
func (a *Analysis) MineCells() []Pos { return a.cellsWith(1) }

func (a *Analysis) cellsWith(probability float64) (cells []Pos) {
	for n := range a.rows * a.cols {
		if risk, covered := a.risks.At(n); covered && risk == probability {
			cells = append(cells, Pos{n / a.cols, n % a.cols})
		}
	}
	return cells
}

// MarshalJSON writes each cell's [Analysis.Probability], in a list for each row:
//
//	{"rows":1,"cols":3,"probabilities":[[0.5,0,0.5]]}
func (a Analysis) MarshalJSON() ([]byte, error) { // by value, so that one held by value has it too
	all, rows := make([]float64, a.rows*a.cols), make([][]float64, a.rows)
	for n := range all {
		all[n], _ = a.risks.At(n)
	}
	for row := range rows {
		rows[row] = all[row*a.cols:][:a.cols]
	}
	return json.Marshal(struct {
		Rows          int         `json:"rows"`
		Cols          int         `json:"cols"`
		Probabilities [][]float64 `json:"probabilities"`
	}{a.rows, a.cols, rows})
}
