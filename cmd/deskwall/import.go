package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/internal/cli/report"
	"deskwall.example/deskwall/internal/desk/importer"
	"deskwall.example/deskwall/internal/ticket"
	"deskwall.example/deskwall/internal/ticketfile/intake"
	"deskwall.example/deskwall/internal/usererr"
)

func importCommand(a *app) *cobra.Command {
	var (
		files   ticketFiles
		skipBad bool
		source  string
	)
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Load tickets into the store",
		Long: "Loads the tickets in files or folders, as scan reads them; - is standard input. " +
			"A ticket that is already stored is\n" +
			"updated, and keeps its notes and any incident. If a row is bad, nothing is imported.\n\n" +
			"Rows with one id are one ticket if they have the same --source and do not name different clients.\n" +
			"Without --source, more than the id must agree, such as the subject or the body.\n" +
			"A different ticket with a taken id is stored as SOURCE:ID.",
		Args: needs(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, names []string) error {
			named := files.named(cmd, names)
			named.Desk = strings.TrimSpace(source)
			spool, err := named.Spool()
			if err != nil {
				return fmt.Errorf("%w\nnothing was imported", err)
			}
			defer spool.Close()
			bad := files.badRows.Load()
			if bad > 0 && !skipBad {
				return fmt.Errorf("nothing was imported, because of %s\n  hint: mend them, or pass --skip-bad-rows",
					usererr.Count(bad, "bad row"))
			}
			if err := a.readyEncoder(cmd.Context()); err != nil {
				return err
			}
			setGCPercent(300) // only a few batches are in memory from here on
			d, err := a.openDesk(cmd.Context(), person(""))
			if err != nil {
				return err
			}
			done, err := importSpool(cmd.Context(), importer.New(d, a.store), spool)
			if err != nil {
				return errors.Join(err, fmt.Errorf("the import stopped after %s; run it again to finish",
					usererr.Count(done.Total(), "ticket")))
			}
			report.Imported(cmd.OutOrStdout(), "Imported", done)
			report.TrainingHint(cmd.OutOrStdout(), done)
			a.discloseWordsAlone(cmd.OutOrStdout())
			if bad > 0 {
				fmt.Fprintf(cmd.OutOrStdout(), "Skipped %s.\n", usererr.Count(bad, "bad row"))
			}
			if source == "" && done.Renamed.Count+done.Rewritten.Count > 0 {
				warn("if that is not what you meant, say which help desk each file is from with --source NAME")
			}
			return nil
		},
	}
	files.addFlags(cmd)
	cmd.Flags().BoolVar(&skipBad, "skip-bad-rows", false, "import the good rows even if some are bad")
	cmd.Flags().StringVar(&source, "source", "",
		"`NAME` of the desk that the files are from: equal ids are one ticket under one name, and two under two")
	return cmd
}

// importSpool imports the open tickets first, and shows its progress.
func importSpool(ctx context.Context, into *importer.Importer, spool *intake.Spool) (importer.Counts, error) {
	progress := report.NewProgress(os.Stderr)
	defer progress.Aside(nil)
	return into.Import(ctx, person(""), func(yield func(ticket.Ticket, error) bool) {
		read := 0
		for t, err := range spool.Tickets(into.Resolved()) {
			progress.Show(func() string { return fmt.Sprintf("Importing: %d of %d tickets", read, spool.Len()) })
			read++
			if !yield(t, err) {
				return
			}
		}
	})
}
