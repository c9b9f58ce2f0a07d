// Package proof finds the easiest next step in a position, and the steps that a
// cell needs. It asks what is certain, and never how likely anything is.
// docs/solver.md explains the method.
package proof

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/logic"
	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// ErrUncertain means that what was to be proven does not follow from the position.
var ErrUncertain = errors.New("nothing proves it")

const (
	// Total is the clue that the count of mines gives. Any other clue is the index of an open cell.
	Total = 0

	// MostDirect is the most clues of a step that is searched for directly.
	MostDirect = 3

	proofWork        = 150_000_000
	proofWorkPerCell = 1000
)

// Step is some clues, and every unknown cell that they force. Each list is in ascending order.
type Step struct{ Clues, Safe, Mines []int32 }

func (s *Step) forced() int { return len(s.Safe) + len(s.Mines) }

// Prover finds steps. The zero Prover is ready for [Prover.Start]. Its errors are
// [ErrUncertain] and those of [logic.Solver].
type Prover struct {
	logic *logic.Solver
	pos   *position.Position // logic's
	meter *work.Meter        // logic's

	step   Step             // the one last tried
	accept func(*Step) bool // unless nil, steps that it refuses are passed over
	flags  []flags          // by cell
	queues [MostDirect + 1]queue
	kept   []int32 // the lists of the steps that outlive the next try
	muted  []int32
}

// Start sets p to work on the position of l as it stands.
func (p *Prover) Start(l *logic.Solver) {
	p.logic, p.pos, p.meter = l, &l.Position, &l.Meter
	p.flags, p.kept, p.accept = work.Extend(p.flags[:0], len(p.pos.Cells)), p.kept[:0], nil
	for i := range p.queues {
		p.queues[i] = queue{numbers: p.queues[i].numbers[:0]}
	}
	p.pos.Watch()
	p.enqueue(p.pos.Frontier())
}

// Bytes returns roughly the memory that p holds, beyond what the board's size needs.
func (p *Prover) Bytes() int { return 4 * cap(p.kept) }

func (p *Prover) withinBudget(job func() error) error {
	return p.meter.Within(proofWork+proofWorkPerCell*int64(len(p.pos.Cells)), job)
}

// Apply settles what a step forces.
func (p *Prover) Apply(s *Step) {
	for _, i := range s.Safe {
		p.pos.Settle(int(i), position.Safe)
	}
	for _, i := range s.Mines {
		p.pos.Settle(int(i), position.Mine)
	}
}

// keep returns a copy of s that lasts until the next Start.
func (p *Prover) keep(s *Step) Step {
	list := func(cells []int32) []int32 {
		p.kept = append(p.kept, cells...)
		return slices.Clip(p.kept[len(p.kept)-len(cells):])
	}
	return Step{list(s.Clues), list(s.Safe), list(s.Mines)}
}

// Walk clears the board, on which so many safe cells are covered, by the easiest step
// each time. It asks shows for the number of each cell that it opens, and calls emit
// with each step just before it is taken.
func (p *Prover) Walk(safeLeft int, shows func(position.Place) int, emit func(*Step)) error {
	return p.withinBudget(func() error {
		for safeLeft > 0 {
			s, err := p.Direct(MostDirect)
			if s == nil && err == nil {
				s, err = p.long(0)
			}
			if err != nil {
				return err
			}
			emit(s)
			p.Apply(s)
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
	for i := p.pos.NextSafe(); i != 0 && err == nil; i = p.pos.NextSafe() {
		p.pos.Reveal(i, shows(p.pos.Place(i)))
		if c := p.pos.Cells[i]; c.Shows == 0 {
			p.pos.SettleAll(position.Cluster{Anchor: int32(i), Cells: c.Among}, position.Safe)
		}
		opened, err = opened+1, p.meter.Spend(work.Task)
	}
	p.pos.SkipDeduction()
	return opened, err
}
