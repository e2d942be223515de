package pattern

// Everywhere returns a copy of p that, given no probe, is tried at every word whatever its first letter.
func (p *Pattern) Everywhere() *Pattern {
	plain := new(fragment)
	for _, b := range p.branches() {
		plain.branches = append(plain.branches, branch{anyText(positionCount).first, b.expression})
	}
	return &Pattern{compiled: func() *fragment { return plain }}
}
