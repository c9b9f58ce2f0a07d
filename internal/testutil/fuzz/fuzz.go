// Package fuzz holds the readers of untrusted input to the same standard. Only tests import it.
package fuzz

import (
	"reflect"
	"runtime"
	"testing"
)

// Allocated returns the bytes that f allocates.
func Allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// Reader fuzzes a reader from some good inputs and the keys of bad. It wants memory in proportion
// to the input, a short error, and a result that survives being written and read again.
func Reader[T any](
	f *testing.F, read func(string) (T, error), write func(T) string, bad map[string]string, good ...string,
) {
	f.Helper()
	for _, input := range good {
		f.Add(input)
	}
	for input := range bad {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		var got T
		var err error
		if bytes := Allocated(func() { got, err = read(input) }); bytes > uint64(1<<20+500*len(input)) {
			t.Fatalf("it allocates %d bytes", bytes)
		}
		if err != nil {
			if len([]rune(err.Error())) > 400 {
				t.Fatalf("the error is too long: %v", err)
			}
			return
		}
		if again, err := read(write(got)); err != nil || !reflect.DeepEqual(got, again) {
			t.Fatalf("%v reads back as %v (%v)", got, again, err)
		}
	})
}
