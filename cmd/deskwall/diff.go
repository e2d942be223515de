package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/base/paths"
	"deskwall.example/deskwall/internal/cli/report"
	"deskwall.example/deskwall/internal/cli/workbench"
	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/replay"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/ticketfile"
	"deskwall.example/deskwall/internal/usererr"
)

// diffOptions are the flags of pack diff.
type diffOptions struct {
	files                             ticketFiles
	format, current, name, reason     string
	rulesOnly, failOnCleared, release bool

	countdown report.Countdown
}

func packDiffCommand(a *app) *cobra.Command {
	d := &diffOptions{files: ticketFiles{options: ticketfile.Options{SkipDates: true}}}
	cmd := &cobra.Command{
		Use:   "diff [--pack DIR] [FILE...]",
		Short: "List the verdicts that a pack would change",
		Long: "Replays ticket files under the current pack and the one that --pack names. " +
			"Without files it compares that pack,\n" +
			"or this deskwall's built-in one, with the pack that last decided in the store.\n" +
			"Run it before an upgrade: the store is neither migrated nor changed, unless you --release.\n" +
			"That releases only incidents which stood on words that are still in the ticket, " +
			"and not on its filing or the model.\n" +
			"Each line of --format jsonl has ticket_id, before, after, gained, lost and indicators. " +
			"A stored incident also has \"stands\": true.",
		RunE: func(cmd *cobra.Command, names []string) error { return d.run(a, cmd, names) },
	}
	d.files.addFlags(cmd)
	flags := cmd.Flags()
	formatFlag(cmd, &d.format, "the changes", "table", "jsonl")
	flags.StringVar(&d.current, "current", "",
		"`DIR` of the overlay in use now (default: the configuration's, or none)")
	flags.BoolVar(&d.rulesOnly, "rules-only", false, "leave the scorer and the encoder out of both packs")
	flags.BoolVar(&d.failOnCleared, "fail-on-cleared", false, "exit with 1 if any verdict is lowered")
	flags.BoolVar(&d.release, "release", false, "release the stored incidents that no longer match")
	flags.StringVar(&d.name, "as", "", "your `NAME`, for the record of a release")
	flags.StringVar(&d.reason, "reason", "", "why, for the record of a release")
	cmd.MarkFlagsRequiredTogether("release", "as", "reason")
	return cmd
}

func (d *diffOptions) run(a *app, cmd *cobra.Command, names []string) error {
	comparisons, err := d.replay(a, cmd, names)
	if err != nil {
		return err
	}
	progress := report.NewProgress(cmd.ErrOrStderr())
	diff := workbench.NewDiff(progress.Above(cmd.OutOrStdout()), d.format)
	if progress.IsShown() && len(names) > 0 {
		defer countLater(cmd.Context(), d.files.named(cmd, names), &d.countdown)()
	}
	if err := d.addAll(diff, comparisons, progress); err != nil {
		return err
	}
	totals := d.remarks(cmd)
	fmt.Fprint(totals, diff.Summary())
	a.discloseWordsAlone(cmd.ErrOrStderr())
	switch bad := d.files.badRows.Load(); {
	case bad > 0:
		return errors.New(usererr.Count(bad, "row") + " could not be read, and so not replayed")
	case d.release:
		cmd.SetOut(totals)
		return d.releaseAll(a, cmd, diff.Releasable)
	case len(diff.Releasable) > 0:
		fmt.Fprintf(totals, "Once this pack is in force, "+
			"repeat this with --release --as NAME --reason TEXT to release %d of them.\n", len(diff.Releasable))
	}
	return failIf(d.failOnCleared && diff.Lowered > 0, "the pack lowers "+usererr.Count(diff.Lowered, "verdict"))
}

func (d *diffOptions) addAll(
	diff *workbench.Diff, comparisons iter.Seq2[replay.Comparison, error], progress *report.Progress,
) error {
	defer progress.Aside(nil)
	done := 0
	status := func() string { return d.countdown.Status(done, time.Now()) + fmt.Sprint(done, " replayed") }
	for comparison, err := range comparisons {
		if err == nil {
			err = diff.Add(comparison)
		}
		if err != nil {
			return err
		}
		done++
		progress.Show(status)
	}
	return nil
}

// remarks returns where to write what is not a change.
func (d *diffOptions) remarks(cmd *cobra.Command) io.Writer {
	if d.format == "jsonl" {
		return cmd.ErrOrStderr()
	}
	return cmd.OutOrStdout()
}

func (d *diffOptions) replay(a *app, cmd *cobra.Command, names []string) (iter.Seq2[replay.Comparison, error], error) {
	ctx := cmd.Context()
	switch {
	case len(names) > 0 && d.release:
		return nil, errors.New("--release goes with the store, so name no files")
	case len(names) == 0 && (d.current != "" || d.rulesOnly):
		return nil, errors.New(
			"--current and --rules-only go with files: the store's verdicts are compared as they are")
	case len(names) > 0 && a.Pack == "" && d.current == "":
		return nil, errors.New("name the proposed pack with --pack DIR")
	}
	proposed, err := a.loadJudge(ctx, d.rulesOnly)
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		s, err := a.inspectStore(ctx)
		if err != nil {
			return nil, err
		}
		all, err := s.Search(ctx, store.Scope{All: true}, store.Query{Limit: 1})
		if err != nil {
			return nil, err
		}
		d.countdown.SetTotal(all.Total)
		last, err := replay.LastRecord(ctx, s)
		fmt.Fprint(d.remarks(cmd), workbench.DescribePacks(last, proposed))
		return replay.Store(ctx, s, a.rulesOf(proposed)), err
	}
	current, err := a.loadPack(ctx, cmp.Or(d.current, a.overriddenPack(cmd)), d.rulesOnly)
	return replay.Tickets(ctx, a.rulesOf(current), a.rulesOf(proposed), d.files.named(cmd, names).Tickets()), err
}

// overriddenPack returns the overlay that the environment or the configuration names, if --pack names another.
func (a *app) overriddenPack(cmd *cobra.Command) string {
	if cmd.Flags().Changed("pack") && !paths.Same(a.usualPack, a.Pack) {
		return a.usualPack
	}
	return ""
}

// releaseAll covers each ticket as it was replayed, and leaves one that has moved since.
func (d *diffOptions) releaseAll(a *app, cmd *cobra.Command, standing []replay.Comparison) error {
	caller, err := namedPerson(d.name)
	if err != nil {
		return err
	}
	opened, err := a.openDesk(cmd.Context(), caller)
	if err != nil {
		return err
	}
	left := 0
	for _, t := range standing {
		res, err := opened.End(cmd.Context(), caller, desk.EndRequest{
			TicketID: t.TicketID, Ending: engine.Released, Reason: d.reason, Version: t.Version,
		})
		if err != nil {
			return err
		}
		fmt.Fprintln(cmd.OutOrStdout(), usererr.Printable(res.Message))
		if !res.OK {
			left++
		}
	}
	return failIf(left > 0, usererr.Count(left, "ticket")+" could not be released")
}
