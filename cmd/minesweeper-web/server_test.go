package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper"
)

// patience is a time limit that no test reaches, even with the race detector on a slow machine.
const patience = 5 * time.Minute

var handler = newServer(patience).handler()

func send(ctx context.Context, h http.Handler, route, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequestWithContext(ctx, http.MethodPost, "/api/"+route, strings.NewReader(body)))
	return w
}

func encoded[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

// post requires an answer with the given status, and decodes it.
func post[Out, In any](t *testing.T, route string, in In, status int) (out Out) {
	t.Helper()
	w := send(t.Context(), handler, route, encoded(t, in))
	require.Equal(t, status, w.Code, w.Body.String())
	require.NoError(t, json.Unmarshal(w.Body.Bytes(), &out))
	return out
}

func (b board) game() game { return game{Save: b.Save} }

// played imports a file with a slash for each line end, and reveals some cells.
func played(t *testing.T, text string, reveals ...[2]int) board {
	t.Helper()
	a := post[board](t, "import", file{Data: []byte(strings.ReplaceAll(text, "/", "\n"))}, http.StatusOK)
	for _, at := range reveals {
		a = post[board](t, "play", playRequest{game: a.game(), Move: reveal(at[0], at[1]), Odds: true}, http.StatusOK)
	}
	return a
}

func reveal(row, col int) *minesweeper.Move {
	return &minesweeper.Move{Action: minesweeper.ActionReveal, Row: row, Col: col}
}

const gamble = "..*../....*/....."

func TestPage(t *testing.T) {
	for path, kind := range map[string]string{"/": "text/html", "/main.js": "text/javascript"} {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
		assert.Equal(t, http.StatusOK, w.Code)
		assert.Contains(t, w.Header().Get("Content-Type"), kind)
		policy := w.Header().Get("Content-Security-Policy")
		assert.Regexp(t, `^default-src 'self'; script-src 'self' 'sha256-[^']+'$`, policy)
	}
}

func TestPlayAndUndo(t *testing.T) {
	a := played(t, gamble, [2]int{0, 0})
	assert.Equal(t, "5x3x2\n01...\n0112.\n0001.", a.View.String())
	assert.InDelta(t, 0.5, a.Odds.Probabilities[2][4], 1e-12)
	post[failure](t, "play", playRequest{game: a.game(), Move: reveal(0, 0)}, http.StatusConflict)

	a = post[board](t, "play", playRequest{game: a.game(), Undo: 1 << 30}, http.StatusOK)
	assert.Zero(t, a.Moves)
	assert.Equal(t, minesweeper.Ready, a.View.State())
	assert.Nil(t, a.Odds)
	assert.False(t, a.StartsSafely)
}

func TestNoGuessGameIsDealtAtItsFirstReveal(t *testing.T) {
	hard := minesweeper.Hard
	a := post[board](
		t,
		"play",
		playRequest{game: game{Deal: &hard}, New: &order{Level: "expert"}, Odds: true},
		http.StatusOK,
	)
	assert.True(t, a.StartsSafely)
	assert.Nil(t, a.Odds)
	assert.Equal(t, firstReveal, post[lesson](t, "explain", game{Save: a.Save, Deal: &hard}, http.StatusOK).Verdict)
	g, err := post[board](
		t,
		"play",
		playRequest{game: game{Save: a.Save, Deal: &hard}, Move: reveal(5, 5)},
		http.StatusOK,
	).game().load()
	require.NoError(t, err)
	proof, err := new(minesweeper.Solver).Walkthrough(t.Context(), g)
	require.NoError(t, err)
	assert.Equal(t, hard, proof.Difficulty())
}

func TestLessons(t *testing.T) {
	g := played(t, gamble, [2]int{0, 0}).game()
	l := post[lesson](t, "explain", g, http.StatusOK)
	assert.Equal(t, "safe D1", string(l.Verdict)+" "+l.Cell.Name())
	assert.Contains(t, l.Steps[len(l.Steps)-1].Text, "so D1 is safe")
	assert.Equal(t, mine,
		post[lesson](t, "explain", explainRequest{g, &minesweeper.Pos{Col: 2}}, http.StatusOK).Verdict)
	l = post[lesson](t, "explain", explainRequest{g, &minesweeper.Pos{Row: 2, Col: 4}}, http.StatusOK)
	assert.Equal(t, uncertain, l.Verdict)
	assert.Equal(t, 0.5, l.Risk)
	l = post[lesson](t, "explain", played(t, "3x1x1/.1.").game(), http.StatusOK)
	assert.Equal(t, bestGuess, l.Verdict)
	assert.Equal(t, 0.5, l.Risk)
	assert.Equal(
		t,
		"Z1 AA2 CV100",
		minesweeper.Pos.Name(
			minesweeper.Pos{Col: 25},
		)+" "+minesweeper.Pos.Name(
			minesweeper.Pos{Row: 1, Col: 26},
		)+" "+minesweeper.Pos.Name(
			minesweeper.Pos{Row: 99, Col: 99},
		),
	)
}

func TestGuessesAreCompared(t *testing.T) {
	g, best := played(t, "5x4x5/2..../...../12221/00000").game(), minesweeper.Pos{Row: 1, Col: 1}
	l := post[lesson](t, "explain", g, http.StatusOK)
	assert.Equal(t, best, l.Cell)
	assert.Equal(t, best, *l.Best)
	assert.True(t, l.Needed)
	assert.Len(t, l.Ratings, 5)
	assert.Equal(t, "C1", l.Safest.Cell.Name())

	l = post[lesson](t, "explain", explainRequest{g, &minesweeper.Pos{Col: 3}}, http.StatusOK)
	assert.Equal(t, best, *l.Best)
	assert.Nil(t, l.Safest)
	assert.Contains(t, l.Reasons, "B2 is a better guess")

	walledIn := explainRequest{played(t, "6x2x2/.101../.101..").game(), &minesweeper.Pos{}}
	l = post[lesson](t, "explain", walledIn, http.StatusOK)
	assert.True(t, l.Needed)
	assert.Contains(t, l.Reasons, "Leave A1 for later")
}

// withLuck returns a game that stands at a position.
func withLuck(t *testing.T, position string, luck minesweeper.Luck) game {
	t.Helper()
	plain, err := played(t, position).game().load()
	require.NoError(t, err)
	g, err := minesweeper.FromView(plain.View(), plain.Layout(), minesweeper.WithLuck(luck))
	require.NoError(t, err)
	save, err := g.MarshalBinary()
	require.NoError(t, err)
	return game{Save: save}
}

func TestOddsSayWhatLuckDoes(t *testing.T) {
	for luck, want := range map[minesweeper.Luck][]string{
		minesweeper.PlainLuck: nil,
		minesweeper.Merciful:  {"o.....", "o....."},
		minesweeper.Strict:    {"o...x.", "o...x."},
		minesweeper.Lucky:     {"o...o.", "o...o."},
	} {
		in := playRequest{game: withLuck(t, "6x2x2/.101../.101..", luck), Odds: true}
		o := post[board](t, "play", in, http.StatusOK).Odds
		assert.Equal(t, want, o.ByLuck)
		assert.Equal(t, []float64{0.5, 0, 0, 0, 0.5, 0}, o.Probabilities[0])

		in = playRequest{game: withLuck(t, "2x1x1/..", luck), Odds: true}
		assert.Nil(t, post[board](t, "play", in, http.StatusOK).Odds.ByLuck, "a first reveal is no guess")
	}
}

func TestAGuessThatLuckDecidesHasNoRivals(t *testing.T) {
	l := post[lesson](t, "explain", withLuck(t, "5x4x5/2..../...../12221/00000", minesweeper.Merciful), http.StatusOK)
	assert.Equal(t, bestGuess, l.Verdict)
	assert.Empty(t, l.Ratings)
	assert.Nil(t, l.Safest)
}

func TestALessonNamesTheFlagsThatItDoesNotCount(t *testing.T) {
	in := explainRequest{played(t, "3x2x1/F../11.").game(), &minesweeper.Pos{Col: 2}}
	l := post[lesson](t, "explain", in, http.StatusOK)
	assert.Equal(t, []minesweeper.Pos{{}}, l.Unproven)
	assert.Empty(t, l.WrongFlags)
	l = post[lesson](t, "explain", played(t, "3x2x1/.../11.").game(), http.StatusOK)
	assert.Equal(t, []minesweeper.Pos{}, l.Unproven)
}

func TestAPositionWithOnlyMinesLeftStartsAgain(t *testing.T) {
	for _, mine := range "HF?m" {
		text := fmt.Sprintf("3x2x1\n1%c1\n111", mine)
		got := post[imported](t, "import", file{Data: []byte(text)}, http.StatusOK)
		assert.Equal(t, "ready true false", fmt.Sprint(got.View.State(), got.Restarted, got.Sampled), text)
		g, err := got.game().load()
		require.NoError(t, err)
		assert.Equal(t, ".*.\n...", g.Layout().String())
	}
}

func TestLives(t *testing.T) {
	b := post[board](t, "play", json.RawMessage(`{"new":{"level":"beginner","lives":3},"deal":"easy"}`), http.StatusOK)
	assert.Equal(t, []int{3, 3}, []int{b.Lives, b.StartingLives})
	assert.Contains(
		t,
		post[failure](
			t,
			"play",
			json.RawMessage(`{"new":{"level":"beginner","lives":0}}`),
			http.StatusBadRequest,
		).Message,
		"0 lives",
	)

	layout, _ := minesweeper.ParseLayout("..*.*\n.....")
	g, _ := minesweeper.FromLayout(layout, minesweeper.WithLives(2))
	require.NoError(t, errors.Join(g.Reveal(0, 0), g.ToggleFlag(1, 2), g.Chord(0, 1), g.Reveal(1, 3), g.Reveal(0, 4)))
	save, _ := g.MarshalBinary()
	r := post[report](t, "review", game{Save: save}, http.StatusOK)
	require.Len(t, r.Guesses, 3)
	for i, want := range []string{"true false [{1 2}]", "false false []", "true true []"} {
		assert.Equal(t, want, fmt.Sprint(r.Guesses[i].Hit, r.Guesses[i].Fatal, r.Guesses[i].WrongFlags))
	}
	assert.InDelta(t, 17.0/24, r.Survival, 1e-9, "of 1/2, 1/4 and 1/3, at most one may hit")
}

func TestReview(t *testing.T) {
	post[failure](t, "review", played(t, gamble, [2]int{0, 0}).game(), http.StatusBadRequest)
	none := []minesweeper.Pos{}
	r := post[report](t, "review", played(t, gamble, [2]int{0, 0}, [2]int{1, 4}).game(), http.StatusOK)
	assert.Equal(
		t,
		report{
			1,
			4,
			0.5,
			0.5,
			[]guess{{minesweeper.Guess{Index: 1, Move: *reveal(1, 4), Risk: 0.5}, true, true, none}},
			none,
		},
		r,
	)
	r = post[report](t, "review", played(t, "7x1x2/1...100", [2]int{0, 2}).game(), http.StatusOK)
	assert.Equal(t, report{3, 3, 1, 1, []guess{}, none}, r, "what the position had solved is not the player's work")
}

func TestImportAndExport(t *testing.T) {
	saved := played(t, "..*/...", [2]int{0, 0})
	for data, want := range map[string]string{
		string(saved.Save):         "3x2x1\n01H\n01H\n",
		"3x2x1\r\n0,1,F\r\n0,1,H":  "3x2x1\n01F\n01H\n",
		"3x2x1\n01X\n01.":          "3x2x1\nHHH\nHHH\n",
		"\x03\x02\x00\x01\x02\x00": "3x2x1\nHHH\nHHH\n",
	} {
		a := post[board](t, "import", file{Data: []byte(data)}, http.StatusOK)
		assert.Equal(t, want, string(post[file](t, "export", a.game(), http.StatusOK).Data), "%q", data)
	}
	f := post[failure](t, "import", file{Data: []byte("4x1x1\n..02")}, http.StatusBadRequest)
	assert.Equal(t, "impossible position: the number at D1 cannot be satisfied", f.Message)
	assert.Equal(t, &minesweeper.Pos{Col: 3}, f.Cell)
	assert.Equal(t, "4x1x1\n..02", f.View.String())
}

func TestRefusals(t *testing.T) {
	wide, err := minesweeper.New(1, maxSide+1, 1, 1)
	require.NoError(t, err)
	long, err := minesweeper.Beginner.New(1)
	require.NoError(t, err)
	for range maxMoves {
		require.NoError(t, long.ToggleFlag(8, 8))
	}
	tooLong := long.Clone()
	require.NoError(t, tooLong.ToggleFlag(8, 8))
	fresh, err := minesweeper.Beginner.New(1)
	require.NoError(t, err)
	saveOf := func(g *minesweeper.Game) game {
		b, err := describe(g)
		require.NoError(t, err)
		return game{Save: b.Save}
	}
	for _, c := range [][3]string{
		{"play", `{"new":{"level":"expert"},"move":{"action":"reveal","x":3,"y":4}}`, `unknown field \"x\"`},
		{"play", `{"new":{"level":"hard"}}`, "choose from beginner"},
		{"play", `{"new":{"rows":10000,"cols":10000}}`, "at most 100 cells"},
		{"play", `{"undo":` + strings.Repeat("9", 9999) + `}`, "bad request"},
		{
			"play",
			`{"new":{"rows":2,"cols":3,"mines":1},"deal":"easy","move":{"action":"reveal","row":0,"col":0}}`,
			"no layout found",
		},
		{"play", encoded(t, playRequest{game: saveOf(long), Move: reveal(0, 0)}), "at most 50000 moves"},
		{"export", encoded(t, saveOf(tooLong)), "at most 50000 moves"},
		{"play", `{"new":{"level":"expert"}} {}`, "text follows the JSON"},
		{"play", `{"new":{"level":"expert"}}}`, "text follows the JSON"},
		{"play", `{"new":{"level":"expert","luck":"good"}}`, "choose from plain"},
		{"play", `{"new":{"level":"expert"},"batch":[{"action":"flag","row":99,"col":0}]}`, "off the board"},
		{"play", `{"new":{"rows":9,"cols":9,"mines":80},"deal":"easy"}`, "too many mines for a no-guess board"},
		{"play", `{"new":{"rows":3,"cols":3,"mines":1},"deal":"evil"}`, "found no evil no-guess board"},
		{"play", `{"new":{"rows":9,"cols":9},"deal":"hard"}`, "found no hard no-guess board"},
		{"practice", `{}`, "choose a difficulty"},
		{"explain", encoded(t, explainRequest{saveOf(fresh), &minesweeper.Pos{Row: 9}}), "off the board"},
		{"import", encoded(t, file{Data: []byte(".1.\n...\n2..")}), "does not say how many mines"},
		{"import", encoded(t, file{Data: []byte("<p>Look at\nthis</p>\n1")}), "that is not a board. A board has"},
		{"import", encoded(t, file{Data: []byte("*..\n.z.\n...")}), "line 2, column 2"},
		{"import", encoded(t, file{Data: []byte("2x2x1\nF2\n11")}), "the number at B1 cannot be satisfied"},
		{"import", encoded(t, importRequest{file{Data: []byte("2x2x1\n@2\n11")}, true}), "the number at B1 cannot"},
		{"import", encoded(t, file{Data: []byte("GIF89a")}), "is a picture"},
		{"import", encoded(t, file{Data: []byte("3x1x2\n.1.")}), "impossible position"},
		{"explain", `{}`, "this save is damaged"},
		{"import", encoded(t, file{Data: []byte("\x00\x00\x00\x18ftypheic")}), "If it is a picture"},
		{"import", encoded(t, importRequest{file{Data: []byte("2x1x1\n@1")}, true}), "nothing left to find"},
		{"review", encoded(t, saveOf(wide)), "at most 100 cells"},
		{"import", encoded(t, file{Data: bytes.Repeat([]byte("."), maxSide+1)}), "at most 100 cells"},
		{"import", encoded(t, file{Data: []byte("101x1x1\n" + strings.Repeat(".", 101))}), "at most 100 cells"},
		{"import", encoded(t, file{"a.MBF", []byte("*.")}), "MBF header"},
		{"import", encoded(t, file{Data: []byte("3x1x2\nX..")}), "already over"},
		{"import", encoded(t, file{Data: make([]byte, maxBody)}), "at most 256 KiB"},
	} {
		w := send(t.Context(), handler, c[0], c[1])
		want := http.StatusBadRequest
		if len(c[1]) > maxBody {
			want = http.StatusRequestEntityTooLarge
		}
		assert.Equal(t, want, w.Code, c[2])
		assert.Contains(t, w.Body.String(), c[2])
		assert.Less(t, w.Body.Len(), 300)
	}
}

func TestWorkEndsWithItsRequest(t *testing.T) {
	const deal = `{"new":{"level":"expert"},"deal":"medium","move":{"action":"reveal","row":0,"col":0}}`
	assert.Equal(t, http.StatusServiceUnavailable, send(t.Context(), newServer(0).handler(), "play", deal).Code)
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	for range 1000 { // more than there are solvers, each of which must come back
		assert.Contains(t, send(gone, handler, "play", deal).Body.String(), "canceled")
	}
	assert.Equal(t, http.StatusOK, send(t.Context(), handler, "play", deal).Code)
}

func TestOnlyTheFirstRevealDeals(t *testing.T) {
	easy := minesweeper.Easy
	move := func(save []byte, m *minesweeper.Move) board {
		return post[board](t, "play", playRequest{game: game{Save: save, Deal: &easy}, Move: m}, http.StatusOK)
	}
	a := post[board](t, "play", playRequest{game: game{Deal: &easy}, New: &order{Level: "expert"}}, http.StatusOK)
	a = move(a.Save, &minesweeper.Move{Action: minesweeper.ActionFlag})
	assert.Equal(t, minesweeper.Ready, a.View.State())
	a = move(a.Save, reveal(8, 8))
	a = move(a.Save, &minesweeper.Move{Action: minesweeper.ActionUnmark})
	cell := post[lesson](t, "explain", a.game(), http.StatusOK).Cell
	assert.Equal(t, 4, move(a.Save, reveal(cell.Row, cell.Col)).Moves)
}

func TestMoveCountsWhereOddsAreTooComplex(t *testing.T) {
	const side = 41
	var mines []minesweeper.Pos
	for rng, n := rand.New(rand.NewPCG(1, 1)), 1; n < side*side; n++ {
		if n/side*(n%side)%2 == 0 && rng.IntN(5) < 2 {
			mines = append(mines, minesweeper.Pos{Row: n / side, Col: n % side})
		}
	}
	layout, err := minesweeper.NewLayout(side, side, mines)
	require.NoError(t, err)
	g, err := minesweeper.FromLayout(layout)
	require.NoError(t, err)
	for p := range g.All() {
		if p.Row*p.Col%2 == 1 && g.Reveal(p.Row, p.Col) == nil &&
			!strings.ContainsAny(g.At(p.Row, p.Col).String(), "3456") {
			g.Undo()
		}
	}
	_, err = new(minesweeper.Solver).Analyze(t.Context(), g.View())
	require.ErrorIs(t, err, minesweeper.ErrTooComplex)
	save, err := g.MarshalBinary()
	require.NoError(t, err)
	a := post[board](
		t,
		"play",
		playRequest{game: game{Save: save}, Move: &minesweeper.Move{Action: minesweeper.ActionFlag}, Odds: true},
		http.StatusOK,
	)
	assert.Equal(t, minesweeper.Flagged, a.View.At(0, 0))
	assert.Nil(t, a.Odds)
}

func TestLastMineIsAMine(t *testing.T) {
	v, err := minesweeper.ParseView("2x1x1\n1.")
	require.NoError(t, err)
	advice, err := new(minesweeper.Solver).Advise(t.Context(), v)
	require.NoError(t, err)
	l := lessonOf(advice, true)
	assert.Equal(t, mine, l.Verdict)
	assert.Equal(t, 1.0, l.Risk)
}

func TestSurvivalIsNotTheRisk(t *testing.T) {
	r := post[report](t, "review", played(t, gamble, [2]int{0, 1}, [2]int{0, 2}).game(), http.StatusOK)
	assert.InDelta(t, 0.8, r.Survival, 1e-12)
}

func TestOtherSitesAreRefused(t *testing.T) {
	for header, want := range map[[2]string]int{
		{"Sec-Fetch-Site", "same-origin"}: http.StatusOK,
		{"Sec-Fetch-Site", "same-site"}:   http.StatusForbidden,
		{"Sec-Fetch-Site", "cross-site"}:  http.StatusForbidden,
		{"Origin", "http://example.com"}:  http.StatusOK,
		{"Origin", "http://example.org"}:  http.StatusForbidden,
		{"Origin", "null"}:                http.StatusForbidden,
	} {
		w, r := httptest.NewRecorder(), httptest.NewRequest(
			http.MethodPost,
			"/api/play",
			strings.NewReader(`{"new":{"level":"beginner"}}`),
		)
		r.Header.Set(header[0], header[1])
		handler.ServeHTTP(w, r)
		assert.Equal(t, want, w.Code, header)
	}
}

func TestMovesDoNotWaitForReviews(t *testing.T) {
	s := newServer(patience)
	status := func(body string) int { return send(t.Context(), s.handler(), "play", body).Code }
	occupy := func(l lane) {
		for range cap(l) {
			<-l
		}
	}
	occupy(s.reviews)
	occupy(s.lessons)
	assert.Equal(t, http.StatusOK,
		status(`{"new":{"level":"expert"},"deal":"medium","move":{"action":"reveal","row":0,"col":0},"odds":true}`))
	occupy(s.moves)
	assert.Equal(t, http.StatusOK, status(`{"new":{"level":"expert"},"move":{"action":"reveal","row":0,"col":0}}`))
}

func TestPageURLKeepsTheHost(t *testing.T) {
	for asked, want := range map[string]string{
		"localhost:0": "localhost",
		":0":          "localhost",
		"0.0.0.0:0":   "localhost",
		"127.0.0.1:0": "127.0.0.1",
		"[::1]:0":     "[::1]",
	} {
		assert.Equal(t, "http://"+want+":81/", pageURL(asked, "127.0.0.1:81"))
	}
}

func TestMovesThatMayNeedASolverWaitTheirTurn(t *testing.T) {
	s := newServer(time.Millisecond)
	for range cap(s.moves) {
		<-s.moves
	}
	for _, body := range []string{
		`{"new":{"level":"beginner"},"odds":true}`,
		`{"new":{"level":"beginner","luck":"lucky"}}`,
		`{"new":{"level":"beginner"},"deal":"any"}`,
	} {
		assert.Equal(t, http.StatusServiceUnavailable, send(t.Context(), s.handler(), "play", body).Code, body)
	}
}

func TestHintStartsWithAWrongFlag(t *testing.T) {
	l := post[lesson](t, "explain", played(t, "7x1x2/0..1.1F").game(), http.StatusOK)
	assert.Empty(t, l.WrongFlags)
	l = post[lesson](t, "explain", played(t, "7x1x2/0...0F.").game(), http.StatusOK)
	assert.Equal(t, []minesweeper.Pos{l.Cell}, l.WrongFlags)
}

func TestUnchangedFilesAreNotSentAgain(t *testing.T) {
	get := func(tag string) *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/main.js", nil)
		r.Header.Set("If-None-Match", tag)
		handler.ServeHTTP(w, r)
		return w
	}
	first := get(`"older"`)
	assert.Equal(t, [2]int{http.StatusOK, http.StatusNotModified},
		[2]int{first.Code, get(first.Header().Get("ETag")).Code})
}

