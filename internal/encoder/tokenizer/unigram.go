package tokenizer

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// XLM-RoBERTa and DeBERTa have these special tokens in common.
	unigramEnd, unigramUnknown = 2, 3

	// wordStart stands for the space before a word.
	wordStart = "▁"
	// unknownPenalty is how far an unknown character scores below the rarest piece.
	unknownPenalty = 10
)

// unigram cuts each word into the pieces whose scores have the highest sum.
type unigram struct {
	begin        int32
	charMap      charMap
	pieces       vocabulary
	scores       []float32
	lowestScore  float32
	longestPiece int // in characters
}

// A path is the best way found to cut a prefix of a word.
type path struct {
	score float64
	token int32 // its last token
	size  int32 // that token's length in bytes, or zero before any way is found
}

// add gives a piece the next token. No text stands for an empty one.
func (u *unigram) add(piece []byte, score float32) {
	u.pieces.add(piece)
	u.scores = append(u.scores, score)
	u.lowestScore = min(u.lowestScore, score)
	u.longestPiece = max(u.longestPiece, utf8.RuneCount(piece))
}

func (u *unigram) Delimiters() (begin, end int32) { return u.begin, unigramEnd }

func (u *unigram) Tokenize(text string) []int32 {
	tokens := make([]int32, 0, len(text)/3+1)
	word, paths := make([]byte, 0, 64), make([]path, 0, 64)
	for field := range bytes.FieldsSeq(u.charMap.normalize(strings.ToValidUTF8(text, "\uFFFD"))) {
		word = append(append(word[:0], wordStart...), field...)
		paths = append(paths[:0], make([]path, len(word)+1)...)
		u.search(paths, word)

		first := len(tokens)
		for end := len(word); end > 0; end -= int(paths[end].size) {
			// A run of unknown characters is one token.
			token := paths[end].token
			if token != unigramUnknown || len(tokens) == first || tokens[len(tokens)-1] != unigramUnknown {
				tokens = append(tokens, token)
			}
		}
		slices.Reverse(tokens[first:])
	}
	return tokens
}

// search is Viterbi's algorithm. It sets paths[i] to the best way to cut word[:i].
func (u *unigram) search(paths []path, word []byte) {
	for start := range word {
		if !utf8.RuneStart(word[start]) {
			continue
		}
		for end, length := start, 1; end < len(word) && length <= u.longestPiece; length++ {
			_, size := utf8.DecodeRune(word[end:])
			end += size
			token, found := u.pieces.find(word[start:end])
			var score float64
			switch {
			case found:
				score = float64(u.scores[token])
			case length == 1:
				token, score = unigramUnknown, float64(u.lowestScore)-unknownPenalty
			default:
				continue
			}
			score += paths[start].score
			if paths[end].size == 0 || score > paths[end].score {
				paths[end] = path{score, token, int32(end - start)}
			}
		}
	}
}
