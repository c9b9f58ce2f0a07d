package minesweeper

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/plural"
	"github.com/minesweeper/minesweeper/internal/solver/argue"
	"github.com/minesweeper/minesweeper/internal/solver/english"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/proof"
)

// Clue is one fact that a [Step] uses: exactly Mines of Cells are mines. It leaves out
// the cells that are settled, by an earlier step or by a flag that is certainly right.
type Clue struct {
	Total bool  `json:"total"` // it is the board's count of mines, not a number on the board
	At    Pos   `json:"at"`    // the open cell; zero for the count
	Shows int   `json:"shows"` // its number, or the board's mines
	Cells []Pos `json:"cells"` // its covered neighbours, or all covered cells, that are not settled
	Mines int   `json:"mines"` // Shows, less the settled mines
}

// Step is one inference. Safe and Mines are all the cells that its clues force, and
// without any one of the clues it would force fewer. Each list runs row by row, with
// the count of mines as the last clue, and none is nil.
type Step struct {
	Clues []Clue `json:"clues"`
	Safe  []Pos  `json:"safe"`
	Mines []Pos  `json:"mines"`
}

// Proof is steps, each of which may build on those before it.
type Proof []Step

// Difficulty grades a step, a proof or a board by the most clues that must be held in mind at once.
type Difficulty uint8

// The difficulties.
const (
	AnyDifficulty Difficulty = iota // no step, or no preference
	Easy                            // one clue
	Medium                          // two, as in the patterns 1-1 and 1-2
	Hard                            // three
	Evil                            // more
)

var difficultyNames = enum.New[Difficulty]("Difficulty", "any", "easy", "medium", "hard", "evil")

// String returns "any", "easy", "medium", "hard" or "evil".
func (d Difficulty) String() string { return difficultyNames.String(d) }

// MarshalText returns the difficulty's name, or [ErrFormat] for an unknown value.
func (d Difficulty) MarshalText() ([]byte, error) { return difficultyNames.Marshal(d, ErrFormat) }

// UnmarshalText reads a difficulty's name, in any letter case. Other text is [ErrFormat].
func (d *Difficulty) UnmarshalText(text []byte) error {
	return difficultyNames.Unmarshal(d, text, ErrFormat)
}

// Difficulty grades the step by its number of clues.
func (s Step) Difficulty() Difficulty { return Difficulty(min(len(s.Clues), int(Evil))) }

// Difficulty returns that of the hardest step, or [AnyDifficulty] if there is none.
func (p Proof) Difficulty() (d Difficulty) {
	for _, s := range p {
		d = max(d, s.Difficulty())
	}
	return d
}

// Deduce proves that some cell is safe: the last step has Safe cells, and the steps
// before it find the mines that it rests on. No proof of a safe cell has a lower
// [Difficulty]. If no cell is safe it returns [ErrUncertain].
//
// A proof starts from the flags that [Solver.Analyze] is certain of, so it tells the
// player only what is new; a wrong or lucky flag counts for nothing. Past a counted
// budget, or if only a count that is too complex could tell, it returns [ErrTooComplex].
func (s *Solver) Deduce(ctx context.Context, v View) (Proof, error) {
	if err := s.load(ctx, &v); err != nil {
		return nil, err
	}
	r := s.startProof()
	err := s.engine.prover.Deduce(v.isFlagged, r.add)
	if errors.Is(err, proof.ErrUncertain) {
		return nil, fmt.Errorf("%w: no cell is certainly safe", ErrUncertain)
	}
	return s.endProof(r, &v, err)
}

