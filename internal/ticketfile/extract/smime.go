package extract

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"github.com/smallstep/pkcs7"
)

// smime reads what was signed. The signature is not checked: who wrote a report does not change what it says.
func (m *message) smime(f file) error {
	const signedData = "\x02"
	if !bytes.Contains(f.content[:min(len(f.content), 20)], []byte(string(pkcs7Type)+signedData)) {
		return errEncrypted
	}
	if !isShallowBER(f.content) {
		return errors.New("its signed data is damaged")
	}
	signed, err := runGuarded(m.ctx, func() (*pkcs7.PKCS7, error) { return pkcs7.Parse(f.content) })
	if err != nil {
		return err
	}
	m.used.unpacked += len(signed.Content)
	inner := file{name: strings.TrimSuffix(f.name, ".p7m"), content: signed.Content, container: f.container}
	inner.depth++
	switch format := formatOf(inner); {
	case len(signed.Content) == 0 && len(signed.Certificates) == 0:
		return errors.New("its signed data is damaged")
	case format.isText(), headerName().Match(signed.Content):
		m.addFields(partFields(m.entity(entity{raw: signed.Content, depth: inner.depth})))
	default:
		inner.name = cmp.Or(inner.name, "signed content")
		m.addPart(inner)
	}
	return nil
}

// isShallowBER reports whether BER values nest no deeper than signed data does. pkcs7
// recurses without a bound, and a stack that overflows ends the program.
func isShallowBER(data []byte) bool {
	const constructed, longTag, longLength, indefinite = 0x20, 0x1f, 0x80, -1
	var ends []int // of the values around the one at the offset
	for at := 0; at+1 < len(data) && len(ends) <= maxDepth; {
		tag, length := data[at], int(data[at+1])
		at += 2
		if tag&longTag == longTag {
			return false
		}
		if length > longLength {
			digits := data[at:min(at+length-longLength, len(data))]
			at, length = at+len(digits), 0
			for _, digit := range digits {
				length = min(length, len(data))<<8 | int(digit)
			}
		} else if length == longLength {
			length = indefinite
		}
		switch last := len(ends) - 1; {
		case tag&constructed != 0 && length == indefinite:
			ends = append(ends, indefinite)
		case tag&constructed != 0:
			ends = append(ends, at+length)
		case tag == 0 && length == 0 && last >= 0 && ends[last] == indefinite:
			ends = ends[:last]
		default:
			at += max(length, 0)
		}
		for len(ends) > 0 && ends[len(ends)-1] != indefinite && ends[len(ends)-1] <= at {
			ends = ends[:len(ends)-1]
		}
	}
	return len(ends) <= maxDepth
}
