package encoder

import (
	"os"
	"path/filepath"
	"slices"

	"deskwall.example/deskwall/internal/encoder/tokenizer"
)

// Width is the length of every model's vectors.
const Width = 384

// A Model is a pretrained BERT or DeBERTa, pinned to the byte.
type Model struct {
	Name       string // also the name of its folder
	Repository string // on the model hub
	Revision   string
	Layers     int
	Files      []File

	architecture architecture
	newTokenizer func([]byte) (tokenizer.Tokenizer, error) // reads the file that is not the weights
}

// A File is one of a model's files.
type File struct {
	Name   string
	Size   int64
	SHA256 string // in hexadecimal; checked on download
	CRC32C uint32 // checked whenever the model is opened
}

const weightsFile = "model.safetensors"

// Multilingual reads some fifty languages, and gives a sentence and its translation nearly the same vector.
var Multilingual = Model{
	Name:       "paraphrase-multilingual-MiniLM-L12-v2",
	Repository: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
	Revision:   "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
	Layers:     12,
	Files: []File{{
		Name: "sentencepiece.bpe.model", Size: 5069051, CRC32C: 0x16a15f2f,
		SHA256: "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865",
	}, {
		Name: weightsFile, Size: 470641600, CRC32C: 0xd645f8bd,
		SHA256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
	}},
	architecture: miniLM,
	newTokenizer: tokenizer.NewUnigram,
}

// English is half as deep, and better at matching an English question to a passage.
var English = Model{
	Name:       "all-MiniLM-L6-v2",
	Repository: "sentence-transformers/all-MiniLM-L6-v2",
	Revision:   "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
	Layers:     6,
	Files: []File{{
		Name: "vocab.txt", Size: 231508, CRC32C: 0xcdf9151d,
		SHA256: "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3",
	}, {
		Name: weightsFile, Size: 90868376, CRC32C: 0x560f74dd,
		SHA256: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
	}},
	architecture: miniLM,
	newTokenizer: tokenizer.NewWordPiece,
}

// Entailment tells whether one English text follows from another, or contradicts it. See [Encoder.Infer].
var Entailment = Model{
	Name:       "nli-deberta-v3-xsmall",
	Repository: "cross-encoder/nli-deberta-v3-xsmall",
	Revision:   "a150876415327c80daeff35ca6f68f5ed8cf5c24",
	Layers:     12,
	Files: []File{{
		Name: "tokenizer.json", Size: 8656624, CRC32C: 0x9ca0468a,
		SHA256: "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
	}, {
		Name: weightsFile, Size: 283353172, CRC32C: 0xff0f98b0,
		SHA256: "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
	}},
	architecture: deberta,
	newTokenizer: tokenizer.NewDeBERTa,
}

// Size returns the size of all the model's files, in bytes.
func (m Model) Size() (size int64) {
	for _, file := range m.Files {
		size += file.Size
	}
	return size
}

// Folder returns where the model's files are, or belong, under dir: in a folder of the model's name, unless there is
// none and they lie in dir itself.
func (m Model) Folder(dir string) string {
	named := filepath.Join(dir, m.Name)
	if m.anyFileIn(named) {
		return named
	}
	// The weights have the same name in every model, so their name alone does not show whose they are.
	for _, file := range m.Files {
		info, err := os.Stat(filepath.Join(dir, file.Name))
		if err == nil && (file.Name != weightsFile || info.Size() == file.Size) {
			return dir
		}
	}
	return named
}

// Installed reports whether any of the model's files are under dir. Open finds out whether they are whole.
func (m Model) Installed(dir string) bool { return m.anyFileIn(m.Folder(dir)) }

// Complete reports whether all of the model's files are under dir, which is not so while they are being fetched.
func (m Model) Complete(dir string) bool {
	folder := m.Folder(dir)
	return !slices.ContainsFunc(m.Files, func(file File) bool { return !file.isIn(folder) })
}

func (m Model) anyFileIn(folder string) bool {
	return slices.ContainsFunc(m.Files, func(file File) bool { return file.isIn(folder) })
}

// isIn reports whether the file is in folder, or may be and cannot be seen.
func (f File) isIn(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, f.Name))
	return !os.IsNotExist(err)
}
