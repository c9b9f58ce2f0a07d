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
			"The chance of a mine is 50% at both P and Q. " +
				"Of 6 possible layouts, the best play clears 3 from P and 2 from Q, without hitting a mine.",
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
	guess := fact.Advice{Verdict: fact.BestGuess, Risk: 0.3, Exact: true}
	for _, c := range []struct {
		advice fact.Advice
		reason fact.Reason
		want   string
	}{
		{guess, fact.Reason{
			Ground: fact.Outweighs, Edge: fact.MoreWins, IsClose: true,
			Cell:  fact.Rating{Risk: 0.2, Wins: 1001, Layouts: 2000},
			Rival: fact.Rating{At: q, Risk: 0.1, Wins: 1000, Layouts: 2000},
		}, "without hitting a mine: in 1001 of the 2000 possible layouts, against 1000. It is a close choice."},
		{
			guess, fact.Reason{Ground: fact.NearlySafest, Cell: fact.Rating{Risk: 0.202}},
			"Its chance of a mine is 20%, which is about the lowest on the board.",
		},
		{
			guess, fact.Reason{Ground: fact.Outweighs, Edge: fact.BarelySafer, Rival: fact.Rating{At: q}},
			"But before rounding, it is a little lower at P.",
		},
		{guess, fact.Reason{Ground: fact.Outweighs}, "The solver chose by looking a few moves ahead."},
		{guess, fact.Reason{Ground: fact.Unrated}, "The chance of a mine at P is 30%. The position is too complex"},
		{
			fact.Advice{Verdict: fact.BestGuess, Luck: fact.Lucky}, fact.Reason{Ground: fact.Estimate},
			"rule of luck promises nothing.",
		},
		{fact.Advice{Verdict: fact.Safe}, fact.Reason{}, "Open P: it is safe. The proof is too long to show."},
	} {
		assert.Contains(t, Advice(c.advice, nil, c.reason, letter), c.want)
	}
}
