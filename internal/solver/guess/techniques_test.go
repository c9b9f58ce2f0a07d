package guess

import (
	"flag"
	"testing"
)

var firstSeed = flag.Uint64("seed", 1, "the first seed of the benchmarks")

// variants are changes to Strong. To try an idea, add it here.
var variants = []struct {
	name   string
	change func(*Style)
}{
	{"no lookahead", func(s *Style) { s.first.cells = 1 }},
	{"no second move", func(s *Style) { s.finalists = breadth{} }},
	{"no 50/50s", func(s *Style) { s.leastTwin, s.chains = 2, false }},
	{"no chains", func(s *Style) { s.chains = false }},
	{"no dead cells", func(s *Style) { s.shunDead = false }},
	{"no endgame search", func(s *Style) { s.endgameLayouts = 0 }},
	{"none of them", func(s *Style) { *s = Style{leastTwin: 2, first: breadth{cells: 1}, work: s.work} }},
}

// BenchmarkTechniques plays the same expert boards with Strong and each variant,
// and logs the differences in points of win rate.
func BenchmarkTechniques(b *testing.B) {
	var (
		p      = player{b: b}
		strong mean
		gains  = make([]mean, len(variants))
	)
	for seed := *firstSeed; b.Loop(); seed++ {
		base := p.scoreGame(&Strong, seed)
		strong.add(base)
		for i, v := range variants {
			style := Strong
			v.change(&style)
			gains[i].add(p.scoreGame(&style, seed) - base)
		}
	}
	b.Logf("%-22s %7.3f ± %.3f", "Strong", 100*strong.value(), 100*strong.standardError())
	for i, v := range variants {
		b.Logf("%-22s %+7.3f ± %.3f", v.name, 100*gains[i].value(), 100*gains[i].standardError())
	}
}
