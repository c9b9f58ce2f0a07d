package minesweeper_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	ms "github.com/minesweeper/minesweeper"
)

func TestEnumText(t *testing.T) {
	type enums struct {
		State  ms.State
		Cells  []ms.Cell
		Action ms.Action
	}
	const text = `{"State":"won","Cells":[".","F","?","0","8","*","X","!","off-board"],"Action":"unmark"}`
	want := enums{
		ms.Won,
		[]ms.Cell{
			ms.Hidden,
			ms.Flagged,
			ms.Questioned,
			ms.Open0,
			ms.Open8,
			ms.Mine,
			ms.Exploded,
			ms.WrongFlag,
			ms.OffBoard,
		},
		ms.ActionUnmark,
	}
	assert.JSONEq(t, text, string(must(json.Marshal(want))))
	var got enums
	require.NoError(t, json.Unmarshal([]byte(text), &got))
	for _, bad := range []string{`{"State":"over"}`, `{"Cells":["9"]}`, `{"Action":""}`} {
		require.ErrorIs(t, json.Unmarshal([]byte(bad), new(enums)), ms.ErrFormat)
	}
	assert.Equal(t, want, got)
	_, err := ms.Action(0).MarshalText()
	require.ErrorIs(t, err, ms.ErrFormat)
	assert.Equal(t, "State(4) Cell(17) question expert", fmt.Sprint(ms.State(4), ms.Cell(17), ms.Question, ms.Expert))
}

// TestEveryEnumHasText reads the source, so that it also sees an enum that no other test knows.
func TestEveryEnumHasText(t *testing.T) {
	places := token.NewFileSet()
	var files []*ast.File
	for _, name := range must(filepath.Glob("*.go")) {
		files = append(files, must(parser.ParseFile(places, name, nil, 0)))
	}
	enums := 0
	for _, exported := range must(doc.NewFromFiles(places, files, "minesweeper")).Types {
		if len(exported.Consts) == 0 {
			continue
		}
		enums++
		var methods []string
		for _, m := range exported.Methods {
			methods = append(methods, m.Name)
		}
		assert.Subset(t, methods, []string{"String", "MarshalText", "UnmarshalText"}, exported.Name)
	}
	assert.GreaterOrEqual(t, enums, 13)
}

// settings has every value that was once written as a number, in each place where JSON can hold one.
type settings struct {
	Levels   []ms.Level
	Starts   [3]ms.Start
	WinRules [3]ms.WinRule
	Lucks    [4]ms.Luck
	Marks    [3]ms.Mark
	Efforts  [2]ms.Effort
	Level    ms.Level `json:",string"`
	Best     map[ms.Level]int
	View     ms.View
	Advice   ms.Advice
	Stats    ms.Stats
}

func goldenSettings() settings {
	return settings{
		Levels:   []ms.Level{ms.Beginner, ms.Intermediate, ms.Expert},
		Starts:   [...]ms.Start{ms.SafeStart, ms.OpeningStart, ms.UnprotectedStart},
		WinRules: [...]ms.WinRule{ms.WinByClearing, ms.WinByClearingOrFlagging, ms.WinByClearingAndFlagging},
		Lucks:    [...]ms.Luck{ms.PlainLuck, ms.Merciful, ms.Strict, ms.Lucky},
		Marks:    [...]ms.Mark{ms.NoMark, ms.Flag, ms.Question},
		Efforts:  [...]ms.Effort{ms.Strong, ms.Fast},
		Level:    ms.Expert,
		Best:     map[ms.Level]int{ms.Intermediate: 40},
		View:     must(ms.New(3, 4, 1, 1, ms.WithStart(ms.OpeningStart), ms.WithLuck(ms.Strict))).View(),
		Advice: ms.Advice{
			Pos:     ms.Pos{Row: 1, Col: 1},
			Verdict: ms.CertainlySafe,
			Exact:   true,
			First:   true,
			Move:    ms.Move{Action: ms.ActionReveal, Row: 1, Col: 1},
			Luck:    ms.Strict,
		},
		Stats: ms.Stats{BBBV: 3, Openings: 2, Islands: 1},
	}
}

// TestGoldenNumbers holds the promise that settings which were stored as numbers keep opening. Never edit the files.
func TestGoldenNumbers(t *testing.T) {
	want := goldenSettings()
	var fromGob, fromJSON settings
	require.NoError(t, gob.NewDecoder(bytes.NewReader(must(os.ReadFile("testdata/numbers.gob")))).Decode(&fromGob))
	assert.Equal(t, want, fromGob)

	// Unlike gob, JSON keeps a list that is empty.
	want.Advice.Proof, want.Advice.Unproven = ms.Proof{}, []ms.Pos{}
	want.Advice.Ratings, want.Advice.Scores = ms.Ratings{}, []float64{}
	require.NoError(t, json.Unmarshal(must(os.ReadFile("testdata/numbers.json")), &fromJSON))
	assert.Equal(t, want, fromJSON)
}

func TestSettingsAreNames(t *testing.T) {
	data := must(json.Marshal(goldenSettings()))
	for _, want := range []string{
		`"Levels":["beginner","intermediate","expert"]`,
		`"Starts":["safe","opening","unprotected"]`,
		`"WinRules":["clearing","clearing-or-flagging","clearing-and-flagging"]`,
		`"Lucks":["plain","merciful","strict","lucky"]`,
		`"Marks":["none","flag","question"]`,
		`"Efforts":["strong","fast"]`,
		`"Best":{"intermediate":40}`,
		`"start":"opening","luck":"strict"`,
		`"luck":"strict","byLuck"`,
		`"Stats":{"bbbv":3,"openings":2,"islands":1}`,
	} {
		assert.Contains(t, string(data), want)
	}
	var got settings
	require.NoError(t, json.Unmarshal(data, &got))
	assert.Equal(t, goldenSettings(), got)
}

func TestUnknownSettings(t *testing.T) {
	for _, bad := range []string{
		`{"Levels":[9]}`,
		`{"Starts":[258]}`,
		`{"WinRules":[""]}`,
		`{"Lucks":["evil"]}`,
		`{"Marks":[-1]}`,
		`{"Efforts":[0.5]}`,
		`{"Best":{"3":1}}`,
	} {
		require.ErrorIs(t, json.Unmarshal([]byte(bad), new(settings)), ms.ErrFormat, bad)
	}
	_, err := json.Marshal(ms.Level(9))
	require.ErrorIs(t, err, ms.ErrFormat)
}

func TestSettingsAreFlags(t *testing.T) {
	for value, name := range map[flag.Value]string{
		new(ms.Level):      "expert",
		new(ms.Start):      "opening",
		new(ms.WinRule):    "clearing-or-flagging",
		new(ms.Luck):       "strict",
		new(ms.Effort):     "fast",
		new(ms.Difficulty): "evil",
	} {
		require.NoError(t, value.Set(strings.ToUpper(name)))
		for _, bad := range []string{"other", "1"} {
			err := value.Set(bad)
			require.ErrorIs(t, err, ms.ErrInvalidConfig)
			assert.ErrorContains(t, err, name)
		}
		assert.Equal(t, name, value.String())
	}
}
