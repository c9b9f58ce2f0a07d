package guess

import (
	"math"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// endgame finds perfect play among a list of equally likely layouts. A game is
// won once a single layout is left, so the worth of a set of layouts is how many
// of them the best line of play narrows down to themselves.
type endgame struct {
	meter   *budget.Meter
	cells   []int
	words   int      // for each layout
	faces   []uint64 // a byte for each cell of each layout
	layouts int
	reach   reach

	memo    []verdict
	sets    []uint16 // a stack of sets of layouts
	options []option // a stack of the cells to try
	seen    []uint64 // a stack of faces, ORed together
}

// reach is how the search of the latest position went.
type reach uint8

const (
	untried reach = iota
	outOfReach
	solved
)

// A face is 0 for a mine. For a safe cell it is the number shown in the low half
// and its complement in the high half. So the faces of a cell, ORed together,
// have a bit in both halves just if it can show two different numbers.
func faceOf(number int) uint64 { return uint64(number | ^number&15<<4) }

const eachByte = 0x0101010101010101

type option struct {
	cell int32 // in endgame.cells, or -1 once struck out
	safe int32 // in so many layouts
}

// verdict is what is known of one set of layouts.
type verdict struct {
	key   uint64
	wins  int32
	exact bool // else wins is an upper bound
}

// playPerfectly returns the guess that wins most often, or 0 if there are too many layouts to search.
func (s *Guesser) playPerfectly() (int, error) {
	e := &s.endgame
	e.reach = outOfReach
	if s.root.LogLayouts() > math.Log(s.style.endgameLayouts+0.5) {
		return 0, nil
	}
	e.cells = e.cells[:0]
	for i := range s.pos.EachSafe { // a rating may meet some, and their numbers count
		if around, _ := s.pos.Look(i); around != 0 {
			e.cells = append(e.cells, i)
		}
	}
	for _, inland := range [...]bool{false, true} { // the frontier first, where dead ends show early
		for i := range s.pos.EachUnknown {
			if (s.pos.Cells[i].Numbers == 0) == inland {
				e.cells = append(e.cells, i)
			}
		}
	}
	if err := s.meter.Poll(); err != nil {
		return 0, err
	}
	e.meter, e.words, e.faces, e.layouts = s.meter, (len(e.cells)+7)/8, e.faces[:0], 0
	if err := s.listLayouts(0); err != nil {
		return 0, err
	}
	e.memo = budget.Extend(e.memo[:0], 1<<(bits.Len(uint(e.layouts))+memoBits))
	e.sets, e.options, e.seen = e.sets[:0], e.options[:0], e.seen[:0]
	for layout := range e.layouts {
		e.sets = append(e.sets, uint16(layout))
	}
	_, best, err := e.search(e.sets, 0)
	if err != nil {
		return 0, err
	}
	e.reach = solved
	if len(e.cells) == 0 {
		return 0, nil
	}
	return e.cells[best], nil
}

// winsOf returns how many layouts of a solved endgame are won if the covered cell i, which is no certain mine, is opened first.
func (e *endgame) winsOf(i int) (int, error) {
	all, o := e.sets[:e.layouts], option{cell: int32(slices.Index(e.cells, i))}
	if o.cell < 0 { // it is safe, and has nothing to tell
		return e.wins(all, 0)
	}
	for _, layout := range all {
		o.safe += int32(min(e.face(layout, o.cell), 1))
	}
	return e.open(all, o, 0)
}

// The memo has about 2^memoBits slots a layout. A new verdict evicts an old one.
const memoBits = 6

// listLayouts adds every way to settle the endgame's cells from the nth on.
func (s *Guesser) listLayouts(n int) error {
	e := &s.endgame
	if s.pos.Mines < 0 || s.pos.Mines > s.pos.Unknowns {
		return nil
	}
	for n < len(e.cells) && s.pos.Cells[e.cells[n]].Is != position.Unknown {
		n++
	}
	if n == len(e.cells) {
		return s.addLayout()
	}
	for _, is := range [...]position.Knowledge{position.Mine, position.Safe} {
		mark, err := s.pos.Mark(), s.meter.Spend(budget.Task)
		s.pos.Settle(e.cells[n], is)
		if err == nil && s.pos.Follow() {
			err = s.listLayouts(n + 1)
		}
		s.pos.Rewind(mark)
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Guesser) addLayout() error {
	e := &s.endgame
	e.faces = budget.Extend(e.faces, e.words)
	faces := e.faces[e.layouts*e.words:]
	for n, i := range e.cells {
		if s.pos.Cells[i].Is == position.Safe {
			_, mines := s.pos.Look(i)
			faces[n/8] |= faceOf(mines) << (n % 8 * 8)
		}
	}
	e.layouts++
	return s.meter.Spend(2 * len(e.cells))
}

// wins returns how many of a set of layouts perfect play wins. If that is no more
// than toBeat it may return any upper bound that is no more than toBeat either.
func (e *endgame) wins(set []uint16, toBeat int) (int, error) {
	if len(set) == 1 || len(set) <= toBeat {
		return len(set), nil
	}
	var key uint64
	for _, layout := range set {
		key = (key + uint64(layout) + 1) * 0x9e3779b97f4a7c15
		key ^= key >> 29
	}
	slot := &e.memo[key&uint64(len(e.memo)-1)]
	if slot.key == key && (slot.exact || int(slot.wins) <= toBeat) {
		return int(slot.wins), nil
	}
	wins, _, err := e.search(set, toBeat)
	*slot = verdict{key: key, wins: int32(wins), exact: wins > toBeat}
	return wins, err
}

// search is wins without the memo. It also returns the cell to open.
func (e *endgame) search(set []uint16, toBeat int) (wins int, best int32, err error) {
	if err := e.meter.Spend(budget.Task + len(e.cells) + len(set)*e.words); err != nil {
		return 0, 0, err
	}
	base, seenBase := len(e.options), len(e.seen)
	options, safest := e.listOptions(set)
	e.seen = budget.Extend(e.seen, e.words)
	wins, best = 1, safest // if no cell can tell anything, any line wins one layout
	for i, o := range options {
		if int(o.safe) <= max(wins, toBeat) {
			wins = max(wins, int(o.safe))
			break
		}
		if o.cell < 0 {
			continue
		}
		w, err := e.open(set, o, max(wins, toBeat))
		if err != nil {
			return 0, 0, err
		}
		if w > wins {
			wins, best = w, o.cell
		}
		if int(o.safe) == len(set) { // news that costs nothing never hurts
			break
		}
		e.dropOutdone(set, o, options[i+1:], max(wins, toBeat))
	}
	e.options, e.seen = e.options[:base], e.seen[:seenBase]
	return wins, best, nil
}

// listOptions returns the cells that can show more than one number, safest first.
// Opening any other can only lose layouts. It also returns the safest cell of all.
func (e *endgame) listOptions(set []uint16) (options []option, safest int32) {
	base, most := len(e.options), int32(0)
	for w := range e.words {
		var seen uint64
		var safeIn [8]int32
		for chunk := range slices.Chunk(set, 255) { // so that the sums fit their bytes
			var sums uint64
			for _, layout := range chunk {
				faces := e.faces[int(layout)*e.words+w]
				seen |= faces
				sums += (faces | faces>>4) & eachByte
			}
			for b := range safeIn {
				safeIn[b] += int32(sums >> (8 * b) & 0xff)
			}
		}
		for b, n := range safeIn {
			if seen>>(8*b)&(seen>>(8*b+4))&15 != 0 {
				at := len(e.options)
				e.options = append(e.options, option{})
				for ; at > base && e.options[at-1].safe < n; at-- {
					e.options[at] = e.options[at-1]
				}
				e.options[at] = option{cell: int32(8*w + b), safe: n}
			}
			if n > most {
				safest, most = int32(8*w+b), n
			}
		}
	}
	return e.options[base:], safest
}

func (e *endgame) face(layout uint16, cell int32) uint8 {
	return uint8(e.faces[int(layout)*e.words+int(cell>>3)] >> (cell & 7 * 8))
}

// open is wins for the line that opens a given cell first.
func (e *endgame) open(set []uint16, o option, toBeat int) (int, error) {
	var ends [10]int
	for _, layout := range set {
		if face := e.face(layout, o.cell); face != 0 {
			ends[face&15+1]++
		}
	}
	for number := range 9 {
		ends[number+1] += ends[number]
	}
	base := len(e.sets)
	e.sets = budget.Extend(e.sets, int(o.safe))
	parts := e.sets[base:]
	for _, layout := range set {
		if face := e.face(layout, o.cell); face != 0 {
			parts[ends[face&15]] = layout
			ends[face&15]++
		}
	}
	err := e.meter.Spend(budget.Task + len(set))
	bound, start := int(o.safe), 0
	for number := 0; start < len(parts) && bound > toBeat && err == nil; number++ {
		if part := parts[start:ends[number]]; len(part) > 0 {
			var wins int
			bound -= len(part)
			wins, err = e.wins(part, toBeat-bound)
			bound += wins
		}
		start = ends[number]
	}
	e.sets = e.sets[:base]
	return bound, err
}

// dropOutdone strikes out the options that are safe only where the one just tried
// is safe too: opening that one first would have cost nothing.
func (e *endgame) dropOutdone(set []uint16, tried option, rest []option, toBeat int) {
	if len(rest) == 0 || int(rest[0].safe) <= toBeat {
		return
	}
	seen := e.seen[len(e.seen)-e.words:]
	clear(seen)
	for _, layout := range set {
		if e.face(layout, tried.cell) == 0 {
			for w, faces := range e.faces[int(layout)*e.words:][:e.words] {
				seen[w] |= faces
			}
		}
	}
	for i, o := range rest {
		if o.cell >= 0 && uint8(seen[o.cell>>3]>>(o.cell&7*8)) == 0 {
			rest[i].cell = -1
		}
	}
}
