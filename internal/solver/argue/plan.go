package argue

import (
	"math/bits"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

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

// nearOrder lists the clues breadth first, so that few slots are held at once. The total,
// which is near everything, comes first and leads nowhere.
func (a *arguer) nearOrder(s fact.Step) (order []int) {
	listed := make([]bool, len(a.clues))
	crossed := make([]bool, len(a.parts))
	list := func(c int) {
		if !listed[c] {
			listed[c] = true
			order = append(order, c)
		}
	}
	cross := func(p int) {
		if !crossed[p] {
			crossed[p] = true
			a.partOrder = append(a.partOrder, p)
			for _, c := range a.parts[p].clues {
				list(c)
			}
		}
	}
	for i, c := range s.Clues {
		if c.Total {
			list(i)
		}
	}
	next := len(order)
	for start := range a.clues {
		list(start)
		for ; next < len(order); next++ {
			for _, p := range a.clues[order[next]].parts {
				cross(p)
			}
		}
	}
	for p := range a.parts { // those that only the total holds
		cross(p)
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
		lowestFree := ^live & (live + 1)
		t := turn{clue: c, slot: lowestFree, links: make([]link, len(parts))}
		if t.slot == 0 {
			return budget.ErrExceeded
		}
		if len(parts) > 0 {
			held[c].slot = t.slot
			live |= t.slot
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
