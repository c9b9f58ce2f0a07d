package minesweeper

import (
	"cmp"
	"context"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/solver/advise"
	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/english"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
)

// Verdict is the answer to "should I open this cell?".
type Verdict uint8

// The verdicts. The zero Verdict is none of them.
const (
	// CertainlySafe is a cell that cannot be a mine. A protected first reveal is one too.
	CertainlySafe Verdict = iota + 1
	// CertainlyMine is a cell that must be a mine.
	CertainlyMine
	// BestGuess is the cell to open when none is safe: the cell of [Solver.Hint], or one that is as good.
	// If [Luck] then makes every guess safe, all are as good.
	BestGuess
	// WorseGuess is any other guess when no cell is safe.
	WorseGuess
	// WalledInGuess is a needed guess, although other cells are safe: their numbers cannot help.
	// See [Analysis.MustGuess].
	WalledInGuess
	// NeedlessGuess is any other guess while some cell is safe.
	NeedlessGuess
)

var verdictNames = enum.New[Verdict]("Verdict", "", "safe", "mine", "best", "worse", "walled-in", "needless")

// String returns "safe", "mine", "best", "worse", "walled-in" or "needless".
func (v Verdict) String() string { return verdictNames.String(v) }

// MarshalText returns the verdict's name, or [ErrFormat] for an unknown value.
func (v Verdict) MarshalText() ([]byte, error) { return verdictNames.Marshal(v, ErrFormat) }

// UnmarshalText reads a verdict's name, in any letter case. Other text is [ErrFormat].
func (v *Verdict) UnmarshalText(text []byte) error { return verdictNames.Unmarshal(v, text, ErrFormat) }

// Advice is everything that a Hint button shows: a verdict on one cell, the move to make, and the reason.
// [Advice.Text] puts it into words. No list is nil.
type Advice struct {
	Pos     Pos     `json:"pos"` // the cell that the verdict is about
	Verdict Verdict `json:"verdict"`
	Risk    float64 `json:"risk"`  // the chance of a mine at Pos
	Exact   bool    `json:"exact"` // false if the view is too complex, and Risk is an estimate
	First   bool    `json:"first"` // the cell is safe because the first reveal is protected

	// Move is what to play now. It is on Pos if that cell is safe or the best guess. Otherwise it is the move of
	// [Solver.Advise]. [Game.Apply] accepts it, but the first reveal of a game [WithNoGuess] may fail with
	// [ErrNoLayout].
	Move Move `json:"move"`

	// Proof shows why the cell is certainly safe or a mine. It is empty for any other verdict, for a first
	// reveal, and if the proof is too complex.
	Proof Proof `json:"proof"`

	// Unproven lists the flags beside the proof's numbers that the proof does not count as mines, other than one on
	// Pos. They may be wrong. Point them out, or a player who counts them will not follow the proof.
	Unproven []Pos `json:"unproven"`

	// Ratings has the figures of a guess, and then those of the cells that it is compared with.
	// It is empty for a certain cell, and if the view is too complex.
	Ratings Ratings `json:"ratings"`

	// Scores has one value for each of Ratings, where the solver chose by looking a few moves ahead. Higher is
	// better. A score is not a chance: compare it only with the others, and do not show it to a player.
	Scores []float64 `json:"scores"`

	// Alternative is true for a [BestGuess] that is not the cell of [Solver.Advise]. That cell is then the second
	// of Ratings.
	Alternative bool `json:"alternative"`

	// Luck is the view's rule. ByLuck is true if that rule decides this guess, so that Risk does not apply. The guess
	// then hits a mine if it is a [NeedlessGuess] under [Strict], and is safe otherwise.
	Luck   Luck `json:"luck"`
	ByLuck bool `json:"byLuck"`
}

// Advise is for a Hint button: it says what to play next, and why. It chooses the first of these that exists:
//
//   - the first reveal, if it is protected
//   - a flag that must come off, because its cell is certainly safe
//   - the safe cell with the easiest proof
//   - the best guess, as [Solver.Hint] chooses it
//   - a mine to flag, if only mines are left
//
// It never returns [ErrTooComplex]. If a proof or the ratings would take too long, it leaves them out, and the text
// says so. The risks are those of a game with [PlainLuck], but the text says what the view's [Luck] will do.
func (s *Solver) Advise(ctx context.Context, v View) (Advice, error) {
	if err := s.prepare(&v); err != nil {
		return Advice{}, err
	}
	found, err := s.adviser(ctx, &v).Advise(ctx)
	return s.adviceOf(found, &v, err)
}

