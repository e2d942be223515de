package language

// leads are a word's scores less its English one. Only differences count, and maxEvidence keeps each within a byte.
// They are packed eight to an element, each raised by leadBias, so that a few additions sum them all.
type leads [(len(classes) + 7) / 8]uint64

const leadBias = 128

func newLeads(s scores) (l leads) {
	for class, score := range s {
		l[class/8] |= uint64(uint8(score-s[english]+leadBias)) << (class % 8 * 8)
	}
	return l
}

// A leadSum adds up the leads of no more than 256 words, in 16 bits for each class.
type leadSum struct {
	lanes [len(leads{})][2]uint64 // the even classes, and the odd ones
	words int32
}

func (s *leadSum) add(l *leads) {
	const everyOtherByte = 0x00ff00ff00ff00ff
	for i, packed := range l {
		s.lanes[i][0] += packed & everyOtherByte
		s.lanes[i][1] += packed >> 8 & everyOtherByte
	}
	s.words++
}

func (s *leadSum) of(class uint) int32 {
	return int32(uint16(s.lanes[class/8][class%2]>>(class%8/2*16))) - s.words*leadBias
}
