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

// Clue is one fact that a [Step] uses, such as "one of these two cells is a mine". It comes from a number on the
// board, or from the total of mines.
//
// A cell is settled if an earlier step has proven it, or if it has a flag that is certainly right. A clue leaves
// such cells out.
type Clue struct {
	Total bool  `json:"total"` // the clue is the total of mines, not a number on the board
	At    Pos   `json:"at"`    // the open cell; zero for the total
	Shows int   `json:"shows"` // its number, or the total
	Cells []Pos `json:"cells"` // its covered neighbours, or all covered cells, that are not settled
	Mines int   `json:"mines"` // how many of Cells are mines: Shows, minus the settled mines
}

// Step is one piece of reasoning: these clues prove these cells. For example, the two clues of a 1-1 pattern prove
// that one cell is safe. [Step.Text] puts it into English.
//
// Safe and Mines are all the cells that the clues prove. Every clue is necessary: without it, fewer cells would be
// proven. Each list goes row by row, with the total of mines as the last clue. No list is nil.
type Step struct {
	Clues []Clue `json:"clues"`
	Safe  []Pos  `json:"safe"`
	Mines []Pos  `json:"mines"`
}

// Proof is a list of steps. Each step may use what the earlier ones have proven.
type Proof []Step

// Difficulty says how hard a step is, by the number of clues that the player must combine. A proof or a board is as
// hard as its hardest step.
type Difficulty uint8

// The difficulties.
const (
	AnyDifficulty Difficulty = iota // no step, or no preference
	Easy                            // one clue
	Medium                          // two, as in the patterns 1-1 and 1-2
	Hard                            // three
	Evil                            // four or more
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

// Set lets you use a *Difficulty as a [flag.Value]. It reads what String writes, in any letter case.
// Other text is [ErrInvalidConfig].
func (d *Difficulty) Set(name string) error {
	return difficultyNames.Unmarshal(d, []byte(name), ErrInvalidConfig)
}

// Difficulty grades the step by its number of clues.
func (s Step) Difficulty() Difficulty { return Difficulty(min(len(s.Clues), int(Evil))) }

// Difficulty returns the difficulty of the hardest step, or [AnyDifficulty] if there is no step.
func (p Proof) Difficulty() (d Difficulty) {
	for _, s := range p {
		d = max(d, s.Difficulty())
	}
	return d
}

// Deduce finds the safe cell that is easiest to prove, and returns the proof. The last step has the safe cells. The
// earlier steps find the mines that it depends on. No proof of any safe cell has a lower [Difficulty].
//
// The proof starts from the flags that are certainly right, so it shows the player only what is new. It ignores
// other flags.
//
// It returns [ErrUncertain] if no cell is certainly safe, and [ErrTooComplex] if the search would take too long.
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

// Explain proves that the cell of your choice is safe, or that it is a mine. The last step proves that cell. A flag
// on the cell itself is ignored. Otherwise it works like [Solver.Deduce].
//
// It returns [ErrUncertain] if the cell may be either. It may also return [ErrOutOfBounds] and [ErrRevealed].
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

// Walkthrough solves the rest of a game step by step, to grade the board. It always takes the easiest step, so the
// [Difficulty] of the proof is that of the board. It ignores marks, and does not change g. It looks under the
// covered cells, so keep the result from the player.
//
// Like a player at a computer, it opens each safe cell and uses the new number. So it grades a pencil puzzle too
// low, because no new numbers appear on paper. For such a puzzle, call [Solver.Explain] for each covered cell, and
// take the hardest proof.
//
// It returns [ErrUncertain] if the game needs a guess, or has had no reveal yet. It returns [ErrTooComplex] if the
// search would take too long.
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

func (r *recorder) add(s *fact.Step) { r.proof = append(r.proof, stepOf(s)) }

func stepOf(s *fact.Step) Step {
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
	return step
}

// cellsAs copies cells between the public type, which has JSON, and the solver's. The result is never nil.
func cellsAs[To, From Pos | fact.Cell](from []From) []To {
	cells := make([]To, len(from))
	for i, p := range from {
		cells[i] = To(p)
	}
	return cells
}

// Line is one part of the argument for a [Step], small enough to check by eye. Use it to draw a proof on the board.
// If you only need words, use its Text, and skip the rest of this comment.
//
// A line compares two groups of clues, More and Less. Take the 1-2 pattern, in which a, b and c are covered:
//
//	a b c
//	1 2
//
// The 2 is in More, and the 1 is in Less. The 2 needs one more mine than the 1, so the gap is 1. Both touch a and
// b, so a mine there does nothing for the gap. Only c can make it up, so c is a mine.
//
// Every line follows the same rule:
//
//   - A cell is decided once an earlier line has it in Safe or Mines. A clue needs its Mines, minus the decided
//     mines among its cells.
//   - The gap is what the More clues need, minus what the Less clues need.
//   - The weight of an undecided cell is the number of More clues that have it, minus the number of Less clues that
//     have it. Above, a and b have weight 0, and c has weight 1.
//   - The weights of the mines must add up to the gap. So the gap cannot exceed the sum of all positive weights,
//     which is called the room.
//
// [LineKind] says what follows from that. No list is nil.
type Line struct {
	Kind  LineKind `json:"kind"`
	More  []int    `json:"more"` // indexes in the step's Clues, in ascending order
	Less  []int    `json:"less"` // the same, and none of them is in More
	Safe  []Pos    `json:"safe"`
	Mines []Pos    `json:"mines"`
	Text  string   `json:"text"` // in English; a long one has line breaks, where a reader can pause
}

// LineKind says what a [Line] does.
type LineKind uint8

// The kinds of line.
const (
	// Deduction proves cells. Its gap equals its room, so the cells of positive weight are Mines, and those of
	// negative weight are Safe.
	Deduction LineKind = iota
	// Supposition says "suppose that this cell is safe", or "a mine". It has no clues. Suppositions may nest.
	Supposition
	// Contradiction shows that the latest supposition was wrong: its gap is larger than its room. It takes back
	// all that was decided since then. It proves the opposite of the supposition, and has that in Safe or Mines.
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

// Lines splits the step into lines that a player can follow one at a time. Together they prove just the step's Safe
// and Mines. Most steps take one line. A line supposes something only where no comparison of clues was found.
// It prefers few lines, so some may be large. To show a player why one cell is safe, use [Advice.Lines].
//
// The function name gives each cell its name in the texts. For a player, pass [Pos.Name]. If it is nil, Pos{2, 3}
// is called "row 2, column 3". The lines and their wording may change in a later release.
//
// It returns [ErrUncertain] if the step does not follow from its clues, and [ErrTooComplex] if the search would
// take too long.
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
	return linesOf(argue.Passage{Step: step, Lines: found}, name), nil
}

func linesOf(p argue.Passage, name func(Pos) string) []Line {
	texts := english.Texts(p, naming(name))
	lines := make([]Line, len(p.Lines))
	for i, l := range p.Lines {
		lines[i] = Line{
			Kind:  LineKind(l.Kind),
			More:  indexes(l.More),
			Less:  indexes(l.Less),
			Safe:  cellsAs[Pos](l.Safe),
			Mines: cellsAs[Pos](l.Mines),
			Text:  texts[i],
		}
	}
	return lines
}

// Text explains the step in English, for a beginner. It joins the texts of [Step.Lines], so it may have line
// breaks. If Lines fails, it only lists the clues and what they prove.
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

func (p Proof) internal() []fact.Step {
	steps := make([]fact.Step, len(p))
	for i, s := range p {
		steps[i] = s.internal()
	}
	return steps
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
		name = Pos.inWords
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
