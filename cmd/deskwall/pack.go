package main

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/engine/authoring"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/cli/workbench"
)

func packCommand(a *app) *cobra.Command {
	return group("pack", "Work on a policy pack",
		packInitCommand(), packLintCommand(a), packTestCommand(a), packFixturesCommand(a), packExportCommand(a),
		packExampleCommand(a), interruptible(packDiffCommand(a)),
		packReferenceCommand(a), interruptible(packTrainCommand(a)),
		packListsCommand(a))
}

// onPack returns a command that works on the pack that its argument or --pack names, or else on the built-in one.
func onPack(a *app, name, short string, run func(cmd *cobra.Command, dir string) error) *cobra.Command {
	return &cobra.Command{
		Use: name + " [DIR]", Short: short, Args: needs(cobra.MaximumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			setGCPercent(400) // these runs are short, and a quarter of them would be the collector's
			dir := cmp.Or(append(args, a.Pack)...)
			if dir == "" {
				warn("no DIR was named, so this is the built-in pack")
			}
			return run(cmd, dir)
		},
	}
}

func packInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Start an overlay, with an indicator, a write rule and their tests",
		Args:  needs(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			files, err := workbench.Init(args[0], revision())
			if err != nil {
				return err
			}
			for _, file := range files {
				fmt.Fprintln(cmd.OutOrStdout(), "Wrote", file)
			}
			fmt.Fprintf(cmd.OutOrStdout(),
				"Edit them, and check your work with: deskwall pack lint %s && deskwall pack test %[1]s\n", args[0])
			fmt.Fprintf(cmd.OutOrStdout(), "The stock opa runs its Rego tests too: opa test %s\n",
				filepath.Join(args[0], "rego"))
			return nil
		},
	}
}

const lintHelp = `Finds the mistakes in a pack's own files, and gives each its place, a code and a hint. It also checks
the roles, statuses, categories and other names that a setting or a Rego rule uses. An error gives exit status 1.

Codes:
  files       bad-yaml, bad-file, bad-setting, unknown-key, unknown-value, wrong-type, empty-pack, misplaced-file,
              unreadable-file, too-large
  indicators  bad-indicator, duplicate-id, unknown-indicator, unknown-article, missing-examples, dead-unless,
              fail-closed, failed-example
  word lists  duplicate-list, unknown-list, unused-list, circular-list
  patterns    bad-pattern, matches-empty, never-matches, yaml-escape, unbounded-gap, nested-repeat
  Rego        rego-syntax, rego-compile, rego-package, rego-unread-rule, rego-unknown-field, rego-unknown-data,
              rego-bad-member, rego-forbidden
  warnings    client-spelling, expired-exception, wide-exception, unlisted-status, unreviewed-example, long-pattern,
              missing-counterexamples, untested-pattern`

func packLintCommand(a *app) *cobra.Command {
	var (
		format string
		strict bool
	)
	cmd := onPack(a, "lint", "Find the mistakes in a pack", func(cmd *cobra.Command, dir string) error {
		articles, err := a.articleIDs()
		if err != nil {
			return err
		}
		found, err := authoring.Lint(cmd.Context(), authoring.Options{PackDir: dir, Articles: articles})
		if err != nil {
			return err
		}
		problems := workbench.NewProblems(found, strict)
		return cmp.Or(problems.Write(cmd.OutOrStdout(), format), failIf(problems.Errors > 0, "the pack has errors"))
	})
	cmd.Long = lintHelp
	formatFlag(cmd, &format, "the problems", workbench.CheckFormats...)
	cmd.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	return cmd
}

// articleIDs needs no pack, which may be the very thing that is broken.
func (a *app) articleIDs() ([]string, error) {
	base, err := articles.Load(articles.Options{Dir: a.KB, Folders: a.ArticleFolders})
	if err != nil {
		return nil, err
	}
	listings, _ := base.List()
	ids := make([]string, len(listings))
	for i, listing := range listings {
		ids[i] = listing.ID
	}
	return ids, nil
}

const testHelp = `Runs the examples of the overlay's indicators and exceptions, those of the built-in indicators
that it could break, and its rego/*_test.rego. A known_miss or known_false_alarm passes until it is mended.
Without the encoder, examples that need it are skipped. A pack with rules of its own and no test fails.

Rego tests read what the indicators find as data.fixtures:
  examples  for each example of a ticket indicator: indicator, mark, text and findings
  tickets   for each ticket of the sample desk: id, subject and the verdict's input
  blank     the input for an empty ticket
If rego/fixtures/data.json exists, it must be fresh: pack fixtures writes it.`

func packTestCommand(a *app) *cobra.Command {
	var (
		format      string
		minCoverage float64
	)
	cmd := onPack(a, "test", "Run the indicators' examples and the Rego tests",
		func(cmd *cobra.Command, dir string) error {
			encoder, err := a.models.Encoder()
			if err != nil {
				return err
			}
			report, err := authoring.Test(cmd.Context(), authoring.Options{PackDir: dir, Encoder: encoder})
			if err != nil {
				return err
			}
			results := workbench.NewResults(report, minCoverage)
			return cmp.Or(results.Write(cmd.OutOrStdout(), format),
				failIf(results.Failed > 0, "the pack fails its tests"))
		})
	cmd.Long = testHelp
	formatFlag(cmd, &format, "the results", workbench.CheckFormats...)
	cmd.Flags().Float64Var(&minCoverage, "min-coverage", 0,
		"fail if the tests run less than this `PERCENT` of the pack's own Rego")
	return cmd
}

func packFixturesCommand(a *app) *cobra.Command {
	return onPack(a, "fixtures", "Write the findings of the examples and the sample desk, for Rego tests",
		func(cmd *cobra.Command, dir string) error {
			path, err := authoring.Fixtures(cmd.Context(), authoring.Options{PackDir: dir})
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), "Wrote", path)
			}
			return err
		})
}

func packReferenceCommand(a *app) *cobra.Command {
	return onPack(a, "reference", "Print a Markdown page of the indicators in force",
		func(cmd *cobra.Command, dir string) error {
			return authoring.Reference(cmd.Context(), authoring.Options{PackDir: dir}, cmd.OutOrStdout())
		})
}

func packExportCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "export [OVERLAY] DIR",
		Short: "Write the effective pack to a new folder, for the stock opa",
		Long: "Writes the built-in pack to DIR, " +
			"with the overlay that OVERLAY or --pack names laid over it, and with its tests and fixtures.",
		Args: needs(cobra.RangeArgs(1, 2)),
		RunE: func(cmd *cobra.Command, args []string) error {
			last := len(args) - 1
			overlay, to := cmp.Or(append(args[:last:last], a.Pack)...), args[last]
			if err := authoring.Export(cmd.Context(), authoring.Options{PackDir: overlay}, to); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote the effective pack to %s. Try: opa test %[1]s/rego\n", to)
			return nil
		},
	}
}
