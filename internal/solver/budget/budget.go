// Package budget keeps a long job within its budget, and stops it when its context
// ends. Work is counted, not timed, so a limit falls in the same place on every run.
package budget

import (
	"context"
	"errors"
	"runtime"
)

// ErrExceeded means that a job needed more work or memory than it was allowed.
var ErrExceeded = errors.New("over budget")

// Amounts of work. A unit is a few nanoseconds.
const (
	Touch     = 6       // a few reads and writes
	Task      = 16      // a small loop
	PollEvery = 1 << 16 // between looks at the context

	unlimited = 1 << 62
)

// Ended returns the error of ctx. WebAssembly has one thread and never interrupts it,
// so there the timer of a deadline fires only if it is given a turn.
func Ended(ctx context.Context) error {
	if runtime.GOARCH == "wasm" && ctx.Done() != nil {
		runtime.Gosched()
	}
	return ctx.Err()
}

// Meter counts work. It is ready after [Meter.Start].
type Meter struct {
	ctx      context.Context
	spent    int64
	limit    int64
	nextPoll int64
}

// Start begins a job that has no limit yet, and ends with ctx.
func (m *Meter) Start(ctx context.Context) { *m = Meter{ctx: ctx, limit: unlimited} }

// Spend counts work done. It returns [ErrExceeded] as soon as that passes the limit,
// and the context's error within [PollEvery] units of its end.
func (m *Meter) Spend(work int) error {
	m.spent += int64(work)
	if m.spent < m.nextPoll {
		return nil
	}
	return m.Poll()
}

// Poll returns at once what Spend would return in time.
func (m *Meter) Poll() error {
	if err := Ended(m.ctx); err != nil {
		return err
	}
	if m.spent > m.limit {
		return ErrExceeded
	}
	m.nextPoll = min(m.spent+PollEvery, m.limit+1)
	return nil
}

// Spent returns the work done since the start.
func (m *Meter) Spent() int64 { return m.spent }

// Add counts the work of a job that had a meter of its own. The next Spend reports whether that was too much.
func (m *Meter) Add(other *Meter) { m.spent += other.spent }

// Left returns how much work the limit still allows.
func (m *Meter) Left() int64 { return m.limit - m.spent }

// Cancelled reports whether the context has ended. If so the next Spend fails, so
// a loop that cannot return an error may simply stop.
func (m *Meter) Cancelled() bool {
	if Ended(m.ctx) == nil {
		return false
	}
	m.nextPoll = 0
	return true
}

// Within runs job with at most so much work, or what remains of an outer limit.
func (m *Meter) Within(work int64, job func() error) error {
	outer := m.limit
	m.setLimit(min(outer, m.spent+work))
	err := job()
	m.setLimit(outer)
	return err
}

func (m *Meter) setLimit(limit int64) {
	m.limit = limit
	m.nextPoll = 0
}

// Run is [Meter.Within] for a job that has a result.
func Run[T any](m *Meter, work int64, job func() (T, error)) (result T, err error) {
	err = m.Within(work, func() error {
		result, err = job()
		return err
	})
	return result, err
}

// IsFatal reports whether err is an error other than [ErrExceeded], after which no cheaper way is worth trying.
func IsFatal(err error) bool { return err != nil && !errors.Is(err, ErrExceeded) }
