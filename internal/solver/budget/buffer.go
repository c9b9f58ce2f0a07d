package budget

// Extend returns s with n more zero elements. It doubles where append would grow
// by a quarter, and so leaves a fraction of the garbage.
func Extend[T any](s []T, n int) []T {
	if len(s)+n > cap(s) {
		return append(make([]T, 0, max(2*cap(s), len(s)+n)), s...)[:len(s)+n]
	}
	s = s[:len(s)+n]
	clear(s[len(s)-n:])
	return s
}
