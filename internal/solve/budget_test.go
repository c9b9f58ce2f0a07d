package solve

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// loaded returns a solver on a board in which 1 is an open 0, 2 an open 1, and so on.
func loaded(t *testing.T, rows, cols, mines int, cells []uint8) *Solver {
	s := new(Solver)
	require.NoError(t, Load(t.Context(), s, rows, cols, mines, cells, 1))
	return s
}

// This net of 1s has just two layouts, but its front outgrows a state's 64 bits.
func TestWideFrontIsOverBudget(t *testing.T) {
	const side = 201
	cells := make([]uint8, side*side)
	for n := range cells {
		if n/side%2 == 1 && n%side%2 == 1 {
			cells[n] = 2
		}
	}
	s := loaded(t, side, side, 51*51, cells)
	for n, shown := range cells {
		if row, col := n/side, n%side; shown == 0 && (row%2 == 1 || (row+col)%4 != 0) {
			s.settle(s.index(row, col), safe)
		}
	}
	require.ErrorIs(t, s.analyze(), ErrBudget)
}

func TestTooComplexIsNotCleared(t *testing.T) {
	const side = 61
	cells := make([]uint8, side*side)
	for n := range cells {
		if n/side%2 == 1 && n%side%2 == 1 {
			cells[n] = 4
		}
	}
	d := dealer{laid: side * side / 4}
	require.NoError(t, Load(t.Context(), &d.Solver, side, side, d.laid, cells, 1))
	cleared, err := d.advance()
	require.NoError(t, err)
	assert.False(t, cleared)
}

// stuckPositions yields small positions that need a guess.
func stuckPositions(t *testing.T, n int) iter.Seq[*Solver] {
	const rows, cols, mines = 4, 5, 5
	rng := rand.New(rand.NewPCG(1, 1))
	return func(yield func(*Solver) bool) {
		for n > 0 {
			cells, order := make([]uint8, rows*cols), rng.Perm(rows*cols)
			for _, open := range order[mines : mines+4] {
				cells[open] = 1
				for _, m := range order[:mines] {
					if max(abs(m/cols-open/cols), abs(m%cols-open%cols)) == 1 {
						cells[open]++
					}
				}
			}
			s := loaded(t, rows, cols, mines, cells)
			safe, err := s.findSafe()
			require.NoError(t, err)
			if safe == 0 && s.root().logLayouts < math.Log(500) {
				if n--; !yield(s) {
					return
				}
			}
		}
	}
}

func TestDeadCells(t *testing.T) {
	s := loaded(t, 2, 4, 1, []uint8{2, 0, 0, 0, 0, 0, 0, 0})
	s.style = &Strong
	isDead := func(row, col int) bool {
		around, _ := s.look(s.index(row, col))
		return s.isDead(s.index(row, col), around)
	}
	assert.True(t, isDead(1, 0), "it sees just what the 1 sees")
	assert.False(t, isDead(0, 1))
}

func TestTwinsGiveRelief(t *testing.T) {
	s := loaded(t, 2, 3, 2, make([]uint8, 6))
	require.NoError(t, s.analyze())
	s.style = &Strong
	s.chart(s.root())
	s.relief = map[int32]float64{}
	chance, err := s.weighSwap(s.index(0, 0), &swaps[2])
	require.NoError(t, err)
	assert.InDelta(t, 1.0/15, chance, 1e-12)
	assert.InDelta(t, chance, s.relief[int32(s.index(1, 0))], 1e-12)
}

// The endgame search is the judge: it says how many layouts a guess wins if all later play is perfect.
func TestLookaheadBeatsAGlance(t *testing.T) {
	seeing, gain := Strong, 0
	seeing.endgameLayouts = 0
	blind := seeing
	blind.first = breadth{cells: 1, inland: 1}
	for s := range stuckPositions(t, 300) {
		s.style = &Strong
		_, err := s.playPerfectly()
		require.NoError(t, err)
		wins := func(style *Style) int {
			cell, err := s.guess(style)
			require.NoError(t, err)
			e := &s.endgame
			o := option{cell: int32(slices.Index(e.cells, cell))}
			for _, layout := range e.sets[:e.layouts] {
				o.safe += int32(min(e.face(layout, o.cell), 1))
			}
			wins, err := e.open(e.sets[:e.layouts], o, 0)
			require.NoError(t, err)
			return wins
		}
		gain += wins(&seeing) - wins(&blind)
	}
	assert.Positive(t, gain)
}

// A corner 1 on 4×4 with 3 mines has 198 layouts, so each technique has its turn.
func TestSpentBudgetsStillGuess(t *testing.T) {
	cells := make([]uint8, 16)
	cells[0] = 2
	for work := int64(0); work < 100_000; work += work/4 + 1 {
		style := Strong
		style.work, style.endgameWork = work, work
		s := loaded(t, 4, 4, 3, cells)
		choice, err := s.Next(&style)
		require.NoError(t, err)
		require.Equal(t, unknown, s.cells[s.index(choice.Row, choice.Col)].is)
		require.InDelta(t, 2.0/12, choice.Risk, 1e-12, "any cell beside the 1 is a worse guess")
		require.Equal(t, 15, s.unknowns, "what was imagined is taken back")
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
			if delete(parts, 0); len(parts) > 1 {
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
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		cells := make([]uint8, 12)
		cells[rng.IntN(12)] = uint8(2 + rng.IntN(2))
		s := loaded(t, 3, 4, 3, cells)
		require.NoError(t, s.analyze())
		s.style = &Style{endgameLayouts: 255}
		_, err := s.playPerfectly()
		require.NoError(t, err)
		e := &s.endgame
		all := e.sets[:e.layouts]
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
