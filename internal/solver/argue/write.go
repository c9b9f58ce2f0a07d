package argue

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// groups returns the undecided cells of some clues, and the part that each group is.
func (a *arguer) groups(sides []side) (groups []Group, parts []int) {
	indexes := map[int]int{}
	for _, s := range sides {
		for _, p := range a.clues[s.clue].parts {
			if len(a.parts[p].cells) == 0 {
				continue
			}
			if _, known := indexes[p]; !known {
				indexes[p] = len(groups)
				groups = append(groups, Group{Cells: a.parts[p].cells})
				parts = append(parts, p)
			}
			if g := &groups[indexes[p]]; s.sign > 0 {
				g.More = append(g.More, s.clue)
			} else {
				g.Less = append(g.Less, s.clue)
			}
		}
	}
	return groups, parts
}

// play decides the cells of a move, and returns their parts.
func (a *arguer) play(m move) (decided []int) {
	if m.refutation != nil {
		a.decide(m.part, 1, m.supposed.opposite())
		return []int{m.part}
	}
	groups, parts := a.groups(m.sides)
	for i, g := range groups {
		if g.Weight() != 0 {
			a.decide(parts[i], len(g.Cells), verdict(cmp.Compare(g.Weight(), 0)))
			decided = append(decided, parts[i])
		}
	}
	return decided
}

// write plays moves and appends their lines.
func (a *arguer) write(lines []Line, moves []move, depth int) (_ []Line, err error) {
	for _, m := range moves {
		var line Line
		if m.refutation == nil {
			line = a.deduction(m.sides, depth)
		} else if lines, line, err = a.writeSupposition(lines, m, depth); err != nil {
			return nil, err
		}
		if err := a.meter.Spend(budget.Task * (len(line.Safe) + len(line.Mines))); err != nil {
			return nil, err
		}
		lines = append(lines, line)
		a.play(m)
	}
	return lines, nil
}

// writeSupposition appends all the lines of a move but its contradiction, which it returns.
func (a *arguer) writeSupposition(lines []Line, m move, depth int) (_ []Line, end Line, err error) {
	defer a.rewind(len(a.trail))
	cell := a.parts[m.part].cells[:1]
	last := len(m.refutation) - 1
	start := Line{Kind: Supposition, Depth: depth}
	start.add(cell, int(m.supposed))
	a.decide(m.part, 1, m.supposed)
	lines, err = a.write(append(lines, start), m.refutation[:last], depth+1)

	end = a.comparison(Contradiction, m.refutation[last].sides, depth+1)
	end.add(cell, int(m.supposed.opposite()))
	return lines, end, err
}

func (a *arguer) comparison(kind Kind, sides []side, depth int) Line {
	line := Line{Kind: kind, Depth: depth}
	line.Groups, _ = a.groups(sides)
	for _, s := range sides {
		if term := (Term{Index: s.clue, Needs: a.clues[s.clue].needs}); s.sign > 0 {
			line.More = append(line.More, term)
		} else {
			line.Less = append(line.Less, term)
		}
	}
	return line
}

func (a *arguer) deduction(sides []side, depth int) Line {
	line := a.comparison(Deduction, sides, depth)
	for _, g := range line.Groups {
		line.add(g.Cells, g.Weight())
	}
	slices.SortFunc(line.Safe, fact.Compare)
	slices.SortFunc(line.Mines, fact.Compare)
	return line
}

func (l *Line) add(cells []fact.Cell, weight int) {
	if weight > 0 {
		l.Mines = append(l.Mines, cells...)
	} else if weight < 0 {
		l.Safe = append(l.Safe, cells...)
	}
}
