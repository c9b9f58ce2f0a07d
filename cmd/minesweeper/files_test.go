package main

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inFolderWith moves the test to a new folder that holds the given files.
func inFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		require.NoError(t, os.WriteFile(name, []byte(content), 0o644))
	}
}

func TestSaveAndResume(t *testing.T) {
	inFolderWith(t, map[string]string{"My Game.sav": ""})
	piped(t, "1\nsave My Game.sav\n") // which the next save replaces
	want := answer(t, "1\n9 1\nf 6 3\nc 7 3\n", "-seed", "7")
	assert.Equal(t, "Saved to \"My Game.sav\".\n", answer(t, "1\n9 1\nf 6 3\nSAVE My Game.sav\n", "-seed", "7"))
	assert.Equal(t, want, answer(t, "c 7 3\n", "-load", "My Game.sav"))
	assert.Equal(t, want, answer(t, "1\nload \"My Game.sav\"\nc 7 3\n"))
	assert.Contains(t, answer(t, "undo\n", "-load", "My Game.sav"), "Took back: flag row 6, column 3.")
	files, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, files, 1, "no temporary file stays")
}

// systemError returns this system's words for why a file cannot be opened.
func systemError(path string) string {
	_, err := os.ReadFile(path)
	return errors.Unwrap(err).Error()
}

func TestFailedSaveOrLoadKeepsTheGame(t *testing.T) {
	inFolderWith(t, map[string]string{"junk": "not a save at all", "huge": ""})
	require.NoError(t, os.Truncate("huge", maxFileSize+1))
	want := answer(t, "1\n9 1\nf 6 3\n", "-seed", "7")
	for command, why := range map[string]string{
		"save":           "Name a file",
		"save .":         "not a regular file",
		"save no/where":  `cannot save "no/where": ` + systemError("no/where"),
		"save junk/game": `cannot save "junk/game": ` + systemError("junk/game"),
		"load \x1b[2J":   `cannot load "\x1b[2J": ` + systemError("\x1b[2J"),
		"load junk":      "not a saved game",
		"load huge":      "larger than 32 MiB",
	} {
		assert.Contains(t, answer(t, "1\n"+command+"\n"), why)
		assert.Equal(t, want, answer(t, "1\n9 1\n"+command+"\nf 6 3\n", "-seed", "7"))
	}
	junk, err := os.ReadFile("junk")
	require.NoError(t, err)
	assert.Equal(t, "not a save at all", string(junk))
}

func TestAFileIsReplacedOnlyByItsOwnKind(t *testing.T) {
	files := map[string]string{
		"notes":     "milk\n",
		"board":     "..*\n*..",
		"position":  "3x1x1\r\n. 1 .\r\n",
		"annotated": "My puzzle\n3x1x1\nH1H\n",
		"answer":    "3x1x1\nm1h\n",
		"damaged":   "MSWP\x01",
		"lost":      "3x2x2\n1X*\n122\n",
		"won":       "3x1x1\n1F1\n",
	}
	inFolderWith(t, files)
	piped(t, "1\nsave game\n")
	save, err := os.ReadFile("game")
	require.NoError(t, err)
	files["game"] = string(save)
	for command, why := range map[string]string{
		"save notes":       "it holds something that this game did not write",
		"save damaged":     "or cannot read",
		"save position":    "it holds a position, which would be lost. Choose another name",
		"save board":       "the mines of a board",
		"export game":      "it holds a saved game",
		"export notes":     "did not write",
		"export annotated": "with notes of its own",
		"export answer":    "the mines of a board",
		"export lost":      "the mines of a board",
		"export won":       "the mines of a board",
	} {
		assert.Contains(t, answer(t, "1\n"+command+"\n"), why)
	}
	for name, want := range files {
		got, err := os.ReadFile(name)
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
	out := piped(t, "1 3\nexport position\nexport position\n", "-board", "board", "-lives", "2")
	assert.Equal(t, 2, strings.Count(out, "Wrote the position"), "also one with the note of known mines")
}

func TestAFileThatIsReadOnlyOrTooLargeToReadIsKept(t *testing.T) {
	inFolderWith(t, map[string]string{"huge": ""})
	require.NoError(t, os.Truncate("huge", maxFileSize+1))
	for _, command := range []string{"save", "export"} {
		piped(t, "1\n"+command+" "+command+"\n")
		before, err := os.ReadFile(command)
		require.NoError(t, err)
		require.NoError(t, os.Chmod(command, 0o444))
		assert.Contains(t, answer(t, "1\n5 5\n"+command+" "+command+"\n"), "it is read-only")
		after, err := os.ReadFile(command)
		require.NoError(t, err)
		assert.Equal(t, before, after)

		assert.Contains(t, answer(t, "1\n"+command+" huge\n"), "which would be lost")
		assert.EqualValues(t, maxFileSize+1, lstat(t, "huge").Size())
	}
}

func lstat(t *testing.T, path string) os.FileInfo {
	t.Helper()
	info, err := os.Lstat(path)
	require.NoError(t, err)
	return info
}

func TestLinksAreFollowed(t *testing.T) {
	inFolderWith(t, nil)
	if err := os.Symlink("target", "link"); err != nil {
		t.Skip("this system makes no links:", err)
	}
	for moves, input := range []string{"1\nsave link\n", "1\n5 5\nsave link\n"} { // the first makes the target
		piped(t, input)
		assert.Equal(t, os.ModeSymlink, lstat(t, "link").Mode().Type())
		g, err := loadGame("target")
		require.NoError(t, err)
		assert.Len(t, g.Moves(), moves)
	}
}

func TestModesOfFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files have no modes here")
	}
	inFolderWith(t, map[string]string{"kept": ""})
	require.NoError(t, os.Chmod("kept", 0o640))
	require.NoError(t, os.WriteFile("usual", nil, 0o666))
	piped(t, "1\nsave kept\nsave private\nexport shared\n")
	assert.Equal(t, os.FileMode(0o640), lstat(t, "kept").Mode())
	assert.Equal(t, os.FileMode(0o600), lstat(t, "private").Mode())
	assert.Equal(t, lstat(t, "usual").Mode(), lstat(t, "shared").Mode())
}

