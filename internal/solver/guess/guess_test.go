package guess

import (
	"iter"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/testutil/brute"
)

func load(t *testing.T, b brute.Board, style *Style) *Guesser {
	s, l := new(Guesser), new(logic.Solver)
	require.NoError(t, logic.Load(t.Context(), l, b.Rows, b.Cols, b.Mines, b.Cells, brute.Zero))
	s.Start(l, style)
	return s
}

// endgames yields n small positions that have so many open cells and need a guess, with their layouts listed for
// the endgame search.
func endgames(t *testing.T, n, open int) iter.Seq2[*Guesser, []uint16] {
	rng := rand.New(rand.NewPCG(1, 1))
	return func(yield func(*Guesser, []uint16) bool) {
		for n > 0 {
			s := load(t, brute.Random(rng, 4, 5, 5, open), &Strong)
			safe, err := s.logic.FindSafe()
			require.NoError(t, err)
			if safe != 0 || s.root.LogLayouts() > math.Log(255) {
				continue
			}
			_, err = s.playPerfectly()
			require.NoError(t, err)
			n--
			if !yield(s, s.endgame.sets[:s.endgame.layouts]) {
				return
			}
		}
	}
}

func TestDeadCells(t *testing.T) {
	s := load(t, brute.Parse(1, "1... ...."), &Strong)
	isDead := func(row, col int) bool {
		i := s.pos.Index(position.Place{Row: row, Col: col})
		around, _ := s.pos.Look(i)
		return s.isDead(i, around)
	}
	assert.True(t, isDead(1, 0), "it sees just what the 1 sees")
	assert.False(t, isDead(0, 1))
}

func TestTwinsGiveRelief(t *testing.T) {
	s := load(t, brute.Covered(2, 3, 2), &Strong)
	require.NoError(t, s.logic.Analyze())
	s.relief = map[int32]float64{}
	chance, err := s.weighSwap(s.pos.Index(position.Place{}), &swaps[2])
	require.NoError(t, err)
	assert.InDelta(t, 1.0/15, chance, 1e-12)
	assert.InDelta(t, chance, s.relief[int32(s.pos.Index(position.Place{Row: 1}))], 1e-12)
}

// The endgame search is the judge: it says how many layouts a guess wins if all later play is perfect.
func TestLookaheadBeatsAGlance(t *testing.T) {
	seeing, gain := Strong, 0
	seeing.endgameLayouts = 0
	blind := seeing
	blind.first = breadth{cells: 1}
	for s := range endgames(t, 300, 4) {
		wins := func(style *Style) int {
			s.style = style
			cell, err := s.guess()
			require.NoError(t, err)
			wins, err := s.endgame.winsOf(cell, 0)
			require.NoError(t, err)
			return wins
		}
		gain += wins(&seeing) - wins(&blind)
	}
	assert.Positive(t, gain)
}

// This has 198 layouts, so each technique runs out of work in turn.
func TestSpentBudgetsStillGuess(t *testing.T) {
	for work := int64(0); work < 100_000; work += work/4 + 1 {
		style := Strong
		style.work, style.endgameWork = work, work
		s := load(t, brute.Parse(3, "1... .... .... ...."), &style)
		choice, err := s.Next()
		require.NoError(t, err)
		require.Equal(t, position.Unknown, s.pos.Cells[s.pos.Index(choice.At)].Is)
		require.InDelta(t, 2.0/12, choice.Risk, 1e-12, "any cell beside the 1 is a worse guess")
		require.Equal(t, 15, s.pos.Unknowns, "what was imagined is taken back")
	}
}

// plainWins is endgame.wins with no bounds and no shortcuts.
func plainWins(e *endgame, set []uint16, memo map[string]int) int {
	var key []byte
	for _, layout := range set {
		key = append(key, byte(layout))
	}
	if memo[string(key)] == 0 {
		best := 1
		for cell := range e.cells {
			parts, wins := map[uint8][]uint16{}, 0
			for _, layout := range set {
				parts[e.face(layout, int32(cell))] = append(parts[e.face(layout, int32(cell))], layout)
			}
			delete(parts, 0)
			if len(parts) > 1 {
				for _, part := range parts {
					wins += plainWins(e, part, memo)
				}
			}
			best = max(best, wins)
		}
		memo[string(key)] = best
	}
	return memo[string(key)]
}

// A search that only had to beat a high score leaves bounds in the memo, which a later one must not trust.
func TestEndgameEqualsPlainSearch(t *testing.T) {
	for s, all := range endgames(t, 20, 4) {
		e := &s.endgame
		want := plainWins(e, all, map[string]int{})
		clear(e.memo)
		for _, toBeat := range []int{len(all) - 1, want, want - 1, 0} {
			got, err := e.wins(all, toBeat)
			require.NoError(t, err)
			require.GreaterOrEqual(t, got, want)
			require.LessOrEqual(t, got, max(want, toBeat))
		}
	}
}

func TestGuessOnALargeBoardReadsLittleOfIt(t *testing.T) {
	s := load(t, brute.Covered(3, 100_000, 3000), &Fast)
	for range 3 {
		choice, err := s.Next()
		require.NoError(t, err)
		require.Len(t, s.scope.cells, scopeInland)
		s.pos.Settle(s.pos.Index(choice.At), position.Mine)
	}
}

func TestChains(t *testing.T) {
	chainIn := func(mines int, text string) int {
		s := load(t, brute.Parse(mines, text), &Strong)
		require.NoError(t, s.logic.Analyze())
		i, err := s.findChain()
		require.NoError(t, err)
		return i
	}
	assert.NotZero(t, chainIn(2, ".1.1.1."))
	assert.Zero(t, chainIn(3, ".1.1.1..."), "the cell beside its end could tell")

	chains := 0
	for s, all := range endgames(t, 100, 9) {
		if i, err := s.findChain(); assert.NoError(t, err) && i != 0 {
			wins, err := s.endgame.wins(all, 0)
			require.NoError(t, err)
			require.LessOrEqual(t, 2*wins, len(all), "no play beats a 50/50")
			chains++
		}
	}
	assert.Greater(t, chains, 5)
}
