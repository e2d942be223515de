package match

import "strings"

// A Claim is a rule that wants a staff article behind it.
type Claim struct {
	ArticleID  string  // the article that the rule names
	Text       string  // what the rule says
	MinSupport float64 // from 0 to 1
	Client     string  // whose ticket it is, if any: an article may be for some clients alone
}

// A Citation is the section of a staff article that supports a decision.
type Citation struct {
	ArticleID    string `json:"article_id"`
	ArticleTitle string `json:"article_title"`
	Section      string `json:"section"`
	Text         string `json:"text"`
	// Support is the share of the claim's terms that the section has.
	Support float64 `json:"support"`
}

// Cite returns the staff section of the claim's article that states most of the
// claim. It returns nil if none states enough: a desk's own article may have
// that id and another subject, and the nearest paragraph is no authority.
func (b *Base) Cite(claim Claim) *Citation {
	said := distinct(b.words.tokens(claim.Text))
	var best *Citation
	for _, d := range b.articles[strings.ToLower(claim.ArticleID)] {
		if !d.Staff || !d.article.Serves(claim.Client) {
			continue
		}
		support := round(float64(len(b.matched(d, said))) / float64(max(len(said), 1)))
		if support > 0 && support >= claim.MinSupport && (best == nil || support > best.Support) {
			best = &Citation{d.article.ID, d.article.Title, d.Heading, d.Text, support}
		}
	}
	return best
}
