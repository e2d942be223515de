package pattern

// A shape is a pattern with the detail left out. It takes in all that the
// pattern matches, and perhaps more, which only costs time.
type shape struct {
	form        form
	spaces      distanceRange // how many of them it spans
	toGuard     distanceRange // from the start of a guarded shape to that of its guard
	text        string        // of a word or a mark
	parts       []*shape      // of a sequence, a choice or a list
	first, last charKinds     // what it may start and end with
}

type form uint8

const (
	unknownForm  form = iota
	wordForm          // ASCII letters and digits, which may be only part of a word
	markForm          // any other character but the space
	sequenceForm      // each of its parts in turn
	choiceForm        // one of its parts
	listForm          // a choice that many patterns share
	guardedForm       // its first part, where its second stands beside that
)

// The marks that stand for more than a character. No UTF-8 holds these bytes.
const (
	textStart   = "\xfe"
	beyondASCII = "\xff"
)

var (
	emptyShape     = &shape{first: nothing, last: nothing}
	boundaryShape  = &shape{first: boundary, last: boundary}
	spaceShape     = &shape{spaces: distanceRange{1, 1}, first: space, last: space}
	textStartShape = &shape{form: markForm, text: textStart, first: boundary, last: boundary}
)

// anyText is the shape of text with up to so many spaces, or of none.
func anyText(spaces int) *shape {
	return &shape{spaces: between(0, spaces), first: anyCharacter | nothing, last: anyCharacter | nothing}
}

// unit returns the shape of a run of letters, or of one other character.
func unit(s string) *shape {
	switch first := kindOf(s[0]); first {
	case space:
		return spaceShape
	case mark:
		return &shape{form: markForm, text: s, first: mark, last: mark}
	default:
		return &shape{form: wordForm, text: s, first: first, last: letter}
	}
}

// sequence flattens its parts, and joins the pieces of a word.
func sequence(parts ...*shape) *shape {
	if len(parts) == 1 && parts[0] != emptyShape {
		return parts[0]
	}
	s := &shape{form: sequenceForm, parts: make([]*shape, 0, len(parts)), first: nothing, last: nothing}
	for _, part := range parts {
		s.extend(part)
	}
	if len(s.parts) == 1 {
		return s.parts[0]
	}
	return s
}

func (s *shape) extend(next *shape) {
	switch end := len(s.parts) - 1; {
	case next == emptyShape:
	case next.form == sequenceForm:
		for _, part := range next.parts {
			s.extend(part)
		}
	case next.form == wordForm && end >= 0 && s.parts[end].form == wordForm:
		s.parts[end] = unit(s.parts[end].text + next.text)
	default:
		s.parts = append(s.parts, next)
		s.spaces, s.first, s.last = s.spaces.plus(next.spaces), s.first.over(next.first), next.last.over(s.last)
	}
}

// oneOf returns a choice or a list.
func oneOf(f form, parts ...*shape) *shape {
	s := &shape{form: f, parts: parts}
	for i, part := range parts {
		if i == 0 {
			s.spaces = part.spaces
		}
		s.spaces = distanceRange{min(s.spaces.Least, part.spaces.Least), max(s.spaces.Most, part.spaces.Most)}
		s.first, s.last = s.first|part.first, s.last|part.last
	}
	return s
}

// beside returns the shape of s where a guard must match, before it or after it and at most a space away.
func (s *shape) beside(guard *shape, key GuardKey) *shape {
	gap := distanceRange{0, 1}
	guarded := &shape{
		form: guardedForm, parts: []*shape{s, guard}, toGuard: s.spaces.plus(gap),
		spaces: s.spaces, first: s.first, last: s.last,
	}
	if key == After {
		guarded.toGuard = guard.spaces.plus(gap).reversed()
	}
	return guarded
}

// repeated spells out the first turn of a loop, and keeps only the length of the rest.
func (s *shape) repeated(least, most int) *shape {
	switch {
	case least > 0:
		return sequence(s, s.turns(least-1, most-1))
	case most == 1:
		return oneOf(choiceForm, s, emptyShape)
	default:
		return s.turns(least, most)
	}
}

func (s *shape) turns(least, most int) *shape {
	least, most = min(least, positionCount), min(most, positionCount)
	all := &shape{spaces: between(least*int(s.spaces.Least), most*int(s.spaces.Most)), first: s.first, last: s.last}
	if least == 0 {
		all.first, all.last = all.first|nothing, all.last|nothing
	}
	return all
}
