package savefile

import (
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/minesweeper/minesweeper/internal/grid"
)

// sample is the board "*..*." and a reveal of its first cell. With an origin it starts at ".1...".
func sample(luck uint8, hasOrigin bool, flips ...int) (Game, Move) {
	g := Game{WinRule: 1, Luck: luck, Laid: grid.Layout{Rows: 1, Cols: 5, Mines: 2, Bits: []byte{0b01001}}, Moves: 1}
	if hasOrigin {
		g.Origin = NewOrigin(5)
		g.Origin.Set(1, Open)
	}
	return g, Move{Action: 1, Flips: flips}
}

func write(g Game, m Move) []byte { return Write(g, slices.Values([]Move{m})) }

// read reads a whole save of one move.
func read(data []byte) (Game, Move, error) {
	r, err := Read(data)
	if err != nil {
		return Game{}, Move{}, err
	}
	board := r.Laid.Grid()
	board.Cells[board.Nth(1)] |= grid.Open
	m, err := r.Next(&board)
	return r.Game, m, cmp.Or(err, r.End())
}

func TestGameIsWrittenInTheLowestVersion(t *testing.T) {
	for _, c := range []struct {
		version, luck uint8
		hasOrigin     bool
		seed          int64
		flips         []int
	}{{1, 0, false, 0, nil}, {2, 0, true, 0, nil}, {3, 1, false, -5, nil}, {3, 3, true, 0, []int{0, 2}}} {
		g, m := sample(c.luck, c.hasOrigin, c.flips...)
		g.Seed = c.seed
		data := write(g, m)
		assert.Equal(t, c.version, data[len(magic)])
		gotGame, gotMove, err := read(data)
		require.NoError(t, err)
		assert.Equal(t, g, gotGame)
		assert.Equal(t, m, gotMove)
	}
}

func TestImpossibleBytes(t *testing.T) {
	const ( // offsets in the save
		version   = 4
		seeded    = 7
		seed      = 15
		rows      = 16
		mines     = 27
		moves     = 35
		luck      = 36
		hasOrigin = 38
		bitmap    = 39
		origin    = 40
		move      = 42
	)
	whole := write(sample(3, true, 0, 2))
	whole = whole[:len(whole)-checksumSize]
	with := func(at int, bytes string) string {
		return string(whole[:at]) + bytes + string(whole[min(at+len(bytes), len(whole)):])
	}
	plain := write(sample(0, false))
	for body, want := range map[string]string{
		"MSWP":                  "not a saved game (8 bytes)",
		with(0, "m"):            "not a saved game",
		with(version, "\x00"):   "version 0, but",
		with(version, "\x09"):   "version 9, but",
		string(whole[:moves]):   "header is cut short",
		string(whole[:luck+1]):  "header is cut short",
		with(luck, "\x00"):      "version 3 with luck 0",
		with(hasOrigin, "\x02"): "starting position 2",
		with(seeded, "\x02"):    "seeded is 2",
		with(seeded, "\x01"):    "has a seed too",
		string(plain[:seed]) + "\x01" + string(plain[seed+1:len(plain)-checksumSize]): "with seed 1",
		with(rows, "\xff"): "at least 1",
		with(rows, "\x00\x00\x27\x10\x00\x00\x27\x10"): "cannot hold a 10000×10000 board",
		with(mines, "\x03"):                            "does not hold 3 mines",
		with(mines, "\x01"):                            "does not hold 1 mine on",
		with(bitmap, "\x21"):                           "does not hold 2 mines on the board",
		with(moves-7, "\xff"):                          "cannot hold its moves",
		string(whole[:origin+1]):                       "starting position is cut short",
		with(origin, "\x0f"):                           "an open mine",
		with(origin+1, "\x04"):                         "cell 5 of its starting position",
		with(move, "\x29"):                             "off the board",
		with(move, "\x86\x00"):                         "malformed",
		with(move, "\x05"):                             "3 bytes after the last move",
		with(move+1, "\x00"):                           "malformed",
		with(move+1, "\x02\x01\x00"):                   "malformed",
		with(move+1, "\x02\x01\x05"):                   "off the board",
		string(whole[:len(whole)-1]):                   "malformed",
		with(move+1, "\x02\x03\x03"):                   "off the board",
		with(move+1, "\x02\x01\x01"):                   "cell 1, which is open",
		with(move+1, "\x02\x01\x04"):                   "an open number",
		with(move+1, "\x03\x01\x02\x02"):               "the count of mines",
	} {
		_, _, err := read(binary.BigEndian.AppendUint32([]byte(body), crc32.ChecksumIEEE([]byte(body))))
		assert.ErrorContains(t, err, want, "%q", body)
	}
}

// Nothing follows the bitmap or the origin, whose last cells are in use.
func TestSaveWithoutMovesOrSpareBits(t *testing.T) {
	g := Game{Laid: grid.Layout{Rows: 2, Cols: 4, Mines: 1, Bits: []byte{0x80}}}
	origin := NewOrigin(8)
	origin.Set(6, Open)
	assert.Equal(t, Origin{0, 0x30}, origin)
	for _, g.Origin = range []Origin{nil, origin} {
		r, err := Read(Write(g, slices.Values([]Move{})))
		require.NoError(t, err)
		assert.Equal(t, g, r.Game)
	}
}
