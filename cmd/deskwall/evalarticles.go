package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/cli/report"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/eval/answers"
	"deskwall.example/deskwall/internal/ticketfile"
	"deskwall.example/deskwall/internal/usererr"
)

// measureAnswers is eval, for files of tickets with their right articles.
func (e *evalOptions) measureAnswers(ctx context.Context, a *app, paths []string) (measurement, error) {
	if e.withModel || e.rulesOnly || e.against != "" || e.Runs != 1 {
		return nil, errors.New("--model, --rules-only, --against and --runs measure incidents, and not articles")
	}
	pack, err := a.loadJudge(ctx, false)
	if err != nil {
		return nil, err
	}
	measured, bases := &answers.Report{ListErrors: e.ListErrors}, map[string]*articles.Base{}
	for _, path := range paths {
		cases, err := answers.ReadCases(path)
		if err != nil {
			return nil, err
		}
		for _, c := range cases {
			served := a.serving(c.Wiki, filepath.Dir(path))
			if bases[served.KB] == nil {
				if bases[served.KB], err = served.encodedArticles(pack); err != nil {
					return nil, err
				}
			}
			if err := measured.Add(ctx, pack, bases[served.KB], c); err != nil {
				return nil, err
			}
		}
	}
	return measured, nil
}

// serving returns the settings for a case's wiki. If that is a folder among the desk's articles, or
// beside the cases where it has none, all of it is for customers. Otherwise the desk's settings hold.
func (a *app) serving(wiki, beside string) *app {
	folder := filepath.Join(cmp.Or(a.KB, beside), wiki)
	if _, err := os.Stat(folder); wiki == "" || err != nil && a.KB != "" {
		return a
	}
	served := *a
	served.KB, served.ArticleFolders = folder, []articles.Folder{{Path: ".", Audience: articles.AudienceCustomer}}
	return &served
}

// encodedArticles is loadArticles for a command, which waits until they can be ranked by meaning.
func (a *app) encodedArticles(e *engine.Engine) (*articles.Base, error) {
	base, err := a.loadArticles(e)
	if err != nil {
		return nil, err
	}
	return base, base.Encode()
}

func gapsCommand(a *app) *cobra.Command {
	files := ticketFiles{options: ticketfile.Options{SkipDates: true}}
	var (
		format string
		limit  int
	)
	cmd := &cobra.Command{
		Use:   "gaps FILE...",
		Short: "List the most frequent requests that no article answers",
		Long:  "A FILE is anything that scan reads.",
		Args:  needs(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, names []string) error {
			if limit < 1 {
				return errors.New("--limit is at least 1")
			}
			finder, err := a.findGaps(cmd, &files, names)
			if err != nil {
				return err
			}
			if format == "jsonl" {
				err = report.JSONLines(cmd.OutOrStdout(), finder.Gaps(limit))
			} else {
				err = finder.WriteText(cmd.OutOrStdout(), limit)
			}
			if bad := files.badRows.Load(); bad > 0 && err == nil {
				return errors.New(usererr.Count(bad, "row") + " could not be read")
			}
			return err
		},
	}
	files.addFlags(cmd)
	formatFlag(cmd, &format, "the list", "table", "jsonl")
	cmd.Flags().IntVar(&limit, "limit", 20, "list `N` requests")
	return cmd
}

func (a *app) findGaps(cmd *cobra.Command, files *ticketFiles, names []string) (*answers.GapFinder, error) {
	pack, err := a.loadJudge(cmd.Context(), false)
	if err != nil {
		return nil, err
	}
	base, err := a.encodedArticles(pack)
	if err != nil {
		return nil, err
	}
	finder := &answers.GapFinder{Pack: pack, Base: base}
	screener := desk.Screener{
		Rules: desk.Rules{Engine: pack, Articles: func() (*articles.Base, error) { return base, nil }},
	}
	for screening, err := range screener.ScreenAll(cmd.Context(), files.named(cmd, names).Tickets()) {
		if err == nil {
			err = finder.Add(cmd.Context(), screening)
		}
		if err != nil {
			return nil, err
		}
	}
	return finder, nil
}
