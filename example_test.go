package minesweeper_test

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/minesweeper/minesweeper"
)

// A first game: reveal a cell, flag a mine, and look at the board.
func Example() {
	g, err := minesweeper.New(5, 8, 5, 2) // rows, columns, mines, seed
	if err != nil {
		log.Fatal(err)
	}
	if err := g.Reveal(2, 3); err != nil {
		log.Fatal(err)
	}
	if err := g.ToggleFlag(0, 3); err != nil {
		log.Fatal(err)
	}
	fmt.Println(g)
	fmt.Println(g.State(), "with", g.MinesLeft(), "mines left")
	// Output:
	// 8x5x5
	// 001F....
	// 00112...
	// 00001...
	// 110012..
	// .10001..
	// playing with 4 mines left
}

// A small bot that knows two rules: if a number has as many covered neighbours
// as it needs mines, flag them; if it has all its flags, chord it.
func Example_bot() {
	g, _ := minesweeper.Beginner.New(1, minesweeper.WithStart(minesweeper.OpeningStart))
	_ = g.Reveal(4, 4)
	for progress := true; progress; {
		progress = false
		for p, cell := range g.All() {
			number, open := cell.Number()
			var covered []minesweeper.Pos
			for q, neighbor := range g.Neighbors(p.Row, p.Col) {
				if neighbor.Covered() {
					covered = append(covered, q)
				}
			}
			for _, q := range covered {
				if open && number == len(covered) && g.At(q.Row, q.Col) != minesweeper.Flagged {
					progress = g.ToggleFlag(q.Row, q.Col) == nil
				}
			}
			if g.Chord(p.Row, p.Col) == nil {
				progress = true
			}
		}
	}
	fmt.Println(g.State())
	// Output: won
}

func ExampleNew() {
	g, _ := minesweeper.New(16, 30, 99, 42)
	fmt.Println(g.State(), g.SafeLeft())

	_, err := minesweeper.New(3, 3, 9, 42)
	fmt.Println(err)
	// Output:
	// ready 381
	// minesweeper: invalid configuration: 9 mines, but a 3×3 board takes 0 to 8
}

func ExampleWithStart() {
	g, _ := minesweeper.Expert.New(42, minesweeper.WithStart(minesweeper.OpeningStart))
	_ = g.Reveal(8, 15)
	fmt.Println(g.At(8, 15)) // whatever the seed
	// Output: 0
}

func ExampleWithWinRule() {
	layout, _ := minesweeper.NewLayout(1, 4, []minesweeper.Pos{{Row: 0, Col: 1}})
	g, _ := minesweeper.FromLayout(layout, minesweeper.WithWinRule(minesweeper.WinByClearingOrFlagging))
	_ = g.Reveal(0, 0)
	_ = g.ToggleFlag(0, 1)
	fmt.Println(g.State())
	// Output: won
}

func ExampleFromLayout() {
	layout, _ := minesweeper.NewLayout(2, 4, []minesweeper.Pos{{Row: 0, Col: 0}, {Row: 1, Col: 3}})
	g, _ := minesweeper.FromLayout(layout)
	_ = g.Reveal(0, 0) // no mine moves, so even the first reveal can lose
	fmt.Println(g.State())
	fmt.Println(g)
	// Output:
	// lost
	// 4x2x2
	// X...
	// ...*
}

func ExampleGame_Reveal() {
	g, _ := minesweeper.New(5, 8, 5, 2)
	fmt.Println(g.Reveal(2, 3), g.State())

	err := g.Reveal(2, 3)
	fmt.Println(errors.Is(err, minesweeper.ErrRevealed), err)
	// Output:
	// <nil> playing
	// true minesweeper: cell is already open: row 2, column 3
}

func ExampleGame_Chord() {
	layout, _ := minesweeper.NewLayout(3, 3, []minesweeper.Pos{{Row: 0, Col: 0}, {Row: 2, Col: 2}})
	g, _ := minesweeper.FromLayout(layout)
	_ = g.Reveal(0, 1)
	fmt.Println(g.Chord(0, 1))

	_ = g.ToggleFlag(0, 0)
	_ = g.Chord(0, 1)
	fmt.Println(g)
	// Output:
	// minesweeper: cannot chord: row 0, column 1 shows 1, but the flags around it count 0
	// 3x3x2
	// F10
	// 121
	// ...
}

func ExampleGame_ToggleFlag() {
	g, _ := minesweeper.Beginner.New(1)
	_ = g.ToggleFlag(0, 0)
	fmt.Println(g.MinesLeft(), g.Reveal(0, 0))
	_ = g.ToggleFlag(0, 0)
	fmt.Println(g.MinesLeft(), g.Reveal(0, 0))
	// Output:
	// 9 minesweeper: cell is flagged: row 0, column 0
	// 10 <nil>
}

