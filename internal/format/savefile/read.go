package savefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/plural"
)

// Reader is a save whose moves are yet to be read.
type Reader struct {
	Game
	claimed uint8 // version
	rest    []byte
	flips   []int
}

// Read checks a save up to its moves. The layout is a part of data.
func Read(data []byte) (r Reader, err error) {
	if r.rest, err = unwrap(data); err != nil {
		return r, err
	}
	for _, part := range [...]func() error{r.readHeader, r.readLayout, r.readOrigin, r.checkVersion} {
		if err := part(); err != nil {
			return r, err
		}
	}
	return r, nil
}

// unwrap returns what lies between the magic number and the checksum.
func unwrap(data []byte) ([]byte, error) {
	if len(data) <= len(magic)+checksumSize || !bytes.HasPrefix(data, []byte(magic)) {
		return nil, fmt.Errorf("this is not a saved game (%s)", plural.Count(len(data), "byte"))
	}
	if version := data[len(magic)]; version < plainVersion || version > livesVersion {
		return nil, fmt.Errorf("format version %d, but this release reads versions %d to %d",
			version, plainVersion, livesVersion)
	}
	data, sum := data[:len(data)-checksumSize], binary.BigEndian.Uint32(data[len(data)-checksumSize:])
	if got := crc32.ChecksumIEEE(data); got != sum {
		return nil, fmt.Errorf("truncated or altered: its checksum is %08x, not %08x", got, sum)
	}
	return data[len(magic):], nil
}

func decode[T header | solverHeader | uint32](r *Reader, into *T) error {
	n, err := binary.Decode(r.rest, binary.BigEndian, into)
	if err != nil {
		return errors.New("its header is cut short")
	}
	r.rest = r.rest[n:]
	return nil
}

// readHeader leaves an empty Origin where one is to follow.
func (r *Reader) readHeader() error {
	var h header
	if err := decode(r, &h); err != nil {
		return err
	}
	var more solverHeader
	if h.Version >= solverVersion {
		if err := decode(r, &more); err != nil {
			return err
		}
	}
	lives := uint32(1)
	if h.Version >= livesVersion {
		if err := decode(r, &lives); err != nil {
			return err
		}
	}
	r.claimed = h.Version
	r.Game = Game{
		Start:      h.Start,
		WinRule:    h.WinRule,
		Luck:       more.Luck,
		NoGuess:    more.NoGuess,
		SpareLives: lives - 1,
		Seeded:     h.Seeded == 1,
		Seed:       h.Seed,
		Laid:       grid.Layout{Rows: int(h.Rows), Cols: int(h.Cols), Mines: int(h.Mines)},
		Moves:      int(h.Moves),
	}
	if h.Version == originVersion || more.HasOrigin == 1 {
		r.Origin = Origin{}
	}
	usesSeed := r.Seeded || r.Luck != 0
	switch {
	case more.HasOrigin > 1:
		return fmt.Errorf("it has starting position %d", more.HasOrigin)
	case lives == 0:
		return errors.New("it has no lives")
	case h.Seeded > 1 || h.Seed != 0 && !usesSeed:
		return fmt.Errorf("seeded is %d, with seed %d", h.Seeded, h.Seed)
	case h.Moves > uint64(len(r.rest)):
		return fmt.Errorf("%s cannot hold its moves, which it counts as %d", plural.Count(len(r.rest), "byte"), h.Moves)
	}
	return grid.CheckSize(r.Laid.Rows, r.Laid.Cols, r.Laid.Mines)
}

// readLayout insists on a bit for every cell, so that a few bytes cannot make a loader allocate a huge board.
func (r *Reader) readLayout() error {
	l := &r.Laid
	size := (l.Rows*l.Cols + 7) / 8
	if len(r.rest) < size {
		return fmt.Errorf("%s cannot hold a %d×%d board", plural.Count(len(r.rest), "byte"), l.Rows, l.Cols)
	}
	l.Bits, r.rest = r.rest[:size], r.rest[size:]
	mines := 0
	for _, b := range l.Bits {
		mines += bits.OnesCount8(b)
	}
	if spare := 8*size - l.Rows*l.Cols; mines != l.Mines || bits.LeadingZeros8(l.Bits[size-1]) < spare {
		return fmt.Errorf("its bitmap does not hold %s on the board", plural.Count(l.Mines, "mine"))
	}
	return nil
}

func (r *Reader) readOrigin() error {
	if r.Origin == nil {
		return nil
	}
	cells := r.Laid.Rows * r.Laid.Cols
	size := (cells + 3) / 4
	if r.Seeded || len(r.rest) < size {
		return errors.New("its starting position is cut short, or it has a seed too")
	}
	r.Origin, r.rest = slices.Clone(r.rest[:size]), r.rest[size:]
	for n := cells; n < 4*size; n++ {
		if r.Origin.At(n) != 0 {
			return fmt.Errorf("cell %d of its starting position is off the board", n)
		}
	}
	return nil
}

func (r *Reader) checkVersion() error {
	switch version := r.version(); version {
	case r.claimed:
		return nil
	case livesVersion:
		return fmt.Errorf("its starting position has an open mine, which version %d cannot hold", r.claimed)
	default:
		return fmt.Errorf("version %d with luck %d, no-guess %d and one life, which is a game of version %d",
			r.claimed, r.Luck, r.NoGuess, version)
	}
}

// Next returns the next move, whose flips last until the next call. It is given the board as
// the moves so far have left it, to check that the flips keep the total and every open number.
func (r *Reader) Next(board *grid.Grid) (Move, error) {
	cells := board.Rows * board.Cols
	code, ok := r.number(cells << actionBits)
	if !ok {
		return Move{}, errors.New("it is malformed or off the board")
	}
	m := Move{Action: uint8(code % (1 << actionBits)), Cell: code >> actionBits}
	if m.Action <= withFlips || !r.needsSolver() {
		return m, nil
	}
	count, ok := r.number(len(r.rest))
	r.flips = r.flips[:0]
	for n := -1; ok && len(r.flips) < count; {
		var skip int
		skip, ok = r.number(cells - n)
		n += skip
		r.flips = append(r.flips, n)
	}
	if !ok {
		return Move{}, errors.New("its list of moved mines is malformed or off the board")
	}
	m.Action, m.Flips = m.Action-withFlips, r.flips
	return m, checkFlips(board, m.Flips)
}

// End checks that nothing follows the last move.
func (r *Reader) End() error {
	if len(r.rest) > 0 {
		return fmt.Errorf("it goes on for %s after the last move", plural.Count(len(r.rest), "byte"))
	}
	return nil
}

// number takes a varint from 1 up to limit, in its shortest form.
func (r *Reader) number(limit int) (n int, ok bool) {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || r.rest[size-1] == 0 || value >= uint64(limit) {
		return 0, false
	}
	r.rest = r.rest[size:]
	return int(value), true
}

func checkFlips(board *grid.Grid, flips []int) error {
	const total = -1
	gains := map[int]int{} // by open number
	for _, n := range flips {
		i, gain := board.Nth(n), 1
		if board.Cells[i]&grid.Open != 0 {
			return fmt.Errorf("it moves a mine to cell %d, which is open", n)
		}
		if board.HasMine(n) {
			gain = -1
		}
		gains[total] += gain
		for _, near := range board.Around(i) {
			if board.Cells[near]&(grid.Open|grid.Mine) == grid.Open && !board.IsBorder(near) {
				gains[near] += gain
			}
		}
	}
	for _, gain := range gains {
		if gain != 0 {
			return errors.New("its moved mines change the count of mines, or an open number")
		}
	}
	return nil
}
