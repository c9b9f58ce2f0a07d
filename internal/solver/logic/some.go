package logic

import (
	"github.com/minesweeper/minesweeper/internal/solver/count"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// What only some of the numbers say, with the others out of sight.

// alone runs a count that sees just the given numbers.
func (s *Solver) alone(numbers []int32, job func(*count.Count) error) error {
	s.muted = s.pos.MuteOthers(numbers, s.muted[:0])
	err := job(&s.spare.count)
	for _, n := range s.muted {
		s.pos.Unmute(n)
	}
	return err
}

// Force calls conclude with each cell of some numbers that they force by themselves, or
// with the total of mines. It returns what that makes of every cell that they do not touch.
func (s *Solver) Force(
	numbers []int32, withTotal bool, conclude func(i int32, is position.Knowledge),
) (rest position.Knowledge, err error) {
	if !withTotal {
		spent, done := s.puzzle.Force(&s.pos, numbers, conclude)
		if err := s.meter.Spend(spent); err != nil || done {
			return position.Unknown, err
		}
	}
	err = s.alone(numbers, func(c *count.Count) error {
		if !withTotal {
			return s.counter.CountLocally(c, numbers)
		}
		if err := s.counter.Count(c, numbers); err != nil {
			return err
		}
		return s.counter.Weigh(c)
	})
	if err != nil {
		return position.Unknown, err
	}
	for _, spot := range s.spare.Spots() {
		if is := count.Verdict(spot.Risk); is != position.Unknown {
			for i := range s.pos.Members(spot.Cluster) {
				conclude(int32(i), is)
			}
		}
	}
	if cells, risk := s.spare.Interior(); cells > 0 {
		return count.Verdict(risk), nil
	}
	return position.Unknown, nil
}

// Holding is what the cells of one region can hold.
type Holding = count.Holding

// Holdings sorts some numbers into the regions that they make by themselves. No number may be
// broken by itself.
func (s *Solver) Holdings(numbers []int32) (all []Holding, err error) {
	err = s.alone(numbers, func(c *count.Count) (err error) {
		all, err = s.counter.Holdings(c, numbers)
		return err
	})
	return all, err
}
