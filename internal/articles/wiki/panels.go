package wiki

import (
	"slices"
	"strings"

	"deskwall.example/deskwall/internal/base/lazy"
)

// asTags rewrites each wiki's way of enclosing text as an element, so that one pass can unwrap them all.
var asTags = []rewrite{
	replace(`(?m)^ *:{3,} *([\w-]+)[ \[]*([^\]"\n]*).*$`, `<panel type="$1" title="$2">`),
	replace(`(?m)^ *:{3,} *$`, `</panel>`),
	replace(`(?m)^(?:!!!|\?\?\?\+?) +([\w-]+) *"?([^"\n]*)"? *\n((?:(?:(?:    |\t).*)?\n|(?:    |\t).*\z)*)`,
		"<panel type=\"$1\" title=\"$2\">\n$3</panel>\n"),
	replace(`(?m)^- (?:\*\*([^*"\n]+)\*\*|([^*"\n]+\?)) *\n *\n(    .*(?:\n(?:    .*| *$))*)`, // Notion's toggles
		"<details summary=\"$1$2\">\n$3\n</details>"),
	replace(`(?s)\{(info|note|tip|warning|panel|expand)(?::(?:title=)?([^}|"]*)[^}]*)?\}(.*?)`+
		`\{(?:info|note|tip|warning|panel|expand)\}`, `<panel type="$1" title="$2">$3</panel>`),
	replace(`\{%-?\s*if\s[^%]*?(\w+)['"]?\s*-?%\}`, `<if type="$1">`),
	replace(`\{%-?\s*endif\s*-?%\}`, `</if>`),
	replace(`\{%\s*hint ([^%]*)%\}`, `<panel $1>`),
	replace(`\{%\s*endhint\s*%\}`, `</panel>`),
	replace(`(?is)<details[^>]*>\s*<summary[^>]*>\s*(?:<\w+>|\*\*)?([^"<*]*).*?</summary>`, `<details summary="$1">`),
	replace(`(?i)<ac:parameter ac:name="title">([^<]*)</ac:parameter>`, "\n$1:\n"),
	replace(`(?is)<ac:parameter\b.*?</ac:parameter>`, ""),
}

// inlineHTML is the HTML that Markdown has marks for.
var inlineHTML = []rewrite{
	replace(`(?i)</?(?:b|strong)>`, "**"),
	replace(`(?i)</?code>`, "`"),
	replace(`(?is)<a\s[^>]*href="([^"]*)"[^>]*>(.*?)</a>`, "[$2]($1)"),
	replace(`(?i)<br\s*/?>`, " "),
	replace(`(?i)<(?:img|hr)\b[^>]*>`, ""),
}

var (
	blockHTML = lazy.Regexp(`(?is)<table\b.*?</table>|<ol\b.*?</ol>|<ul\b.*?</ul>|<h[1-6]\b.*?</h[1-6]>`)
	tag       = lazy.Regexp(`<(/?)([A-Za-z][\w:.-]*)((?:\s(?:[^<>"]|"[^"]*")*?)?)(/?)>`)
	attribute = lazy.Regexp(`([\w:-]+)=["']([^"]*?)["'](?:\s|$)`)
	callout   = lazy.Regexp(`(?m)^([ \t>]*>) *\\?\[!(\w[\w -]*)\\?\][+-]? *(.*)$`)
	kramdown  = lazy.Regexp(`\{:[^}\n]*\}`)
	wordBreak = lazy.Regexp(`(\p{Ll})(\p{Lu})|[_.{}:-]`)
	indent    = lazy.Regexp(`(?m)^(?: {1,4}|\t)`)
)

// beforeQuote is a "<" that nothing closes but the mark of a new quote or callout, which must stay one.
var beforeQuote = lazy.Regexp(`<[^>]*\n(?:[ \t]*\n[ \t]*>|[ \t]*>[ \t>]*\\?\[!)`)

func convertHTML(text string, forStaff func(string) bool) string {
	text = beforeQuote().ReplaceAllStringFunc(text, func(s string) string { return strings.ReplaceAll(s, "<", "&lt;") })
	text = blockHTML().ReplaceAllStringFunc(text, func(element string) string {
		converted, _, err := FromHTML(element, forStaff)
		if err != nil {
			return element // its tags are then stripped like any others
		}
		return "\n" + converted + "\n\n"
	})
	return rewriteAll(rewriteAll(text, asTags), inlineHTML)
}

