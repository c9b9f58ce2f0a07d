package guess

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// rater finds all of a rating but its wins.
type rater struct {
	*Guesser
	view      logic.CloseUp
	safeCells int
	inland    map[int]float64 // the progress of cells far from any number, by how many unknown neighbours they have
	near      []int
}

func (r *rater) rateCell(i int) (rating fact.Rating, err error) {
	rating.At = r.pos.Place(i)
	if r.pos.Cells[i].Is == position.Mine {
		rating.Risk = 1
		return rating, r.meter.Spend(budget.Task)
	}
	if err := r.meter.Spend(16 * budget.Task); err != nil {
		return rating, err
	}
	r.near = r.near[:0]
	othersSafe := r.safeCells
	var twins []twin
	if r.pos.Cells[i].Is == position.Safe {
		othersSafe--
	} else {
		rating.Risk = r.root.Risk(r.pos, i)
		twins = r.twinsOf(i)
		r.near = append(r.near, i)
	}
	rating.Progress = 1 - rating.Risk
	if othersSafe == 0 {
		share, err := r.shareOfProgress(i)
		if err != nil {
			return rating, err
		}
		rating.Progress *= share
	}
	if rating.Risk > 0 {
		rating.Sunk, err = r.sunk(i, twins, rating.Risk)
	}
	return rating, err
}

// shareOfProgress returns the chance that no guess follows cell i, given that it is safe and no other is.
func (r *rater) shareOfProgress(i int) (share float64, err error) {
	around, mines := r.pos.Look(i)
	r.near = slices.AppendSeq(r.near, r.pos.Members(position.Cluster{Anchor: int32(i), Cells: around}))
	touchesNumber := func(j int) bool { return r.pos.Cells[j].Numbers != 0 }
	isInland := r.safeCells == 0 && !slices.ContainsFunc(r.near, touchesNumber)
	if share, ok := r.inland[len(r.near)]; ok && isInland {
		return share, nil
	}
	if err := r.view.Aim(r.near); err != nil {
		return 0, err
	}
	all := 0.0
	for number := mines; number <= mines+around.Count(); number++ {
		chance, helps, err := r.imagine(i, number)
		if err != nil {
			return 0, err
		}
		all += chance
		if helps {
			share += chance
		}
	}
	share /= cmp.Or(all, 1) // which underflows only where the cell is all but certainly a mine
	if isInland {
		r.inland[len(r.near)] = share
	}
	return share, nil
}

// imagine returns the chance that cell i shows a number, and whether no guess would follow that.
func (r *rater) imagine(i, number int) (chance float64, helps bool, err error) {
	defer r.pos.Rewind(r.pos.Mark())
	r.pos.Reveal(i, number)
	if chance, err = r.view.Chance(i); chance > 0 {
		helps, err = r.view.NeedsNoGuess(i)
	}
	return chance, helps, err
}

func (r *rater) sunk(i int, twins []twin, risk float64) (float64, error) {
	if isChain, err := r.startsChain(i); err != nil || isChain {
		return risk, err
	}
	if len(twins) == 0 {
		return 0, nil
	}
	for _, t := range twins {
		r.near = r.appendCells(r.near, t)
	}
	if err := r.view.Aim(r.near); err != nil {
		return 0, err
	}
	chance, err := r.chanceOfAny(twins, r.view)
	return min(chance, risk), err
}
