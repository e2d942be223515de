// Package memo remembers what has been worked out about words. A few thousand of them
// make up most of what people write.
package memo

import (
	"hash/maphash"
	"sync/atomic"
)

// A Key stands for a text, and keeps none of it in memory. It is a hash with a secret
// seed, so however two texts are chosen, they share one by a chance of about one in 2^64.
type Key uint64

var seed = maphash.MakeSeed()

// KeyOf returns the key of a text.
func KeyOf(text string) Key { return Key(maphash.String(seed, text)) }

// A Cache holds a value for each of the latest keys, in bounded memory. It takes
// no lock, and is safe for concurrent use. The zero Cache is empty.
type Cache[V any] struct{ sets [setCount]set[V] }

const setCount = 1 << 15

// A set holds the keys that end alike, the later first.
type set[V any] [2]atomic.Pointer[entry[V]]

type entry[V any] struct {
	key   Key
	value V
}

// Get returns the value of a key, or nil. The caller must not change it.
func (c *Cache[V]) Get(k Key) *V {
	s := &c.sets[k%setCount]
	for i := range s {
		if e := s[i].Load(); e != nil && e.key == k {
			return &e.value
		}
	}
	return nil
}

// Put stores a value, and returns it as Get would.
func (c *Cache[V]) Put(k Key, value V) *V {
	s, e := &c.sets[k%setCount], &entry[V]{k, value}
	s[1].Store(s[0].Swap(e))
	return &e.value
}
