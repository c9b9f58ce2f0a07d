package plural

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCount(t *testing.T) {
	assert.Equal(t, "-1 rows, 0 rows, 1 row, 2 rows",
		Count(-1, "row")+", "+Count(0, "row")+", "+Count(1, "row")+", "+Count(2, "row"))
}