// Explain is [Solver.Deduce] for one cell, safe or mined, which the last step settles.
// The cell's own flag counts for nothing. It adds the errors [ErrOutOfBounds] and
// [ErrRevealed], and [ErrUncertain] is for a cell that may be either.
func (s *Solver) Explain(ctx context.Context, v View, row, col int) (Proof, error) {
	if err := cmp.Or(s.load(ctx, &v), v.checkCovered(row, col)); err != nil {
		return nil, err
	}
	r := s.startProof()
	err := s.engine.prover.Explain(position.Place{Row: row, Col: col}, v.isFlagged, r.add)
	if errors.Is(err, proof.ErrUncertain) {
		return nil, fmt.Errorf("%w may be safe or a mine", errorAt(ErrUncertain, row, col))
	}
	return s.endProof(r, &v, err)
}

func (v *View) isFlagged(p position.Place) bool { return v.At(p.Row, p.Col) == Flagged }

// Walkthrough returns steps that clear g from where it stands, as if it had no marks.
// Each is the easiest there is once the safe cells before it are open, so the proof's
// [Difficulty] is the board's. It returns [ErrUncertain] if a guess is needed on the
// way, as it is for a first reveal, and [ErrTooComplex] as [Solver.Deduce] does.
//
// It leaves g unchanged, but looks under its cells: keep the result from the player.
func (s *Solver) Walkthrough(ctx context.Context, g *Game) (Proof, error) {
	v := g.View()
	if err := s.load(ctx, &v); err != nil {
		return nil, err
	}
	shows := func(p position.Place) int { return int(g.grid.Cells[g.grid.Index(p.Row, p.Col)] & grid.Count) }
	r := s.startProof()
	err := s.engine.prover.Walk(g.SafeLeft(), shows, r.add)
	if errors.Is(err, proof.ErrUncertain) {
		return nil, fmt.Errorf("%w: the board cannot be cleared without a guess", ErrUncertain)
	}
	return s.endProof(r, &v, err)
}

// startProof sets the prover to work on the loaded view.
func (s *Solver) startProof() *recorder {
	s.engine.prover.Start(s.engine.logic)
	return &recorder{Proof{}}
}

func (s *Solver) endProof(r *recorder, v *View, err error) (Proof, error) {
	if err != nil {
		return nil, s.public(err, v)
	}
	return r.proof, nil
}

// recorder copies the prover's steps, which last only until its next one, into a Proof.
type recorder struct{ proof Proof }

func (r *recorder) add(s *fact.Step) {
	step := Step{Clues: make([]Clue, len(s.Clues)), Safe: cellsAs[Pos](s.Safe), Mines: cellsAs[Pos](s.Mines)}
	for i, c := range s.Clues {
		step.Clues[i] = Clue{
			Total: c.Total,
			At:    Pos(c.At),
			Shows: c.Shows,
			Cells: cellsAs[Pos](c.Cells),
			Mines: c.Mines,
		}
	}
	r.proof = append(r.proof, step)
}

// cellsAs copies cells between the public type, which has JSON, and the solver's. The result is never nil.
func cellsAs[To, From Pos | fact.Cell](from []From) []To {
	cells := make([]To, len(from))
	for i, p := range from {
		cells[i] = To(p)
	}
	return cells
}

// Line is one move in the argument for a [Step], small enough to check by eye. All lines
// follow one rule, which compares two sides of clues:
//
//   - A cell is decided once an earlier line has it in Safe or Mines. A clue needs its
//     Mines, less the decided mines among its cells.
//   - The gap is what the More clues need, less what the Less clues need.
//   - An undecided cell weighs the number of More clues that hold it, less the number of Less
//     clues that do. A mine there adds its weight to the gap.
//   - So the gap is at most the room, which is the sum of the positive weights.
//
// [LineKind] says what follows. No list is nil.
type Line struct {
	Kind  LineKind `json:"kind"`
	More  []int    `json:"more"` // indexes in the step's Clues, rising
	Less  []int    `json:"less"` // the same, and none of them is in More
	Safe  []Pos    `json:"safe"`
	Mines []Pos    `json:"mines"`
	Text  string   `json:"text"` // the line in English
}

// LineKind says what a [Line] does.
type LineKind uint8

