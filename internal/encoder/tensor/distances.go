package tensor

// Distances hold a query and a key for each distance from a key's token to a query's. DeBERTa's attention adds
// their products with the tokens' own keys and queries to each score.
type Distances struct {
	width, count int
	zero         int       // the place of the distance 0
	keys         []float32 // a row for each distance
	queries      []float32 // a column for each distance
}

// NewDistances takes a query, a key and a value, each of the given width, for every distance from -n to n.
// They serve sentences of up to n tokens.
func NewDistances(qkv []float32, width int) *Distances {
	const margin = 2 * lanes // a kernel reads whole sets of lanes
	given := len(qkv) / (3 * width)
	d := &Distances{width: width, count: given + 2*margin, zero: margin + given/2}
	d.keys, d.queries = make([]float32, d.count*width), make([]float32, width*d.count)
	for i := range given {
		row := qkv[i*3*width:]
		copy(d.keys[(margin+i)*width:], row[width:2*width])
		for column, v := range row[:width] {
			d.queries[column*d.count+margin+i] = v
		}
	}
	return d
}

// addDistanceKeys adds to each score the product of its query with its distance's key. The lanes serve the queries
// from first on.
func (a *Attention) addDistanceKeys(d *Distances, head, first int) {
	last := len(a.scores)/lanes - 1
	a.products = resize(a.products, (last+lanes)*lanes)
	keys := d.keys[(d.zero+first-last)*d.width+head:]
	active.combine(a.products, lanes, keys, d.width, 1, a.queries[head*lanes:], lanes, last+lanes, a.HeadWidth)
	for token := range last + 1 {
		scores := (*[lanes]float32)(a.scores[token*lanes:])
		diagonal := (*[lanes * lanes]float32)(a.products[(last-token)*lanes:])
		for lane := range scores {
			scores[lane] += diagonal[lane*(lanes+1)]
		}
	}
}

// addDistanceQueries adds to each score the product of its key with its distance's query. A block of keys is at
// fewer than two sets of lanes of distances from those queries.
func (a *Attention) addDistanceQueries(d *Distances, head, first int, keys []float32) {
	tokens, stride := len(a.scores)/lanes, 3*d.width
	a.products = resize(a.products, 2*lanes*lanes)
	for block := 0; block < tokens; block += lanes {
		count := min(lanes, tokens-block)
		queries := d.queries[head*d.count+d.zero+first-block-(lanes-1):]
		for _, half := range [...]int{0, lanes} {
			active.combine(a.products[half:], 2*lanes, keys[block*stride:], stride, 1, queries[half:], d.count,
				count, a.HeadWidth)
		}
		for i := range count {
			scores := (*[lanes]float32)(a.scores[(block+i)*lanes:])
			for lane, v := range (*[lanes]float32)(a.products[i*2*lanes+lanes-1-i:]) {
				scores[lane] += v
			}
		}
	}
}
