package argue

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// sweep tries the clues in turn on either side or on neither. A clue matters to those after
// it only while they share a part, and holds a slot, which is one bit, for that long. Choices
// that agree on the slots have the same future, so only the best of them is kept.
type sweep struct {
	turns         []turn
	partOrder     []int
	choices, next []choice
	picks         []pick
}

type turn struct {
	clue       int
	slot, live uint32 // its own, and all that matter afterwards
	links      []link
}

type link struct {
	part   int
	before uint32 // the slots of the part's earlier clues
	last   bool   // no later clue holds the part
}

// side is a clue in More (sign 1) or in Less (-1).
type side struct{ clue, sign int }

// pick is a side, and the index of the pick before it or -1.
type pick struct {
	side
	parent int
}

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

// nearOrder lists the clues breadth first, so that few slots are held at once. The total,
// which is near everything, comes first and leads nowhere.
func (a *arguer) nearOrder(s fact.Step) (order []int) {
	listed, crossed := make([]bool, len(a.clues)), make([]bool, len(a.parts))
	list := func(c int) {
		if !listed[c] {
			listed[c], order = true, append(order, c)
		}
	}
	for i, c := range s.Clues {
		if c.Total {
			list(i)
		}
	}
	for start, next := 0, len(order); start < len(a.clues); start++ {
		for list(start); next < len(order); next++ {
			for _, p := range a.clues[order[next]].parts {
				if !crossed[p] {
					crossed[p] = true
					a.partOrder = append(a.partOrder, p)
					for _, c := range a.parts[p].clues {
						list(c)
					}
				}
			}
		}
	}
	for p := range a.parts {
		if !crossed[p] {
			a.partOrder = append(a.partOrder, p)
		}
	}
	return order
}

// plan lays out the turns, or returns [budget.ErrExceeded] if the slots run out.
func (a *arguer) plan(s fact.Step) error {
	var live uint32
	slotsOf := make([]uint32, len(a.parts))
	held := make([]struct {
		slot        uint32
		closedParts int
	}, len(a.clues))
	for _, c := range a.nearOrder(s) {
		parts := a.clues[c].parts
		t := turn{clue: c, slot: ^live & (live + 1), links: make([]link, len(parts))}
		if t.slot == 0 {
			return budget.ErrExceeded
		}
		if len(parts) > 0 {
			held[c].slot, live = t.slot, live|t.slot
		}
		for i, p := range parts {
			clues := a.parts[p].clues
			t.links[i] = link{part: p, before: slotsOf[p], last: bits.OnesCount32(slotsOf[p]) == len(clues)-1}
			slotsOf[p] |= t.slot
			if !t.links[i].last {
				continue
			}
			for _, holder := range clues {
				held[holder].closedParts++
				if held[holder].closedParts == len(a.clues[holder].parts) {
					live &^= held[holder].slot
				}
			}
		}
		t.live = live
		a.turns = append(a.turns, t)
	}
	return nil
}

// comparison has no sides if none was found.
type comparison struct {
	sides       []side
	contradicts bool
}

// compare returns the simplest contradiction or, failing that, the simplest deduction.
// Outright, a deduction decides only what the verdict has.
func (a *arguer) compare(within scope) (comparison, error) {
	best := choice{pick: -1}
	a.choices, a.picks = append(a.choices[:0], best), a.picks[:0]
	for i := range a.turns {
		t := &a.turns[i]
		if err := a.meter.Spend(len(a.choices) * (4*budget.Task + budget.Touch*len(t.links))); err != nil {
			return comparison{}, err
		}
		a.next = a.next[:0]
		for _, from := range a.choices {
			for _, sign := range [...]int{0, 1, -1} {
				c, viable := a.extend(from, t, sign, within)
				// A supposition's deduction sets no bound, since any contradiction beats it.
				if !viable || c.cost > best.cost && best.pick >= 0 && (best.excess > 0 || within == outright) {
					continue
				}
				if sign != 0 {
					a.picks, c.pick = append(a.picks, pick{side: side{clue: t.clue, sign: sign}, parent: c.pick}), len(a.picks)
				}
				if c.isLine() && (best.pick < 0 || c.isSimplerThan(best)) {
					best = c
				}
				if c.excess <= 0 {
					a.next = append(a.next, c)
				}
			}
		}
		a.choices, a.next = keepBest(a.next), a.choices
	}
	found := comparison{contradicts: best.excess > 0}
	for i := best.pick; i >= 0; i = a.picks[i].parent {
		found.sides = append(found.sides, a.picks[i].side)
	}
	slices.SortFunc(found.sides, func(s, t side) int { return s.clue - t.clue })
	return found, nil
}

func (c choice) isLine() bool { return c.excess > 0 || c.excess == 0 && c.weighed > 0 && c.wrong == 0 }

func (c choice) isSimplerThan(d choice) bool {
	return cmp.Or(min(d.excess, 1)-min(c.excess, 1), c.cost-d.cost, d.weighed-c.weighed) < 0
}

// extend puts the clue of a turn on one side, or with sign 0 on neither.
func (a *arguer) extend(c choice, t *turn, sign int, within scope) (_ choice, viable bool) {
	c.excess += sign * a.clues[t.clue].needs
	for _, l := range t.links {
		p := &a.parts[l.part]
		if len(p.cells) == 0 {
			continue
		}
		more, less := bits.OnesCount32(c.more&l.before), bits.OnesCount32(c.less&l.before)
		was, is := more-less, more-less+sign
		c.excess -= len(p.cells) * (max(is, 0) - max(was, 0))
		c.weighed += count(is != 0) - count(was != 0)
		c.cost += overlapCost * count(sign > 0 && more > 0 || sign < 0 && less > 0)
		c.decides = c.decides || l.last && is != 0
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
	c.more, c.less, c.cost = c.more&t.live, c.less&t.live, c.cost+clueCost*sign*sign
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
	future := func(c, d choice) int {
		return cmp.Or(cmp.Compare(c.more, d.more), cmp.Compare(c.less, d.less), count(c.decides)-count(d.decides))
	}
	promise := func(c, d choice) int {
		return cmp.Or(d.excess-c.excess, c.cost-d.cost, d.weighed-c.weighed, c.pick-d.pick)
	}
	slices.SortFunc(choices, func(c, d choice) int {
		if order := future(c, d); order != 0 {
			return order
		}
		return promise(c, d)
	})
	choices = slices.CompactFunc(choices, func(c, d choice) bool { return future(c, d) == 0 })
	if len(choices) > mostChoices {
		slices.SortFunc(choices, promise)
	}
	return choices[:min(len(choices), mostChoices)]
}
