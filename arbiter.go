package minesweeper

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/minesweeper/minesweeper/internal/grid"
	"github.com/minesweeper/minesweeper/internal/history"
	"github.com/minesweeper/minesweeper/internal/solver/fact"
	"github.com/minesweeper/minesweeper/internal/solver/position"
	"github.com/minesweeper/minesweeper/internal/solver/referee"
)

// arbiter is all that the rules know of the solver. Only WithLuck, WithNoGuess and
// the loading of a save install one, so a program that only plays links no solver.
type arbiter interface {
	// minesToMove returns the cells, by their rising numbers, that gain or lose a mine before a legal reveal or chord.
	minesToMove(ctx context.Context, g *Game, m Move) ([]int, error)
	// forget says that the history has shrunk to so many runs, or with -1 that the game has started anew.
	forget(runs int)
	// fresh returns an arbiter for another game.
	fresh() arbiter
}

// consult moves the mines that must move before a reveal or a chord. A move that is redone moves the same ones
// as before, and for any other the arbiter decides.
func (g *Game) consult(ctx context.Context, m Move) error {
	if g.undone.StartsWith(g.identityOf(m)) {
		g.flipAll(g.undone.Flips)
		return nil
	}
	cells, err := g.arbiter.minesToMove(ctx, g, m)
	if err != nil {
		return err
	}
	g.undone = nil
	g.flipAll(cells)
	return nil
}

// identityOf describes a reveal or a chord that could be made now.
func (g *Game) identityOf(m Move) history.Identity {
	i := g.grid.Index(m.Row, m.Col)
	id := history.Identity{Cell: int32(i)}
	if m.Action == ActionChord {
		for side, n := range g.grid.Around(i) {
			if g.grid.Cells[n]&grid.Blocked == 0 {
				id.Around |= 1 << side
			}
		}
	}
	return id
}

// keepForRedo notes a reveal or a chord that has just been taken back.
func (g *Game) keepForRedo(m Move, runs []grid.Run, flips []history.Flip) {
	g.undone = &history.Undone{Move: g.identityOf(m), Runs: slices.Clone(runs), Later: g.undone}
	if g.state == Ready && !g.rules.noGuess { // the start moved those mines, and will again
		return
	}
	for _, f := range flips {
		g.undone.Flips = append(g.undone.Flips, g.grid.Number(int(f.Cell)))
	}
}

// solverArbiter asks the dealer about a first reveal, and the referee about any other move.
type solverArbiter struct{ referee referee.Referee }

func (*solverArbiter) fresh() arbiter { return new(solverArbiter) }

func (a *solverArbiter) forget(runs int) { a.referee.Forget(runs) }

func (a *solverArbiter) minesToMove(ctx context.Context, g *Game, m Move) ([]int, error) {
	switch {
	case g.state == Ready && g.rules.noGuess:
		dealt, err := dealLayout(ctx, g.rows, g.cols, g.mines, g.seed, Pos{m.Row, m.Col}, g.rules.difficulty)
		return g.grid.Differences(dealt.mines), err
	case g.state == Ready || g.rules.luck == PlainLuck:
		return nil, nil
	}
	game := referee.Game{Board: &g.grid, Mines: g.mines, Runs: g.history.Runs, Luck: fact.Luck(g.rules.luck)}
	opened := g.appendOpened(make([]position.Place, 0, 8), m)
	return a.referee.Decide(ctx, game, opened, func() *rand.Rand { return g.drawsFor(m) })
}

// drawsFor returns the same draws whenever the same move is made at the same point of a game.
func (g *Game) drawsFor(m Move) *rand.Rand {
	seed := g.seed
	if !g.seeded && seed == 0 {
		hash := fnv.New64a()
		hash.Write(g.minesAsLaid().Bits)
		seed = int64(hash.Sum64())
	}
	ofGame := newRNG(seed, luckStream)
	ofMove := rng(g.opened)<<32 | rng(g.grid.Index(m.Row, m.Col))
	return rand.New(rand.NewPCG(ofGame.next(), ofGame.next()^ofMove.next()))
}