func ExampleGame_CycleMark() {
	g, _ := minesweeper.Beginner.New(1)
	for range 3 {
		_ = g.CycleMark(0, 0)
		fmt.Println(g.At(0, 0), g.MinesLeft())
	}
	_ = g.SetMark(0, 0, minesweeper.Question) // goes straight to one mark
	fmt.Println(g.At(0, 0))
	// Output:
	// F 9
	// ? 10
	// . 10
	// ?
}

func ExampleGame_State() {
	g, _ := minesweeper.New(1, 2, 1, 1)
	fmt.Println(g.State(), g.State().Over())
	_ = g.Reveal(0, 0)
	fmt.Println(g.State(), g.State().Over())
	// Output:
	// ready false
	// won true
}

func ExampleGame_Neighbors() {
	g, _ := minesweeper.Beginner.New(1)
	_ = g.ToggleFlag(1, 1)
	for p, cell := range g.Neighbors(0, 0) {
		fmt.Println(p.Row, p.Col, cell)
	}
	// Output:
	// 0 1 .
	// 1 0 .
	// 1 1 F
}

// A UI draws every cell once, and from then on only what each move changed.
func ExampleGame_Changed() {
	layout, _ := minesweeper.NewLayout(1, 6, []minesweeper.Pos{{Row: 0, Col: 3}})
	g, _ := minesweeper.FromLayout(layout)
	screen := make([]string, g.Cols())
	for p, cell := range g.All() {
		screen[p.Col] = cell.String()
	}
	for _, col := range []int{0, 5} {
		_ = g.Reveal(0, col)
		redrawn := 0
		for p, cell := range g.Changed() {
			screen[p.Col] = cell.String()
			redrawn++
		}
		fmt.Println(screen, redrawn, "redrawn")
	}
	// Output:
	// [0 0 1 . . .] 3 redrawn
	// [0 0 1 F 1 0] 3 redrawn
}

// One Game can play any number of boards.
func ExampleGame_Reset() {
	g, _ := minesweeper.Expert.New(0)
	openings := 0
	for seed := range int64(1000) {
		g.Reset(seed)
		_ = g.Reveal(0, 0)
		if g.At(0, 0) == minesweeper.Open0 {
			openings++
		}
	}
	fmt.Println(openings, "corners in 1000 open an area")
	// Output:
	// 512 corners in 1000 open an area
}

func ExampleGame_Clone() {
	g, _ := minesweeper.Beginner.New(1)
	trial := g.Clone()
	_ = trial.Reveal(4, 4)
	fmt.Println(g.State(), trial.State())
	// Output: ready playing
}

func ExampleGame_Layout() {
	g, _ := minesweeper.New(3, 8, 4, 1)
	_ = g.Reveal(0, 0)
	fmt.Println(g.Layout())
	// Output:
	// .*.....*
	// ........
	// ..*.*...
}

// Undo returns the move that it took back. Keep those moves to redo them.
func ExampleGame_Undo() {
	layout, _ := minesweeper.ParseLayout("..*.")
	g, _ := minesweeper.FromLayout(layout)
	_ = g.Reveal(0, 0)
	_ = g.Reveal(0, 2)

	var redo []minesweeper.Move
	for m, ok := g.Undo(); ok; m, ok = g.Undo() {
		redo = append(redo, m)
		fmt.Println("undid", m, "and the game is", g.State())
	}
	for _, m := range slices.Backward(redo) {
		_ = g.Apply(m)
		fmt.Println("redid", m, "and the game is", g.State())
	}
	// Output:
	// undid {reveal 0 2} and the game is playing
	// undid {reveal 0 0} and the game is ready
	// redid {reveal 0 0} and the game is playing
	// redid {reveal 0 2} and the game is lost
}

// A replay needs only the seed and the moves.
func ExampleGame_Moves() {
	g, _ := minesweeper.Beginner.New(7)
	_ = g.Reveal(8, 0)
	_ = g.ToggleFlag(5, 2)
	_ = g.Chord(6, 2)

	seed, _ := g.Seed()
	again, _ := minesweeper.Beginner.New(seed)
	for _, m := range g.Moves() {
		_ = again.Apply(m)
		fmt.Println(m.Action, m.Row, m.Col, "leaves", again.SafeLeft())
	}
	fmt.Println(again.String() == g.String())
	// Output:
	// reveal 8 0 leaves 50
	// flag 5 2 leaves 50
	// chord 6 2 leaves 49
	// true
}

func ExampleGame_MarshalBinary() {
	g, _ := minesweeper.Expert.New(7)
	_ = g.Reveal(8, 15)
	save, err := g.MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}

	var loaded minesweeper.Game
	if err := loaded.UnmarshalBinary(save); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(save), "bytes:", loaded.State(), loaded.Moves())

	err = loaded.UnmarshalBinary(save[:50])
	fmt.Println(errors.Is(err, minesweeper.ErrFormat), loaded.State())
	// Output:
	// 102 bytes: playing [{reveal 8 15}]
	// true playing
}