// AdviseOn answers the question "what about this cell?" for any covered cell. A flag on the cell does not change
// the verdict. It works like [Solver.Advise], and may also return [ErrOutOfBounds] and [ErrRevealed].
func (s *Solver) AdviseOn(ctx context.Context, v View, row, col int) (Advice, error) {
	if err := cmp.Or(s.prepare(&v), v.checkCovered(row, col)); err != nil {
		return Advice{}, err
	}
	found, err := s.adviser(ctx, &v).AdviseOn(ctx, fact.Cell{Row: row, Col: col})
	return s.adviceOf(found, &v, err)
}

// Text puts the advice into English, for a beginner. The first sentence names the cell and says what to do. The
// reason follows. For a guess, that is the figure that decided it. For a certain cell, it is the texts of
// [Advice.Lines] for the last step. If an earlier step is [Hard] or [Evil], and harder than the last, its lines come
// first. The other steps are summed up. All but the shortest arguments have line breaks, where a reader can pause.
//
// The function name gives each cell its name. For a player, pass [Pos.Name]. If it is nil, Pos{2, 3} is called "row 2,
// column 3". The wording may change in a later release.
func (a Advice) Text(name func(Pos) string) string {
	advice := a.internal()
	told := argue.Told(context.Background(), advice.Proof, advice.At)
	return english.Advice(advice, told, advise.Why(advice), naming(name))
}

// Lines returns the argument for a certain cell, in lines that you can draw one at a time. There is one list for
// each step of Proof, and each [Line] refers to the clues of its step.
//
// Unlike [Step.Lines], it proves only what the advice needs, and it prefers many small lines to a large one. A hard
// step usually becomes: imagine a mine in the cell, and go from number to number until one cannot be right. The last
// line of the last step decides Pos. A step that is too complex to explain has an empty list.
//
// The result depends only on the advice, so advice from JSON has the same lines. The function name is as for
// [Advice.Text].
func (a Advice) Lines(name func(Pos) string) [][]Line {
	all := make([][]Line, len(a.Proof))
	for i, p := range argue.Passages(context.Background(), a.Proof.internal(), fact.Cell(a.Pos)) {
		all[i] = linesOf(p, name)
	}
	return all
}

func (s *Solver) adviser(ctx context.Context, v *View) *advise.Adviser {
	a := &advise.Adviser{
		Logic:       s.engine.logic,
		Guesser:     s.engine.guesser,
		Prover:      s.engine.prover,
		Load:        func() error { return s.restart(ctx, v) },
		Covered:     v.eachCovered,
		IsFlagged:   v.isFlagged,
		IsProtected: v.isProtected(),
		Opening:     fact.Cell(v.opening()),
		HasFlags:    v.tally[Flagged] > 0,
	}
	if v.State() != Ready { // luck leaves the first reveal alone
		a.Luck = fact.Luck(v.luck)
	}
	return a
}

func (v *View) eachCovered(yield func(fact.Cell) bool) {
	for n, cell := range v.cells {
		if cell.Covered() && !yield(fact.Cell{Row: n / v.cols, Col: n % v.cols}) {
			return
		}
	}
}

func (s *Solver) adviceOf(found fact.Advice, v *View, err error) (Advice, error) {
	if err != nil {
		return Advice{}, s.public(err, v)
	}
	a := Advice{
		Pos:         Pos(found.At),
		Verdict:     Verdict(found.Verdict),
		Risk:        found.Risk,
		Exact:       found.Exact,
		First:       found.First,
		Move:        v.moveToOpen(Pos(found.Play)),
		Proof:       make(Proof, len(found.Proof)),
		Unproven:    cellsAs[Pos](found.Unproven),
		Ratings:     ratingsOf(found.Ratings),
		Scores:      []float64{},
		Alternative: found.Alternative,
		Luck:        v.luck,
		ByLuck:      found.ByLuck,
	}
	if found.Flags {
		a.Move.Action = ActionFlag
	}
	for i := range found.Proof {
		a.Proof[i] = stepOf(&found.Proof[i])
	}
	for _, r := range found.Ratings {
		if r.Score > 0 {
			a.Scores = append(a.Scores, r.Score)
		}
	}
	return a, nil
}

func (a Advice) internal() fact.Advice {
	return fact.Advice{
		At:          fact.Cell(a.Pos),
		Verdict:     fact.Verdict(a.Verdict),
		Risk:        a.Risk,
		Exact:       a.Exact,
		First:       a.First,
		Play:        fact.Cell{Row: a.Move.Row, Col: a.Move.Col},
		Unflags:     a.Move.Action == ActionUnmark,
		Flags:       a.Move.Action == ActionFlag,
		Proof:       a.Proof.internal(),
		Unproven:    cellsAs[fact.Cell](a.Unproven),
		Ratings:     a.Ratings.internal(a.Scores),
		Alternative: a.Alternative,
		Luck:        fact.Luck(a.Luck),
		ByLuck:      a.ByLuck,
	}
}
