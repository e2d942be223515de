package main

import (
	"github.com/spf13/cobra"

	"deskwall.example/deskwall/internal/cli/report"
	"deskwall.example/deskwall/internal/desk/importer"
)

func changesCommand(a *app) *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:   "changes",
		Short: "Export the changes that were made to imported tickets",
		Long: "Prints each local change, oldest first, so that it can be carried over to the help desk. It has\n" +
			"ticket_id, source, source_id, at, by, field, before and after. The field is status, tier, priority,\n" +
			"category, assignee, note or created. A CSV cell that looks like a formula gains an apostrophe.",
		Args: needs(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			d, _, err := a.openTickets(cmd.Context(), person(""), nil)
			if err != nil {
				return err
			}
			edits, err := importer.New(d, a.store).Edits(cmd.Context(), person(""))
			if err != nil {
				return err
			}
			if format == "jsonl" {
				return report.JSONLines(cmd.OutOrStdout(), edits)
			}
			return report.Edits(cmd.OutOrStdout(), edits)
		},
	}
	formatFlag(cmd, &format, "the changes", "csv", "jsonl")
	return cmd
}
