package tensor

import "math"

// Attention is multi-head self-attention, with its scratch memory. HeadWidth is a multiple of 16.
type Attention struct {
	Heads, HeadWidth int

	queries, scores, products []float32
}

// Apply attends within one sentence. For each token qkv holds its query, key and value, and dst gets its output.
// distances is nil for a model that has added each token's position to it.
func (a *Attention) Apply(dst, qkv []float32, distances *Distances) {
	width := a.Heads * a.HeadWidth
	stride := 3 * width
	tokens := len(qkv) / stride
	if a.HeadWidth%lanes != 0 || len(qkv)%stride != 0 || len(dst) < tokens*width {
		panic("tensor: the shapes do not fit the attention")
	}
	a.queries, a.scores = resize(a.queries, width*lanes), resize(a.scores, tokens*lanes)
	terms := 1
	if distances != nil {
		terms = 3
	}
	scale := float32(1 / math.Sqrt(float64(terms*a.HeadWidth)))

	// Each lane serves one query, so that the softmax never has to sum across lanes.
	for first := 0; first < tokens; first += lanes {
		count := min(lanes, tokens-first)
		a.transpose(qkv[first*stride:], count)
		for head := 0; head < width; head += a.HeadWidth {
			keys, values := qkv[width+head:], qkv[2*width+head:]
			active.combine(a.scores, lanes, keys, stride, 1, a.queries[head*lanes:], lanes, tokens, a.HeadWidth)
			if distances != nil {
				a.addDistanceKeys(distances, head, first)
				a.addDistanceQueries(distances, head, first, keys)
			}
			active.softmax(a.scores, scale)
			for i := 0; i < a.HeadWidth; i += lanes {
				active.combine(dst[first*width+head+i:], width, a.scores, 1, lanes, values[i:], stride, count, tokens)
			}
		}
	}
}

// transpose puts the queries of count tokens in a lane each. It takes four at a time, and repeats the last as needed.
func (a *Attention) transpose(qkv []float32, count int) {
	width := a.Heads * a.HeadWidth
	for lane := 0; lane < count; lane += 4 {
		query := func(i int) []float32 { return qkv[min(lane+i, count-1)*3*width:][:width] }
		q0, q1, q2, q3, dst := query(0), query(1), query(2), query(3), a.queries[lane:]
		for i := range q0 {
			column := (*[4]float32)(dst[i*lanes:])
			column[0], column[1], column[2], column[3] = q0[i], q1[i], q2[i], q3[i]
		}
	}
}
