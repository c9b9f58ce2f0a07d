package solve

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

// Style says how much thought goes into a guess.
type Style struct {
	endgameLayouts float64 // the most for which perfect play is searched
	endgameWork    int64
	candidates     int // the most cells to look ahead from
	inland         int // the most of them that touch no number
	reach          float64
	lookaheadWork  int64
	twinWatchers   int
	X              [16]float64
}

// The two styles.
var (
	Fast   = Style{endgameLayouts: 100, endgameWork: 100_000, candidates: 3, inland: 1, reach: 0.97, lookaheadWork: 100_000, twinWatchers: 1, X: [16]float64{0.8, 1}}
	Strong = Fast
)

// guesser holds the scratch space of a guess.
type guesser struct {
	risks      []float64 // by cell; only those on the frontier are kept up
	candidates []candidate
	twins      []twin
	after      count
	endgame    endgame
	region     []int32
}

type candidate struct {
	cell    int
	safety  float64
	relief  float64 // the chance of losing a 50/50 that this guess takes on with it
	promise float64 // orders the candidates
}

func (s *Solver) riskOf(i int) float64 {
	if s.cells[i].numbers == 0 {
		return s.root.interiorRisk
	}
	return s.risks[i]
}

// guess returns the cell to open in a position where s.root is certain of nothing.
func (s *Solver) guess(style *Style) (best int, err error) {
	if len(s.risks) < len(s.cells) {
		s.risks = make([]float64, len(s.cells))
	}
	for _, spot := range s.root.spots {
		for cells := spot.cells; cells != 0; cells = cells.rest() {
			s.risks[int(spot.anchor)+s.step[cells.first()]] = spot.risk
		}
	}
	// attempt runs one way to find a guess, unless an earlier one has.
	attempt := func(work int64, way func(*Style) (int, error)) {
		if best == 0 && (err == nil || errors.Is(err, ErrBudget)) {
			err = s.within(work, func() (err error) {
				best, err = way(style)
				return err
			})
		}
	}
	attempt(style.lookaheadWork, s.findTwins)
	attempt(style.endgameWork, s.playEndgame)
	attempt(style.lookaheadWork, s.lookAhead)
	if errors.Is(err, ErrBudget) {
		err = nil
	}
	return best, err
}

func (s *Solver) playEndgame(style *Style) (int, error) {
	if s.root.logLayouts > math.Log(style.endgameLayouts+0.5) {
		return 0, nil
	}
	s.region = s.region[:0]
	for _, inland := range [...]bool{false, true} { // the frontier first, where dead ends show early
		for i := range s.eachUnknown {
			if (s.cells[i].numbers == 0) == inland {
				s.region = append(s.region, int32(i))
			}
		}
	}
	best, _, err := s.solveEndgame(s.region, s.mines)
	if err != nil {
		return 0, err
	}
	return best, nil
}

// listCandidates lists the cells that are nearly as safe as any, the most promising first.
func (s *Solver) listCandidates(style *Style) {
	s.candidates = s.candidates[:0]
	if s.root.interior > 0 {
		for i := range s.eachUnknown {
			if s.cells[i].numbers == 0 {
				s.candidates = keepBest(s.candidates, s.candidate(i), style.inland)
			}
		}
	}
	for _, spot := range s.root.spots {
		for cells := spot.cells; cells != 0; cells = cells.rest() {
			s.candidates = keepBest(s.candidates, s.candidate(int(spot.anchor)+s.step[cells.first()]), style.candidates)
		}
	}
	least := s.candidates[0].promise * style.reach
	s.candidates = slices.DeleteFunc(s.candidates, func(c candidate) bool { return c.promise < least })
}

// keepBest adds c to a list of at most limit candidates in order of promise.
func keepBest(list []candidate, c candidate, limit int) []candidate {
	if len(list) >= limit && c.promise <= list[len(list)-1].promise {
		return list
	}
	at, _ := slices.BinarySearchFunc(list, c, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.promise, a.promise), -1) })
	list = slices.Insert(list, at, c)
	return list[:min(len(list), limit)]
}

