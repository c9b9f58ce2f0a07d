package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/minesweeper/minesweeper"
)

// maxFileSize leaves room for a save of the largest board with millions of moves.
const maxFileSize = 32 << 20

var errTooLarge = fmt.Errorf("it is larger than %d MiB", maxFileSize>>20)

// fileError says what could not be done to a file. It drops the path from the
// system's error, where it is not quoted.
func fileError(verb, path string, err error) error {
	if errors.As(err, new(*os.PathError)) || errors.As(err, new(*os.LinkError)) {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot %s %.200q: %w", verb, path, err)
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	if info, err := f.Stat(); err == nil && info.Size() > maxFileSize {
		return nil, errTooLarge
	}
	return readAll(f)
}

// readAll bounds a source, such as a pipe, that does not tell its size.
func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, errTooLarge
	}
	return data, err
}

func loadGame(path string) (*minesweeper.Game, error) {
	g := new(minesweeper.Game)
	data, err := readFile(path)
	if err == nil {
		err = g.UnmarshalBinary(data)
	}
	if err != nil {
		return nil, fileError("load", path, err)
	}
	return g, nil
}

func loadLayout(path string) (l minesweeper.Layout, err error) {
	data, err := readFile(path)
	switch ext := strings.ToLower(filepath.Ext(path)); {
	case err != nil:
	case ext == ".mbf" || ext == ".abf":
		l, err = minesweeper.ReadMBF(bytes.NewReader(data))
	default:
		l, err = minesweeper.ParseLayout(string(data))
	}
	if err != nil {
		return l, fileError("read", path, err)
	}
	return l, nil
}

// loadPosition reads position text from a file or, if path is "" or "-", from stdin unless that is nil.
func loadPosition(path string, stdin io.Reader) (v minesweeper.View, err error) {
	var data []byte
	if stdin != nil && (path == "" || path == "-") {
		path = "standard input"
		data, err = readAll(stdin)
	} else {
		data, err = readFile(path)
	}
	if err == nil {
		v, err = minesweeper.ParseView(string(data))
	}
	if err != nil {
		return v, fileError("read", path, err)
	}
	return v, nil
}
