// Package pack gathers the files of a policy pack: the built-in ones, and a
// desk's overlay on top of them.
package pack

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"deskwall.example/deskwall/engine/internal/entity"
	"deskwall.example/deskwall/internal/base/logistic"
	"deskwall.example/deskwall/internal/usererr"
)

// Where the files of which there is only one lie in a pack.
const (
	CuesPath     = "indicators/scorer/cues.yaml"
	WeightsPath  = "indicators/scorer/weights.txt"
	HeadPath     = "indicators/encoder/head.txt"
	DetailsPath  = "indicators/model/details.yaml"
	SettingsPath = "rego/data.yaml"
	FixturesPath = "rego/fixtures/data.json"

	ReplyWeightsPath      = "indicators/replies/weights.txt"
	EntailmentWeightsPath = "indicators/replies/entailment/weights.txt"
	ActionWeightsPath     = "indicators/actions/weights.txt"
)

// A Role is what a file is for, which follows from where it lies.
type Role int

// The roles of a pack's files.
const (
	ignored        Role = iota
	Indicator           // indicators/*.yaml
	WordLists           // indicators/lists/*.yaml
	Cues                // CuesPath
	Weights             // WeightsPath
	Prompt              // indicators/model/prompt.md
	Policy              // rego/*.rego
	Settings            // SettingsPath
	Manifest            // pack.yaml
	Test                // rego/*_test.rego
	Fixtures            // FixturesPath
	Details             // DetailsPath
	Head                // HeadPath
	WordingWeights      // ReplyWeightsPath, EntailmentWeightsPath and ActionWeightsPath
)

// A File is one file of a pack.
type File struct {
	Path    string `json:"path"` // inside the pack, with forward slashes
	Overlay bool   `json:"overlay"`
	Content string `json:"content"`
	Name    string `json:"-"` // what to call it in a message
	Role    Role   `json:"-"`
	// Replaces means that it has taken the place of a built-in file.
	Replaces bool `json:"-"`
}

// A Pack is the files in force, the built-in ones first.
type Pack struct {
	files    []File
	settings []settingsFile
	// Extractor compiles the Details files, once.
	Extractor func() (*entity.Extractor, error)
	// ReplyWeights and ActionWeights read the weights that rate the wording of each, once.
	ReplyWeights, ActionWeights func() (*logistic.Model, error)
	// EntailmentWeights is like ReplyWeights, for what the entailment model has read.
	EntailmentWeights func() (*logistic.Model, error)
}

// An EmptyError says that a folder holds no pack files.
type EmptyError struct{ *usererr.Problem }

func (e EmptyError) Unwrap() error { return e.Problem }

// Load returns the built-in pack with the overlay in dir, if any, laid over it.
func Load(dir string) (*Pack, error) { return load(dir, false) }

// LoadWithTests is like [Load], and also reads the tests and fixtures, which decide nothing.
func LoadWithTests(dir string) (*Pack, error) { return load(dir, true) }

func load(dir string, withTests bool) (*Pack, error) {
	l := loader{withTests: withTests}
	if err := l.load(dir); err != nil {
		return nil, err
	}
	p := &Pack{files: l.files}
	for _, file := range p.Files(Settings) {
		p.settings = append(p.settings, parseSettings(file))
	}
	p.Extractor = sync.OnceValues(p.compileExtractor)
	p.ReplyWeights, p.ActionWeights = p.weightsAt(ReplyWeightsPath), p.weightsAt(ActionWeightsPath)
	p.EntailmentWeights = p.weightsAt(EntailmentWeightsPath)
	var detailsErr, replyErr, entailmentErr, actionErr error // the built-in files are known to be sound
	if len(p.Files(Details)) > 1 {
		_, detailsErr = p.Extractor()
	}
	if slices.ContainsFunc(p.Files(WordingWeights), func(f File) bool { return f.Overlay }) {
		_, replyErr = p.ReplyWeights()
		_, entailmentErr = p.EntailmentWeights()
		_, actionErr = p.ActionWeights()
	}
	return p, errors.Join(detailsErr, replyErr, entailmentErr, actionErr)
}

func (p *Pack) weightsAt(path string) func() (*logistic.Model, error) {
	return sync.OnceValues(func() (*logistic.Model, error) {
		file := File{Name: path}
		for _, f := range p.files {
			if strings.EqualFold(f.Path, path) {
				file = f
			}
		}
		return logistic.Parse(file.Name, file.Content)
	})
}

