package match

import (
	"regexp"
	"strings"
	"sync"

	"deskwall.example/deskwall/internal/encoder/vectors"
)

// Models are the sentence encoders that a desk has. They may arrive while it runs.
type Models interface {
	// For returns the model for English alone, or for any language. It returns nil if there is none.
	For(english bool) *vectors.Model
	IsEnglish(text string) bool
}

// meanings holds the documents' vectors under each model that has been needed.
type meanings struct {
	models    Models
	documents []*document
	inEnglish func() bool

	mu     sync.Mutex
	spaces map[string]*space // by the model's name
}

func (m *meanings) init(models Models, documents []*document) {
	m.models, m.documents, m.spaces = models, documents, map[string]*space{}
	m.inEnglish = sync.OnceValue(func() bool {
		const sampled, foreignShare = 100, 0.1
		var read, foreign float64
		for i := 0; i < len(documents); i += len(documents)/sampled + 1 {
			read++
			if !models.IsEnglish(firstWords(documents[i].Heading+". "+documents[i].Text, wordsEncoded)) {
				foreign++
			}
		}
		return foreign <= foreignShare*read
	})
}

// space returns the documents' vectors for a text in English or in another language, or nil if there is no model.
func (m *meanings) space(english bool) *space {
	model := m.models.For(english && m.inEnglish())
	if model == nil {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.spaces[model.Name] == nil {
		s := &space{model: model}
		s.wholes = sync.OnceValue(s.tabulate)
		s.Set = model.EncodeAll(s.texts(m.documents))
		m.spaces[model.Name] = s
	}
	return m.spaces[model.Name]
}

// encode returns a text's vector and the space that it lies in, which is nil if no model can be used now.
func (m *meanings) encode(text string) (*space, vectors.Vector) {
	if m.models == nil || text == "" {
		return nil, vectors.Vector{}
	}
	if s := m.space(m.models.IsEnglish(text)); s != nil && s.Ready() {
		if vector, err := s.model.Encode(text); err == nil {
			return s, vector
		}
	}
	return nil, vectors.Vector{}
}

// Encode encodes the sections for tickets in English, if there is a model, and returns when that is done.
func (b *Base) Encode() error {
	if b.meanings.models != nil {
		if s := b.meanings.space(true); s != nil {
			return s.Wait()
		}
	}
	return nil
}

// A space holds, for each document, the vectors of its whole text, its label and each of its first sentences.
// A document's meaning score is the mean of a query's cosines to the first two and to the best sentence.
type space struct {
	*vectors.Set
	model  *vectors.Model
	starts []int // where each document's vectors begin, and the last one's end
	wholes func() vectors.Table
}

var sentenceEnd = regexp.MustCompile(`[.!?]\s+|\n`)

func (s *space) texts(documents []*document) (texts []string) {
	const sentences, shortest = 8, 12
	for _, d := range documents {
		start, label := len(texts), d.Heading
		if d.Heading != d.article.Title {
			label = d.article.Title + ": " + d.Heading
		}
		texts = append(texts, firstWords(label+". "+d.Text, wordsEncoded), label)
		for _, hint := range d.Hints {
			if !strings.Contains(hint, " + ") && strings.Contains(hint, " ") {
				texts = append(texts, hint)
			}
		}
		limit := len(texts) + sentences
		for _, sentence := range sentenceEnd.Split(d.Symptoms+"\n"+d.Text, -1) {
			if len(sentence) >= shortest && len(texts) < limit {
				texts = append(texts, firstWords(d.Heading+": "+sentence, wordsEncoded))
			}
		}
		s.starts = append(s.starts, start)
	}
	s.starts = append(s.starts, len(texts))
	return texts
}

// tabulate groups the vectors of each document's whole text and label.
func (s *space) tabulate() vectors.Table {
	groups := make([][]vectors.Vector, len(s.starts)-1)
	for i := range groups {
		groups[i] = s.Vectors[s.starts[i]:][:2]
	}
	return vectors.NewTable(groups)
}

// bestSentence takes the label for one too, so that every document has one.
func (s *space) bestSentence(d *document, q *vectors.Vector) (best float64) {
	if s == nil {
		return 0
	}
	for i := s.starts[d.number] + 1; i < s.starts[d.number+1]; i++ {
		best = max(best, q.Cosine(&s.Vectors[i])/3)
	}
	return best
}
