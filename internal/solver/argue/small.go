package argue

import (
	"context"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// refutationBudget is the work that the search for a refutation in larger lines may take.
const refutationBudget = 3_000_000

// Small returns an argument for some cells of a step's verdict, in the lines that are easiest to follow. Its last
// line decides one of them. The errors are those of [Lines].
func Small(ctx context.Context, s fact.Step, cells []fact.Cell) ([]Line, error) {
	g, err := newGuide(ctx, s, cells)
	if err != nil {
		return nil, err
	}
	return budget.Run(&g.meter, g.budget(), func() (lines []Line, err error) {
		for err == nil && slices.ContainsFunc(g.parts, g.isGoal) {
			var moves []move
			if moves, err = g.toNextGoal(); err == nil {
				lines, err = g.write(lines, moves, 0)
			}
		}
		return lines, err
	})
}

// EasiestSafe returns the safe cell of a step that has the easiest argument. The step must have a safe cell.
func EasiestSafe(ctx context.Context, s fact.Step) fact.Cell {
	if len(s.Safe) == 1 || len(s.Clues) == 1 {
		return s.Safe[0]
	}
	g, err := newGuide(ctx, s, s.Safe)
	if err != nil {
		return s.Safe[0]
	}
	lines, _ := budget.Run(&g.meter, g.budget(), func() ([]Line, error) { return g.rehearse(g.walk()) })
	if len(lines) == 0 {
		return s.Safe[0]
	}
	return lines[len(lines)-1].Safe[0]
}

// guide is an arguer that proves only some cells of the verdict: its goals.
type guide struct {
	*arguer
	goals    map[fact.Cell]bool
	hasTotal bool
}

func newGuide(ctx context.Context, s fact.Step, goals []fact.Cell) (*guide, error) {
	g := &guide{goals: map[fact.Cell]bool{}}
	for _, c := range goals {
		g.goals[c] = true
	}
	g.hasTotal = slices.ContainsFunc(s.Clues, func(c fact.Clue) bool { return c.Total })

	// A supposition takes the first cell of a part, so the goals must come first.
	goalsFirst := func(c, d fact.Cell) int { return count(g.goals[d]) - count(g.goals[c]) }
	s.Safe = slices.SortedStableFunc(slices.Values(s.Safe), goalsFirst)
	s.Mines = slices.SortedStableFunc(slices.Values(s.Mines), goalsFirst)

	var err error
	if g.arguer, err = newArguer(s); err != nil {
		return nil, err
	}
	g.meter.Start(ctx)
	if g.fits() == no {
		return nil, ErrFalse
	}
	return g, nil
}

// isGoal reports whether the first cell of a part is a goal that is not yet decided.
func (g *guide) isGoal(p part) bool { return p.awaitsVerdict() && g.goals[p.cells[0]] }

// toNextGoal returns the easiest moves that decide one more goal. A walk of any length is easier than a large line.
func (g *guide) toNextGoal() ([]move, error) {
	if walk := g.walk(); walk != nil {
		return walk, nil
	}
	direct, err := g.inFewestLines()
	if err != nil {
		return nil, err
	}
	if refutation := g.refutation(); refutation != nil && g.effort(refutation) < g.effort(direct) {
		return refutation, nil
	}
	return direct, nil
}

// inFewestLines argues as [Lines] does, until a goal is decided. It keeps the moves which that rests on.
func (g *guide) inFewestLines() ([]move, error) {
	defer g.rewind(len(g.trail))
	undecided := g.goalsLeft()
	moves, err := g.argueUntil(func() bool { return g.goalsLeft() < undecided })
	if err != nil {
		return nil, err
	}
	return g.withoutDetours(moves), nil
}

func (g *guide) goalsLeft() (n int) {
	for _, p := range g.parts {
		if g.isGoal(p) {
			n += len(p.cells)
		}
	}
	return n
}

// refutation supposes the opposite of the first goal, and refutes that with lines of any size in which no cell
// counts twice. It returns nil if that takes too long.
func (g *guide) refutation() []move {
	g.patient, g.apart = true, true
	defer func() { g.patient, g.apart = false, false }()
	m := move{part: slices.IndexFunc(g.parts, g.isGoal)}
	m.supposed = g.parts[m.part].verdict.opposite()
	moves, err := budget.Run(&g.meter, refutationBudget, func() ([]move, error) { return g.refute(m.part, m.supposed) })
	if err != nil {
		return nil
	}
	m.refutation = moves
	return []move{m}
}

// rehearse returns the lines of some moves, and takes the moves back.
func (g *guide) rehearse(moves []move) ([]Line, error) {
	defer g.rewind(len(g.trail))
	return g.write(nil, moves, 0)
}

// mostHeldLines is about as many as a player can keep in mind.
const mostHeldLines = 9

// How hard a line is to follow. The values were chosen by reading arguments, and only their ratios matter.
const (
	oneClueEffort    = 4 // and that of a supposition
	twoCluesEffort   = 11
	threeCluesEffort = 20
	moreCluesEffort  = 8  // for each clue of a larger line
	countingEffort   = 4  // the same, in a line that only adds up numbers against the total
	atMostEffort     = 12 // more, in a walk, if it must say that the shared cells hold at most so many mines
	overlapEffort    = 30 // more, if a cell counts twice on one side
	tiringEffort     = 10 // more, for each line past mostHeldLines
	jumpEffort       = 1  // more, if the line does not go on from the one before it
)

// effort is how hard some moves are to follow.
func (g *guide) effort(moves []move) (sum int) {
	lines, _ := g.rehearse(moves) // if that is over budget, so is the argument
	for _, l := range lines {
		clues := len(l.More) + len(l.Less)
		switch {
		case clues <= mostSmallClues:
			sum += smallEffort[clues]
		case g.hasTotal && min(len(l.More), len(l.Less)) == 1:
			sum += threeCluesEffort + countingEffort*(clues-mostSmallClues)
		default:
			sum += moreCluesEffort * clues
		}
		if slices.ContainsFunc(l.Groups, Group.countsTwice) {
			sum += overlapEffort
		}
	}
	return sum + tiringEffort*max(len(lines)-mostHeldLines, 0)
}

const mostSmallClues = 3

// smallEffort goes by the number of clues.
var smallEffort = [mostSmallClues + 1]int{oneClueEffort, oneClueEffort, twoCluesEffort, threeCluesEffort}

func (g Group) countsTwice() bool { return len(g.More) > 1 || len(g.Less) > 1 }
