// Package lists has the few functions on slices and word lists that the standard library lacks.
package lists

// Map never returns nil, which JSON would show as null.
func Map[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// First returns the zero value for an empty list.
func First[T any](list []T) (zero T) {
	if len(list) == 0 {
		return zero
	}
	return list[0]
}

// Count returns how many items are wanted.
func Count[T any](list []T, wanted func(T) bool) (n int) {
	for _, item := range list {
		if wanted(item) {
			n++
		}
	}
	return n
}
