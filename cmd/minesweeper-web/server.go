package main

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"runtime"
	"time"

	"github.com/minesweeper/minesweeper"
)

// The limits of a request.
const (
	maxBody   = 256 << 10
	maxSide   = 100
	maxMoves  = 50_000 // so that a save always fits a request
	timeLimit = 5 * time.Second
)

//go:embed page
var embedded embed.FS

// server has a solver for each request that may run at once, which bounds its memory.
type server struct {
	solvers   chan *minesweeper.Solver
	timeLimit time.Duration
}

func newServer(timeLimit time.Duration) http.Handler {
	s := server{make(chan *minesweeper.Solver, max(runtime.GOMAXPROCS(0), 2)), timeLimit}
	for range cap(s.solvers) {
		s.solvers <- new(minesweeper.Solver)
	}
	page, _ := fs.Sub(embedded, "page") // fails only for a malformed name
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.Handle("POST /api/play", route(s, play))
	mux.Handle("POST /api/explain", route(s, explain))
	mux.Handle("POST /api/review", route(s, review))
	mux.Handle("POST /api/import", route(s, importFile))
	mux.Handle("POST /api/export", route(s, exportPosition))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	})
}

// route serves a function from JSON to JSON, within the limits. Its context ends with the request.
func route[In, Out any](s server, answer func(context.Context, *minesweeper.Solver, In) (Out, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		in, err := decode[In](w, r)
		if err != nil {
			writeFailure(w, err)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), s.timeLimit)
		defer cancel()
		out, err := withSolver(ctx, s, func(solver *minesweeper.Solver) (Out, error) { return answer(ctx, solver, in) })
		if err != nil {
			writeFailure(w, err)
			return
		}
		writeJSON(w, http.StatusOK, out)
	}
}

func withSolver[Out any](ctx context.Context, s server, job func(*minesweeper.Solver) (Out, error)) (out Out, err error) {
	select {
	case solver := <-s.solvers:
		defer func() { s.solvers <- solver }()
		return job(solver)
	case <-ctx.Done():
		return out, ctx.Err()
	}
}

func decode[In any](w http.ResponseWriter, r *http.Request) (in In, err error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if err != nil {
		return in, err
	}
	fields := json.NewDecoder(bytes.NewReader(body))
	fields.DisallowUnknownFields() // or a misnamed row would be taken for row 0
	if err := fields.Decode(&in); err != nil {
		return in, fmt.Errorf("bad request: %.150w", err)
	}
	return in, nil
}

func writeJSON[T any](w http.ResponseWriter, status int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // a client that has gone cannot be told
}
