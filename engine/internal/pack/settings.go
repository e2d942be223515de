package pack

import (
	"cmp"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"deskwall.example/deskwall/internal/base/strictyaml"
	"deskwall.example/deskwall/internal/usererr"
)

// Decode parses the file as YAML into target, strictly.
func (f File) Decode(target any) error {
	return strictyaml.Decode(f.Name, []byte(f.Content), target)
}

// Settings returns rego/data.yaml as JSON, with the overlay's merged in: maps
// merge, and everything else replaces.
func (p *Pack) Settings() ([]byte, error) {
	merged := make(map[string]any) // Rego's data has no fixed shape
	var last settingsFile
	for _, last = range p.settings {
		if last.Overlay { // the built-in file is known to be sound
			if err := last.Decode(new(map[string]any)); err != nil {
				return nil, err
			}
		}
		if err := merge(merged, last.root, last.File); err != nil {
			return nil, err
		}
	}
	data, err := json.Marshal(merged)
	if err != nil {
		return nil, usererr.Position{File: last.Name}.Errorf("the settings have no JSON form: %v", err).
			WithHint("put keys that are numbers in quotes").Coded("bad-setting")
	}
	return data, p.checkClients(data)
}

// A settingsFile is a rego/data.yaml, parsed.
type settingsFile struct {
	File
	root *yaml.Node // empty if the file is, or does not parse
}

func parseSettings(f File) settingsFile {
	root, _ := strictyaml.Parse(f.Name, []byte(f.Content)) // Settings reports the mistake
	return settingsFile{f, cmp.Or(root, new(yaml.Node))}
}

// A Setting is a value as it is written in the last file that sets it.
type Setting struct {
	At   usererr.Position
	path string
	node *yaml.Node
}

// Setting finds a setting by its keys, with dots between them.
func (p *Pack) Setting(path string) Setting {
	for _, file := range slices.Backward(p.settings) {
		node := file.root
		for key := range strings.SplitSeq(path, ".") {
			node = valueOf(node, key)
		}
		if node.Kind != 0 {
			return Setting{usererr.Position{File: file.Name, Line: node.Line, Column: node.Column}, path, node}
		}
	}
	return Setting{path: path, node: &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}}
}

func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(cmp.Or(mapping.Alias, mapping).Content, 2) {
		if len(pair) == 2 && pair[0].Value == key {
			return pair[1]
		}
	}
	return new(yaml.Node)
}

// Find returns the values at a path below the setting, in which * is every member of a list or a map, and @ every key.
func (s Setting) Find(path string) (found []Setting) {
	if path == "" {
		return []Setting{s}
	}
	step, rest, _ := strings.Cut(path, ".")
	if step == "*" && s.node.Kind == yaml.SequenceNode {
		for _, item := range s.node.Content {
			found = append(found, s.part(item).Find(rest)...)
		}
	}
	for key, value := range s.entries() {
		switch step {
		case "@":
			found = append(found, key)
		case "*", key.node.Value:
			found = append(found, value.Find(rest)...)
		}
	}
	return found
}

// Text returns a setting that is a single value, as it is written.
func (s Setting) Text() string { return s.node.Value }

// entries yields the keys and values of a setting that is a map.
func (s Setting) entries() iter.Seq2[Setting, Setting] {
	return func(yield func(key, value Setting) bool) {
		for pair := range slices.Chunk(s.node.Content, 2) {
			if s.node.Kind != yaml.MappingNode || !yield(s.part(pair[0]), s.part(pair[1])) {
				return
			}
		}
	}
}

func (s Setting) part(node *yaml.Node) Setting {
	at := usererr.Position{File: s.At.File, Line: node.Line, Column: node.Column}
	return Setting{at, s.path, cmp.Or(node.Alias, node)}
}

// Decode parses the setting into target, strictly.
func (s Setting) Decode(target any) error {
	return strictyaml.DecodeNode(s.At.File, s.path, s.node, target)
}

// merge lays a YAML map over base. An overlay may add settings for its own
// rules, but one that looks like a slip would leave the real setting as it was
// without a word, so it is an error.
func merge(base map[string]any, over *yaml.Node, file File) error {
	known := slices.Sorted(maps.Keys(base))
	for pair := range slices.Chunk(over.Content, 2) {
		key, node := pair[0].Value, pair[1]
		at := usererr.Position{File: file.Name, Line: pair[0].Line, Column: pair[0].Column}
		var value any
		if err := node.Decode(&value); err != nil {
			return at.Errorf("%v", err).Coded("bad-yaml")
		}
		old, exists := base[key]
		inner, isMap := old.(map[string]any)
		switch meant, misspelt := usererr.Misspelling(key, known); {
		case !exists && misspelt:
			return at.Errorf("unknown setting %s", usererr.Quote(key)).
				WithHint(usererr.Suggest(key, []string{meant})).Coded("unknown-key")
		case exists && kindOf(old) != kindOf(value):
			return at.Errorf("%s must be %s, not %s",
				key, kindOf(old), kindOf(value)).WithHint("compare the built-in rego/data.yaml").Coded("wrong-type")
		case isMap && node.Kind == yaml.MappingNode:
			if err := merge(inner, node, file); err != nil {
				return err
			}
		default:
			base[key] = value
		}
	}
	return nil
}

func kindOf(value any) string {
	switch value.(type) {
	case nil:
		return "empty"
	case bool:
		return "true or false"
	case int, float64:
		return "a number"
	case []any:
		return "a list"
	case map[string]any:
		return "keys with values"
	default:
		return "text"
	}
}

// Disabled returns the indicator ids that pack.yaml switches off, and where it does so.
func (p *Pack) Disabled() (map[string]usererr.Position, error) {
	disabled := make(map[string]usererr.Position)
	for _, file := range p.Files(Manifest) {
		var manifest struct {
			Disable []strictyaml.String `yaml:"disable"`
		}
		if err := file.Decode(&manifest); err != nil {
			return nil, err
		}
		for _, id := range manifest.Disable {
			disabled[id.Value] = id.In(file.Name)
		}
	}
	return disabled, nil
}
