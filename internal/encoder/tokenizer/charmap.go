package tokenizer

import (
	"encoding/binary"
	"errors"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// A charMap is SentencePiece's precompiled normalisation, which is much like NFKC.
type charMap struct {
	trie         []uint32 // a Darts double array, whose values index replacements
	replacements string   // each ends in a zero byte
}

func parseCharMap(data []byte) (charMap, error) {
	if len(data) < 8 || uint64(binary.LittleEndian.Uint32(data)) > uint64(len(data)-4) {
		return charMap{}, errors.New("the character map is cut short")
	}
	m := charMap{trie: make([]uint32, binary.LittleEndian.Uint32(data)/4)}
	size, err := binary.Decode(data[4:], binary.LittleEndian, m.trie)
	m.replacements = string(data[4+size:])
	return m, err
}

// normalize keeps a quirk of the reference: a grapheme of under six bytes is replaced whole by the replacement of
// its shortest prefix, so that the marks after a replaced character are lost.
func (m charMap) normalize(text string) []byte {
	normal := make([]byte, 0, len(text))
	for clusters := graphemes.FromString(text); clusters.Next(); {
		cluster := clusters.Value()
		if len(cluster) < 6 {
			replacement, found := m.replace(cluster)
			if found {
				normal = append(normal, replacement...)
				continue
			}
		}
		for _, r := range cluster {
			replacement, _ := m.replace(string(r))
			normal = append(normal, replacement...)
		}
	}
	return normal
}

// replace returns the replacement for the shortest prefix of text that has one, or else text.
func (m charMap) replace(text string) (replacement string, found bool) {
	const leafBit, valueBit, wideBit = 1 << 8, 1 << 31, 1 << 9
	offset := func(unit uint32) uint32 { return unit >> 10 << (unit & wideBit >> 6) }
	node := offset(m.unit(0))
	for i := 0; i < len(text) && text[i] != 0; i++ {
		node ^= uint32(text[i])
		unit := m.unit(node)
		if unit&(valueBit|0xff) != uint32(text[i]) {
			break
		}
		node ^= offset(unit)
		if unit&leafBit != 0 {
			start := min(int(m.unit(node)&^valueBit), len(m.replacements))
			replacement, _, _ = strings.Cut(m.replacements[start:], "\x00")
			return strings.ToValidUTF8(replacement, ""), true
		}
	}
	return text, false
}

// unit is empty outside the trie, where only a damaged one leads.
func (m charMap) unit(node uint32) uint32 {
	if uint64(node) >= uint64(len(m.trie)) {
		return 0
	}
	return m.trie[node]
}
