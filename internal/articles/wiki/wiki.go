// Package wiki turns what wikis and site generators export into plain Markdown.
// It knows the syntax of Confluence, Notion, Obsidian, Jekyll, MkDocs and MDX, and no words of any language.
package wiki

import (
	"html"
	"strings"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/base/quickre"
)

// StaffMark makes the quote or paragraph that holds it staff-only.
const StaffMark = "[!STAFF]"

// A rewrite replaces each match of a pattern.
type rewrite struct {
	pattern *quickre.Regexp
	with    string
}

func replace(pattern, with string) rewrite { return rewrite{quickre.MustCompile(pattern), with} }

func rewriteAll(source string, rewrites []rewrite) string {
	text := quickre.NewText(source)
	for _, r := range rewrites {
		text = r.pattern.Replace(text, r.with)
	}
	return text.String()
}

// hidden is what no reader of the page sees. An unclosed comment hides the rest, as it does in a browser.
var hidden = []rewrite{
	replace(`(?s)<!--.*?(?:-->|\z)`, ""),
	replace(`(?s)%%.*?%%`, ""),
	replace(`(?s)\{/\*.*?\*/\}`, ""),
	replace(`(?s)\{%-?\s*comment\s*-?%\}.*?(?:\{%-?\s*endcomment\s*-?%\}|\z)`, ""),
	replace(`(?is)<(?:script|style)\b.*?</(?:script|style)>`, ""),
	replace(`(?m)^(?:import .*['"];?|export (?:const|default) .*) *\n`, ""),
}

// inline is the markup that becomes plain text, or nothing.
var inline = []rewrite{
	replace(`!\[\[[^\]\n]*\]\]`, ""),
	replace(`(?i)\[\[_?toc_?\]\]|\[toc\]|\{(?:toc|children|anchor|include|attachments)(?::[^}\n]*)?\}`, ""),
	replace(`\[\[[^\]|\n]*\|([^\]\n]*)\]\]`, "[$1](#)"),
	replace(`\[\[#?([^\]#\n]*)[^\]\n]*\]\]`, "[$1](#)"),
	replace(`\]\(\s*\{[{%][^\n]*?[%}]\}[^)\n]*\)`, "](#)"),
	replace(`(?s) ?\{%.*?%\}| ?\{\{.*?\}\}`, ""),
	replace(`(?m) *\{#[\w-]+\}| +\^[\w-]+$`, ""),
	replace(`!\[[^\]\n]*\]\((?:[^()\n]|\([^()\n]*\))*\)`, ""),
	replace(`==(\w[^=\n]*)==`, "$1"),
	replace(`~~[^~\n]+~~ ?`, ""),
	replace(`(\w)\\_`, "${1}_"),
	replace(`(?m)^( *[-*+] )\[[ xX]\] `, "$1"),
	replace(`(?m)^(?:#[\pL][\pL\d/_-]* *)+$`, ""),
	replace(`(?m)^(\**Q\d*)[.)](.*\n+\**A\d*)[.)]`, "$1:$2:"),
	replace(`(?m)^(\**Q\d*)[.)]`, "$1:"),
	replace(`(?m)^h1\. `, "# "),
	replace(`(?m)^h2\. `, "## "),
	replace(`(?m)^h[3-6]\. `, "### "),
}

const linkSyntax = `\[([^\[\]\n]*)\]\(((?:[^()\n]|\([^()\n]*\))*)\)`

var (
	spaces   = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "")
	entity   = lazy.Regexp(`&#?\w+;`)
	link     = lazy.Regexp(linkSyntax)
	linkItem = lazy.Regexp(`^ *(?:[-*+]|\d+[.)])? *(?:\**` + linkSyntax + `\**[ |·•>/]*)+\s*$`)
	absolute = lazy.Regexp(`(?i)^<?(?:https?://|mailto:|tel:)`)
)

// Plain returns Markdown with no extensions, pictures or links within the wiki. Code stays as it is.
// A panel, callout or component whose name or title forStaff accepts becomes a quote that holds [StaffMark].
func Plain(source string, forStaff func(name string) bool) string {
	text := rewriteAll(maskCode(spaces.Replace(source)), hidden)
	text = unwrap(convertHTML(text, forStaff), forStaff)
	text = unlink(rewriteAll(text, inline))
	text = entity().ReplaceAllStringFunc(text, html.UnescapeString)
	return unmaskCode(spaces.Replace(text))
}

// IsLink reports whether a line holds links and nothing else.
func IsLink(line string) bool { return strings.Contains(line, "](") && linkItem().MatchString(line) }

// unlink keeps only the words of a link that leads nowhere outside the wiki, and drops a line of such links.
func unlink(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		plain := link().ReplaceAllStringFunc(line, func(written string) string {
			parts := link().FindStringSubmatch(written)
			if absolute().MatchString(parts[2]) && parts[1] != "" {
				return written
			}
			return parts[1]
		})
		if !IsLink(line) || link().MatchString(plain) {
			b.WriteString(plain)
		}
	}
	return b.String()
}
