package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/internal/cli/report"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/ticketfile"
	"deskwall.example/deskwall/internal/ticketfile/intake"
	"deskwall.example/deskwall/internal/usererr"
)

// scanOptions are the flags of scan.
type scanOptions struct {
	files                ticketFiles
	format               string
	rulesOnly, withModel bool
}

func scanCommand(a *app) *cobra.Command {
	s := scanOptions{files: ticketFiles{options: ticketfile.Options{SkipDates: true}}}
	cmd := &cobra.Command{
		Use:   "scan FILE...",
		Short: "Judge tickets without storing them",
		Long: "Judges the tickets in CSV, TSV, XLSX, JSON, JSON Lines, .eml and mbox files, or in folders of them;\n" +
			"- is standard input. Finding an incident is not a failure.",
		Example: "  deskwall scan export.csv\n  deskwall scan export.xlsx inbox/ --format html > report.html",
		Args:    needs(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, names []string) error {
			e, err := a.loadJudge(cmd.Context(), s.rulesOnly)
			screener := a.screenerFor(e)
			if err == nil && s.withModel {
				screener.Model, err = a.cachedModel(cmd.Context())
			}
			if err != nil {
				return err
			}
			return s.run(cmd, screener, names)
		},
	}
	s.files.addFlags(cmd)
	formatFlag(cmd, &s.format, "the verdicts", report.ScanFormats...)
	cmd.Flags().BoolVar(&s.rulesOnly, "rules-only", false, "leave the scorer and the encoder out")
	cmd.Flags().BoolVar(&s.withModel, "model", false, "also ask the configured model")
	cmd.MarkFlagsMutuallyExclusive("rules-only", "model")
	return cmd
}

func (s *scanOptions) run(cmd *cobra.Command, screener desk.Screener, names []string) error {
	progress := report.NewProgress(cmd.ErrOrStderr())
	scan := report.NewScan(s.format, progress.Above(cmd.OutOrStdout()), names)
	files := s.files.named(cmd, names)
	badRow := files.BadRow
	files.Warn = func(message string) { scan.Notice(message, false); progress.Aside(func() { warn(message) }) }
	files.BadRow = func(err error) { scan.Notice(err.Error(), true); progress.Aside(func() { badRow(err) }) }

	var countdown report.Countdown
	if progress.IsShown() {
		defer countLater(cmd.Context(), files, &countdown)()
	}
	status := func() string { return countdown.Status(scan.Total(), time.Now()) + scan.Tally() }

	var stopped error
	for screening, err := range screener.ScreenAll(cmd.Context(), files.Tickets()) {
		if err == nil {
			err = scan.Add(screening)
		}
		stopped = err
		if stopped != nil {
			break
		}
		progress.Show(status)
	}
	progress.Aside(nil)
	if err := cmp.Or(stopped, scan.End(stopped)); err != nil {
		return err
	}

	fmt.Fprintln(cmd.ErrOrStderr(), scan.Tally())
	closing := cmd.ErrOrStderr() // standard output is for a program or a browser
	if s.format == "table" {
		closing = cmd.OutOrStdout()
	}
	fmt.Fprint(closing, scan.Closing())
	if bad := s.files.badRows.Load(); bad > 0 {
		return errors.New(usererr.Count(bad, "row") + " could not be read, and so not judged")
	}
	return nil
}

// countLater counts the tickets in the background, unless the scan is soon over.
func countLater(ctx context.Context, files intake.Files, countdown *report.Countdown) (stop func()) {
	const patience = 2 * time.Second
	ctx, cancel := context.WithCancel(ctx)
	var counting sync.WaitGroup
	counting.Go(func() {
		select {
		case <-ctx.Done():
		case <-time.After(patience):
			total, _ := files.Count(ctx) // or 0, which shows nothing
			countdown.SetTotal(total)
		}
	})
	return func() {
		cancel()
		counting.Wait() // it may have a temporary file to remove
	}
}
