package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper"
)

func saveGame(path string, g *minesweeper.Game) error {
	data, err := g.MarshalBinary()
	if err == nil {
		err = replaceFile(path, data, aSave)
	}
	if err != nil {
		return fileError("save", path, err)
	}
	return nil
}

func exportPosition(path string, v minesweeper.View) error {
	var text bytes.Buffer
	err := v.WriteMine(&text)
	if err == nil {
		err = replaceFile(path, text.Bytes(), aPosition)
	}
	if err != nil {
		return fileError("write", path, err)
	}
	return nil
}

// content is what a file holds, in words.
type content string

const (
	aSave           content = "a saved game"
	aPosition       content = "a position"
	aFullerPosition content = "a position with notes or mines of its own"
	aLayout         content = "the mines of a board"
	somethingElse   content = "something that this game did not write, or cannot read"
)

func contentOf(data []byte) content {
	if new(minesweeper.Game).UnmarshalBinary(data) == nil {
		return aSave
	}
	if v, err := minesweeper.ParseView(string(data)); err == nil {
		if isOnly(v, string(data)) {
			return aPosition
		}
		return aFullerPosition
	}
	_, textErr := minesweeper.ParseLayout(string(data))
	if _, err := minesweeper.ReadMBF(bytes.NewReader(data)); err == nil || textErr == nil {
		return aLayout
	}
	return somethingElse
}

// isOnly reports whether a text says no more than the position that was read from it.
func isOnly(v minesweeper.View, text string) bool {
	var exported strings.Builder
	_ = v.WriteMine(&exported) // a view that was read can be written
	isSpacing := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;\"\uFEFF", r) }
	bare := func(text string) string {
		return strings.ToUpper(strings.Join(strings.FieldsFunc(text, isSpacing), ""))
	}
	return bare(text) == bare(exported.String()) || bare(text) == bare(v.String())
}

// checkReplaceable refuses an existing file, unless it is empty or holds the same kind of content.
func checkReplaceable(path string, old os.FileInfo, kind content) error {
	if !old.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	found := somethingElse
	switch data, err := readFile(path); {
	case errors.Is(err, errTooLarge):
	case err != nil:
		return err
	case len(data) == 0:
		return nil
	default:
		found = contentOf(data)
	}
	if found != kind {
		return fmt.Errorf("it holds %s, which would be lost. Choose another name, or delete that file first", found)
	}
	return nil
}

// replaceFile writes a new file beside path and renames it, so that path always
// holds either the whole old file or the whole new one.
func replaceFile(path string, data []byte, kind content) error {
	if len(data) > maxFileSize {
		return errTooLarge
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := os.FileMode(0o600)
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode()
		if err := checkReplaceable(path, old, kind); err != nil {
			return err
		}
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".minesweeper-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(f.Name()) }() // finds nothing after the rename
	_ = f.Chmod(mode)                          // some file systems have no modes
	_, err = f.Write(data)
	if err := cmp.Or(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
