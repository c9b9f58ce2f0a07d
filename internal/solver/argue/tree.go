package argue

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// cellTree finds the cells that belong in one part. Each cell starts at the root for its verdict, and goes
// down one branch for each clue that holds it. Cells that end at the same node are alike.
type cellTree struct {
	nodes  []node
	cells  []fact.Cell // in the order in which they were met
	nodeOf map[fact.Cell]int
}

type node struct {
	parent      int
	clue        int // that leads here from the parent; -1 in a root
	latestChild int
}

const roots = 3

func rootOf(v verdict) int { return int(v - safe) }

// sortCells returns the tree of a step, or false if a list has a cell twice.
func sortCells(s fact.Step) (cellTree, bool) {
	t := cellTree{nodes: slices.Repeat([]node{{clue: -1}}, roots), nodeOf: map[fact.Cell]int{}}
	for _, c := range s.Safe {
		t.add(c, safe)
	}
	for _, c := range s.Mines {
		t.add(c, mine)
	}
	for i, clue := range s.Clues {
		for _, c := range clue.Cells {
			if !t.moveDown(c, i) {
				return t, false
			}
		}
	}
	return t, len(t.cells) == len(t.nodeOf)
}

func (t *cellTree) add(c fact.Cell, v verdict) int {
	t.cells = append(t.cells, c)
	t.nodeOf[c] = rootOf(v)
	return rootOf(v)
}

// moveDown takes a cell down the branch of a clue, or reports false if it has just gone that way.
// The clues come in order, so the branch is the node's latest or a new one.
func (t *cellTree) moveDown(c fact.Cell, clue int) bool {
	n, known := t.nodeOf[c]
	if !known {
		n = t.add(c, either)
	}
	if t.nodes[n].clue == clue {
		return false
	}
	if t.nodes[t.nodes[n].latestChild].clue != clue {
		t.nodes[n].latestChild = len(t.nodes)
		t.nodes = append(t.nodes, node{parent: n, clue: clue})
	}
	t.nodeOf[c] = t.nodes[n].latestChild
	return true
}

// partAt returns the clues and the verdict of the cells at a node.
func (t *cellTree) partAt(n int) (p part) {
	for ; n >= roots; n = t.nodes[n].parent {
		p.clues = append(p.clues, t.nodes[n].clue)
	}
	slices.Reverse(p.clues)
	p.verdict = verdict(n) + safe
	return p
}
