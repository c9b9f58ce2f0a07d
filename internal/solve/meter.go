package solve

import (
	"context"
	"errors"
)

// ErrBudget means that a job needed more work or memory than it was allowed.
var ErrBudget = errors.New("over budget")

// meter counts work, so that limits fall in the same place on every run, and
// looks at the context every so often. A unit is a few nanoseconds.
type meter struct {
	ctx      context.Context
	work     int64
	limit    int64
	nextPoll int64
}

const (
	pollEvery = 1 << 16
	unlimited = 1 << 62
)

func (m *meter) start(ctx context.Context) { *m = meter{ctx: ctx, limit: unlimited} }

func (m *meter) spend(work int) error {
	if m.work += int64(work); m.work < m.nextPoll {
		return nil
	}
	return m.poll()
}

func (m *meter) poll() error {
	if err := m.ctx.Err(); err != nil {
		return err
	}
	if m.work > m.limit {
		return ErrBudget
	}
	m.nextPoll = min(m.work+pollEvery, m.limit+1)
	return nil
}

// within runs job with at most so much work, or what remains of an outer limit.
func (m *meter) within(work int64, job func() error) error {
	outer := m.limit
	m.limit, m.nextPoll = min(outer, m.work+work), 0
	err := job()
	m.limit, m.nextPoll = outer, 0
	return err
}
