package minesweeper

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
)

// docs/formats.md describes the save format.
const (
	saveMagic     = "MSWP"
	plainVersion  = 1
	originVersion = 2 // adds the origin, and is written only where there is one
	solverVersion = 3 // adds the rules that need the solver and the mines that they moved, likewise
	checksumSize  = 4
	actionBits    = 3
	withFlips     = ActionUnmark // added to the action of a reveal or a chord whose flips follow
)

// saveHeader follows the magic number and the version, big-endian.
type saveHeader struct {
	Start             Start
	WinRule           WinRule
	Seeded            uint8
	Seed              int64
	Rows, Cols, Mines int32
	Moves             uint64
}

// solverHeader follows the saveHeader in version 3.
type solverHeader struct {
	Luck      Luck
	NoGuess   uint8 // 0, or the difficulty plus 1
	HasOrigin uint8
}

// MarshalBinary returns a save of the whole game, history included, that every
// later release can load. It holds the mines: keep it from the player. The zero
// Game is no game to save, and gives [ErrInvalidConfig].
func (g *Game) MarshalBinary() ([]byte, error) {
	if err := checkSize(g.Rows(), g.Cols(), g.mines, ErrInvalidConfig); err != nil {
		return nil, err
	}
	h := saveHeader{
		Start: g.rules.start, WinRule: g.rules.winRule, Seed: g.seed,
		Rows: int32(g.Rows()), Cols: int32(g.Cols()), Mines: int32(g.mines), Moves: uint64(len(g.history.steps)),
	}
	if g.seeded {
		h.Seeded = 1
	}
	version, extra := byte(plainVersion), solverHeader{Luck: g.rules.luck}
	if g.origin != nil {
		version, extra.HasOrigin = originVersion, 1
	}
	if g.rules.noGuess {
		extra.NoGuess = uint8(g.rules.difficulty) + 1
	}
	if g.rules.needSolver() {
		version = solverVersion
	}
	data, err := binary.Append(append([]byte(saveMagic), version), binary.BigEndian, h)
	if err == nil && version == solverVersion {
		data, err = binary.Append(data, binary.BigEndian, extra)
	}
	if err != nil {
		return nil, err
	}
	data = g.appendMoves(append(append(data, g.minesAsLaid()...), g.origin...))
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

func (g *Game) appendMoves(data []byte) []byte {
	protects := g.seeded && !g.rules.noGuess // what the first reveal moved then follows from the seed
	for i, s := range g.history.steps {
		var flips []flip
		if g.rules.needSolver() && !protects {
			flips = g.flipsOf(i)
		}
		protects = protects && !s.action.opens()
		code := uint64(g.cellNumber(int(s.cell)))<<actionBits | uint64(s.action)
		if len(flips) == 0 {
			data = binary.AppendUvarint(data, code)
			continue
		}
		data = binary.AppendUvarint(binary.AppendUvarint(data, code+uint64(withFlips)), uint64(len(flips)))
		previous := -1
		for _, f := range flips {
			n := g.cellNumber(int(f.cell))
			data, previous = binary.AppendUvarint(data, uint64(n-previous)), n
		}
	}
	return data
}

// cellNumber returns the row-major number of the grid's cell i.
func (g *Game) cellNumber(i int) int {
	row, col := g.grid.RowCol(i)
	return row*g.Cols() + col
}

func (g *Game) minesAsLaid() bitmap {
	mines := g.Layout().bits
	for _, f := range g.flips {
		mines.flip(g.cellNumber(int(f.cell)))
	}
	return mines
}

// MarshalJSON always returns [ErrFormat], because it could only leak the mines
// or lose them. Send a player [Game.View], and store [Game.MarshalBinary].
func (Game) MarshalJSON() ([]byte, error) { // by value, so that a Game held by value fails too
	return nil, fmt.Errorf("%w: a Game has no JSON: use View for what a player sees, or MarshalBinary for a save", ErrFormat)
}
