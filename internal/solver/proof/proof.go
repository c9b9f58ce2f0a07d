// Package proof finds the easiest next step in a position, and the steps that a
// cell needs. It asks what is certain, and never how likely anything is.
// docs/solver.md explains the method.
package proof

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// ErrUncertain means that what was to be proven does not follow from the position.
var ErrUncertain = errors.New("nothing proves it")

// Grade is how hard a step is: its number of clues, up to [Long].
type Grade int

// The grades.
const (
	Single Grade = iota + 1
	Pair
	Triple
	Long // more than three
)

const (
	// total is the clue that the count of mines gives. Any other clue is the index of
	// an open cell; this one is that of a border cell, so that it has flags too.
	total int32 = 0

	// The work that a proof or a walk may take. Past it the position is too complex.
	proofWork        = 150_000_000
	proofWorkPerCell = 1000
)

// step is some clues, and every unknown cell that they force. Each list is in ascending order.
type step struct{ clues, safe, mines []int32 }

func (s *step) forced() int  { return len(s.safe) + len(s.mines) }
func (s *step) grade() Grade { return min(Grade(len(s.clues)), Long) }

// GradeOf returns the grade of a finished step.
func GradeOf(s *fact.Step) Grade { return min(Grade(len(s.Clues)), Long) }

// Prover finds steps. The zero Prover is ready for [Prover.Start]. Its errors are
// [ErrUncertain] and those of [logic.Solver].
type Prover struct {
	logic *logic.Solver
	pos   *position.Position // logic's
	meter *budget.Meter      // logic's

	step     step             // the one last tried
	flags    []flags          // by cell
	searches [Long + 1]search // by grade
	kept     []int32          // the lists of the steps that outlive the next try
	finished fact.Step
	places   []position.Place // the lists of finished
}

// Start sets p to work on the position of l as it stands.
func (p *Prover) Start(l *logic.Solver) {
	p.logic = l
	p.pos, p.meter = l.Table()
	p.pos.Watch()
	p.Forget()
	p.flags = budget.Extend(p.flags[:0], len(p.pos.Cells))
	p.kept = p.kept[:0]
	p.enqueue(p.pos.Frontier())
}

// Bytes returns roughly the memory that p holds, beyond what the board's size needs.
func (p *Prover) Bytes() int { return 4*cap(p.kept) + 16*cap(p.places) }

// budget is the work that a proof or a walk may take.
func (p *Prover) budget() int64 { return proofWork + proofWorkPerCell*int64(len(p.pos.Cells)) }

// apply settles what a step forces.
func (p *Prover) apply(s *step) {
	for _, i := range s.safe {
		p.pos.Settle(int(i), position.Safe)
	}
	for _, i := range s.mines {
		p.pos.Settle(int(i), position.Mine)
	}
	p.startOver()
}

// keep returns a copy of s that lasts until the next Start.
func (p *Prover) keep(s *step) step {
	list := func(cells []int32) []int32 {
		p.kept = append(p.kept, cells...)
		return slices.Clip(p.kept[len(p.kept)-len(cells):])
	}
	return step{clues: list(s.clues), safe: list(s.safe), mines: list(s.mines)}
}

// Take takes the easiest step, unless that is harder than most, which is at most
// [Triple]. It returns the step's grade, or false if there is none.
func (p *Prover) Take(most Grade) (Grade, bool, error) {
	s, err := p.direct(most)
	if s == nil {
		return 0, false, err
	}
	p.apply(s)
	return s.grade(), true, nil
}

// TakeShort is Take of up to a [Triple], for a caller that goes on to long steps if there is none. It asks first
// whether the changed regions force anything at all. Mostly they do not, and then no three of their numbers need be
// tried.
func (p *Prover) TakeShort() (bool, error) {
	if _, took, err := p.Take(Pair); took || err != nil {
		return took, err
	}
	if _, err := p.nextRegion(); err != nil {
		return false, err
	}
	_, took, err := p.Take(Triple)
	return took, err
}

// Exhaust takes every step up to a grade, and opens nothing. A [Long] step is here all that a
// region forces without the total. It reports whether some step of just that grade did without the total.
func (p *Prover) Exhaust(most Grade) (took bool, err error) {
	for {
		s, err := p.direct(min(most, Triple))
		if s == nil && err == nil && most == Long {
			s, err = p.nextRegion()
		}
		if s == nil || err != nil {
			return took, err
		}
		if s.grade() == most && s.clues[0] != total {
			took = true
		}
		p.apply(s)
	}
}

// Walk clears the board, on which so many safe cells are covered, by the easiest step
// each time. It asks shows for the number of each cell that it opens.
func (p *Prover) Walk(safeLeft int, shows func(position.Place) int, emit func(*fact.Step)) error {
	return p.meter.Within(p.budget(), func() error {
		for safeLeft > 0 {
			s, err := p.next(Long, anySafe)
			if err != nil {
				return err
			}
			emit(p.finish(s))
			p.apply(s)
			opened, err := p.Flood(shows)
			if err != nil {
				return err
			}
			safeLeft -= opened
		}
		return nil
	})
}

// Flood opens the safe cells, and the neighbours of every zero that comes up. It returns how many it opened.
func (p *Prover) Flood(shows func(position.Place) int) (opened int, err error) {
	defer p.pos.SkipDeduction()
	for i := p.pos.NextSafe(); i != 0; i = p.pos.NextSafe() {
		p.pos.Reveal(i, shows(p.pos.Place(i)))
		if p.pos.Cells[i].Shows == 0 {
			p.pos.SettleAll(p.pos.Among(int32(i)), position.Safe)
		}
		opened++
		if err := p.meter.Spend(budget.Task); err != nil {
			return opened, err
		}
	}
	return opened, nil
}
