package tokenizer

import (
	"encoding/base64"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"
)

// Package encoder compares the real vocabularies with the reference.

func appendBytes(message []byte, number protowire.Number, value []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(message, number, protowire.BytesType), value)
}

// smallModel has the tokens 4 "▁", 5 "a", 6 "b", 7 "▁ab", 8 "ba" and 9 "s", and a map from "A" to "a".
func smallModel() (model []byte) {
	scores := []float32{0, 0, 0, -1, -2, -2, -3, -5, -2}
	for i, text := range []string{"<unk>", "<s>", "</s>", "▁", "a", "b", "▁ab", "ba", "s"} {
		piece := protowire.AppendTag(appendBytes(nil, pieceText, []byte(text)), pieceScore, protowire.Fixed32Type)
		piece = protowire.AppendFixed32(piece, math.Float32bits(scores[i]))
		if i < 3 {
			piece = protowire.AppendVarint(protowire.AppendTag(piece, pieceType, protowire.VarintType), 3)
		}
		model = appendBytes(model, modelPieces, piece)
	}
	return appendBytes(model, modelNormalizer, appendBytes(nil, normalizerCharMap, smallCharMap()))
}

func smallCharMap() []byte {
	var trie [256]uint32
	trie['A'], trie['A'^1] = 1<<10|1<<8|'A', 1<<31
	table, _ := binary.Append(binary.LittleEndian.AppendUint32(nil, 4*256), binary.LittleEndian, trie)
	return append(table, "a\x00"...)
}

func check(t *testing.T, tokenizer Tokenizer, err error, cases map[string][]int32) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range cases {
		if got := tokenizer.Tokenize(text); !slices.Equal(got, want) {
			t.Errorf("%+q: got %v, want %v", text, got, want)
		}
	}
}

func TestUnigram(t *testing.T) {
	tokenizer, err := NewUnigram(smallModel())
	check(t, tokenizer, err, map[string][]int32{
		"":                    nil,
		" ab\n\tba ":          {7, 4, 6, 5},
		"aba":                 {7, 5},
		"Ab":                  {7},
		"axé\xffb x":          {4, 5, 3, 6, 4, 3},
		"<s>":                 {4, 3, 9, 3},
		"A\u0301":             {4, 5}, // the reference loses this mark
		"A\u0301\u0301\u0301": {4, 5, 3},
	})
}

func smallDeBERTa() string {
	return `{"normalizer": {"normalizers": [{"type": "Strip"}, {"precompiled_charsmap": "` +
		base64.StdEncoding.EncodeToString(smallCharMap()) + `"}]}, "model": {"vocab":
		[["[PAD]", 0], ["[CLS]", 0], ["[SEP]", 0], ["[UNK]", 0], ["▁", -1], ["a", -2], ["▁ab", -3], ["S", -2]]}}`
}

func TestDeBERTa(t *testing.T) {
	file := smallDeBERTa()
	tokenizer, err := NewDeBERTa([]byte(file))
	check(t, tokenizer, err, map[string][]int32{"": nil, "Ab\t a": {6, 4, 5}, "[SEP]": {4, 3, 7, 3}})
	if begin, end := tokenizer.Delimiters(); begin != 1 || end != 2 {
		t.Errorf("the delimiters are %d and %d", begin, end)
	}
	for _, broken := range []string{"", "{}", file[:len(file)-1], strings.Replace(file, "precompiled", "no", 1)} {
		if _, err := NewDeBERTa([]byte(broken)); err == nil {
			t.Errorf("%.40q was accepted", broken)
		}
	}
}

func TestAModelThatIsCutShortIsAnError(t *testing.T) {
	model := smallModel()
	for size := range model {
		_, err := NewUnigram(model[:size])
		if err == nil {
			t.Fatalf("%d of %d bytes were accepted", size, len(model))
		}
	}
}

func TestWordPiece(t *testing.T) {
	tokenizer, err := NewWordPiece([]byte("[UNK]\n[CLS]\n[SEP]\na\nab\n##a\n##b\n$\n中\n"))
	check(t, tokenizer, err, map[string][]int32{
		"":                       nil,
		"ÁBab\u00a0a":            {4, 5, 6, 3},
		"a$a中a":                  {3, 7, 3, 8, 3},
		"abx a":                  {0, 3},
		"a\u200b\xffb":           {4},
		"[CLS]":                  {0, 0, 0},
		strings.Repeat("a", 101): {0},
	})
}
