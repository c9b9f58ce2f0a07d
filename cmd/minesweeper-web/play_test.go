package main

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper"
)

func TestBatchSkipsRefusedMoves(t *testing.T) {
	batch := []minesweeper.Move{*reveal(0, 0), *reveal(1, 1), *reveal(0, 3), *reveal(0, 2), *reveal(0, 4)}
	a := post[board](t, "play", playRequest{game: played(t, gamble).game(), Batch: batch}, http.StatusOK)
	assert.Equal(t, "5x3x2\n01X2.\n0112*\n0001.", a.View.String())
}

func TestRestartKeepsOnlyTheFirstReveal(t *testing.T) {
	for text, want := range map[string]int{gamble: 1, "5x3x2/01mhh/0112m/0001h": 0} {
		a := played(t, text, [2]int{0, 3}, [2]int{0, 4})
		a = post[board](t, "play", playRequest{game: a.game(), Restart: true}, http.StatusOK)
		assert.Equal(t, want, a.Moves, text)
	}
}

func TestRestartUndoesAFirstRevealThatHit(t *testing.T) {
	a := played(t, gamble, [2]int{0, 2})
	a = post[board](t, "play", playRequest{game: a.game(), Restart: true}, http.StatusOK)
	assert.Equal(t, minesweeper.Ready, a.View.State())
}

// The two saves have different seeds here, which stands for a release that deals other boards.
func TestBoardComesFromTheDealtSave(t *testing.T) {
	hard := minesweeper.Hard
	start := func(move minesweeper.Move) board {
		in := playRequest{game: game{Deal: &hard}, New: &order{Level: "beginner"}, Move: &move}
		return post[board](t, "play", in, http.StatusOK)
	}
	dealt := start(*reveal(4, 4))
	ready := start(minesweeper.Move{Action: minesweeper.ActionFlag})
	in := playRequest{game: game{Save: ready.Save, Dealt: dealt.Save}, Move: reveal(4, 4)}
	again := post[board](t, "play", in, http.StatusOK)

	want, err := dealt.game().load()
	require.NoError(t, err)
	got, err := again.game().load()
	require.NoError(t, err)
	assert.Equal(t, want.Layout().String(), got.Layout().String())
	assert.Equal(t, minesweeper.Flagged, got.At(0, 0))
}

// Saves and links that were made without the rule have the difficulty beside them.
func TestDealBesideAPlainSave(t *testing.T) {
	medium := minesweeper.Medium
	for _, o := range []order{{Level: "beginner"}, {Rows: 3, Cols: 3, Mines: 1}} {
		a := post[board](
			t,
			"play",
			playRequest{New: &o, Move: &minesweeper.Move{Action: minesweeper.ActionQuestion, Row: 2, Col: 2}},
			http.StatusOK,
		)
		require.Nil(t, a.NoGuess)
		a = post[board](t, "play", playRequest{game: game{Save: a.Save, Deal: &medium}}, http.StatusOK)
		require.Equal(t, medium, *a.NoGuess)
		require.Equal(t, minesweeper.Questioned, a.View.At(2, 2))
		g, err := post[board](t, "play", playRequest{game: a.game(), Move: reveal(0, 0)}, http.StatusOK).game().load()
		require.NoError(t, err)
		proof, err := new(minesweeper.Solver).Walkthrough(t.Context(), g)
		require.NoError(t, err)
		assert.Equal(t, medium, proof.Difficulty())
	}
}

func TestFileThatTellsItsMinesKeepsThem(t *testing.T) {
	for text, want := range map[string]string{
		"5x3x2/1hhhh/mhhhh/hhhhm": ".....\n*....\n....*",
		"4x2x2/hhhm/mhhh":         "...*\n*...",
	} {
		g, err := played(t, text).game().load()
		require.NoError(t, err)
		assert.Equal(t, want, g.Layout().String())
	}
}

