package position

import (
	"math"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// Impossible is the error of a position that no layout fits. It is the index of
// a number that cannot be satisfied, or [ImpossibleTotal].
type Impossible int32

// ImpossibleTotal blames the total of mines.
const ImpossibleTotal Impossible = 0

func (Impossible) Error() string { return "no layout fits" }

// notice queues the open cell i if it settles its neighbours, or cannot be satisfied.
func (p *Position) notice(i int) {
	if p.watched {
		p.changed = append(p.changed, int32(i))
	}
	c := &p.Cells[i]
	leavesChoice := c.Need > 0 && int(c.Need) < c.Among.Count()
	isDone := c.Among == 0 && c.Need == 0
	if !leavesChoice && !isDone {
		p.decisive = append(p.decisive, int32(i))
	}
}

// Deduce settles all that single numbers settle. Its errors are [Impossible] and the meter's.
func (p *Position) Deduce() error {
	for {
		broken, done := p.deduceUpTo(budget.PollEvery / budget.Task)
		if broken != 0 {
			return Impossible(broken)
		}
		if done {
			return nil
		}
		if err := p.meter.Spend(budget.PollEvery); err != nil {
			return err
		}
	}
}

// Follow is Deduce after a small change, which is not worth a look at the meter.
// It reports whether every number can still be satisfied.
func (p *Position) Follow() bool {
	broken, _ := p.deduceUpTo(math.MaxInt)
	return broken == 0
}

// deduceUpTo pauses after so many steps. It returns a number that cannot be satisfied, or 0.
func (p *Position) deduceUpTo(steps int) (broken int32, done bool) {
	for ; len(p.decisive) > 0 && steps > 0; steps-- {
		i := p.decisive[len(p.decisive)-1]
		p.decisive = p.decisive[:len(p.decisive)-1]
		switch c := &p.Cells[i]; {
		case c.Need == 0:
			p.SettleAll(p.Among(i), Safe)
		case int(c.Need) == c.Among.Count():
			p.SettleAll(p.Among(i), Mine)
		case c.Need < 0 || int(c.Need) > c.Among.Count():
			p.decisive = p.decisive[:0]
			return i, true
		}
	}
	return 0, len(p.decisive) == 0
}

// SkipDeduction tells p that single numbers have nothing to add to what is settled.
func (p *Position) SkipDeduction() { p.decisive = p.decisive[:0] }
