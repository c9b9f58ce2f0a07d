// Package savefile is the bytes of a saved game, as docs/formats.md describes them.
// It checks all that can be told without playing the moves.
package savefile

import (
	"encoding/binary"
	"hash/crc32"
	"iter"

	"github.com/minesweeper/minesweeper/internal/grid"
)

const (
	magic         = "MSWP"
	plainVersion  = 1
	originVersion = 2 // adds the origin
	solverVersion = 3 // adds the rules that need the solver, and the mines that they moved
	livesVersion  = 4 // adds lives, and known mines in the origin
	checksumSize  = 4
	actionBits    = 3
	withFlips     = 5 // added to the action of a reveal or a chord whose flips follow
)

// Game is all of a save but its moves.
type Game struct {
	Start, WinRule, Luck uint8
	NoGuess              uint8  // 0, or the difficulty plus 1
	SpareLives           uint32 // beyond the last
	Seeded               bool   // Seed laid the mines; else it is 0, or serves only luck
	Seed                 int64
	Laid                 grid.Layout // before any mine moved
	Origin               Origin      // nil if the game began with a blank board
	Moves                int
}

// Move is an action on the board's nth cell.
type Move struct {
	Action uint8
	Cell   int
	Flips  []int // the cells that gained or lost a mine just before, rising
}

// Origin is the position at which a game began, at two bits a cell.
type Origin []byte

// Open is an open cell of an Origin or, on a mine, a known one. The values below it are hidden, flagged and questioned.
const Open = 3

// NewOrigin returns an Origin of hidden cells.
func NewOrigin(cells int) Origin { return make(Origin, (cells+3)/4) }

// At returns the nth cell.
func (o Origin) At(n int) uint8 { return o[n/4] >> (n % 4 * 2) & 3 }

// Set changes the nth cell, which must be hidden so far.
func (o Origin) Set(n int, cell uint8) { o[n/4] |= cell << (n % 4 * 2) }

// header follows the magic number, big-endian.
type header struct {
	Version, Start, WinRule, Seeded uint8
	Seed                            int64
	Rows, Cols, Mines               int32
	Moves                           uint64
}

// solverHeader follows the header from version 3 on.
type solverHeader struct{ Luck, NoGuess, HasOrigin uint8 }

func (g Game) needsSolver() bool { return g.Luck != 0 || g.NoGuess != 0 }

// startsWithMine reports whether the origin has a known mine.
func (g Game) startsWithMine() bool {
	for n := range min(4*len(g.Origin), g.Laid.Rows*g.Laid.Cols) {
		if g.Origin.At(n) == Open && g.Laid.Bits.Has(n) {
			return true
		}
	}
	return false
}

// version is the lowest that can hold g, so that as many releases as possible can read it.
func (g Game) version() uint8 {
	switch {
	case g.SpareLives > 0 || g.startsWithMine():
		return livesVersion
	case g.needsSolver():
		return solverVersion
	case g.Origin != nil:
		return originVersion
	}
	return plainVersion
}

func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// Write returns the save of a game and its moves.
func Write(g Game, moves iter.Seq[Move]) []byte {
	h := header{
		Version: g.version(),
		Start:   g.Start,
		WinRule: g.WinRule,
		Seeded:  bit(g.Seeded),
		Seed:    g.Seed,
		Rows:    int32(g.Laid.Rows),
		Cols:    int32(g.Laid.Cols),
		Mines:   int32(g.Laid.Mines),
		Moves:   uint64(g.Moves),
	}
	data, _ := binary.Append([]byte(magic), binary.BigEndian, h) // fails only for a type of no fixed size
	if h.Version >= solverVersion {
		data = append(data, g.Luck, g.NoGuess, bit(g.Origin != nil))
	}
	if h.Version >= livesVersion {
		data = binary.BigEndian.AppendUint32(data, g.SpareLives+1)
	}
	data = append(data, g.Laid.Bits...)
	data = append(data, g.Origin...)
	for m := range moves {
		data = m.appendTo(data)
	}
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func (m Move) appendTo(data []byte) []byte {
	code := uint64(m.Cell)<<actionBits | uint64(m.Action)
	if len(m.Flips) == 0 {
		return binary.AppendUvarint(data, code)
	}
	data = binary.AppendUvarint(data, code+withFlips)
	data = binary.AppendUvarint(data, uint64(len(m.Flips)))
	previous := -1
	for _, n := range m.Flips {
		data = binary.AppendUvarint(data, uint64(n-previous))
		previous = n
	}
	return data
}
