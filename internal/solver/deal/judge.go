package deal

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// mostLines is the longest argument that a step of a dealt board may need.
const mostLines = 20

// Judge walks a board through as its player's walkthrough will. It has a solver of its own, so
// that a dealer's position stays as it is.
type Judge struct {
	ctx    context.Context
	order  Order
	logic  logic.Solver
	prover proof.Prover

	mostLines int
	lengths   map[string]int   // of the arguments so far, since the boards of one deal share many steps
	tangles   []position.Place // a cell of each step of the last walk that needs too many lines
}

// NewJudge returns a Judge of the boards for an order.
func NewJudge(ctx context.Context, o Order) *Judge {
	return &Judge{ctx: ctx, order: o, mostLines: mostLines, lengths: map[string]int{}}
}

// Verdict is what a walkthrough shows of a board.
type Verdict struct {
	AsOrdered bool // it clears the board, has the grade, and needs no long argument
	TooEasy   bool // it is all that but for the grade
	First     int  // the cells that the first reveal opens
	Reached   int  // the cells that are open before any fault
}

// Walk judges a board, and calls watch with each step and the cells that are open before it.
// It adds its work to m, but always finishes. Its error is that of the context.
func (j *Judge) Walk(m *budget.Meter, mines Mines, watch func(s *fact.Step, opened int)) (v Verdict, err error) {
	if err := j.logic.Start(j.ctx); err != nil {
		return v, err
	}
	pos, meter := j.logic.Table()
	defer m.Add(meter)
	if err := pos.Cover(meter, j.order.Rows, j.order.Cols, j.order.Mines); err != nil {
		return v, err
	}
	j.prover.Start(&j.logic)
	pos.Settle(pos.Index(j.order.First), position.Safe)
	opened := 0
	shows := func(at position.Place) int {
		opened++
		return mines.Around(pos, pos.Index(at))
	}
	if v.First, err = j.prover.Flood(shows); err != nil {
		return v, err
	}
	hardest := AnyGrade
	j.tangles = j.tangles[:0]
	err = j.prover.Walk(j.order.SafeCells()-v.First, shows, func(s *fact.Step) {
		hardest = max(hardest, proof.GradeOf(s))
		if proof.GradeOf(s) == proof.Long && !j.isArguable(s) {
			j.tangles = append(j.tangles, slices.Concat(s.Mines, s.Safe)[0])
		}
		if len(j.tangles) == 0 {
			v.Reached = opened
		}
		watch(s, opened)
	})
	sound := err == nil && len(j.tangles) == 0
	v.AsOrdered = sound && hardest == j.order.Grade
	v.TooEasy = sound && hardest < j.order.Grade
	if errors.Is(err, proof.ErrUncertain) || errors.Is(err, budget.ErrExceeded) {
		err = nil
	}
	return v, err
}

func (j *Judge) isArguable(s *fact.Step) bool {
	key := fmt.Sprint(s.Clues)
	if _, isKnown := j.lengths[key]; !isKnown {
		lines, err := argue.Length(j.ctx, *s)
		if err != nil {
			return false
		}
		j.lengths[key] = lines
	}
	return j.lengths[key] <= j.mostLines
}
