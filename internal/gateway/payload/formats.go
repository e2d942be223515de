package payload

import (
	"cmp"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/base/lists"
)

// Much prose is valid YAML, so it counts as such only with keys that are identifiers, one of them a ticket's.
var (
	yamlStart  = lazy.Regexp(`^(?:(?:#.*|---)\s*\n)*(?:- +)?[a-z_][\w-]*:\s`)
	programKey = lazy.Regexp(`^[a-z_][\w.-]*$`)
)

// parseYAML rejects a text if parsing would lose any of its words.
func parseYAML(text string) (data string, ok bool) {
	if !yamlStart().MatchString(text) {
		return "", false
	}
	var documents []string
	converter := yamlConverter{lossless: true}
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return "", false
		}
		documents = append(documents, converter.convert(&document, 0))
	}
	if converter.comments != nil {
		documents = append(documents, jsonObject([]member{{"#", jsonArray(converter.comments)}}))
	}
	data = jsonArray(documents)
	if len(documents) == 1 {
		data = documents[0]
	}
	return data, converter.lossless && converter.ticketKey
}

type yamlConverter struct {
	lossless, ticketKey bool
	comments            []string
}

func (c *yamlConverter) convert(node *yaml.Node, depth int) string {
	if depth > maxConvertDepth || node.LineComment != "" { // which may be the rest of a sentence with "#1" in it
		c.lossless = false
		return "null"
	}
	if comment := node.HeadComment + node.FootComment; comment != "" {
		c.comments = append(c.comments, Quote(comment))
	}
	values := lists.Map(node.Content, func(child *yaml.Node) string { return c.convert(child, depth+1) })
	switch {
	case node.Kind == yaml.DocumentNode:
		return cmp.Or(lists.First(values), "null")
	case node.Kind == yaml.SequenceNode:
		return jsonArray(values)
	case node.Kind == yaml.MappingNode:
		var members []member
		for i := 0; i+1 < len(values); i += 2 {
			key := node.Content[i]
			c.lossless = c.lossless && key.Kind == yaml.ScalarNode && (depth > 1 || programKey().MatchString(key.Value))
			c.ticketKey = c.ticketKey || Usual().DescribesTicket(key.Value)
			members = append(members, member{key.Value, values[i+1]})
		}
		return jsonObject(members)
	case node.Tag == "!!null":
		return "null"
	case node.Tag == "!!str":
		return Quote(node.Value)
	default:
		return jsonWord(node.Value)
	}
}

type xmlElement struct {
	XMLName    xml.Name
	Attributes []xml.Attr   `xml:",any,attr"`
	Children   []xmlElement `xml:",any"`
	Text       string       `xml:",chardata"`
	Comment    string       `xml:",comment"`
	Inner      []byte       `xml:",innerxml"`
}

// The engine reads HTML itself, and keeps its sentences whole.
var htmlElements = strings.Fields("html p div span br a b i em strong ul ol table blockquote pre")

func (e xmlElement) isHTML() bool {
	return slices.Contains(htmlElements, strings.ToLower(e.XMLName.Local))
}

func (e xmlElement) holdsHTML() bool {
	return len(e.Children) > 0 && strings.TrimSpace(e.Text) != "" || slices.ContainsFunc(e.Children, xmlElement.isHTML)
}

func parseXML(text string) (data string, ok bool) {
	var root xmlElement
	wrapped := "<root>" + text + "</root>" // so that nothing after the first element is lost
	decoder := xml.NewDecoder(strings.NewReader(wrapped))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	if decoder.Decode(&root) != nil || decoder.InputOffset() < int64(len(wrapped)) {
		return "", false
	}
	return root.convert(0), len(root.Children) > 0 && !root.holdsHTML()
}

func (e xmlElement) convert(depth int) string {
	members := lists.Map(e.Attributes, func(a xml.Attr) member { return member{a.Name.Local, jsonWord(a.Value)} })
	text := strings.TrimSpace(e.Text)
	if e.holdsHTML() || depth > maxConvertDepth {
		text, e.Children, e.Comment = string(e.Inner), nil, ""
	}
	if e.Comment != "" {
		members = append(members, member{"#", Quote(e.Comment)})
	}
	for _, child := range e.Children {
		members = append(members, member{child.XMLName.Local, child.convert(depth + 1)})
	}
	if len(members) == 0 {
		return jsonWord(text)
	} else if text != "" {
		members = append(members, member{"text", Quote(text)})
	}
	return jsonObject(members)
}

// parseTable reads CSV, TSV or a Markdown table, if two of its headings are a ticket's keys.
func parseTable(text string) (data string, ok bool) {
	firstLine, _, _ := strings.Cut(text, "\n")
	at := strings.IndexAny(firstLine, "|\t,;")
	if at < 0 {
		return "", false
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes = rune(firstLine[at]), firstLine[at] == '|'
	headings, err := reader.Read()
	headings = lists.Map(headings, strings.TrimSpace)
	known := slices.DeleteFunc(slices.Clone(headings), func(h string) bool { return !Usual().DescribesTicket(h) })
	if err != nil || len(known) < 2 {
		return "", false
	}
	rows, err := reader.ReadAll()
	var objects []string
	for _, row := range rows {
		var members []member
		for i, cell := range row {
			if strings.Trim(cell, " -:") != "" {
				members = append(members, member{headings[i], jsonWord(strings.TrimSpace(cell))})
			}
		}
		if members != nil {
			objects = append(objects, jsonObject(members))
		}
	}
	return jsonArray(objects), err == nil
}
