package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/minesweeper/minesweeper"
)

// trial is a run of the bot. Game n has the seed setup.seed+n whoever plays it, so
// the result does not depend on the number of cores.
type trial struct {
	setup
	games  int64
	effort minesweeper.Effort

	started atomic.Int64
	mu      sync.Mutex
	score   score
}

type score struct{ played, won int64 }

func (s score) String() string {
	if s.played == 0 {
		return "No game was finished."
	}
	rate := float64(s.won) / float64(s.played)
	standardError := math.Sqrt(rate * (1 - rate) / float64(s.played))
	return fmt.Sprintf("Won %d of %d: %.2f%% ± %.2f (standard error).", s.won, s.played, 100*rate, 100*standardError)
}

func (c console) bot(args []string) error {
	t, f := new(trial), c.newFlags()
	f.Int64Var(&t.games, "games", 1000, "how many games to play, on consecutive seeds")
	f.Var(&t.effort, "effort", "the `name` of the bot: strong (default) or fast")
	if err := t.parse(f, args); err != nil {
		return err
	}
	if t.games < 1 {
		return usageError{fmt.Errorf("-games %d: play at least 1", t.games)}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return c.runTrial(ctx, t)
}

// runTrial plays until the games are done or ctx is, and prints the score.
func (c console) runTrial(ctx context.Context, t *trial) error {
	g, err := t.newGame(t.seed)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(c.out, t.title()); err != nil {
		return err
	}
	workers := min(int64(runtime.GOMAXPROCS(0)), t.games)
	done := make(chan error)
	for range workers {
		go func() { done <- t.work(ctx, g.Clone()) }()
	}
	const eraseLine = "\r\x1b[K"
	progress := time.NewTicker(200 * time.Millisecond)
	defer progress.Stop()
	for workers > 0 {
		select {
		case failure := <-done:
			workers--
			if failure != nil && ctx.Err() == nil {
				err = failure
			}
		case <-progress.C:
			if s := t.add(score{}); c.terminal {
				fmt.Fprintf(c.out, "%s%3d%% done. %v", eraseLine, 100*s.played/t.games, s)
			}
		}
	}
	if c.terminal {
		fmt.Fprint(c.out, eraseLine)
	}
	if t.score.played < t.games {
		fmt.Fprint(c.out, "Stopped early. ")
	}
	fmt.Fprintln(c.out, t.score)
	return err
}

func (t *trial) title() string {
	lives := ""
	if t.lives > 1 {
		lives = fmt.Sprintf(", %d lives", t.lives)
	}
	return fmt.Sprintf("The %v bot on %d×%d with %s, %v start%s, from seed %d.",
		t.effort, t.rows, t.cols, count(t.mines, "mine"), t.start, lives, t.seed)
}

func (t *trial) work(ctx context.Context, g *minesweeper.Game) error {
	solver := minesweeper.Solver{Effort: t.effort}
	for n := t.started.Add(1) - 1; n < t.games; n = t.started.Add(1) - 1 {
		g.Reset(t.seed + n)
		if err := solver.Play(ctx, g); err != nil {
			return err
		}
		result := score{played: 1}
		if g.State() == minesweeper.Won {
			result.won = 1
		}
		t.add(result)
	}
	return nil
}

// add adds to the score and returns it.
func (t *trial) add(s score) score {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.score = score{played: t.score.played + s.played, won: t.score.won + s.won}
	return t.score
}
