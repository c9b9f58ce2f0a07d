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
	aFullerPosition content = "a position with notes of its own"
	aLayout         content = "the mines of a board"
	somethingElse   content = "something that this game did not write, or cannot read"
)

func contentOf(data []byte) content {
	if new(minesweeper.Game).UnmarshalBinary(data) == nil {
		return aSave
	}
	// The mines come first, since a finished position may tell them all, and an export does not.
	_, textErr := minesweeper.ParseLayout(string(data))
	if _, err := minesweeper.ReadMBF(bytes.NewReader(data)); err == nil || textErr == nil {
		return aLayout
	}
	switch v, err := minesweeper.ParseView(string(data)); {
	case err != nil:
		return somethingElse
	case isOnly(v, string(data)):
		return aPosition
	}
	return aFullerPosition
}

// newMode returns the mode of a new file, before the user's umask. A save is private, because it holds the mines.
func (c content) newMode() os.FileMode {
	if c == aSave {
		return 0o600
	}
	return 0o666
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

// checkReplaceable refuses an existing file, unless it may be written, and is empty or holds the same kind of content.
func checkReplaceable(path string, old os.FileInfo, kind content) error {
	if !old.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	if isReadOnly(path, old) {
		return errors.New("it is read-only. Choose another name")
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

// isReadOnly is needed because a rename asks only for the right to change the folder. The mode counts even for a
// user who may write every file.
func isReadOnly(path string, info os.FileInfo) bool {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = f.Close() // nothing was written
	}
	return errors.Is(err, os.ErrPermission) || info.Mode()&0o222 == 0
}

// replaceFile writes data to path or, if that is a link, to its target. A file that is there keeps its mode.
func replaceFile(path string, data []byte, kind content) error {
	if len(data) > maxFileSize {
		return errTooLarge
	}
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		// To make an empty file, the system follows any link and applies the umask.
		if err := os.WriteFile(path, nil, kind.newMode()); err != nil {
			return err
		}
	}
	old, err := os.Stat(path)
	if err != nil {
		return err
	}
	if err := checkReplaceable(path, old, kind); err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return writeAndRename(target, data, old.Mode())
}

// writeAndRename writes a new file beside path and renames it, so that a write that fails leaves the old file whole.
// On Unix the rename is one step. Windows does not promise that.
func writeAndRename(path string, data []byte, mode os.FileMode) error {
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
