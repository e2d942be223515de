package wiki

import (
	"slices"
	"strconv"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"

	"deskwall.example/deskwall/internal/base/lazy"
)

var (
	hidingStyle = lazy.Regexp(`(?i)display\s*:\s*none|visibility\s*:\s*hidden`)
	// boilerplate is the ids and classes of what wikis put around a page.
	boilerplate = lazy.Regexp(`(?:^|\s)(?:footer|printfooter|breadcrumbs?|` +
		`breadcrumb-section|page-metadata|toc|toc-macro|mw-editsection)(?:\s|$)`)
	panelClass = lazy.Regexp(`macro|panel|callout|admonition|alert|expand`)
)

// FromHTML returns what a reader of the page would see, as Markdown, and the
// page's <title>. It marks panels for staff as [Plain] does.
func FromHTML(source string, forStaff func(name string) bool) (markdown, title string, err error) {
	page, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return "", "", err
	}
	for _, node := range dom.AllNodes(page) {
		_, hidden := dom.GetAttribute(node, "hidden")
		switch name := dom.NodeName(node); {
		case name == "title" && title == "":
			title = strings.Join(strings.Fields(dom.CollectText(node)), " ")
		case hidden, name == "nav", name == "footer", name == "template",
			hidingStyle().MatchString(dom.GetAttributeOr(node, "style", "")),
			name != "body" &&
				boilerplate().MatchString(dom.GetAttributeOr(node, "id", "")+" "+dom.GetAttributeOr(node, "class", "")):
			dom.RemoveNode(node)
		case name == "td" || name == "th":
			limitSpans(node)
			flatten(node)
		case isStaffPanel(node, forStaff):
			mark := &html.Node{Type: html.ElementNode, Data: "p"}
			mark.AppendChild(&html.Node{Type: html.TextNode, Data: StaffMark})
			node.Data = "blockquote"
			node.InsertBefore(mark, node.FirstChild)
		case wrapsBlocks(node):
			node.Data = "div"
		case name == "summary":
			node.Data = "h6"
		}
	}
	tables := table.NewTablePlugin(
		table.WithNewlineBehavior(table.NewlineBehaviorPreserve), table.WithHeaderPromotion(true))
	plugins := converter.WithPlugins(base.NewBasePlugin(), commonmark.NewCommonmarkPlugin(), tables)
	converted, err := converter.NewConverter(plugins).ConvertNode(page)
	return string(converted), title, err
}

// wrapsBlocks reports whether a link or an emphasis holds paragraphs, as one that was never closed does.
// The converter would run them together, and a label for staff would then govern nothing.
func wrapsBlocks(node *html.Node) bool {
	return slices.Contains([]string{"a", "b", "strong", "i", "em"}, dom.NodeName(node)) &&
		dom.FindFirstNode(node, func(n *html.Node) bool { return dom.NameIsBlockNode(dom.NodeName(n)) }) != nil
}

// limitSpans keeps a cell to a size that a page could show. The converter makes
// a cell for each place that it covers, and editors write colspan="9999" for "all".
func limitSpans(cell *html.Node) {
	const widest = 64
	for i, attribute := range cell.Attr {
		span, _ := strconv.Atoi(attribute.Val)
		if span > widest && (attribute.Key == "colspan" || attribute.Key == "rowspan") {
			cell.Attr[i].Val = strconv.Itoa(widest)
		}
	}
}

// isStaffPanel reports whether a block's class is a label for staff, or it is a panel that opens with one.
func isStaffPanel(node *html.Node, forStaff func(string) bool) bool {
	name, class := dom.NodeName(node), dom.GetAttributeOr(node, "class", "")
	if !slices.Contains([]string{"div", "p", "section", "aside", "details"}, name) {
		return false
	}
	if slices.ContainsFunc(strings.Fields(class), func(name string) bool { return forStaff(spaced(name)) }) {
		return true
	}
	if name != "aside" && name != "details" && !panelClass().MatchString(class) {
		return false
	}
	opening := dom.FindFirstNode(node, func(n *html.Node) bool {
		return n.Type == html.TextNode && strings.TrimSpace(n.Data) != ""
	})
	return opening != nil && forStaff(strings.TrimSpace(opening.Data))
}

// flatten makes sentences of the blocks in a cell, or the converter would run the whole table together.
// A cell with a heading is only part of the page's layout.
func flatten(cell *html.Node) {
	if dom.FindFirstNode(cell, func(n *html.Node) bool { return dom.NameIsHeading(dom.NodeName(n)) }) != nil {
		return
	}
	for _, node := range dom.AllNodes(cell) {
		if !slices.Contains([]string{"p", "ol", "ul", "li"}, dom.NodeName(node)) {
			continue
		}
		end := " "
		if text := strings.TrimSpace(dom.CollectText(node)); dom.NextSiblingElement(node) != nil &&
			text != "" && text == strings.TrimRight(text, ".:!?") {
			end = ". "
		}
		node.Data = "span"
		node.AppendChild(&html.Node{Type: html.TextNode, Data: end})
	}
}
