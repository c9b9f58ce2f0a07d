package english

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

func TestRatingsGiveFiguresAndNameTheSafest(t *testing.T) {
	type ratings = []fact.Rating
	for _, c := range []struct {
		all  ratings
		want string
	}{
		{ratings{}, "There is no cell to rate."},
		{ratings{{Risk: 0}, {Risk: 0.5}}, "The cell P is safe. The chance of a mine at Q is 50%."},
		{ratings{{Risk: 0.998}, {Risk: 1}}, "The chance of a mine at P is over 99%. The cell Q is a mine."},
		{
			ratings{{Risk: 0.004, Progress: 0.7}},
			"The chance of a mine at P is under 1%. The chance that the next move needs no guess is 70% after P.",
		},
		{
			ratings{{Risk: 0.125, Progress: 0.7}, {Risk: 0.15}, {Risk: 0.09, Progress: 0.2}},
			"The chance of a mine is 13% at P and 9% at R. " +
				"The chance that the next move needs no guess is 70% after P and 20% after R.",
		},
		{
			ratings{{Risk: 0.5, Wins: 3, Layouts: 6}, {Risk: 0.5, Wins: 2, Layouts: 6}},
			"The chance of a mine is 50% at both P and Q. Of 6 possible layouts, the best play wins 3 from P and 2 from Q.",
		},
	} {
		for i := range c.all {
			c.all[i].At.Col = i
		}
		assert.Equal(t, c.want, Ratings(c.all, letter))
	}
}

func letter(c fact.Cell) string { return string(rune('P' + c.Col)) }

// These forms need figures that small boards do not give.
func TestRareAdvice(t *testing.T) {
	q := fact.Cell{Col: 1}
	for want, a := range map[string]fact.Advice{
		"P wins in 1001 of the 2000 possible layouts, and Q in 1000. It is a close choice.": {
			Verdict: fact.BestGuess,
			Ratings: []fact.Rating{
				{Risk: 0.2, Wins: 1001, Layouts: 2000},
				{At: q, Risk: 0.1, Wins: 1000, Layouts: 2000},
			},
		},
		"Its chance of a mine is 20%, which is about the lowest on the board.": {
			Verdict: fact.BestGuess,
			Ratings: []fact.Rating{{Risk: 0.202, Score: 0.8}, {At: q, Risk: 0.198, Score: 0.7}},
		},
		"Take your flag off first: nothing proves it. The chance of a mine at P is 30%. The position is too complex": {
			Verdict: fact.BestGuess, Unflags: true, Risk: 0.3,
		},
		"Take the flag off P: that cell is safe. The proof is too long to show.": {Verdict: fact.Safe, Unflags: true},
		"First take the flag off Q, which is certainly safe.": {
			Verdict: fact.NeedlessGuess,
			Play:    q,
			Unflags: true,
		},
		"Flag P: it is a mine": {Verdict: fact.Mine, Flags: true},
	} {
		a.Exact = true
		assert.Contains(t, Advice(a, nil, letter), want)
	}
}
