// Package solve reasons about Minesweeper positions: what is certain, how risky
// the rest is, what to guess, and how to deal a board that needs no guess. It is
// given only numbers and a total of mines, so it cannot cheat.
// docs/solver.md explains the method.
package solve

import (
	"context"
	"errors"
	"fmt"
)

// Place is a cell of the board.
type Place struct{ Row, Col int }

// Contradiction is the error of a position that no layout fits.
type Contradiction struct {
	Number *Place // one that cannot be satisfied, or nil if the total of mines is to blame
}

func (c Contradiction) Error() string {
	if c.Number == nil {
		return "the numbers do not fit the total of mines"
	}
	return fmt.Sprintf("the number at row %d, column %d cannot be satisfied", c.Number.Row, c.Number.Col)
}

// Solver follows one position. The zero Solver is ready for [Load].
type Solver struct {
	position
	meter
	sweeper sweeper
	cursor  int // in the trail: no cell before it is safe and covered
	guesser
}

// Load starts s on a board, whose cells run row by row. A cell from zero on shows
// the number cell-zero; any other is covered. Until the next Load, s stops with
// the error of ctx once that is done.
func Load[C ~uint8](ctx context.Context, s *Solver, rows, cols, mines int, cells []C, zero C) error {
	s.begin(ctx)
	if err := ctx.Err(); err != nil {
		return err
	}
	s.resize(rows, cols, mines)
	err := s.eachStretch(func(n, i, length int) {
		for j, c := range cells[n : n+length] {
			if s.cells[i+j].is = open; c < zero {
				s.cells[i+j].is = unknown
				s.unknowns++
			}
		}
	})
	if err != nil {
		return err
	}
	return s.eachStretch(func(n, i, length int) {
		for j, c := range cells[n : n+length] {
			if c >= zero {
				s.link(i+j, int(c-zero))
			}
		}
	})
}

func (s *Solver) begin(ctx context.Context) {
	s.start(ctx)
	s.sweeper.position, s.sweeper.meter, s.cursor = &s.position, &s.meter, 0
}

// eachStretch covers the board with pieces of rows, short enough to be cancelled
// between. Each starts at the board's nth cell, which has the index i.
func (s *Solver) eachStretch(do func(n, i, length int)) error {
	for row := range s.rows {
		for col := 0; col < s.cols; col += pollEvery {
			length := min(s.cols-col, pollEvery)
			do(row*s.cols+col, s.index(row, col), length)
			if err := s.spend(length); err != nil {
				return err
			}
		}
	}
	return nil
}

// eachUnknown yields the unknown cells in row-major order. If the context ends it
// stops short, and the next spend reports that.
func (s *Solver) eachUnknown(yield func(int) bool) {
	for i := range s.cells {
		if i%pollEvery == pollEvery-1 && s.ctx.Err() != nil {
			s.nextPoll = 0
			return
		}
		if s.cells[i].is == unknown && !yield(i) {
			return
		}
	}
}

// Show tells s that a covered cell now shows a number.
func (s *Solver) Show(p Place, number int) error {
	s.reveal(s.index(p.Row, p.Col), number)
	return s.spend(edgeWork)
}

// deduceAll is deduce on a position of any size.
func (s *Solver) deduceAll() error {
	for {
		broken, done := s.deduceUpTo(pollEvery / groupWork)
		if broken != 0 {
			return impossible(broken)
		}
		if done {
			return nil
		}
		if err := s.spend(pollEvery); err != nil {
			return err
		}
	}
}

// analyze counts and weighs the position into s.root().
func (s *Solver) analyze() error {
	if err := s.deduceAll(); err != nil {
		return err
	}
	return s.within(countWork, func() error {
		if err := s.sweeper.countAll(&s.root().count); err != nil {
			return err
		}
		return s.sweeper.weigh(&s.root().count)
	})
}

// public turns an error into one for other packages.
func (s *Solver) public(err error) error {
	var broken impossible
	switch {
	case !errors.As(err, &broken):
		return err
	case broken == 0:
		return Contradiction{}
	}
	number := s.place(int(broken))
	return Contradiction{&number}
}

