package minesweeper

import (
	"context"
	"errors"
	"fmt"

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
	r := s.startProof(&v)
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
	switch err := s.load(ctx, &v); {
	case err != nil:
		return nil, err
	case v.At(row, col) == OffBoard:
		return nil, errorOffBoard(row, col, v.rows, v.cols)
	case !v.At(row, col).Covered():
		return nil, errorAt(ErrRevealed, row, col)
	}
	r := s.startProof(&v)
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
	r := s.startProof(&v)
	err := s.engine.prover.Walk(g.SafeLeft(), shows, r.add)
	if errors.Is(err, proof.ErrUncertain) {
		return nil, fmt.Errorf("%w: the board cannot be cleared without a guess", ErrUncertain)
	}
	return s.endProof(r, &v, err)
}

// startProof sets the prover to work on the loaded view.
func (s *Solver) startProof(v *View) *recorder {
	s.engine.prover.Start(s.engine.logic)
	return &recorder{v.mines, Proof{}}
}

func (s *Solver) endProof(r *recorder, v *View, err error) (Proof, error) {
	if err != nil {
		return nil, s.public(err, v)
	}
	return r.proof, nil
}

// recorder copies the prover's steps into a Proof.
type recorder struct {
	mines int
	proof Proof
}

func (r *recorder) add(s *proof.Step) {
	step := Step{make([]Clue, len(s.Clues)), publicPlaces(s.Safe), publicPlaces(s.Mines)}
	for i, c := range s.Clues {
		step.Clues[i] = Clue{c.Total, Pos(c.At), c.Shows, publicPlaces(c.Cells), c.Mines}
		if c.Total {
			step.Clues[i].Shows = r.mines
		}
	}
	r.proof = append(r.proof, step)
}

func publicPlaces[P ~struct{ Row, Col int }](places []P) []Pos {
	cells := make([]Pos, len(places))
	for i, p := range places {
		cells[i] = Pos(p)
	}
	return cells
}
