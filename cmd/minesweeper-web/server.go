package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"time"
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

// server keeps reviews, which can be long, out of the way of all that a player waits for.
type server struct {
	moves, lessons, reviews lane
	timeLimit               time.Duration
}

func newServer(timeLimit time.Duration) server {
	return server{moves: newLane(), lessons: newLane(), reviews: newLane(), timeLimit: timeLimit}
}

func (s server) handler() http.Handler {
	page, _ := fs.Sub(embedded, "page") // fails only for a malformed name
	mux := http.NewServeMux()
	mux.Handle("GET /", withValidator(page))
	mux.Handle("POST /api/play", route(s, s.moves.play))
	mux.Handle("POST /api/explain", route(s, inLane(s.lessons, explain)))
	mux.Handle("POST /api/practice", route(s, inLane(s.lessons, practice)))
	mux.Handle("POST /api/import", route(s, inLane(s.lessons, importFile)))
	mux.Handle("POST /api/review", route(s, inLane(s.reviews, review)))
	mux.Handle("POST /api/export", route(s, exportPosition))
	policy := securityPolicy()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	})
}

// securityPolicy allows the page's own files, and the one script that is written out in index.html.
func securityPolicy() string {
	index, _ := embedded.ReadFile("page/index.html") // cannot fail for an embedded file
	_, rest, _ := bytes.Cut(index, []byte("<script>"))
	script, _, _ := bytes.Cut(rest, []byte("</script>"))
	sum := sha256.Sum256(script)
	return fmt.Sprintf("default-src 'self'; script-src 'self' 'sha256-%s'", base64.StdEncoding.EncodeToString(sum[:]))
}

// withValidator serves files under one tag for them all, so that a browser fetches them again only after an upgrade.
func withValidator(files fs.FS) http.HandlerFunc {
	sum := sha256.New()
	names, _ := fs.Glob(files, "*") // neither can fail for embedded files
	for _, name := range names {
		data, _ := fs.ReadFile(files, name)
		sum.Write(data)
	}
	tag := fmt.Sprintf(`"%.12x"`, sum.Sum(nil))
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", tag)
		http.FileServerFS(files).ServeHTTP(w, r)
	}
}

// route serves a function from JSON to JSON, within the limits. Its context ends with the request.
func route[In, Out any](s server, answer answerer[In, Out]) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if isFromAnotherSite(r) {
			writeJSON(w, http.StatusForbidden, failure{Message: "only this game's own page may post here"})
			return
		}
		in, err := decode[In](w, r)
		if err != nil {
			writeFailure(w, err)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), s.timeLimit)
		defer cancel()
		out, err := answer(ctx, in)
		if err != nil {
			writeFailure(w, err)
			return
		}
		writeJSON(w, http.StatusOK, out)
	}
}

// isFromAnotherSite goes by what browsers say. They send the first header only to localhost and
// over HTTPS. A program sends neither, and is let in. So is a request with the page's own header, whatever
// a proxy has made of its Host: a browser lets another site set that only with this server's consent.
func isFromAnotherSite(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" {
		return site != "same-origin"
	}
	switch r.Header.Get("Origin") {
	case "", "http://" + r.Host, "https://" + r.Host:
		return false
	}
	return r.Header.Get("X-Requested-With") != "minesweeper"
}

func decode[In any](w http.ResponseWriter, r *http.Request) (in In, err error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if err != nil {
		return in, err
	}
	fields := json.NewDecoder(bytes.NewReader(body))
	fields.DisallowUnknownFields() // or a misnamed field would be dropped in silence
	if err := fields.Decode(&in); err != nil {
		return in, fmt.Errorf("bad request: %.150w", err)
	}
	if len(bytes.TrimSpace(body[fields.InputOffset():])) > 0 {
		return in, errors.New("bad request: text follows the JSON")
	}
	return in, nil
}

func writeJSON[T any](w http.ResponseWriter, status int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // a client that has gone cannot be told
}
