package tokenizer

import (
	"encoding/json"
	"errors"
)

// A scoredPiece is an entry of the vocabulary in a tokenizer.json.
type scoredPiece struct {
	text  string
	score float32
}

func (p *scoredPiece) UnmarshalJSON(pair []byte) error {
	return json.Unmarshal(pair, &[...]any{&p.text, &p.score})
}

// NewDeBERTa reads that model's tokenizer from a tokenizer.json.
func NewDeBERTa(data []byte) (Tokenizer, error) {
	var file struct {
		Normalizer struct {
			Normalizers []struct {
				CharMap []byte `json:"precompiled_charsmap"`
			}
		}
		Model struct{ Vocab []scoredPiece }
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	pieces := file.Model.Vocab
	if len(pieces) <= unigramUnknown || len(pieces) > maxPieces {
		return nil, errors.New("the vocabulary is not DeBERTa's")
	}
	const usualSize = 8
	u := &unigram{begin: 1, pieces: newVocabulary(len(pieces), usualSize*len(pieces))}
	for _, piece := range pieces {
		if piece.score == 0 { // a special token
			piece.text = ""
		}
		u.add([]byte(piece.text), piece.score)
	}
	var table []byte
	for _, step := range file.Normalizer.Normalizers {
		table = append(table, step.CharMap...)
	}
	var err error
	u.charMap, err = parseCharMap(table)
	return u, err
}
