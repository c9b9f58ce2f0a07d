package plural

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCount(t *testing.T) {
	assert.Equal(t, "-1 rows, 0 rows, 1 row, 2 rows",
		Count(-1, "row")+", "+Count(0, "row")+", "+Count(1, "row")+", "+Count(2, "row"))
}

func TestSpell(t *testing.T) {
	assert.Equal(t, []string{"-1", "no", "ten", "11"}, []string{Spell(-1), Spell(0), Spell(10), Spell(11)})
}
