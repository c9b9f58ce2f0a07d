package guess

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

// The kinds of position in which the bot guesses without being sure of the best move.
const (
	early = iota
	nearTwins
	nearEndgame
	middle
)

var kindNames = [...]string{"before any opening", "at or near a 50/50", "just above the endgame", "the middle game"}

// BenchmarkRegret logs how many points of win rate Strong would gain by swapping each
// of its guesses for the best of three rivals. The rival is picked on one set of samples
// and valued on another, or noise would look like regret; so a gain too small for the
// first set to show goes uncounted.
func BenchmarkRegret(b *testing.B) {
	var (
		p, judge        = player{b: b}, player{b: b}
		regret, guesses [len(kindNames)]mean
		all             mean
	)
	for seed := *firstSeed; b.Loop(); seed++ {
		var lost, made [len(kindNames)]float64
		samples := seed << 32
		p.watch = func(guess Choice, score float64) {
			if kind, rivals := p.rivals(guess); len(rivals) > 0 {
				samples += 1 << 16
				lost[kind], made[kind] = lost[kind]+score*judge.regret(p.board, guess, rivals, samples), made[kind]+1
			}
		}
		p.scoreGame(&Strong, seed)
		for kind := range kindNames {
			regret[kind].add(lost[kind])
			guesses[kind].add(made[kind])
		}
		all.add(lost[early] + lost[nearTwins] + lost[nearEndgame] + lost[middle])
	}
	for kind, name := range kindNames {
		b.Logf("%-23s %6.0f guesses %+7.3f ± %.3f", name, guesses[kind].sum, 100*regret[kind].value(),
			100*regret[kind].standardError())
	}
	b.Logf("%-38s %+7.3f ± %.3f", "all", 100*all.value(), 100*all.standardError())
}

// rivals returns the kind of a guess, and the cells that the lookahead rates next to it. An endgame has none.
func (p *player) rivals(guess Choice) (kind int, rivals []Choice) {
	s := &p.guesser
	layouts := math.Exp(s.root.LogLayouts())
	if !guess.Exact || layouts < Strong.endgameLayouts {
		return 0, nil
	}
	_, err := s.lookAhead()
	require.NoError(p.b, err)
	twins, merits := s.relief[int32(s.pos.Index(guess.At))] > 0.05, []float64{}
	for _, c := range s.candidates[0] {
		// Cells with the same rating are nearly always mirror images.
		mirror := c.merit > 0 &&
			slices.ContainsFunc(merits, func(m float64) bool { return math.Abs(m-c.merit) < 1e-12 })
		merits = append(merits, c.merit)
		if !mirror && s.pos.Place(c.cell) != guess.At && len(rivals) < 3 {
			rivals, twins = append(
				rivals,
				Choice{At: s.pos.Place(c.cell), Risk: 1 - c.safety},
			), twins ||
				c.relief > 0.05
		}
	}
	switch {
	case !bytes.Contains(p.board.Cells, []byte{brute.Zero}):
		return early, rivals
	case twins:
		return nearTwins, rivals
	case layouts < 1e6:
		return nearEndgame, rivals
	}
	return middle, rivals
}

// regret picks a rival by Fast's play, and returns its lead over the guess in Strong's, or 0 if none stands out.
func (p *player) regret(b brute.Board, guess Choice, rivals []Choice, seed uint64) float64 {
	const picking, valuing = 200, 100
	leads := func(style *Style, rivals []Choice, seed, samples uint64) []mean {
		leads := make([]mean, len(rivals))
		for n := range samples {
			p.start(b, style, seed+n)
			base := p.playOn(guess)
			for i, rival := range rivals {
				p.start(b, style, seed+n)
				leads[i].add(p.playOn(rival) - base)
			}
		}
		return leads
	}
	best, most := -1, 0.0
	for i, lead := range leads(&Fast, rivals, seed, picking) {
		if sure := lead.value() - lead.standardError(); sure > most {
			best, most = i, sure
		}
	}
	if best < 0 {
		return 0
	}
	return leads(&Strong, rivals[best:best+1], seed+picking, valuing)[0].value()
}
