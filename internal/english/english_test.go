package english

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// step reads clues such as "3@X=2:ab": the 3 at X has two mines among a and b. The total is at T.
func step(clues, safe, mines string) Step[rune] {
	s := Step[rune]{Safe: []rune(safe), Mines: []rune(mines), Name: func(r rune) string { return string(r) }}
	for _, c := range strings.Fields(clues) {
		s.Clues = append(s.Clues, Clue[rune]{c[2] == 'T', rune(c[2]), int(c[0] - '0'), []rune(c[6:]), int(c[4] - '0')})
	}
	return s
}

func TestText(t *testing.T) {
	for _, c := range [][4]string{
		{"0@X=0:ab", "ab", "", "No mine touches the 0 at X, so a and b are safe."},
		{"1@X=0:a", "a", "", "The 1 at X already touches one known mine, so a is safe."},
		{"3@X=2:ab", "", "ab", "The 3 at X touches one known mine and needs two more. It has only two cells left, so a and b are mines."},
		{"0@T=0:ab", "ab", "", "The board has no mines, so a and b are safe."},
		{"1@T=0:a", "a", "", "The board's only mine is known, so a is safe."},
		{"9@T=0:abcdefg", "abcdefg", "", "The board has nine mines, and they are all known, so a, b, c, d and three more cells are safe."},
		{"2@T=1:a", "", "a", "One of the board's two mines is known, which leaves one. Only one cell is left, so a is a mine."},
		{"1@X=1:ab 1@T=1:abc", "c", "", "The board has one mine in all. The 1 at X needs one mine, in a or b. That leaves no mine for anywhere else, so c is safe."},
		{"1@X=1:ab 2@T=2:abc", "", "c", "The board has two mines in all. The 1 at X needs one mine, in a or b. That leaves one mine for the one cell elsewhere, so c is a mine."},
		{"2@Y=1:abc 1@X=1:ab", "c", "", "The 1 at X needs one mine, in a or b. The 2 at Y touches those cells too. It touches one known mine and needs only one more, so c is safe."},
		{"1@X=1:ab 2@Y=2:abc", "", "c", "The 1 at X needs one mine, in a or b. The 2 at Y touches those cells too. It needs two mines. Those cells give it one, and it has only one cell besides, so c is a mine."},
		{"1@X=1:abd 2@Y=2:abc", "d", "c", "The 1 at X needs only one mine, so at most one of a and b is a mine. The 2 at Y needs two mines, but has only one cell besides those, so c is a mine. Its other mine must be in a or b, which is all that the 1 at X needs, so d is safe."},
	} {
		assert.Equal(t, c[3], step(c[0], c[1], c[2]).Text())
	}
}

func TestLongerStepsEnd(t *testing.T) {
	for _, c := range [][4]string{
		{"1@X=1:abe 2@Y=2:abcd 1@Z=1:cd", "e", "", "So the 2 at Y needs two mines, all in cells that the 1 at X and the 1 at Z touch too. That is as many as those numbers need, so e is safe."},
		{"1@X=1:abf 3@Y=3:abcde 1@Z=1:cd", "f", "e", "can hold only two. There is just one cell besides, so e is a mine. The shared cells must hold the rest, which satisfies the 1 at X and the 1 at Z, so f is safe."},
		{"1@X=1:ab 1@Y=1:cd 2@T=2:abcde", "e", "", "so they take two mines between them. That leaves no mine for anywhere else, so e is safe."},
		{"1@X=1:ab 1@Y=1:cd 3@T=3:abcde", "", "e", "That leaves one for the one cell elsewhere, so e is a mine."},
		{"1@X=1:ab 1@Y=1:bc 1@Z=1:acd", "ac", "bd", "Try the ways to fit all three clues at once: in every one, b and d are mines, and a and c are safe."},
	} {
		text := step(c[0], c[1], c[2]).Text()
		assert.True(t, strings.HasPrefix(text, "The 1 at X needs one mine, in a") && strings.HasSuffix(text, c[3]), text)
	}
}

func TestNamesWithCommas(t *testing.T) {
	s := step("0@X=0:abc", "abc", "")
	s.Name = func(r rune) string { return "row 0, column " + strconv.Itoa(int(r-'a')) }
	assert.Contains(t, s.Text(), "so row 0, column 0; row 0, column 1; and row 0, column 2 are safe.")
}

func TestNonsenseDoesNotPanic(t *testing.T) {
	assert.Empty(t, step("", "a", "").Text())
	assert.Empty(t, step("1@X=1:a", "", "").Text())
	for _, clues := range []string{"1@T=5: 1@T=5:", "0@X=9: 1@Y=0:", "1@T=1: 1@T=1: 1@X=0:", strings.Repeat("1@X=1:a ", 70)} {
		assert.NotEmpty(t, step(clues, "a", "a").Text())
	}
}
