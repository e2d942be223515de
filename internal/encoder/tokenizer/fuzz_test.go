package tokenizer

import (
	"slices"
	"strings"
	"testing"
)

func FuzzAnyVocabularyIsRefusedOrCutsAnyText(f *testing.F) {
	f.Add(smallModel(), " Ab\n\tba axé\xffb A\u0301")
	f.Add([]byte("[UNK]\n[CLS]\n[SEP]\na\nab\n##a\n##b\n$\n中\n"), "ÁBab\u00a0a$中 a\u200b\xffb")
	f.Add([]byte(smallDeBERTa()), "Ab\t a [SEP]")
	f.Fuzz(func(t *testing.T, file []byte, text string) {
		for _, parse := range []func([]byte) (Tokenizer, error){NewUnigram, NewWordPiece, NewDeBERTa} {
			tokenizer, err := parse(file)
			if err != nil {
				continue
			}
			tokens := tokenizer.Tokenize(text)
			if slices.ContainsFunc(tokens, func(token int32) bool { return token < 0 || int(token) > len(file) }) {
				t.Errorf("%v has a token that is not in the vocabulary", tokens)
			}
			if valid := tokenizer.Tokenize(strings.ToValidUTF8(text, "\uFFFD")); !slices.Equal(tokens, valid) {
				t.Errorf("got %v, and %v once the text is valid UTF-8", tokens, valid)
			}
		}
	})
}