func TestMenuSavesAndLoads(t *testing.T) {
	inFolderWith(t, map[string]string{"a.txt": "..*."})
	assert.Equal(t, "Saved to \"lost\".\n", answer(t, "1 1\n1 3\nsave lost\n", "-board", "a.txt"))
	assert.Contains(t, answer(t, "load lost\n"), "You lost")
	assert.Contains(t, answer(t, "1\nq\nload lost\nundo\n1 4\n"), "You won")
	assert.Contains(t, answer(t, "load gone\n"), "cannot load")
}

func TestPlayALayout(t *testing.T) {
	const mbf = "\x04\x01\x00\x01\x02\x00"
	files := map[string]string{"a.txt": "\uFEFF0;0;1;0\r\n", "a.mbf": mbf, "a.ABF": mbf}
	inFolderWith(t, files)
	for name := range files {
		assert.Contains(t, answer(t, "1 1\n1 4\n", "-board", name),
			"1 |   1 # 1\n\nMines left: 0\nYou won!\n3BV: 2. Moves: 2.\n")
	}
}

func TestUndo(t *testing.T) {
	inFolderWith(t, map[string]string{"a.txt": "..*."})
	assert.Equal(t, "There is no move to undo.\n", answer(t, "undo\n", "-board", "a.txt"))
	assert.Contains(t, answer(t, "1 1\n1 3\nundo\n1 4\n", "-board", "a.txt"), "You won", "a loss can be taken back")
}

func TestBadFileFlags(t *testing.T) {
	inFolderWith(t, map[string]string{"a.txt": "..\n.", "a.mbf": ".."})
	for args, want := range map[string]string{
		"-board a.txt":         `cannot read "a.txt": bad format: line 2, column 2`,
		"-board a.mbf":         "MBF header",
		"-load gone":           `cannot load "gone"`,
		"-load a -board b":     "-board cannot be used with -load",
		"-board a.txt -rows 3": "-rows cannot be used with -board",
	} {
		requireUsageError(t, want, strings.Fields(args)...)
	}
}

func TestExportAndPlayOn(t *testing.T) {
	inFolderWith(t, map[string]string{"a.txt": ".*.*...", "bad.mine": "3x1x1\n.3.", "done.mine": "3x2x1\n1H1\n111"})
	assert.Equal(t, "Wrote the position to \"p.mine\".\n",
		answer(t, "1 1\n1 7\nf 1 2\nexport p.mine\n", "-board", "a.txt"))
	text, err := os.ReadFile("p.mine")
	require.NoError(t, err)
	assert.Equal(t, "7x1x2\n1FHH100\n", string(text))
	assert.Contains(t, answer(t, "1 3\n", "-position", "p.mine"),
		"You won!\n3BV: 3. Moves: 1.\nSolved 3BV: 3. Efficiency: 100%.")
	requireUsageError(t, "the number at row 1, column 2 cannot be satisfied", "-position", "bad.mine")
	requireUsageError(t, "every safe cell of this position is open", "-position", "done.mine")
	assert.Contains(t, answer(t, "f 1 2\n", "-position", "done.mine", "-win", "clearing-and-flagging"), "You won")
	requireUsageError(t, "-rows cannot be used with -position", "-position", "p.mine", "-rows", "3")
}
