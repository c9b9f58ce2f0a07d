package guess

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver/budget"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/logic"
	"github.com/minesweeper/minesweeper/internal/solver/position"
)

// rater finds all of a rating but its wins and its score.
type rater struct {
	*Guesser
	view      logic.CloseUp
	safeCells int
	inland    map[int]prospect // of cells far from any number, by how many unknown neighbours they have
	near      []int
}

// prospect is what the number of a cell may bring, given that the cell is safe.
type prospect struct {
	progress float64 // the chance that no guess follows
	zero     float64 // the chance that no mine is beside it
	frees    float64 // the mean number of cells that it proves safe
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
	if r.pos.Cells[i].Is == position.Safe {
		othersSafe--
	} else {
		rating.Risk = r.root.Risk(r.pos, i)
		r.near = append(r.near, i)
	}
	p := prospect{progress: 1}
	if othersSafe == 0 {
		if p, err = r.prospectOf(i); err != nil {
			return rating, err
		}
	}
	safety := 1 - rating.Risk
	rating.Progress = safety * p.progress
	rating.Zero = safety * p.zero
	rating.Frees = safety * p.frees
	if rating.Risk > 0 {
		rating.Sunk, rating.FiftyFifty, err = r.sunk(i, rating.Risk)
	}
	return rating, err
}

// prospectOf tries each number that cell i could show. No other cell may be safe.
func (r *rater) prospectOf(i int) (p prospect, err error) {
	around, mines := r.pos.Look(i)
	r.near = slices.AppendSeq(r.near, r.pos.Members(position.Cluster{Anchor: int32(i), Cells: around}))
	touchesNumber := func(j int) bool { return r.pos.Cells[j].Numbers != 0 }
	isInland := r.safeCells == 0 && mines == 0 && !slices.ContainsFunc(r.near, touchesNumber)
	if p, ok := r.inland[len(r.near)]; ok && isInland {
		return p, nil
	}
	if err := r.view.Aim(r.near); err != nil {
		return p, err
	}
	all := 0.0
	for number := mines; number <= mines+around.Count(); number++ {
		chance, err := r.imagine(i, number, &p)
		if err != nil {
			return p, err
		}
		all += chance
	}
	if all > 0 { // it underflows only where the cell is all but certainly a mine
		p = prospect{progress: p.progress / all, zero: p.zero / all, frees: p.frees / all}
	}
	if isInland {
		r.inland[len(r.near)] = p
	}
	return p, nil
}

// imagine returns the chance that cell i shows a number, and adds what that would bring to a sum.
func (r *rater) imagine(i, number int, sum *prospect) (chance float64, err error) {
	defer r.pos.Rewind(r.pos.Mark())
	r.pos.Reveal(i, number)
	if chance, err = r.view.Chance(i); chance == 0 {
		return 0, err
	}
	safe, needsNoGuess, err := r.view.SafeAfter(i)
	sum.frees += chance * float64(safe)
	if needsNoGuess {
		sum.progress += chance
	}
	if number == 0 {
		sum.zero = chance
	}
	return chance, err
}

// sunk returns the part of the risk of cell i that lies in twins, and whether one 50/50 has it all.
func (r *rater) sunk(i int, risk float64) (sunk float64, isFiftyFifty bool, err error) {
	if isChain, err := r.startsChain(i); err != nil || isChain {
		return risk, isChain, err
	}
	twins := r.twinsOf(i)
	if len(twins) == 0 {
		return 0, false, nil
	}
	for _, t := range twins {
		r.near = r.appendCells(r.near, t)
	}
	if err := r.view.Aim(r.near); err != nil {
		return 0, false, err
	}
	for n, t := range twins {
		chance, err := r.chanceOfBoth(t, t)
		if err != nil {
			return 0, false, err
		}
		if r.isPairOf(i, t) && chance > risk*(1-negligible) {
			return risk, true, nil
		}
		// A twin counts for its chance less all that it shares with an earlier one, so no layout counts twice.
		for _, earlier := range twins[:n] {
			shared, err := r.chanceOfBoth(t, earlier)
			if err != nil {
				return 0, false, err
			}
			chance -= shared
		}
		sunk += max(chance, 0)
	}
	return min(sunk, risk), false, nil
}

// isPairOf reports whether a twin swaps the mine of cell i, and no other.
func (r *rater) isPairOf(i int, t twin) bool {
	return len(t.mines) == 1 && r.offset(t.at, t.mines[0]) == i
}

func (r *rater) chanceOfBoth(a, b twin) (float64, error) {
	defer r.pos.Rewind(r.pos.Mark())
	if !r.assume(a) || !r.assume(b) {
		return 0, nil
	}
	return r.view.Chance(0)
}
