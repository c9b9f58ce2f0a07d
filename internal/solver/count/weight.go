package count

import "math"

// weight is a number of layouts: m × 2^(256e), with m zero or from 1 up to 2^256.
// It has the precision of a float64 but neither overflows nor underflows. So
// sums and products of weights are zero only if they truly are, which is how
// certainty is decided exactly.
//
// On boards of ordinary size e stays 0, and the loops below take their fast path.
type weight struct {
	m float64
	e int
}

const (
	weightBits = 256
	weightBase = 1 << weightBits
)

func (w weight) isZero() bool { return w.m == 0 }

func (w weight) normal() weight {
	switch {
	case w.m >= weightBase:
		return weight{w.m / weightBase, w.e + 1}
	case w.m == 0:
		return weight{}
	case w.m < 1:
		return weight{w.m * weightBase, w.e - 1}
	}
	return w
}

// scaled returns w × f, for an f that is zero or within 2^±256.
func (w weight) scaled(f float64) weight { return weight{w.m * f, w.e}.normal() }

func (w weight) times(v weight) weight { return weight{w.m * v.m, w.e + v.e}.normal() }

func (w weight) plus(v weight) weight {
	if w.isZero() || (v.e > w.e && !v.isZero()) {
		w, v = v, w
	}
	switch w.e - v.e {
	case 0:
		w.m += v.m
	case 1:
		w.m += v.m / weightBase
	}
	return w.normal()
}

func (w weight) log() float64 { return math.Log(w.m) + float64(w.e)*weightBits*math.Ln2 }

// share returns w ÷ (w + rest). It is 0 only if w is, and 1 only if rest is 0.
func (w weight) share(rest weight) float64 {
	switch {
	case w.isZero():
		return 0
	case rest.isZero():
		return 1
	}
	all := w.plus(rest)
	p := w.m / all.m
	if w.e != all.e {
		p = math.Ldexp(p, max(w.e-all.e, -8)*weightBits)
	}
	const almostOne = 1 - 0x1p-53
	switch {
	case p == 0:
		return math.SmallestNonzeroFloat64
	case p > almostOne:
		return almostOne
	}
	return p
}

// addScaled adds src × by to the start of dst.
func addScaled(dst, src []weight, by weight) {
	dst = dst[:len(src)]
	for i, s := range src {
		if m := dst[i].m + s.m*by.m; dst[i].e == s.e+by.e && m < weightBase {
			dst[i].m = m
		} else {
			dst[i] = dst[i].plus(s.times(by))
		}
	}
}

// dot returns the sum of the products of a with the start of b.
func dot(a, b []weight) (sum weight) {
	b = b[:len(a)]
	for i, x := range a {
		if m := sum.m + x.m*b[i].m; sum.e == x.e+b[i].e && m < weightBase {
			sum.m = m
		} else {
			sum = sum.plus(x.times(b[i]))
		}
	}
	return sum
}
