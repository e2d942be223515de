package meaning

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/go-json-experiment/json"
)

// The digest and the large whitening matrix are supplied, or no input would get past them.
func FuzzAHeadIsRefusedOrCanBeWrittenAgain(f *testing.F) {
	rows := func(n int) []byte {
		written, _ := json.Marshal(store(make([]vector, n)))
		return written
	}
	f.Add(fmt.Appendf(nil, `"points":%s,"weights":[-1,1],"ordinary":1,"kinds":["a"],"centres":%s`, rows(2), rows(1)))
	whitening := rows(width)
	f.Fuzz(func(t *testing.T, members []byte) {
		body := fmt.Appendf(nil, `{%s,"whitening":%s}`, members, whitening)
		h, err := parse(header(body) + "\n" + string(body))
		if err != nil {
			return
		}
		written, err := h.Encode()
		if err != nil {
			t.Fatal(err)
		}
		again, err := parse(string(written))
		if err != nil || !bytes.Equal(again.points.Values, h.points.Values) || len(again.kinds) != len(h.kinds) {
			t.Errorf("the head is not read as it was written (%v)", err)
		}
	})
}