// An element is a tag that has been opened, and the text since.
type element struct {
	name, attributes string
	content          strings.Builder
}

// unwrap replaces each element with its content. A tag that nothing closes, such as <your name>, is text.
func unwrap(text string, forStaff func(string) bool) string {
	named := func(name string) bool { return forStaff(name) || forStaff(spaced(name)) }
	tags := tag().FindAllStringSubmatchIndex(text, -1)
	closed := map[string]bool{"panel": true}
	for _, at := range tags {
		closed[text[at[4]:at[5]]] = closed[text[at[4]:at[5]]] || at[3] > at[2]
	}
	const deepest = 64 // each level copies its content
	open, done := []*element{{}}, 0
	closeTo := func(depth int) {
		for ; len(open) > depth; open = open[:len(open)-1] {
			open[len(open)-2].content.WriteString(open[len(open)-1].markdown(named))
		}
	}
	for _, at := range tags {
		name, closing, empty := text[at[4]:at[5]], at[3] > at[2], at[9] > at[8]
		if !closed[name] && !empty {
			continue
		}
		open[len(open)-1].content.WriteString(text[done:at[0]])
		done = at[1]
		if !closing && !empty && len(open) < deepest {
			open = append(open, &element{name: name, attributes: text[at[6]:at[7]]})
		}
		for depth := len(open) - 1; closing && depth > 0; depth-- {
			if open[depth].name == name {
				closeTo(depth)
				break
			}
		}
	}
	open[len(open)-1].content.WriteString(text[done:])
	closeTo(1)
	return plainCallouts(open[0].content.String(), named)
}

// spaced makes words of a name such as StaffOnly or .internal-note.
func spaced(name string) string {
	return strings.TrimSpace(wordBreak().ReplaceAllString(name, "$1 $2"))
}

func (e *element) markdown(forStaff func(string) bool) string {
	content, names, title := e.content.String(), []string{e.name}, ""
	for _, found := range attribute().FindAllStringSubmatch(e.attributes, -1) {
		names = append(names, found[2])
		if slices.Contains([]string{"title", "summary", "label"}, found[1]) {
			title = strings.TrimSpace(found[2])
		}
	}
	isBlock := strings.Contains(content, "\n")
	if isBlock {
		content = "\n" + strings.TrimSpace(indent().ReplaceAllString(content, "")) + "\n"
	}
	opening, _, _ := strings.Cut(strings.TrimSpace(content), "\n")
	switch {
	case slices.ContainsFunc(names, forStaff), isBlock && forStaff(opening):
		return "\n\n> " + StaffMark + strings.ReplaceAll("\n"+strings.TrimSpace(content), "\n", "\n> ") + "\n\n"
	case title != "" && (e.name == "details" || strings.HasSuffix(title, "?")):
		return "\n\n**" + title + "**\n" + strings.TrimSpace(content) + "\n\n"
	case title != "":
		return "\n" + strings.TrimSuffix(title, ":") + ":\n" + strings.TrimSpace(content) + "\n"
	case e.name == "p":
		return content + "\n\n"
	default:
		return content
	}
}

// plainCallouts rewrites "> [!tip] Title" and kramdown's "{: .tip }", which style a block that they do not enclose.
func plainCallouts(text string, forStaff func(string) bool) string {
	text = callout().ReplaceAllStringFunc(text, func(line string) string {
		parts := callout().FindStringSubmatch(line)
		quote, kind, title := parts[1], parts[2], parts[3]
		if strings.EqualFold("[!"+kind+"]", StaffMark) || forStaff(kind) || forStaff(title) {
			return strings.TrimRight(quote+" "+StaffMark+" "+title, " ")
		}
		return strings.TrimRight(quote+" "+title, " ")
	})
	return kramdown().ReplaceAllStringFunc(text, func(classes string) string {
		if forStaff(classes) {
			return StaffMark
		}
		return ""
	})
}