func (s *Solver) candidate(i int) candidate {
	c := candidate{cell: i, safety: 1 - s.riskOf(i)}
	for _, t := range s.twins {
		if int(t.cell) == i {
			c.relief += t.chance
		}
	}
	around, _ := s.look(i)
	opening := 1.0
	for a := around; a != 0; a = a.rest() {
		opening *= 1 - s.riskOf(i+s.step[a.first()])
	}
	c.promise = (c.safety + c.relief) * (1 + 0.1*opening)
	if s.isDead(i, around) {
		c.promise *= 0.3
	}
	return c
}

// isDead reports whether cell i can show only one number, because the unknown
// cells around it are just those of some open cells. It misses subtler cases.
func (p *position) isDead(i int, around sides) bool {
	left := footprint[around] << 6
	if left == 0 {
		return true
	}
	for n := p.cells[i].numbers; n != 0; n = n.rest() {
		d := n.first()
		if theirs := footprint[p.cells[i+p.step[d]].among&^opposite(d)] << corner[d]; theirs&^left == 0 {
			left &^= theirs
		}
	}
	return left == 0
}

// lookAhead returns the candidate with the best chance of surviving and going on
// well. If it runs out of work it returns the best so far.
func (s *Solver) lookAhead(style *Style) (int, error) {
	s.listCandidates(style)
	best, bestScore := s.candidates[0].cell, 0.0
	if len(s.candidates) == 1 {
		return best, nil
	}
	for _, c := range s.candidates {
		boost := 1 + style.X[1]*c.relief/c.safety
		score, err := s.score(c, bestScore/boost, style)
		if err != nil {
			return best, err
		}
		if score*boost > bestScore*(1+1e-9) {
			best, bestScore = c.cell, score*boost
		}
	}
	return best, nil
}

// score sums, over the numbers that a candidate could show, their chance times
// the prospects that follow. It gives up once it cannot exceed toBeat.
func (s *Solver) score(c candidate, toBeat float64, style *Style) (float64, error) {
	const negligible = 1e-9
	around, mines := s.look(c.cell)
	score, untried := 0.0, c.safety
	for number := mines; number <= mines+around.count() && untried > negligible; number++ {
		if score+untried <= toBeat {
			return 0, nil
		}
		mark := len(s.trail)
		s.reveal(c.cell, number)
		err := s.sweeper.recount(&s.after, &s.root, c.cell)
		if err == nil {
			err = s.sweeper.weigh(&s.after)
		}
		if err == nil {
			chance := math.Exp(s.after.logLayouts - s.root.logLayouts)
			if chance > c.safety-negligible {
				s.rewind(mark)
				return c.safety * 0.3, nil
			}
			score += chance * s.prospects(mark, style)
			untried -= chance
		}
		s.rewind(mark)
		if err != nil && !isImpossible(err) {
			return 0, err
		}
	}
	return score, nil
}

func isImpossible(err error) bool {
	_, ok := err.(impossible) //nolint:errorlint // it is never wrapped, and errors.As would allocate
	return ok
}

// prospects rates the position counted in s.after.
func (s *Solver) prospects(mark int, style *Style) float64 {
	s.settleCertain(&s.after)
	if s.unknowns == 0 {
		return 1
	}
	first, second := 0.0, 0.0
	offer := func(safety float64) {
		first, second = max(first, safety), max(second, min(first, safety))
	}
	isLive := func(i int) bool {
		around, _ := s.look(i)
		return !s.isDead(i, around)
	}
	for _, i := range s.trail[mark:] {
		if second < 1 && s.cells[i].is == safe && isLive(int(i)) {
			offer(1)
		}
	}
	if s.after.interior > 0 && !isCertain(s.after.interiorRisk) {
		offer(1 - s.after.interiorRisk)
		offer(1 - s.after.interiorRisk)
	}
	for _, spot := range s.after.spots {
		for cells := spot.cells; cells != 0 && 1-spot.risk > second && spot.risk > 0; cells = cells.rest() {
			if isLive(int(spot.anchor) + s.step[cells.first()]) {
				offer(1 - spot.risk)
			}
		}
	}
	if first == 0 {
		first = 0.5
	}
	if second == 0 {
		second = first
	}
	return style.X[0]*first + (1-style.X[0])*second
}
