package pattern

// charKinds is a set of the kinds of character. Each ASCII letter and digit is a kind of its own.
type charKinds uint64

const (
	space    charKinds = 1 << (36 + iota)
	mark               // any other character
	boundary           // no character, but a place that is not between two letters
	nothing            // no character, so the neighbour's kind shows through

	letter       = space - 1 // any letter or digit
	anyCharacter = letter | space | mark
)

// kinds holds the kind of each byte. Those of letters and digits are in the order of the bytes.
var kinds = func() (all [256]charKinds) {
	for c := range all {
		all[c] = mark
	}
	for i, c := range "0123456789abcdefghijklmnopqrstuvwxyz " {
		all[c] = 1 << i
	}
	return all
}()

func kindOf(c byte) charKinds { return kinds[c] }

func (k charKinds) hasLetter() bool { return k&letter != 0 }

// over returns the kinds at one end of two shapes, where k are those of the outer one.
func (k charKinds) over(inner charKinds) charKinds {
	if k&nothing == 0 {
		return k
	}
	return k&^nothing | inner
}