// The kinds of line.
const (
	// Deduction has a gap that fills its room. Mines are its cells of positive weight, and
	// Safe those of negative weight. The 1-2 pattern is one, with the 2 in More and the 1 in Less.
	Deduction LineKind = iota
	// Supposition has no clues, and assumes that one cell is safe or a mine. Suppositions may nest.
	Supposition
	// Contradiction has a gap above its room. It takes back the latest open supposition and all
	// that was decided since. Its Safe or Mines has the supposed cell, the other way round.
	Contradiction
)

var lineKindNames = enum.New[LineKind]("LineKind", "deduction", "supposition", "contradiction")

// String returns "deduction", "supposition" or "contradiction".
func (k LineKind) String() string { return lineKindNames.String(k) }

// MarshalText returns the kind's name, or [ErrFormat] for an unknown value.
func (k LineKind) MarshalText() ([]byte, error) { return lineKindNames.Marshal(k, ErrFormat) }

// UnmarshalText reads a kind's name, in any letter case. Other text is [ErrFormat].
func (k *LineKind) UnmarshalText(text []byte) error {
	return lineKindNames.Unmarshal(k, text, ErrFormat)
}

// Lines returns the argument for the step: lines that decide just its Safe and Mines, with
// a supposition only where no comparison is found. Most steps take one line. The texts call
// each cell what name returns; a nil name gives "row 2, column 3" for Pos{2, 3}.
//
// The lines depend on the step alone, and they and their wording may change from one release
// to the next. A step that its clues do not bear out is [ErrUncertain], and one that takes
// more than a counted budget is [ErrTooComplex].
func (s Step) Lines(name func(Pos) string) ([]Line, error) {
	step := s.internal()
	found, err := argue.Lines(context.Background(), step)
	if err != nil {
		clues := plural.Count(len(s.Clues), "clue")
		if errors.Is(err, argue.ErrFalse) {
			return nil, fmt.Errorf("%w: the step does not follow from its %s", ErrUncertain, clues)
		}
		return nil, fmt.Errorf("%w: found no argument from %s", ErrTooComplex, clues)
	}
	texts := english.Texts(step, found, naming(name))
	lines := make([]Line, len(found))
	for i, l := range found {
		lines[i] = Line{
			Kind:  LineKind(l.Kind),
			More:  indexes(l.More),
			Less:  indexes(l.Less),
			Safe:  cellsAs[Pos](l.Safe),
			Mines: cellsAs[Pos](l.Mines),
			Text:  texts[i],
		}
	}
	return lines, nil
}

// Text explains the step to a beginner, in English: it is the texts of [Step.Lines], joined
// by spaces. Where that fails it only lists the step's verdict and its clues.
func (s Step) Text(name func(Pos) string) string {
	lines, err := s.Lines(name)
	if err != nil {
		return english.Unargued(s.internal(), naming(name))
	}
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.Text
	}
	return strings.Join(texts, " ")
}

func (s Step) internal() fact.Step {
	clues := make([]fact.Clue, len(s.Clues))
	for i, c := range s.Clues {
		clues[i] = fact.Clue{
			Total: c.Total,
			At:    fact.Cell(c.At),
			Shows: c.Shows,
			Cells: cellsAs[fact.Cell](c.Cells),
			Mines: c.Mines,
		}
	}
	return fact.Step{Clues: clues, Safe: cellsAs[fact.Cell](s.Safe), Mines: cellsAs[fact.Cell](s.Mines)}
}

func naming(name func(Pos) string) func(fact.Cell) string {
	if name == nil {
		name = func(p Pos) string { return fmt.Sprintf("row %d, column %d", p.Row, p.Col) }
	}
	return func(c fact.Cell) string { return name(Pos(c)) }
}

func indexes(terms []argue.Term) []int {
	all := make([]int, len(terms))
	for i, t := range terms {
		all[i] = t.Index
	}
	return all
}
