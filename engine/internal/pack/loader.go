package pack

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"deskwall.example/deskwall/indicators"
	"deskwall.example/deskwall/internal/base/textfile"
	"deskwall.example/deskwall/internal/usererr"
	"deskwall.example/deskwall/rego"
)

// The sizes past which a pack is refused.
const (
	MaxFileSize      = 1 << 20
	maxGeneratedSize = 16 << 20 // weights, head and fixtures
	maxPackSize      = 64 << 20
	maxFiles         = 5000
)

// A loader reads the files of a pack.
type loader struct {
	withTests bool
	files     []File
	size      int
}

func (l *loader) load(dir string) error {
	l.files = learnedFiles()
	err := errors.Join(l.addFolder(indicators.FS, ".", "indicators", ""), l.addFolder(rego.FS, ".", "rego", ""))
	if err != nil || dir == "" {
		return err
	}
	// A root keeps a link in the pack from reading a file outside it.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return fmt.Errorf("reading the pack: %w", err)
	}
	defer root.Close()
	if err := l.addOverlay(root.FS(), dir); err != nil {
		return err
	}
	if !slices.ContainsFunc(l.files, func(f File) bool { return f.Overlay }) {
		return EmptyError{usererr.Position{File: dir}.Errorf("no pack files in this folder").
			WithHint("a pack holds indicators/*.yaml, rego/*.rego, rego/data.yaml or pack.yaml").Coded("empty-pack")}
	}
	return nil
}

// learnedFiles returns the built-in files that are too large to copy.
func learnedFiles() []File {
	file := func(path string, role Role, content string) File {
		return File{Path: path, Name: filepath.FromSlash(path), Role: role, Content: content}
	}
	return []File{
		file(HeadPath, Head, indicators.Head),
		file(WeightsPath, Weights, indicators.ScorerWeights),
		file(ActionWeightsPath, WordingWeights, indicators.ActionWeights),
		file(ReplyWeightsPath, WordingWeights, indicators.ReplyWeights),
		file(EntailmentWeightsPath, WordingWeights, indicators.EntailmentWeights),
	}
}

func (l *loader) addOverlay(fsys fs.FS, dir string) error {
	entries, err := fs.ReadDir(fsys, ".")
	errs := []error{err}
	for _, entry := range entries {
		switch name := entry.Name(); {
		case name == "indicators" || name == "rego":
			errs = append(errs, l.addFolder(fsys, name, name, dir))
		case name == "pack.yaml" || name == "pack.yml":
			errs = append(errs,
				l.addFile(fsys, name, File{Path: name, Overlay: true, Name: filepath.Join(dir, name), Role: Manifest}))
		case name == "data.yaml" || path.Ext(name) == ".rego":
			errs = append(errs, misplaced(filepath.Join(dir, name), "move it into rego/"))
		}
	}
	return errors.Join(errs...)
}

// addFolder adds one of the two folders of a pack, which lies at root in fsys. dir is empty for the built-in pack.
func (l *loader) addFolder(fsys fs.FS, root, folder, dir string) error {
	var errs []error
	err := fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		file := File{Path: name, Overlay: dir != ""}
		if root != folder {
			file.Path = path.Join(folder, name)
		}
		file.Name = filepath.Join(dir, file.Path)
		hidden := name != root && strings.HasPrefix(path.Base(name), ".")
		switch {
		case err != nil:
			return unreadable(file, err)
		case l.size > maxPackSize || len(l.files) > maxFiles:
			return usererr.Position{File: dir}.Errorf("a pack is at most %d files and %d MiB",
				maxFiles, maxPackSize>>20).
				WithHint("keep only the pack in this folder").Coded("too-large")
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		}
		file.Role, err = roleOf(file)
		if file.Role != ignored && (l.withTests || !file.Role.isForTests()) {
			err = l.addFile(fsys, name, file)
		}
		errs = append(errs, err)
		return nil
	})
	return errors.Join(append(errs, err)...)
}

func (l *loader) addFile(fsys fs.FS, name string, file File) error {
	largest, hint := MaxFileSize, "split it"
	if file.Role == Weights || file.Role == Head || file.Role == Fixtures {
		largest, hint = maxGeneratedSize, "make it again with deskwall pack"
	}
	content, err := readAtMost(fsys, name, largest+1)
	switch {
	case err != nil:
		return unreadable(file, err)
	case len(content) > largest:
		return usererr.Position{File: file.Name}.Errorf("this pack file may be at most %d MiB",
			largest>>20).WithHint(hint).Coded("too-large")
	}
	file.Content, l.size = asUnixText(content), l.size+len(content)
	// Word lists, cues, details and settings merge by name; other files replace their namesakes.
	if file.Role != WordLists && file.Role != Cues && file.Role != Details && file.Role != Settings {
		before := len(l.files)
		l.files = slices.DeleteFunc(l.files, func(old File) bool { return old.Path == file.Path })
		file.Replaces = len(l.files) < before
	}
	l.files = append(l.files, file)
	return nil
}

// asUnixText undoes what editors and Git do to a file on Windows, so that a pack has one digest everywhere.
func asUnixText(content []byte) string {
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func readAtMost(fsys fs.FS, name string, size int) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, errors.New("it is not a regular file")
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	content := bytes.NewBuffer(make([]byte, 0, min(info.Size(), int64(size))+bytes.MinRead))
	_, err = content.ReadFrom(io.LimitReader(textfile.Decode(f), int64(size)))
	return content.Bytes(), err
}

func unreadable(file File, err error) error {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return usererr.Position{File: file.Name}.Errorf("cannot be read: %v", err).
		WithHint("a pack holds plain files, and its links may not lead out of its folder").Coded("unreadable-file")
}
