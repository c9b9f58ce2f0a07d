package enum

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type colour uint8

func TestNames(t *testing.T) {
	names, cause := New[colour]("Colour", "", "red", "green"), errors.New("bad")
	assert.Equal(t, "Colour(0) red green Colour(3)",
		names.String(0)+" "+names.String(1)+" "+names.String(2)+" "+names.String(3))

	text, err := names.Marshal(2, cause)
	require.NoError(t, err)
	assert.Equal(t, "green", string(text))
	_, err = names.Marshal(3, cause)
	require.ErrorIs(t, err, cause)

	var c colour
	require.NoError(t, names.Unmarshal(&c, []byte("GREEN"), cause))
	for _, bad := range []string{"", "blue", strings.Repeat("x", 999)} {
		err := names.Unmarshal(&c, []byte(bad), cause)
		require.ErrorIs(t, err, cause)
		assert.Regexp(t, `^bad: unknown Colour ".{0,20}": choose from red, green$`, err)
	}
	assert.EqualValues(t, 2, c)
}
