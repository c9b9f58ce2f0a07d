package minesweeper_test

import (
	"fmt"
	"testing"
	"time"

	ms "github.com/minesweeper/minesweeper"
)

// BenchmarkLuck replays games that the bot won under Strict luck, with expert's share of mines.
// It reports the mean of all moves, and the mean and the slowest of those that move mines.
func BenchmarkLuck(b *testing.B) {
	for _, c := range [][4]int{{16, 30, 99, 200}, {48, 100, 990, 20}, {160, 300, 9900, 2}} {
		b.Run(fmt.Sprintf("%dx%d-%d", c[0], c[1], c[2]), func(b *testing.B) {
			var all, moving, slowest time.Duration
			var moves, moved float64
			for b.Loop() {
				for seed := range int64(c[3]) {
					g := must(ms.New(c[0], c[1], c[2], seed, ms.WithLuck(ms.Strict)))
					won := g.Clone()
					must(0, (&ms.Solver{Effort: ms.Fast}).Play(b.Context(), won))
					guesses, before := map[int]bool{}, ms.Layout{}
					for _, guess := range must(new(ms.Solver).Review(b.Context(), won)) {
						guesses[guess.Index] = true
					}
					for i, m := range won.Moves() {
						if guesses[i] {
							before = g.Layout()
						}
						start := time.Now()
						must(0, g.Apply(m))
						took := time.Since(start)
						all, moves = all+took, moves+1
						if guesses[i] && !before.Equal(g.Layout()) {
							moving, moved, slowest = moving+took, moved+1, max(slowest, took)
						}
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(all)/moves, "ns/move")
			b.ReportMetric(float64(moving)/moved, "ns/moving")
			b.ReportMetric(float64(slowest), "ns/slowest")
		})
	}
}

func BenchmarkLoadWithLuck(b *testing.B) {
	g := must(ms.Expert.New(1, ms.WithLuck(ms.Strict)))
	must(0, new(ms.Solver).Play(b.Context(), g))
	save := must(g.MarshalBinary())
	bench(b, "expert", func(int64) { must(0, g.UnmarshalBinary(save)) })
}
