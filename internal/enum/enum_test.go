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

func TestStoredNumbers(t *testing.T) {
	names, cause := New[colour]("Colour", "", "red", "green"), errors.New("bad")
	for data, want := range map[string]colour{`2`: 2, `"2"`: 2, `"Green"`: 2, `"gr\u0065en"`: 2, `null`: 1} {
		c := colour(1)
		require.NoError(t, names.UnmarshalStoredJSON(&c, []byte(data), cause))
		assert.Equal(t, want, c, data)
	}
	for _, bad := range []string{``, `""`, `0`, `3`, `258`, `-1`, `1.5`, `"null"`, `"red`, `true`, `[1]`, `{}`} {
		c := colour(1)
		require.ErrorIs(t, names.UnmarshalStoredJSON(&c, []byte(bad), cause), cause, bad)
		assert.EqualValues(t, 1, c)
	}
	assert.Error(t, names.Unmarshal(new(colour), []byte("2"), cause), "only what was stored may be a number")
}
