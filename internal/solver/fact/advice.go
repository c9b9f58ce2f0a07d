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

// Rounding is a difference between chances that rounding alone can make.
const Rounding = 1e-9

// IsSaferThan reports whether r has less risk, by more than rounding.
func (r Rating) IsSaferThan(other Rating) bool { return r.Risk < other.Risk-Rounding }

// WinRate is the chance that perfect play hits no mine, if it opens this cell first. Layouts must be known.
func (r Rating) WinRate() float64 { return float64(r.Wins) / float64(r.Layouts) }

// Points rounds a chance to whole percent, which is what a player is told. A half goes up, however it was computed.
func Points(chance float64) int { return int(math.Round(100*chance + Rounding)) }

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

// Luck is what a game does to a guess. A needed guess survives under any but PlainLuck.
type Luck uint8

// The rules of luck, and what each does to a guess that is not needed.
const (
	PlainLuck Luck = iota // the mines stay
	Merciful              // the mines stay
	Strict                // it hits
	Lucky                 // it survives
)

// Advice is a verdict on a cell, with its evidence, as the root's type of that name describes.
type Advice struct {
	At      Cell
	Verdict Verdict
	Risk    float64
	Exact   bool
	First   bool
	Play    Cell // the cell of the move to make
	Unflags bool // that move takes a flag away
	Flags   bool // or sets one

	Proof    []Step
	Unproven []Cell

	Ratings     []Rating
	Alternative bool
	Luck        Luck
	ByLuck      bool
}
