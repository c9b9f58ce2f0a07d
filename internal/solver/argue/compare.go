package argue

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
)

// sweep tries the clues in turn on either side or on neither. A clue matters to those after
// it only while they share a part, and holds a slot, which is one bit, for that long. Choices
// that agree on the slots have the same future, so only the best of them is kept. There are 32 slots.
type sweep struct {
	turns         []turn
	partOrder     []int
	choices, next []choice
	picks         []pick
}

// side is a clue in More (sign 1) or in Less (-1).
type side struct{ clue, sign int }

// pick is a side, and the index of the pick before it or noPick.
type pick struct {
	side
	parent int
}

const noPick = -1

// choice is two sides made of the clues so far.
type choice struct {
	more, less uint32
	decides    bool // a part that no later clue holds has a weight
	excess     int  // the gap, less the room
	cost       int  // how hard it is to follow
	weighed    int  // parts with a weight
	wrong      int  // of those, the ones that the verdict denies
	pick       int
}

const (
	clueCost    = 8
	overlapCost = 3   // for each part that counts twice on one side
	mostChoices = 400 // past which the sweep drops the least promising
)

// scope says whether a supposition is open.
type scope bool

const (
	outright  scope = false
	supposing scope = true
)

// comparison has no sides if none was found.
type comparison struct {
	sides       []side
	contradicts bool
}

// compare returns the simplest contradiction or, failing that, the simplest deduction.
// Outright, a deduction decides only what the verdict has.
func (a *arguer) compare(within scope) (comparison, error) {
	best := choice{pick: noPick}
	a.choices = append(a.choices[:0], best)
	a.picks = a.picks[:0]
	for i := range a.turns {
		t := &a.turns[i]
		if err := a.meter.Spend(len(a.choices) * (4*budget.Task + budget.Touch*len(t.links))); err != nil {
			return comparison{}, err
		}
		best = a.takeTurn(t, best, within)
	}
	found := comparison{contradicts: best.contradicts()}
	for i := best.pick; i != noPick; i = a.picks[i].parent {
		found.sides = append(found.sides, a.picks[i].side)
	}
	slices.SortFunc(found.sides, func(s, t side) int { return s.clue - t.clue })
	return found, nil
}

// takeTurn extends every choice by the clue of a turn, and returns the simplest line so far.
func (a *arguer) takeTurn(t *turn, best choice, within scope) choice {
	a.next = a.next[:0]
	for _, from := range a.choices {
		for _, sign := range [...]int{0, 1, -1} {
			c, viable := a.extend(from, t, sign, within)
			if !viable || best.rulesOut(c, within) {
				continue
			}
			if sign != 0 {
				a.picks = append(a.picks, pick{side: side{clue: t.clue, sign: sign}, parent: c.pick})
				c.pick = len(a.picks) - 1
			}
			if c.isLine() && (best.pick == noPick || c.isSimplerThan(best)) {
				best = c
			}
			if !c.contradicts() {
				a.next = append(a.next, c)
			}
		}
	}
	a.choices, a.next = keepBest(a.next), a.choices
	return best
}

// rulesOut reports whether c, the best line so far, beats all that another choice can become.
// Within a supposition a deduction does not, since any contradiction beats it.
func (c choice) rulesOut(other choice, within scope) bool {
	if c.pick == noPick || other.cost <= c.cost {
		return false
	}
	return c.contradicts() || within == outright
}

// isLine reports whether c is a contradiction, or a deduction that the verdict agrees with.
func (c choice) isLine() bool {
	if c.excess == 0 {
		return c.weighed > 0 && c.wrong == 0
	}
	return c.contradicts()
}

// isSimplerThan puts a contradiction first, then the lower cost, and then the line that decides more.
func (c choice) isSimplerThan(d choice) bool {
	switch {
	case c.contradicts() != d.contradicts():
		return c.contradicts()
	case c.cost != d.cost:
		return c.cost < d.cost
	}
	return c.weighed > d.weighed
}

func (c choice) contradicts() bool { return c.excess > 0 }

// extend puts the clue of a turn on one side, or with sign 0 on neither.
func (a *arguer) extend(c choice, t *turn, sign int, within scope) (_ choice, viable bool) {
	c.excess += sign * a.clues[t.clue].needs
	for _, l := range t.links {
		p := &a.parts[l.part]
		if len(p.cells) == 0 {
			continue
		}
		more, less := bits.OnesCount32(c.more&l.before), bits.OnesCount32(c.less&l.before)
		was, is := more-less, more-less+sign // the part's weight
		c.excess -= len(p.cells) * (max(is, 0) - max(was, 0))
		c.weighed += count(is != 0) - count(was != 0)
		if (sign > 0 && more > 0) || (sign < 0 && less > 0) {
			if a.apart {
				return c, false
			}
			c.cost += overlapCost
		}
		if l.last && is != 0 {
			c.decides = true
		}
		if within == outright {
			if l.last && p.verdict.denies(is) {
				return c, false
			}
			c.wrong += count(p.verdict.denies(is)) - count(p.verdict.denies(was))
		}
	}
	if sign > 0 {
		c.more |= t.slot
	} else if sign < 0 {
		c.less |= t.slot
	}
	c.more &= t.live
	c.less &= t.live
	c.cost += clueCost * count(sign != 0)
	return c, true
}

func (v verdict) denies(weight int) bool { return weight != 0 && weight*int(v) <= 0 }

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// keepBest leaves one choice for each future. The empty choice always stays, so no line of one clue is missed.
func keepBest(choices []choice) []choice {
	slices.SortFunc(choices, func(c, d choice) int {
		if order := byFuture(c, d); order != 0 {
			return order
		}
		return byPromise(c, d)
	})
	choices = slices.CompactFunc(choices, func(c, d choice) bool { return byFuture(c, d) == 0 })
	if len(choices) > mostChoices {
		slices.SortFunc(choices, byPromise)
	}
	return choices[:min(len(choices), mostChoices)]
}

// byFuture puts choices together that the later clues cannot tell apart.
func byFuture(c, d choice) int {
	return cmp.Or(
		cmp.Compare(c.more, d.more),
		cmp.Compare(c.less, d.less),
		cmp.Compare(count(c.decides), count(d.decides)),
	)
}

// byPromise puts the choice first that is likelier to become a simple line.
func byPromise(c, d choice) int {
	return cmp.Or(
		cmp.Compare(d.excess, c.excess),   // the nearer to a line
		cmp.Compare(c.cost, d.cost),       // the cheaper
		cmp.Compare(d.weighed, c.weighed), // the one that decides more
		cmp.Compare(c.pick, d.pick),       // the older
	)
}
