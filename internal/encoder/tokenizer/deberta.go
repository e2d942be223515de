package tokenizer

import (
	"encoding/base64"
	"errors"

	"github.com/tidwall/gjson"
)

// NewDeBERTa reads that model's tokenizer from a tokenizer.json.
func NewDeBERTa(data []byte) (Tokenizer, error) {
	if !gjson.ValidBytes(data) {
		return nil, errors.New("it is not JSON")
	}
	const mostPieces, usualSize = 1 << 17, 8
	var (
		u     = &unigram{begin: 1, pieces: newVocabulary(mostPieces, usualSize*mostPieces)}
		file  = gjson.ParseBytes(data)
		count int
	)
	file.Get("model.vocab").ForEach(func(_, pair gjson.Result) bool {
		text, score := pair.Get("0").Str, float32(pair.Get("1").Num)
		if score == 0 { // a special token
			text = ""
		}
		count++
		if count <= mostPieces {
			u.add([]byte(text), score)
		}
		return count <= mostPieces
	})
	if count <= unigramUnknown || count > mostPieces {
		return nil, errors.New("the vocabulary is not DeBERTa's")
	}
	table, err := base64.StdEncoding.DecodeString(file.Get("normalizer.normalizers.#.precompiled_charsmap|0").Str)
	if err == nil {
		u.charMap, err = parseCharMap(table)
	}
	return u, err
}
