package fact

import "math"

// Rating is what speaks for and against opening a cell, as the root's type of that name describes.
type Rating struct {
	At                   Cell
	Risk, Progress, Sunk float64
	Zero, Frees          float64
	FiftyFifty           bool
	Wins, Layouts        int
	Score                float64 // by which the lookahead chooses; 0 where that is not known
}

// rounding is a difference between chances that rounding alone can make.
const rounding = 1e-9

// tooSmallToMatter is a difference between scores, as a part of them. It is a tenth of a point of survival.
const tooSmallToMatter = 0.001

// IsAsGoodAs reports whether a guess is no worse than the solver's choice, by the measure that made that choice.
func (r Rating) IsAsGoodAs(choice Rating) bool {
	switch {
	case r.Layouts > 0 && choice.Layouts > 0:
		return r.Wins >= choice.Wins
	case choice.FiftyFifty:
		return r.FiftyFifty
	case r.mirrors(choice):
		return true
	}
	return r.Score > 0 && r.Score >= choice.Score*(1-tooSmallToMatter)
}

// mirrors reports whether two cells are alike in every exact figure. The scores of such cells may still differ,
// because the lookahead breaks its ties row by row.
func (r Rating) mirrors(other Rating) bool {
	same := func(a, b float64) bool { return math.Abs(a-b) < rounding }
	return same(r.Risk, other.Risk) &&
		same(r.Progress, other.Progress) &&
		same(r.Zero, other.Zero) &&
		same(r.Frees, other.Frees)
}

// IsSaferThan reports whether r has less risk, by more than rounding.
func (r Rating) IsSaferThan(other Rating) bool { return r.Risk < other.Risk-rounding }

// Verdict is what is said of a cell. The values are those of the root's type of that name.
type Verdict uint8

// The verdicts.
const (
	Safe Verdict = iota + 1
	Mine
	BestGuess
	WorseGuess
	WalledInGuess
	NeedlessGuess
)

// Advice is a verdict on a cell, with its reasons.
type Advice struct {
	At      Cell
	Verdict Verdict
	Risk    float64
	Exact   bool
	First   bool // a protected first reveal
	Play    Cell // the cell of the move to make
	Unflags bool // that move takes a flag away
	Flags   bool // or sets one
	Proof   []Step
	Ratings []Rating
}