func TestPageIsLetInBehindAProxy(t *testing.T) {
	w, r := httptest.NewRecorder(), httptest.NewRequest(
		http.MethodPost,
		"http://127.0.0.1:8080/api/play",
		strings.NewReader(`{"new":{"level":"beginner"}}`),
	)
	r.Header.Set("Origin", "http://games.example")
	r.Header.Set("X-Requested-With", "minesweeper")
	handler.ServeHTTP(w, r)
	assert.Equal(t, http.StatusOK, w.Code)
}

func TestSlowDealGivesAdvice(t *testing.T) {
	w := send(
		t.Context(),
		newServer(0).handler(),
		"play",
		`{"new":{"level":"expert"},"deal":"evil","move":{"action":"reveal","row":0,"col":0}}`,
	)
	assert.Contains(t, w.Body.String(), "take a smaller board")
}

func TestFinishedGameIsAnalysedAsItStood(t *testing.T) {
	for data, want := range map[string]string{
		"4x3x2\nF100\n1111\n001F": "won false 4x3x2 F100 1111 001F",
		"3x2x1\n01X\n01!":         "playing false 3x2x1 01. 01F",
		"4x1x2\n1X..":             "playing true 4x1x2 1...",
		string(played(t, "..*/...", [2]int{0, 0}, [2]int{0, 2}).Save): "playing false 3x2x1 01. 01.",
	} {
		a := post[board](t, "import", importRequest{file{Data: []byte(data)}, true}, http.StatusOK)
		assert.Equal(t, want, strings.ReplaceAll(fmt.Sprint(a.View.State(), a.Sampled, a.View), "\n", " "))
	}
}