// A handler that holds no game between requests: it loads one, applies a Move,
// stores it, and answers with a View. That shows no covered mine until the game is over. If players share a board,
// see the example of a daily puzzle.
func Example_server() {
	var (
		mu    sync.Mutex // with saves, stands in for a database and its transactions
		saves = map[string][]byte{}
	)
	mux := http.NewServeMux()
	mux.HandleFunc("POST /games/{id}", func(w http.ResponseWriter, r *http.Request) {
		var move minesweeper.Move
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1024)).Decode(&move); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		var g minesweeper.Game
		if err := g.UnmarshalBinary(saves[r.PathValue("id")]); err != nil {
			http.NotFound(w, r)
			return
		}
		if err := g.Apply(move); err != nil {
			http.Error(w, err.Error(), http.StatusConflict) // errors never show a mine
			return
		}
		saves[r.PathValue("id")], _ = g.MarshalBinary()
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(g.View())
	})

	layout, _ := minesweeper.ParseLayout("..*\n...")
	g, _ := minesweeper.FromLayout(layout)
	saves["1"], _ = g.MarshalBinary()
	for _, move := range []string{
		`{"action":"reveal","x":3,"y":4}`,
		`{"action":"reveal","row":0,"col":0}`,
		`{"action":"reveal","row":0,"col":0}`,
	} {
		w := httptest.NewRecorder()
		mux.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/games/1", strings.NewReader(move)))
		fmt.Print(w.Code, " ", w.Body)
	}
	// Output:
	// 400 minesweeper: bad format: json: unknown field "x" (if a struct embeds Move, give that field a name)
	// 200 {"rows":2,"cols":3,"mines":1,"minesLeft":1,"state":"playing","cells":["01.","01."]}
	// 409 minesweeper: cell is already open: row 0, column 0
}

func ExampleNewView() {
	v, _ := minesweeper.NewView(1, 3, 1, []minesweeper.Cell{minesweeper.Open1, minesweeper.Flagged, minesweeper.Hidden})
	fmt.Println(v.State(), v.MinesLeft(), v.SafeLeft())
	// Output: playing 0 1
}

func ExampleParseView() {
	v, _ := minesweeper.ParseView("3x2x1\r\n0 1 H\r\n0 1 H\r\n")
	fmt.Println(v)

	_, err := minesweeper.ParseView("2x3x1\n01.\n01.")
	fmt.Println(err)
	// Output:
	// 3x2x1
	// 01.
	// 01.
	// minesweeper: bad format: line 1, column 1: rows and columns are swapped: columns come first, so the header of this grid is 3x2x1
}

func ExampleParseLayout() {
	layout, _ := minesweeper.ParseLayout("0,0,1\n1,0,0")
	fmt.Println(layout)

	_, err := minesweeper.ParseLayout("..*\n*.")
	fmt.Println(err)
	// Output:
	// ..*
	// *..
	// minesweeper: bad format: line 2, column 3: this row has 2 cells, but the first has 3
}

func ExampleReadMBF() {
	layout, _ := minesweeper.ParseLayout("..*\n*..")
	var file bytes.Buffer
	if err := layout.WriteMBF(&file); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d\n", file.Bytes())

	read, err := minesweeper.ReadMBF(&file)
	fmt.Println(read.Equal(layout), err)
	// Output:
	// [3 2 0 2 2 0 0 1]
	// true <nil>
}

func ExampleLayout_Stats() {
	layout, _ := minesweeper.ParseLayout(`
		. * . . .
		. * . . .
		* . . . .`)
	fmt.Printf("%+v\n", layout.Stats())
	// Output: {BBBV:4 Openings:1 Islands:1}
}

func ExampleCellError() {
	v, _ := minesweeper.ParseView("4x1x1\n..02")
	_, err := new(minesweeper.Solver).Analyze(context.Background(), v)
	var blamed *minesweeper.CellError
	if errors.Is(err, minesweeper.ErrContradiction) && errors.As(err, &blamed) {
		fmt.Println("mark the number at", blamed.Pos)
	}
	// Output: mark the number at {0 3}
}

func ExampleView_WriteMine() {
	v, _ := minesweeper.ParseView("4x2x2\n01F.\n01?.")
	_ = v.WriteMine(os.Stdout)
	// Output:
	// 4x2x2
	// 01FH
	// 01HH
}

func ExampleLevel_Set() {
	var level minesweeper.Level
	flags := flag.NewFlagSet("game", flag.ContinueOnError)
	flags.Var(&level, "level", "the board")
	_ = flags.Parse([]string{"-level", "Expert"})
	fmt.Println(level)
	fmt.Println(level.Set("hard"))
	// Output:
	// expert
	// minesweeper: invalid configuration: unknown Level "hard": choose from beginner, intermediate, expert
}

