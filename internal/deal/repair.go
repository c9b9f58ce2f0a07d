package deal

import (
	"errors"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// repairBest repairs a few random boards, and keeps the one with the fewest buried
// mines. Those touch no safe cell, and so are no part of the puzzle.
func (d *dealer) repairBest() error {
	const tries, minesPerBuried = 8, 40
	var best []uint8
	fewest := math.MaxInt
	for try := 0; try < min(tries, d.randomBoards()) && fewest > d.wanted/minesPerBuried; try++ {
		err := d.shuffle()
		if err == nil {
			err = d.repair()
		}
		if errors.Is(err, work.ErrBudget) && best != nil {
			break
		} else if err != nil {
			return err
		}
		buried := 0
		for _, i := range d.allowed {
			if d.mined[i] != 0 && !d.pos.Touches(int(i), position.Open) {
				buried++
			}
		}
		if buried < fewest {
			best, fewest = slices.Clone(d.mined), buried
		}
	}
	d.mined = best
	return nil
}

// repair plays the board again and again, and changes it wherever logic is stuck,
// until one play needs no change. A change may spoil an earlier deduction, which
// is why only a clean play counts.
//
// A change adds or removes mines on the spot, steering towards the wanted total
// and an even spread. Moving them into the unknown instead would push them ahead
// of the player, into one lump.
func (d *dealer) repair() error {
	const evenPlays = 60 // a nearly full board has no even spread that logic clears
	for play := 0; ; play++ {
		d.evenly = play < evenPlays
		if err := d.restart(); err != nil {
			return err
		}
		clean := true
		for {
			cleared, err := d.advance()
			if err != nil {
				return err
			}
			if cleared {
				break
			}
			clean = false
			if err := d.unstick(); err != nil {
				return err
			}
		}
		if clean && d.laid == d.wanted {
			return nil
		}
		for clean && d.laid != d.wanted {
			d.balance()
			if err := d.meter.Spend(changeWork); err != nil {
				return err
			}
		}
	}
}

func (d *dealer) unstick() error {
	frontier := d.pos.Frontier()
	if len(frontier) == 0 {
		d.breach()
		return d.meter.Spend(len(d.pos.Cells))
	}
	// A long frontier gets many repairs for the price of one count.
	for range 1 + len(frontier)/64 {
		d.simplify(frontier)
		if err := d.meter.Spend(changeWork); err != nil {
			return err
		}
	}
	return nil
}

// simplify makes the unknown cells around some number all safe or all mines. Of a
// few numbers it takes the one that changes least, and best evens out the mines.
func (d *dealer) simplify(frontier []int32) {
	const tries = 16
	number, to, least := 0, uint8(0), math.MaxInt
	for range tries {
		i := int(frontier[d.rng.IntN(len(frontier))])
		c := d.pos.Cells[i]
		excess := d.excess(i)
		for mined, added := range [...]int{-int(c.Need), c.Among.Count() - int(c.Need)} {
			if cost := 4*(abs(added)+abs(d.laid+added-d.wanted)) + added*excess; cost < least {
				number, to, least = i, uint8(mined), cost
			}
		}
	}
	for i := range d.pos.Members(position.Cluster{Anchor: int32(number), Cells: d.pos.Cells[number].Among}) {
		if d.mined[i] != to {
			d.flip(i)
		}
	}
}

func abs(n int) int { return max(n, -n) }

// flip adds or removes the mine of cell i, and corrects what the Solver was told.
func (d *dealer) flip(i int) {
	d.mined[i] ^= 1
	added := 2*int(d.mined[i]) - 1
	d.laid += added
	if d.pos.Cells[i].Is == position.Unknown {
		d.pos.AddMines(i, added)
	}
}

// breach deals with safe cells that known mines wall in. If there are few it
// fills them; else it takes a mine out of the wall.
func (d *dealer) breach() {
	const few = 2
	if d.pos.Unknowns-d.pos.Mines <= d.wanted-d.laid+few {
		for i := range d.pos.EachUnknown {
			if d.mined[i] == 0 {
				d.flip(i)
			}
		}
		return
	}
	door := d.pick(crowded, func(i int) bool { return d.pos.Cells[i].Is == position.Mine && d.pos.Touches(i, position.Unknown) })
	d.flip(door)
	d.pos.RemoveKnownMine(door)
}

// balance brings a cleared board one mine closer to the wanted number.
func (d *dealer) balance() {
	if d.laid < d.wanted {
		d.flip(d.pick(sparse, func(i int) bool { return d.mined[i] == 0 }))
		return
	}
	i := d.pick(crowded, func(i int) bool { return d.mined[i] == 1 && d.pos.Touches(i, position.Open) })
	d.flip(i)
	d.pos.RemoveKnownMine(i)
	d.pos.Reveal(i, 0) // so that the mines behind it can be picked; the number is never read
}

// excess returns how many more mines lie within two steps of cell i than its
// share, or 0 once an even spread is given up.
func (d *dealer) excess(i int) int {
	if !d.evenly {
		return 0
	}
	at, cells, mines := d.pos.Place(i), 0, 0
	for row := max(at.Row-2, 0); row < min(at.Row+3, d.pos.Rows); row++ {
		for col := max(at.Col-2, 0); col < min(at.Col+3, d.pos.Cols); col++ {
			cells++
			mines += int(d.mined[d.pos.Index(position.Place{Row: row, Col: col})])
		}
	}
	return mines - int(int64(cells)*int64(d.wanted)/int64(d.pos.Rows*d.pos.Cols))
}

// Where a cell is sought.
const sparse, crowded = -1, 1

// pick returns an allowed cell that suits, of which there must be one. Of a few
// random ones it takes that in the most sparse or crowded place.
func (d *dealer) pick(where int, suits func(int) bool) (best int) {
	const tries = 8
	for n, found := 0, 0; n < len(d.allowed) && found < tries; n++ {
		other := n + d.rng.IntN(len(d.allowed)-n)
		d.allowed[n], d.allowed[other] = d.allowed[other], d.allowed[n]
		if i := int(d.allowed[n]); suits(i) {
			if found++; best == 0 || where*d.excess(i) > where*d.excess(best) {
				best = i
			}
		}
	}
	return best
}