// Archive returns the files that decide, as JSON. The head is among them only with an encoder.
// It is large, so only its first line is kept, which names the model and the digest of the rest.
// Of the built-in weights, which every copy of a release has, only the digest is kept.
func (p *Pack) Archive(withHead bool) []byte {
	deciding := slices.DeleteFunc(slices.Clone(p.files), func(f File) bool {
		return f.Role.isForTests() || f.Role == Head && !withHead
	})
	size := 0
	for i, f := range deciding {
		switch {
		case f.Role == Head:
			deciding[i].Content, _, _ = strings.Cut(f.Content, "\n")
		case !f.Overlay && (f.Role == Weights || f.Role == WordingWeights):
			deciding[i].Content = builtInDigests()[f.Path]
		}
		size += len(deciding[i].Content)
	}
	// Growing it would be a tenth of a server's start, and the encoder grows one that is over three quarters full.
	archive := bytes.NewBuffer(make([]byte, 0, size+size/2))
	// Neither these types nor a buffer can fail.
	_ = json.MarshalWrite(archive, deciding, jsontext.AllowInvalidUTF8(true))
	return archive.Bytes()
}

// builtInDigests returns what stands in an archive for each file of built-in weights.
var builtInDigests = sync.OnceValue(func() map[string]string {
	digests := make(map[string]string)
	for _, f := range learnedFiles() {
		if f.Role != Head {
			digests[f.Path] = fmt.Sprintf("sha256 %x", f.Digest())
		}
	}
	return digests
})

// Digest returns the SHA-256 of the file's content.
func (f File) Digest() [sha256.Size]byte {
	hash, buffer := sha256.New(), make([]byte, 4096) // or the whole would be copied
	for rest := f.Content; rest != ""; {
		n := copy(buffer, rest)
		hash.Write(buffer[:n])
		rest = rest[n:]
	}
	return [sha256.Size]byte(hash.Sum(nil))
}

func (p *Pack) compileExtractor() (*entity.Extractor, error) {
	var files []entity.File
	for _, file := range p.Files(Details) {
		files = append(files, entity.File{Name: file.Name, Content: file.Content})
	}
	return entity.Load(files...)
}

// All returns the files, the built-in ones first. The caller must not change them.
func (p *Pack) All() []File { return p.files }

// Files returns the files that have one of some roles, the built-in ones first.
func (p *Pack) Files(roles ...Role) []File {
	return slices.DeleteFunc(slices.Clone(p.files), func(f File) bool { return !slices.Contains(roles, f.Role) })
}

func (r Role) isForTests() bool { return r == Test || r == Fixtures }

func roleOf(file File) (Role, error) {
	name := strings.ToLower(file.Path)
	ext := path.Ext(name)
	isYAML, inRego := ext == ".yaml" || ext == ".yml", strings.HasPrefix(name, "rego/")
	switch {
	case inRego && strings.HasSuffix(name, "_test.rego"):
		return Test, nil
	case name == FixturesPath:
		return Fixtures, nil
	case strings.HasPrefix(name, "rego/fixtures/") && ext != ".rego":
		return ignored, nil
	case inRego && ext == ".rego":
		return Policy, nil
	case isYAML && name == "rego/data"+ext:
		return Settings, nil
	case name == "indicators/model/prompt.md":
		return Prompt, nil
	case name == DetailsPath:
		return Details, nil
	case name == CuesPath:
		return Cues, nil
	case name == HeadPath:
		return Head, nil
	case name == ReplyWeightsPath || name == EntailmentWeightsPath || name == ActionWeightsPath:
		return WordingWeights, nil
	case name == WeightsPath:
		return Weights, nil
	case isYAML && strings.HasPrefix(name, path.Dir(CuesPath)+"/"):
		return ignored, misplaced(file.Name, "the scorer's cues go in "+CuesPath)
	case isYAML && strings.HasPrefix(name, "indicators/lists/"):
		return WordLists, nil
	case isYAML && !inRego:
		return Indicator, nil
	case isYAML || ext == ".rego" || inRego && ext == ".json":
		return ignored, misplaced(file.Name,
			"indicators go in indicators/, policies in rego/, and settings in rego/data.yaml")
	default:
		return ignored, nil
	}
}

func misplaced(file, hint string) error {
	return usererr.Position{File: file}.Errorf("this file would not be read").WithHint(hint).Coded("misplaced-file")
}
