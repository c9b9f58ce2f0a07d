package minesweeper

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/english"
	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/proof"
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

// Text explains the step to a beginner, in English. It calls each cell what name
// returns; a nil name gives "row 2, column 3" for Pos{2, 3}. Long lists of cells are
// shortened, and the wording may change from one release to the next.
func (s Step) Text(name func(Pos) string) string {
	if name == nil {
		name = func(p Pos) string { return fmt.Sprintf("row %d, column %d", p.Row, p.Col) }
	}
	step := english.Step[Pos]{Safe: s.Safe, Mines: s.Mines, Name: name}
	for _, c := range s.Clues {
		step.Clues = append(step.Clues, english.Clue[Pos](c))
	}
	return step.Text()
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
	return s.prove(&v, proof.AnySafe, fmt.Errorf("%w: no cell is certainly safe", ErrUncertain))
}

// Explain is [Solver.Deduce] for one cell, safe or mined, which the last step settles.
// The cell's own flag counts for nothing. It adds the errors [ErrOutOfBounds] and
// [ErrRevealed], and [ErrUncertain] is for a cell that may be either.
func (s *Solver) Explain(ctx context.Context, v View, row, col int) (Proof, error) {
	switch err := s.load(ctx, &v); {
	case err != nil:
		return nil, err
	case v.At(row, col) == OffBoard:
		return nil, errorOffBoard(row, col, v.rows, v.cols)
	case !v.At(row, col).Covered():
		return nil, errorAt(ErrRevealed, row, col)
	}
	cell := s.engine.logic.Position.Index(position.Place{Row: row, Col: col})
	return s.prove(&v, cell, fmt.Errorf("%w may be safe or a mine", errorAt(ErrUncertain, row, col)))
}

func (s *Solver) prove(v *View, cell int, uncertain error) (Proof, error) {
	flagged := func(p position.Place) bool { return v.At(p.Row, p.Col) == Flagged }
	return s.record(v, uncertain, func(p *proof.Prover, emit func(*proof.Step)) error { return p.Prove(cell, flagged, emit) })
}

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
	uncertain := fmt.Errorf("%w: the board cannot be cleared without a guess", ErrUncertain)
	return s.record(&v, uncertain, func(p *proof.Prover, emit func(*proof.Step)) error { return p.Walk(g.SafeLeft(), shows, emit) })
}

// record runs the prover on the loaded view, and returns the steps that it emits.
func (s *Solver) record(v *View, uncertain error, run func(*proof.Prover, func(*proof.Step)) error) (Proof, error) {
	r := recorder{pos: &s.engine.logic.Position, mines: v.mines, proof: Proof{}}
	s.engine.prover.Start(&s.engine.logic)
	if err := run(&s.engine.prover, r.add); errors.Is(err, proof.ErrUncertain) {
		return nil, uncertain
	} else if err != nil {
		return nil, s.public(err, v)
	}
	return r.proof, nil
}

// recorder turns the prover's steps into a Proof.
type recorder struct {
	pos   *position.Position
	mines int
	proof Proof
}

func (r *recorder) add(s *proof.Step) {
	step := Step{make([]Clue, 0, len(s.Clues)), r.places(s.Safe), r.places(s.Mines)}
	for _, n := range s.Clues {
		if c := r.pos.Cells[n]; n != proof.Total {
			clue := Clue{At: Pos(r.pos.Place(int(n))), Shows: int(c.Shows), Cells: make([]Pos, 0, c.Among.Count()), Mines: int(c.Need)}
			for i := range r.pos.Members(position.Cluster{Anchor: n, Cells: c.Among}) {
				clue.Cells = append(clue.Cells, Pos(r.pos.Place(i)))
			}
			step.Clues = append(step.Clues, clue)
		}
	}
	if slices.Contains(s.Clues, proof.Total) {
		clue := Clue{Total: true, Shows: r.mines, Cells: make([]Pos, 0, r.pos.Unknowns), Mines: r.pos.Mines}
		for i := range r.pos.EachUnknown {
			clue.Cells = append(clue.Cells, Pos(r.pos.Place(i)))
		}
		step.Clues = append(step.Clues, clue)
	}
	r.proof = append(r.proof, step)
}

func (r *recorder) places(cells []int32) []Pos {
	places := make([]Pos, len(cells))
	for n, i := range cells {
		places[n] = Pos(r.pos.Place(int(i)))
	}
	return places
}