// A game's settings can come from a file. Every enum is a name in JSON.
func Example_settings() {
	var settings struct {
		Level      minesweeper.Level      `json:"level"`
		Difficulty minesweeper.Difficulty `json:"difficulty"`
		Luck       minesweeper.Luck       `json:"luck"`
	}
	file := `{"level": "expert", "difficulty": "medium", "luck": "strict"}`
	if err := json.Unmarshal([]byte(file), &settings); err != nil {
		fmt.Println(err)
		return
	}
	g, _ := settings.Level.New(1, minesweeper.WithNoGuess(settings.Difficulty), minesweeper.WithLuck(settings.Luck))
	fmt.Println(g.Rows(), g.Cols(), g.Mines(), g.Luck())
	fmt.Println(json.Unmarshal([]byte(`{"level": "hard"}`), &settings))
	// Output:
	// 16 30 99 strict
	// minesweeper: bad format: unknown Level "hard": choose from beginner, intermediate, expert
}

// A daily puzzle that needs no guess. Every player gets the same board, with the same cells open. So one player
// must not learn the mines, neither from the seed nor by losing on purpose.
func Example_dailyPuzzle() {
	secret := []byte("make this with crypto/rand, and keep it on the server")
	daily := func(day time.Time, d minesweeper.Difficulty) *minesweeper.Game {
		mac := hmac.New(sha256.New, secret) // anyone could guess a date alone
		mac.Write([]byte(day.Format(time.DateOnly)))
		seed := int64(binary.BigEndian.Uint64(mac.Sum(nil)))
		dealt, _ := minesweeper.Intermediate.New(seed, minesweeper.WithNoGuess(d))
		if err := dealt.Reveal(8, 8); err != nil {
			log.Fatal(err)
		}
		// A game from a view starts here. Its player cannot undo the first reveal, and so cannot deal again.
		g, _ := minesweeper.FromView(dealt.View(), dealt.Layout())
		return g
	}
	// The view of a lost game shows every mine. So send a loser the board as it stood, and the move that lost.
	forPlayer := func(g *minesweeper.Game) (shown minesweeper.View, lostBy *minesweeper.Move) {
		if g.State() != minesweeper.Lost {
			return g.View(), nil
		}
		before := g.Clone()
		move, _ := before.Undo()
		return before.View(), &move
	}
	today := time.Date(2026, 3, 14, 0, 0, 0, 0, time.UTC)

	// With AnyDifficulty, a day has the same board in every release. So there is nothing to store.
	g := daily(today, minesweeper.AnyDifficulty)
	for p := range g.All() {
		_ = g.Reveal(p.Row, p.Col) // until the game is lost
	}
	shown, lostBy := forPlayer(g)
	fmt.Println("lost by", *lostBy, "- mines shown:", strings.Count(shown.String(), "*"))

	// A later release may deal another Hard board for that day. So deal it once, and store the save. It holds the
	// mines: keep it on the server, and load it for each player.
	save, _ := daily(today, minesweeper.Hard).MarshalBinary()
	var puzzle minesweeper.Game
	if err := puzzle.UnmarshalBinary(save); err != nil {
		log.Fatal(err)
	}
	proof, _ := new(minesweeper.Solver).Walkthrough(context.Background(), &puzzle)
	fmt.Println(len(save), "bytes:", proof.Difficulty())
	// Output:
	// lost by {reveal 0 0} - mines shown: 0
	// 136 bytes: hard
}

func ExamplePos_Name() {
	fmt.Println(minesweeper.Pos{Row: 3, Col: 2}.Name(), minesweeper.Pos{Row: 15, Col: 29}.Name())
	// Output: C4 AD16
}

func ExampleParsePos() {
	fmt.Println(minesweeper.ParsePos(" ad16\n"))
	fmt.Println(minesweeper.ParsePos("4C"))
	// Output:
	// {15 29} <nil>
	// {0 0} minesweeper: bad format: "4C" is not the name of a cell, such as C4
}

// A View goes through encoding/gob, and so through net/rpc.
func ExampleView_GobEncode() {
	g, _ := minesweeper.New(2, 3, 1, 1, minesweeper.WithLuck(minesweeper.Merciful))
	var connection bytes.Buffer
	if err := gob.NewEncoder(&connection).Encode(g.View()); err != nil {
		log.Fatal(err)
	}
	var v minesweeper.View
	if err := gob.NewDecoder(&connection).Decode(&v); err != nil {
		log.Fatal(err)
	}
	fmt.Println(v.Rows(), v.Cols(), v.Start(), v.Luck())
	// Output: 2 3 safe merciful
}
