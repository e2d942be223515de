package memo

import "testing"

func TestASetKeepsItsTwoLatestKeys(t *testing.T) {
	c := new(Cache[int])
	for i := range 3 {
		c.Put(Key(7+i*setCount), i)
	}
	if c.Get(7) != nil || c.Get(8) != nil {
		t.Error("a key that was pushed out, or never put, has a value")
	}
	for _, i := range []int{1, 2} {
		if got := c.Get(Key(7 + i*setCount)); got == nil || *got != i {
			t.Errorf("key %d has %v", i, got)
		}
	}
}
