package meaning

import (
	"context"
	"crypto/sha256"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"deskwall.example/deskwall/internal/encoder"
)

// Model is the pretrained model that every head is fitted to.
var Model = encoder.Multilingual

// layers are those whose means make a sentence's vector. The last alone keeps too little of the wording.
var layers = []int{8, 10, 12}

// cachedSentences take 25 MiB.
const cachedSentences = 1 << 14

// A Network is the part of an [encoder.Encoder] that is used here.
type Network interface {
	Encode(ctx context.Context, sentences []string) ([]encoder.Vector, error)
}

// An Encoder turns sentences into vectors, and remembers the latest. It is safe for concurrent use.
type Encoder struct {
	network  func() (Network, error)
	cache    *lru.Cache[digest, *embedding]
	together combiner[string, encoder.Vector]
	kept     string // see [Encoder.KeepIn]

	entailment func() (*encoder.Encoder, error)
}

// A digest stands for a sentence, so that the text of an erased ticket does not stay in memory.
type digest = [sha256.Size]byte

// An embedding is what the model makes of a sentence.
type embedding struct {
	vector
	tokens float32
}

// Open returns the encoder whose files are in dir. It reads them when it is first used.
func Open(dir string) *Encoder {
	e := NewEncoder(func() (Network, error) { return encoder.Open(dir, Model, layers...) })
	e.entailment = entailmentIn(dir)
	return e
}

// NewEncoder returns an encoder that calls open when it is first used.
func NewEncoder(open func() (Network, error)) *Encoder {
	cache, _ := lru.New[digest, *embedding](cachedSentences) // only a size below 1 is an error
	return &Encoder{network: sync.OnceValues(open), cache: cache}
}

// Check reads the model's files, if it has not yet, and returns what is wrong with them.
func (e *Encoder) Check() error {
	_, err := e.network()
	return err
}

// embed returns an embedding for each text. The caller must not change them.
func (e *Encoder) embed(ctx context.Context, texts []string) ([]*embedding, error) {
	network, err := e.network()
	if err != nil {
		return nil, err
	}
	var (
		embeddings = make([]*embedding, len(texts))
		missing    []string
	)
	for i, text := range texts {
		embeddings[i], _ = e.cache.Get(sha256.Sum256([]byte(text)))
		if embeddings[i] == nil {
			missing = append(missing, text)
		}
	}
	// In batches, since all the layers of a long ticket would take much memory.
	const batch = 512
	var encoded []encoder.Vector
	for i, text := range texts {
		if embeddings[i] != nil {
			continue
		}
		if len(encoded) == 0 {
			n := min(batch, len(missing))
			encoded, err = e.encode(ctx, network, missing[:n])
			if err != nil {
				return nil, err
			}
			missing = missing[n:]
		}
		embeddings[i], encoded = pool(encoded[0]), encoded[1:]
		e.cache.Add(sha256.Sum256([]byte(text)), embeddings[i])
	}
	return embeddings, nil
}

// encode joins a few texts to those of other tickets. That work is brief, and no one caller may cancel it.
func (e *Encoder) encode(ctx context.Context, network Network, texts []string) ([]encoder.Vector, error) {
	const few = 32
	if len(texts) > few || ctx.Err() != nil {
		return network.Encode(ctx, texts)
	}
	return e.together.do(texts, func(all []string) ([]encoder.Vector, error) {
		return network.Encode(context.WithoutCancel(ctx), all)
	})
}

// pool adds up the layers, each at unit length.
func pool(v encoder.Vector) *embedding {
	pooled := &embedding{tokens: float32(v.Tokens)}
	for _, layer := range v.Layers {
		unit := vector(layer)
		unit.normalize()
		pooled.add(&unit, 1)
	}
	return pooled
}
