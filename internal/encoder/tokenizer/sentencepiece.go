package tokenizer

import (
	"errors"
	"math"

	"google.golang.org/protobuf/encoding/protowire"
)

// Field numbers in sentencepiece_model.proto.
const (
	modelPieces, modelNormalizer     = 1, 3
	pieceText, pieceScore, pieceType = 1, 2, 3
	normalizerCharMap                = 2

	normalPiece = 1 // a value of pieceType
)

// NewUnigram reads XLM-RoBERTa's tokenizer from a SentencePiece model.
func NewUnigram(model []byte) (Tokenizer, error) {
	count, size := 0, 0
	var normalizer, table []byte
	err := fields(model, func(number protowire.Number, value []byte) {
		switch number {
		case modelPieces:
			const framing = 7 // two tags, a length and the score
			count++
			size += max(len(value)-framing, 0)
		case modelNormalizer:
			normalizer = value
		}
	})
	err = errors.Join(err, fields(normalizer, func(number protowire.Number, value []byte) {
		if number == normalizerCharMap {
			table = value
		}
	}))
	if err != nil {
		return nil, err
	}

	// XLM-RoBERTa has one special token more than the model, so every piece's number is one higher.
	u := &unigram{pieces: newVocabulary(count+1, size), scores: make([]float32, 1, count+1)}
	u.pieces.add(nil)
	u.longestPiece = 1 // the unknown one
	u.charMap, err = parseCharMap(table)
	_ = fields(model, func(number protowire.Number, value []byte) { // it parsed above
		if number == modelPieces && err == nil {
			err = u.addPiece(value)
		}
	})
	return u, err
}

func (u *unigram) addPiece(message []byte) error {
	var text []byte
	var score float32
	special := false
	err := fields(message, func(number protowire.Number, value []byte) {
		switch number {
		case pieceText:
			text = value
		case pieceScore:
			bits, _ := protowire.ConsumeFixed32(value)
			score = math.Float32frombits(bits)
		case pieceType:
			kind, _ := protowire.ConsumeVarint(value)
			special = kind != normalPiece
		}
	})
	if special {
		text = nil
	}
	u.add(text, score)
	return err
}

// fields visits the fields of a protocol buffer. A string or a message comes without its length.
func fields(message []byte, visit func(number protowire.Number, value []byte)) error {
	for len(message) > 0 {
		number, kind, size := protowire.ConsumeField(message)
		if size < 0 {
			return protowire.ParseError(size)
		}
		value := message[protowire.SizeTag(number):size]
		if kind == protowire.BytesType {
			value, _ = protowire.ConsumeBytes(value)
		}
		visit(number, value)
		message = message[size:]
	}
	return nil
}
