// Package memo remembers what has been worked out about words. A few thousand of them
// make up most of what people write.
package memo

import (
	"hash/maphash"
	"slices"
	"sync/atomic"
)

// A Key is a short text, copied so that it keeps no longer one alive.
// One that grows too long is never found again: an encoded blob can be one word.
type Key struct {
	length uint8
	bytes  [31]byte
}

// KeyOf returns the key of a text.
func KeyOf(text string) (k Key) {
	k.Append(text)
	return k
}

// Append adds to the key's text.
func (k *Key) Append(text string) {
	if !k.isTooLong() {
		copy(k.bytes[k.length:], text)
		k.length = uint8(min(int(k.length)+len(text), len(k.bytes)+1))
	}
}

func (k *Key) isTooLong() bool { return int(k.length) > len(k.bytes) }

// A Cache holds a value for each of the latest keys, in bounded memory. It takes
// no lock, and is safe for concurrent use. The zero Cache is empty.
type Cache[V any] struct{ sets [1 << 14]set[V] }

// A set holds the keys that have one hash, the later first.
type set[V any] [2]atomic.Pointer[entry[V]]

type entry[V any] struct {
	key   Key
	value V
}

var seed = maphash.MakeSeed()

func (c *Cache[V]) setOf(k *Key) *set[V] {
	return &c.sets[maphash.Bytes(seed, k.bytes[:])%uint64(len(c.sets))]
}

// Get returns the value of a key, and calls compute if it has none. The caller must not change the value.
func (c *Cache[V]) Get(k Key, compute func() V) *V { return c.setOf(&k).get(&k, compute) }

func (s *set[V]) get(k *Key, compute func() V) *V {
	for i := range s {
		if e := s[i].Load(); e != nil && e.key == *k {
			return &e.value
		}
	}
	e := &entry[V]{*k, compute()}
	if !k.isTooLong() {
		s[1].Store(s[0].Swap(e))
	}
	return &e.value
}

// AppendAll appends the value of each key. It is quicker than [Cache.Get], since
// it takes each step for many keys in turn, and so their waits for memory overlap.
func (c *Cache[V]) AppendAll(values []*V, keys []Key, compute func(i int) V) []*V {
	const width = 16
	var (
		sets    [width]*set[V]
		latest  [width]*entry[V]
		lengths [width]uint8
		done    int
	)
	for block := range slices.Chunk(keys, width) {
		for i := range block {
			sets[i] = c.setOf(&block[i])
		}
		for i := range block {
			latest[i] = sets[i][0].Load()
		}
		for i := range block {
			if latest[i] != nil {
				lengths[i] = latest[i].key.length
			}
		}
		for i := range block {
			if latest[i] != nil && lengths[i] == block[i].length && latest[i].key.bytes == block[i].bytes {
				values = append(values, &latest[i].value)
			} else {
				values = append(values, sets[i].get(&block[i], func() V { return compute(done + i) }))
			}
		}
		done += len(block)
	}
	return values
}