// Risks is the chance of a mine in each cell of a board, in row-major order.
type Risks struct {
	kinds []uint32  // of each cell
	risks []float64 // of each kind
}

// At returns the risk of the nth cell, which is 0 or 1 only if that is certain.
func (r Risks) At(n int) (risk float64, covered bool) {
	return r.risks[r.kinds[n]], r.kinds[n] != uint32(open)
}

// Risks returns the exact risk of every cell. Its errors are a [Contradiction],
// [ErrBudget] and that of the context.
func (s *Solver) Risks() (Risks, error) {
	if err := s.analyze(); err != nil {
		return Risks{}, s.public(err)
	}
	// The first kinds are what is known of a cell; then each spot is one.
	r := Risks{make([]uint32, s.rows*s.cols), make([]float64, open+1, int(open)+1+len(s.root().spots))}
	r.risks[unknown], r.risks[mine] = s.root().interiorRisk, 1
	err := s.eachStretch(func(n, i, length int) {
		for j := range length {
			r.kinds[n+j] = uint32(s.cells[i+j].is)
		}
	})
	for _, spot := range s.root().spots {
		for i := range s.members(spot.cluster) {
			p := s.place(i)
			r.kinds[p.Row*s.cols+p.Col] = uint32(len(r.risks))
		}
		r.risks = append(r.risks, spot.risk)
	}
	return r, err
}

// nextSafe returns a cell that single numbers or earlier counts prove safe, or 0.
func (s *Solver) nextSafe() int {
	for ; s.cursor < len(s.trail); s.cursor++ {
		if i := int(s.trail[s.cursor]); s.cells[i].is == safe {
			return i
		}
	}
	s.trail, s.cursor = s.trail[:0], 0
	return 0
}

// findSafe returns a covered cell that is certainly safe, counting only if it
// must. If it returns 0 and no error there is none, and s.root() is up to date.
func (s *Solver) findSafe() (int, error) {
	if err := s.deduceAll(); err != nil {
		return 0, err
	}
	for {
		if i := s.nextSafe(); i != 0 {
			return i, nil
		}
		if err := s.analyze(); err != nil || !s.settleCertain(&s.root().count) {
			return 0, err
		}
	}
}

// Choice is a cell to open.
type Choice struct {
	Place
	Risk  float64
	Exact bool // else Risk is an estimate
}

// Next returns a safe cell if there is one, and else the best guess. The position
// must be one that a game has shown, with a safe cell still covered.
func (s *Solver) Next(style *Style) (Choice, error) {
	i, err := s.findSafe()
	if i != 0 {
		return Choice{s.place(i), 0, true}, nil
	}
	return s.choose(style, err)
}

// Advise is Next for any position. It checks that some layout fits, and among
// safe cells prefers those that are handy. It returns false if every covered cell is a mine.
func (s *Solver) Advise(style *Style, handy func(Place) bool) (Choice, bool, error) {
	err := s.analyze()
	if err == nil {
		s.settleCertain(&s.root().count)
	} else if !errors.Is(err, ErrBudget) {
		return Choice{}, false, s.public(err)
	}
	best := s.nextSafe()
	for _, i := range s.trail {
		if s.cells[i].is == safe && handy(s.place(int(i))) {
			best = int(i)
			break
		}
	}
	switch {
	case best != 0:
		return Choice{s.place(best), 0, true}, true, nil
	case s.unknowns == 0:
		return Choice{}, false, nil
	case err == nil:
		_, err = s.findSafe() // counts again without the mines just settled, as Next would
	}
	choice, err := s.choose(style, err)
	return choice, true, err
}

// choose guesses, given how the count of the position ended.
func (s *Solver) choose(style *Style, counted error) (Choice, error) {
	switch {
	case errors.Is(counted, ErrBudget):
		return s.estimate()
	case counted != nil:
		return Choice{}, s.public(counted)
	}
	i, err := s.guess(style)
	if err != nil {
		return Choice{}, err
	}
	return Choice{s.place(i), s.riskOf(i, s.root()), true}, nil
}