func TestFates(t *testing.T) {
	for _, c := range []struct {
		layout string
		luck   minesweeper.Luck
		move   *minesweeper.Move
		want   string
	}{
		{"..*\n...", minesweeper.Merciful, reveal(0, 2), "saved"},
		{"..*\n...", minesweeper.Merciful, reveal(1, 2), ""},
		{"..*..\n....*\n.....", minesweeper.Strict, reveal(2, 4), "punished"},
		{"..*..\n....*\n.....", minesweeper.Strict, reveal(1, 4), ""}, // the mine was there already
		{"..*..\n....*\n.....", minesweeper.Strict, reveal(0, 2), ""},
		{"..*..\n....*\n.....", minesweeper.Merciful, reveal(1, 4), ""},
	} {
		layout, err := minesweeper.ParseLayout(c.layout)
		require.NoError(t, err)
		g, err := minesweeper.FromLayout(layout, minesweeper.WithLuck(c.luck))
		require.NoError(t, err)
		save, err := g.MarshalBinary()
		require.NoError(t, err)
		got := ""
		if f := post[board](
			t,
			"play",
			playRequest{game: game{Save: save}, Batch: []minesweeper.Move{*reveal(0, 0), *c.move}},
			http.StatusOK,
		).Fate; f != nil {
			got = map[bool]string{true: "saved", false: "punished"}[f.Saved]
		}
		assert.Equal(t, c.want, got, "%v %v", c.luck, *c.move)
	}
}

func TestPracticeIsAtAStop(t *testing.T) {
	for d := minesweeper.Easy; d <= minesweeper.Evil; d++ {
		v := post[board](t, "practice", practiceRequest{d}, http.StatusOK).View
		proof, err := new(minesweeper.Solver).Deduce(t.Context(), v)
		require.NoError(t, err)
		assert.Equal(t, d, proof.Difficulty(), v)
	}
}

func TestKnownMinesAreFlaggedAtAStop(t *testing.T) {
	g, err := played(t, "5x5x3/1m100/11100/11211/hmhmh/hhhhh").game().load()
	require.NoError(t, err)
	proof, err := new(minesweeper.Solver).Walkthrough(t.Context(), g)
	require.NoError(t, err)
	stops := playToEachStop(g, proof)
	require.Len(t, stops, 1)
	assert.Equal(t, "5x5x3\n1F100\n11100\n11211\n.....\n.....", stops[0].String())
}

func TestCertainHitIsNotPunished(t *testing.T) {
	v, err := minesweeper.ParseView("3x3x1\n11F\n...\n...")
	require.NoError(t, err)
	l, err := minesweeper.ParseLayout("...\n*..\n...")
	require.NoError(t, err)
	g, err := minesweeper.FromView(v, l, minesweeper.WithLuck(minesweeper.Strict))
	require.NoError(t, err)
	b, err := describe(g)
	require.NoError(t, err)
	a := post[board](
		t,
		"play",
		playRequest{game: game{Save: b.Save}, Move: &minesweeper.Move{Action: minesweeper.ActionChord, Col: 1}},
		http.StatusOK,
	)
	assert.Equal(t, minesweeper.Lost, a.View.State())
	assert.Nil(t, a.Fate)
	made := post[report](t, "review", a.game(), http.StatusOK).Guesses[0]
	assert.Equal(t, 1.0, made.Risk)
	assert.True(t, made.Fatal)
	assert.False(t, made.Needed)
	assert.Equal(t, []minesweeper.Pos{{Col: 2}}, made.WrongFlags)
}

func TestDealKeepsEveryOtherRule(t *testing.T) {
	g, err := minesweeper.Beginner.New(1,
		minesweeper.WithWinRule(minesweeper.WinByClearingAndFlagging),
		minesweeper.WithLuck(minesweeper.Strict),
		minesweeper.WithLives(3))
	require.NoError(t, err)
	save, err := g.MarshalBinary()
	require.NoError(t, err)
	easy := minesweeper.Easy
	ruled, err := post[board](t, "play", game{Save: save, Deal: &easy}, http.StatusOK).game().load()
	require.NoError(t, err)
	assert.Equal(t, g.WinRule(), ruled.WinRule())
	assert.Equal(t, g.Luck(), ruled.Luck())
	assert.Equal(t, g.Lives(), ruled.Lives())
	assert.Equal(t, "easy true", fmt.Sprint(ruled.NoGuess()))
}
