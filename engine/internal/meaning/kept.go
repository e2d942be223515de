package meaning

import (
	"bytes"
	"compress/gzip"
	"encoding/gob"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// KeepIn names a file for the embeddings of a pack's own sentences, which every process would
// otherwise work out again. No ticket's go into it. It must be called before the encoder is used.
func (e *Encoder) KeepIn(path string) { e.kept = path }

// A keptEmbedding is an entry of that file, which is a gob inside gzip, for its checksum.
// What cannot be read is encoded again and what cannot be written is lost, so neither is an error.
type keptEmbedding struct {
	Sentence digest
	Vector   vector
	Tokens   float32
}

// forPack returns an encoder that starts with the kept embeddings, and a function that keeps what it has added.
func (e *Encoder) forPack() (_ *Encoder, keep func()) {
	own := NewEncoder(e.network)
	for _, k := range readKept(e.kept) {
		own.cache.Add(k.Sentence, &embedding{k.Vector, k.Tokens})
	}
	known := own.cache.Len()
	return own, func() {
		if e.kept == "" || own.cache.Len() == known {
			return
		}
		var all []keptEmbedding
		for _, sentence := range own.cache.Keys() {
			found, _ := own.cache.Peek(sentence)
			all = append(all, keptEmbedding{sentence, found.vector, found.tokens})
		}
		writeKept(e.kept, all)
	}
}

func readKept(path string) (all []keptEmbedding) {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	checked, err := gzip.NewReader(file)
	if err != nil {
		return nil
	}
	content, err := io.ReadAll(checked)
	if err != nil || gob.NewDecoder(bytes.NewReader(content)).Decode(&all) != nil {
		return nil
	}
	return all
}

func writeKept(path string, all []keptEmbedding) {
	var content bytes.Buffer
	checked, _ := gzip.NewWriterLevel(&content, gzip.NoCompression) // only an unknown level is an error
	if gob.NewEncoder(checked).Encode(all) == nil && checked.Close() == nil &&
		os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = atomic.WriteFile(path, &content)
	}
}
