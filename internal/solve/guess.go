package solve

import (
	"errors"
	"math"
	"slices"
)

// Style says how much thought goes into a guess. Each technique can be turned off
// here, so that BenchmarkTechniques can measure it.
type Style struct {
	leastTwin float64 // the least chance, at a glance, of a 50/50 that is worth counting
	shunDead  bool    // rate cells low that can show only one number

	endgameLayouts float64 // the most for which perfect play is searched
	sealedFirst    bool    // search a sealed region without waiting for the rest
	endgameWork    int64

	first     breadth // the candidates for this guess
	finalists breadth // those of them that are followed one move further
	second    breadth // the candidates for that move
	work      int64   // for the 50/50s, and again for the lookahead
}

// The two styles. docs/solver.md says what each part is worth.
var (
	Fast = Style{
		leastTwin: 0.01, shunDead: true, work: 100_000,
		endgameLayouts: 100, sealedFirst: true, endgameWork: 100_000,
		first: breadth{cells: 3, inland: 1, reach: 0.96},
	}
	Strong = Style{
		leastTwin: 0.002, shunDead: true, work: 4_000_000,
		endgameLayouts: 2000, sealedFirst: true, endgameWork: 40_000_000,
		first:     breadth{cells: 30, inland: 10, reach: 0.7},
		finalists: breadth{cells: 6, reach: 0.95},
		second:    breadth{cells: 3, inland: 1, reach: 0.95},
	}
)

// guesser holds the scratch space of a guess.
type guesser struct {
	style   *Style
	plies   [3]ply            // the position itself, and after one and two imagined moves
	inland  []candidate       // the best cells of the position itself that touch no number
	relief  map[int32]float64 // by cell: the part of its risk that 50/50s would claim anyway
	endgame endgame
}

func (s *Solver) root() *ply { return &s.plies[0] }

// guess returns the cell to open in a position whose count is certain of nothing.
// The ways that are proven best come first.
func (s *Solver) guess(style *Style) (best int, err error) {
	s.style, s.trail, s.cursor = style, s.trail[:0], 0
	s.chart(s.root())
	// attempt runs one way to find a guess, unless an earlier one has.
	attempt := func(work int64, way func() (int, error)) {
		if best == 0 && (err == nil || errors.Is(err, ErrBudget)) {
			err = s.within(work, func() (err error) {
				best, err = way()
				return err
			})
		}
	}
	attempt(style.work, s.findTwins)
	attempt(style.endgameWork, s.playPerfectly)
	attempt(style.work, s.lookAhead)
	if err == nil || errors.Is(err, ErrBudget) {
		err = s.ctx.Err()
	}
	return best, err
}

// playPerfectly searches a sealed region or the whole position, if either has few
// enough layouts, and else returns 0.
func (s *Solver) playPerfectly() (int, error) {
	e, most := &s.endgame, math.Log(s.style.endgameLayouts+0.5)
	for i := range s.root().regions {
		if r := &s.root().regions[i]; s.style.sealedFirst && len(r.total) == 1 && r.total[0].log() < most && s.listIfSealed(r) {
			return s.playEndgame(r.fewest)
		}
	}
	if s.root().logLayouts > most {
		return 0, nil
	}
	e.cells = e.cells[:0]
	for _, inland := range [...]bool{false, true} { // the frontier first, where dead ends show early
		for i := range s.eachUnknown {
			if (s.cells[i].numbers == 0) == inland {
				e.cells = append(e.cells, i)
			}
		}
	}
	if err := s.poll(); err != nil {
		return 0, err
	}
	return s.playEndgame(s.mines)
}

// listIfSealed lists a region's cells for the endgame, and reports whether they
// touch no other unknown cell. With a fixed number of mines such a region is a
// game of its own: nothing outside will ever help it, so it may as well be played now.
func (s *Solver) listIfSealed(r *region) bool {
	const mostGroups = 32
	if len(r.groups) > mostGroups {
		return false
	}
	e := &s.endgame
	e.cells = e.cells[:0]
	for _, g := range r.groups {
		e.cells = slices.AppendSeq(e.cells, s.members(g.cluster))
	}
	for _, i := range e.cells {
		for _, step := range &s.step {
			if s.cells[i+step].is == unknown && !slices.Contains(e.cells, i+step) {
				return false
			}
		}
	}
	return true
}
