package guess

// Style says how much thought goes into a guess. Each technique can be turned off
// here, so that BenchmarkTechniques can measure it.
type Style struct {
	leastTwin float64 // the least chance, at a glance, of a 50/50 that is worth counting
	chains    bool    // take 50/50s of more than two cells too
	shunDead  bool    // rate cells low that can show only one number

	endgameLayouts float64 // the most for which perfect play is searched
	endgameWork    int64   // past it, the guess is made by the other means

	first     breadth // the candidates for this guess
	finalists breadth // those of them that are followed one move further
	second    breadth // the candidates for that move
	work      int64   // for each of the pairs, the chains and the lookahead; past it, the best so far is taken
}

// Fast and Strong are the two styles. docs/performance.md says what each part is worth.
var (
	Fast = Style{
		leastTwin:      0.01,
		chains:         true,
		shunDead:       true,
		endgameLayouts: 100,
		endgameWork:    100_000,
		first:          breadth{cells: 3, reach: 0.96},
		work:           100_000,
	}
	Strong = Style{
		leastTwin:      0.002,
		chains:         true,
		shunDead:       true,
		endgameLayouts: 2000,
		endgameWork:    40_000_000,
		first:          breadth{cells: 30, reach: 0.7},
		finalists:      breadth{cells: 6, reach: 0.95},
		second:         breadth{cells: 3, reach: 0.95},
		work:           4_000_000,
	}
)
