package pattern

import "math/bits"

// positions is a bit set of word positions in a text. A byte's position is the
// number of spaces before it, modulo positionCount.
type positions uint64

const (
	positionCount           = 64
	firstPosition positions = 1
	everywhere              = ^positions(0)
)

func (p positions) next() positions { return positions(bits.RotateLeft64(uint64(p), 1)) }

func (p positions) back(n int) positions { return positions(bits.RotateLeft64(uint64(p), -n)) }

// before returns the positions that lie some distance before one of p.
func (p positions) before(distance distanceRange) (found positions) {
	found = p.back(int(distance.Least))
	for covered, width := 1, int(distance.Most-distance.Least)+1; covered < width; covered *= 2 {
		found |= found.back(min(covered, width-covered))
	}
	return found
}

// A distanceRange is a range of distances, counted in spaces.
type distanceRange struct{ Least, Most uint8 }

// between returns a range. One of positionCount or more allows any position.
func between(least, most int) distanceRange {
	if most >= positionCount {
		return distanceRange{0, positionCount}
	}
	return distanceRange{uint8(least), uint8(most)}
}

// reversed returns the same distances the other way round, which positions allow since they are modular.
func (e distanceRange) reversed() distanceRange {
	return distanceRange{positionCount - e.Most, positionCount - e.Least}
}

func (e distanceRange) plus(f distanceRange) distanceRange {
	return between(int(e.Least)+int(f.Least), int(e.Most)+int(f.Most))
}
