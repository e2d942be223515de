package models

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/encoder"
	"deskwall.example/deskwall/internal/encoder/vectors"
)

// ArticleModels are the models that rank one folder of articles.
type ArticleModels struct {
	*engine.Engine // tells languages apart
	source         *Source
	folder         string
}

// ForArticles returns the models for the articles in a folder, or for the built-in ones if that is empty.
func (s *Source) ForArticles(e *engine.Engine, folder string) ArticleModels {
	if absolute, err := filepath.Abs(folder); folder != "" && err == nil {
		folder = absolute
	}
	return ArticleModels{e, s, folder}
}

// For returns the best model that has arrived for English alone or for any language, or nil.
func (m ArticleModels) For(english bool) *vectors.Model {
	switch s := m.source; {
	case !s.Installed():
		return nil
	case english && s.HasEnglish():
		return &vectors.Model{Name: "english_model", Embed: s.embedEnglish, Cache: cacheOf(English, m.folder)}
	default:
		return &vectors.Model{Name: "multilingual_model", Embed: s.open().Embed, Cache: cacheOf(Model, m.folder)}
	}
}

// cacheOf names the file for the vectors of some texts, such as a folder's, in the user's cache.
// That folder and the models' may be read-only.
func cacheOf(model encoder.Model, texts string) string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	digest := sha256.Sum256([]byte(model.Revision + texts))
	return filepath.Join(dir, "deskwall", "vectors", fmt.Sprintf("%x", digest[:12]))
}

func (s *Source) embedEnglish(ctx context.Context, texts []string) ([][]float32, error) {
	e, err := s.openEnglish()
	if err != nil {
		return nil, err
	}
	encoded, err := e.Encode(ctx, texts)
	return encoder.LastLayer(encoded), err
}
