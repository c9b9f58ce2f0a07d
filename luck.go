package minesweeper

import (
	"context"
	"errors"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/internal/enum"
	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/logic"
	"github.com/minesweeper/minesweeper/internal/position"
	"github.com/minesweeper/minesweeper/internal/work"
)

// Luck says what comes of a guess: a reveal or a chord, after the first reveal, that opens
// a mine in some layouts that fit what the player sees, and in others does not. A guess is
// needed if no cell near it is certainly safe; [Analysis.MustGuess] has the details.
//
// Where the mines do not already lie as the rule wants, they move. No number that is open
// changes, and each layout with that outcome is equally likely, so the odds of [Solver.Analyze]
// stay true. In a position that is too complex to count they stay where they are.
type Luck uint8

// The rules of luck. PlainLuck is the default.
const (
	PlainLuck Luck = iota // the mines stay where they are
	Merciful              // a needed guess survives; any other is left to chance
	Strict                // a needed guess survives; any other hits a mine
	Lucky                 // every guess survives
)

var luckNames = enum.New[Luck]("Luck", "plain", "merciful", "strict", "lucky")

// String returns "plain", "merciful", "strict" or "lucky".
func (l Luck) String() string { return luckNames.String(l) }

// Set reads what String writes, in any letter case, so that a *Luck is a [flag.Value].
// Other text is [ErrInvalidConfig].
func (l *Luck) Set(name string) error { return luckNames.Unmarshal(l, []byte(name), ErrInvalidConfig) }

// WithLuck sets what comes of a guess. Mines move as the seed decides or, in a game without
// one, as its layout does: within one release, the same moves give the same game.
// [Game.Undo] moves them back, and a save holds where they went.
//
// With any luck but [PlainLuck] a guess costs a count of the board, and the game keeps the
// buffers for that, about 40 bytes a cell.
func WithLuck(l Luck) Option { return Option{rules: rules{luck: l}, setsLuck: true} }

// WithNoGuess makes a game from [New] one that logic alone clears. Its first reveal lays
// the mines as [Solver.Deal] would, from the game's seed, that cell and d. If that fails with
// [ErrNoLayout] the game is unchanged, and another cell may do. After an undo of the first
// reveal, the next one deals anew.
//
// The start is [OpeningStart]. Another start, or this option for [FromLayout] or [FromView],
// is [ErrInvalidConfig]. A later release may deal another board for the same seed; a
// save keeps its board.
func WithNoGuess(d Difficulty) Option { return Option{rules: rules{noGuess: true, difficulty: d}} }

// Luck returns what comes of a guess.
func (g *Game) Luck() Luck { return g.rules.luck }

// NoGuess returns the difficulty given to [WithNoGuess], or false for a game without that option.
func (g *Game) NoGuess() (d Difficulty, ok bool) { return g.rules.difficulty, g.rules.noGuess }

// consultSolver moves the mines that the rules want moved before m, a legal reveal or chord.
func (g *Game) consultSolver(ctx context.Context, m Move) error {
	switch {
	case g.state == Ready && g.rules.noGuess:
		return g.dealFrom(ctx, Pos{m.Row, m.Col})
	case g.state == Ready || g.rules.luck == PlainLuck:
		return nil
	}
	err := g.decideGuess(ctx, m)
	if err != nil {
		g.referee = nil
	}
	if errors.Is(err, work.ErrBudget) {
		return nil
	}
	return err
}

func (g *Game) dealFrom(ctx context.Context, first Pos) error {
	dealt, err := new(Solver).layout(ctx, g.order(first, g.seed, g.rules.difficulty))
	if err != nil {
		return err
	}
	for n := range g.rows * g.cols {
		if dealt.bits.has(n) != g.hasMine(n) {
			g.flip(g.grid.Nth(n))
		}
	}
	return nil
}

func (g *Game) hasMine(n int) bool { return g.grid.Cells[g.grid.Nth(n)]&grid.Mine != 0 }

func (g *Game) hitsMine(cells []position.Place) bool {
	return slices.ContainsFunc(cells, func(p position.Place) bool { return g.hasMine(p.Row*g.cols + p.Col) })
}

// decideGuess lets a cancel stop only the work that every layout needs. Otherwise
// its error would tell whether the move was about to hit a mine.
func (g *Game) decideGuess(ctx context.Context, m Move) error {
	cells := g.appendOpened(make([]position.Place, 0, 8), m)
	hits, luck := g.hitsMine(cells), g.rules.luck
	if !hits && luck != Strict && ctx == context.Background() {
		return nil
	}
	s, err := g.informReferee(ctx)
	if err != nil {
		return err
	}
	risk, needed, err := s.Judge(cells)
	if err != nil || risk == 0 || risk == 1 {
		return err
	}
	if !needed && luck != Lucky {
		if needed, err = s.IsWalledIn(cells[0]); err != nil {
			return err
		}
	}
	mustHit := !needed && luck == Strict
	if hits == mustHit || !needed && luck == Merciful {
		return nil
	}
	if err := s.Start(context.WithoutCancel(ctx)); err != nil {
		return err
	}
	flips, err := s.Redraw(cells, risk, mustHit, g.hasMine, g.drawsFor(m))
	for _, n := range flips {
		g.flip(g.grid.Nth(n))
	}
	return err
}

// drawsFor returns the same draws whenever the same move is made at the same point of a game.
func (g *Game) drawsFor(m Move) *rand.Rand {
	seed := g.seed
	if !g.seeded {
		hash := fnv.New64a()
		hash.Write(g.minesAsLaid())
		seed = int64(hash.Sum64())
	}
	game, move := newRNG(seed, luckStream), rng(g.opened)<<32|rng(g.grid.Index(m.Row, m.Col))
	return rand.New(rand.NewPCG(game.next(), game.next()^move.next()))
}

// referee is a solver that follows a game, so that a safe move costs no more than the cells that it opens.
type referee struct {
	logic       *logic.Solver
	steps, runs int // of the history, that it has seen; or startOver
}

// informReferee returns a solver that knows what the player sees.
func (g *Game) informReferee(ctx context.Context) (*logic.Solver, error) {
	if g.referee == nil {
		g.referee = &referee{logic: new(logic.Solver), steps: startOver}
	}
	r, h := g.referee, &g.history
	seenSteps, seenRuns := r.steps, r.runs
	r.steps, r.runs = len(h.steps), len(h.runs)
	if seenSteps == startOver {
		return r.logic, logic.Load(ctx, r.logic, g.rows, g.cols, g.mines, g.View().cells, Open0)
	}
	err := r.logic.Start(ctx)
	for _, s := range h.steps[seenSteps:] {
		for _, run := range h.runs[seenRuns:][:s.runs] {
			row, col := g.grid.RowCol(int(run.start))
			for n := 0; s.action.opens() && err == nil && n < int(run.end-run.start); n++ {
				err = r.logic.Show(position.Place{Row: row, Col: col + n}, int(g.grid.Cells[int(run.start)+n]&grid.Count))
			}
		}
		seenRuns += int(s.runs)
	}
	return r.logic, err
}

const startOver = -1

// forgetPast tells a referee, if there is one, that the history has shrunk to so many steps.
func (r *referee) forgetPast(steps int) {
	if r != nil && r.steps > steps {
		r.steps = startOver
	}
}
