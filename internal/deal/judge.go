package deal

import (
	"context"
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/argue"
	"github.com/minesweeper/minesweeper/internal/fact"
	"github.com/minesweeper/minesweeper/internal/logic"
	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/proof"
	"github.com/minesweeper/minesweeper/internal/work"
)

// mostLines is the longest argument that a step of a dealt board may need.
const mostLines = 20

// judge walks a board through as its player's walkthrough will. It has a solver of its own, so
// that the dealer's position stays as it is.
type judge struct {
	ctx    context.Context
	logic  logic.Solver
	prover proof.Prover

	mostLines int
	tangles   []position.Place // a cell of each step of the last walk that needs too many lines
}

// report is what a walkthrough shows of a board.
type report struct {
	asOrdered bool // it clears the board, has the grade, and needs no long argument
	stops     thirds
	reached   int // the cells that it opened before any fault
}

// walkThrough reports on the board as it lies. Its error is that of the context.
func (d *dealer) walkThrough() (r report, err error) {
	j := &d.judge
	if err := j.logic.Start(j.ctx); err != nil {
		return r, err
	}
	pos, meter := j.logic.Table()
	if err := pos.Cover(meter, d.order.Rows, d.order.Cols, d.order.Mines); err != nil {
		return r, err
	}
	j.prover.Start(&j.logic)
	pos.Settle(pos.Index(d.order.First), position.Safe)
	opened := 0
	shows := func(at position.Place) int {
		opened++
		return d.number(pos.Index(at))
	}
	first, err := j.prover.Flood(shows)
	if err != nil {
		return r, err
	}
	rest, hardest, latestStop := d.safeCells()-first, AnyGrade, 0
	j.tangles = j.tangles[:0]
	err = j.prover.Walk(rest, shows, func(s *fact.Step) {
		grade := min(proof.Grade(len(s.Clues)), proof.Long)
		hardest = max(hardest, grade)
		if grade == proof.Long && !j.isArguable(s) {
			j.tangles = append(j.tangles, slices.Concat(s.Mines, s.Safe)[0])
		}
		if len(j.tangles) == 0 {
			r.reached = opened
		}
		if grade == d.order.Grade && !s.Clues[len(s.Clues)-1].Total && latestStop != opened {
			r.stops[3*(opened-first)/rest]++
			latestStop = opened
		}
	})
	r.asOrdered = err == nil && hardest == d.order.Grade && len(j.tangles) == 0
	if errors.Is(err, proof.ErrUncertain) || errors.Is(err, work.ErrBudget) {
		err = nil
	}
	return r, err
}

func (j *judge) isArguable(s *fact.Step) bool {
	lines, err := argue.Lines(j.ctx, *s)
	return err == nil && len(lines) <= j.mostLines
}
