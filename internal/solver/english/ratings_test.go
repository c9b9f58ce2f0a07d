package english

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// figures is a rating in percent: risk, progress, sunk, and then wins of 12 if there is a fourth.
type figures []float64

func textOf(all ...figures) string {
	ratings := make([]fact.Rating, len(all))
	for i, f := range all {
		ratings[i] = fact.Rating{At: fact.Cell{Col: i}, Risk: f[0] / 100, Progress: f[1] / 100, Sunk: f[2] / 100}
		if len(f) > 3 {
			ratings[i].Wins, ratings[i].Layouts = int(f[3]), 12
		}
	}
	return Ratings(ratings, func(c fact.Cell) string { return string(rune('P' + c.Col)) })
}

func TestRatingTexts(t *testing.T) {
	for want, all := range map[string][]figures{
		"There is no cell to rate.": {},
		"P is certainly safe. Opening it costs nothing, so there is no need to guess yet.":               {{0, 50, 0}, {9, 20, 0}},
		"P is certainly a mine. So Q is better, with a risk of 9%.":                                      {{100, 0, 0}, {9, 20, 0}},
		"P has a risk of under 1%. It never leads straight to a safe cell.":                              {{0.2, 0, 0}},
		"P has a risk of over 99%. With the best play afterwards, it wins 1 of the 12 possible layouts.": {{99.7, 0, 0, 1}},
		"Q is certainly safe, and so the better cell to open first. P has a risk of 9%.":                 {{9, 91, 0}, {0, 20, 0}},

		"P is riskier than R, 12% against 9%. But it leads to a safe cell 71% of the time, and R only 20%.": {
			{12, 71, 0}, {15, 80, 0}, {9, 20, 0},
		},
		"P is safer than Q, 9.1% against 9.4%. It also leads to a safe cell 30% of the time, and Q never.": {{9.1, 30, 0}, {9.4, 0, 0}},
		"P is safer than Q, 9% against 12%. But Q leads to a safe cell 71% of the time, and P only 20%.":   {{9, 20, 0}, {12, 71, 0}},

		"P is riskier than Q, 12% against 11%; R is the safest of these, at 9%. Q also leads to a safe cell 80% of the time, and P only 71%. " +
			"So the figures favour Q, and any case for P rests on looking further ahead.": {
			{12, 71, 0}, {11, 80, 0}, {9, 20, 0},
		},
		"P and Q both have a risk of 9%. Each leads to a safe cell 20% of the time. " +
			"So the figures favour neither, and any choice between them rests on looking further ahead.": {{9, 20, 0}, {9, 20, 0}},

		"All the risk at P comes from a 50/50 that no number can ever decide. That has to be taken some time, and now its number can still help. " +
			"Q is safer for now, 3% against 50%, but does not avoid it.": {{50, 50, 50}, {3, 60, 0}},
		"P is safer than Q, 3% against 50%. But the figures favour Q: all its risk comes from a 50/50, which has to be taken some time.": {{3, 60, 0}, {50, 50, 50}},
		"P is riskier than Q, 20% against 17%. But part of the 20% at P comes from 50/50s that would have to be guessed anyway, so it adds only 10%. " +
			"Q leads to a safe cell 30% of the time, and P only 10%.": {{20, 10, 10}, {17, 30, 0}},
		"P is riskier than Q, 20% against 6%. But part of the 20% at P comes from 50/50s that would have to be guessed anyway, so it adds only 10%. " +
			"That is still more than at Q, so a choice of P also rests on looking further ahead.": {{20, 10, 10}, {6, 30, 0}},

		"With the best play afterwards, P wins 5 of the 12 possible layouts, and Q only 4. That outweighs the greater risk at P, 50% against 25%.": {{50, 0, 0, 5}, {25, 70, 0, 4}},
		"Q is better: with the best play afterwards it wins 5 of the 12 possible layouts, and P only 4. P is safer than Q, 25% against 50%.":       {{25, 70, 0, 4}, {50, 0, 0, 5}},
		"P and Q are equally good: with the best play afterwards, each wins 4 of the 12 possible layouts. " +
			"P is safer for now, 25% against 50%, but only puts the risk off.": {{25, 70, 0, 4}, {50, 0, 0, 4}},
	} {
		assert.Equal(t, want, textOf(all...))
	}
}

func TestEveryRatingTextIsShortAndNamesTheSafest(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		all, safest, hasWins := make([]figures, 1+rng.IntN(4)), 0, rng.IntN(3) == 0
		for i := range all {
			risk := []float64{0, 9, 9.04, 12, 50, 100}[rng.IntN(6)]
			all[i] = figures{risk, (100 - risk) * float64(rng.IntN(3)) / 2, min(risk, 50) * float64(rng.IntN(3)) / 2}
			if hasWins {
				all[i] = append(all[i], min(100-risk, float64(1+rng.IntN(2))))
			}
			if risk < all[safest][0] {
				safest = i
			}
		}
		text := textOf(all...)
		require.Contains(t, []int{1, 2}, strings.Count(text, ". "), text)
		require.Contains(t, text, "P", all)
		require.Contains(t, text, string(rune('P'+safest)), all)
	}
}
