// Package memo remembers what has been worked out about words. A few thousand of them
// make up most of what people write.
package memo

import (
	"hash/maphash"
	"sync/atomic"
)

// maxKey is the length of the longest key that is kept. An encoded blob can be one word.
const maxKey = 31

// A Cache holds a value for each of the latest words, in bounded memory. It takes
// no lock, and is safe for concurrent use. The zero Cache is empty.
type Cache[V any] struct {
	sets [1 << 14][2]atomic.Pointer[entry[V]] // by the hash of a key, with the later entry first
}

// An entry has its key inside it, so that it keeps no text alive and is read at one go.
type entry[V any] struct {
	length uint8
	key    [maxKey]byte
	value  V
}

var seed = maphash.MakeSeed()

// Get returns the value of a key, and calls compute if it has none. The caller must not change the value.
func (c *Cache[V]) Get(key string, compute func() V) *V {
	if len(key) > maxKey {
		return new(compute())
	}
	set := &c.sets[maphash.String(seed, key)%uint64(len(c.sets))]
	for i := range set {
		if e := set[i].Load(); e != nil && string(e.key[:e.length]) == key {
			return &e.value
		}
	}
	e := &entry[V]{length: uint8(len(key)), value: compute()}
	copy(e.key[:], key)
	set[1].Store(set[0].Swap(e))
	return &e.value
}
