package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/app/models"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/cli/report"
)

func (a *app) articleOptions(e *engine.Engine) articles.Options {
	return articles.Options{Dir: a.KB, Folders: a.ArticleFolders, ForStaff: e.ForStaff}
}

func (a *app) loadArticles(e *engine.Engine) (*articles.Base, error) {
	options := a.articleOptions(e)
	if a.Encoder != models.None {
		options.Models = a.models.ForArticles(e, a.KB)
	}
	return articles.Load(options)
}

func kbCommand(a *app) *cobra.Command {
	var format string
	list := &cobra.Command{
		Use:   "list",
		Short: "Show which articles may ground a draft, and why the others may not",
		Args:  needs(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			e, err := a.loadEngine(cmd.Context(), true)
			if err != nil {
				return err
			}
			base, err := articles.LoadLenient(a.articleOptions(e))
			if err != nil {
				return err
			}
			listings, unread := base.List()
			if format == "jsonl" {
				err = report.JSONLines(cmd.OutOrStdout(), listings)
			} else {
				err = report.Articles(cmd.OutOrStdout(), listings, unread)
			}
			if err != nil {
				return err
			}
			if i := slices.IndexFunc(listings, func(l articles.Listing) bool { return l.Broken }); i >= 0 {
				return errors.New(
					"no draft is made until every broken article is mended; the first is " + listings[i].WhyNot)
			}
			return nil
		},
	}
	formatFlag(list, &format, "the list", "table", "jsonl")
	return group("kb", "Look at the articles that drafts are made of", gapsCommand(a), list, kbReviewCommand(a))
}
