package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/internal/usererr"
)

func backupCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the store, even while it is in use, to a new SQLite file",
		Long: "Copies a SQLite or PostgreSQL store, even while it is in use, to a new SQLite file. The signing\n" +
			"key is not in it. To restore it, stop the servers and name it with --store, or give it to\n" +
			"deskwall store copy. A backup that is killed leaves a hidden .deskwall-backup-* file, which the\n" +
			"next backup or erase removes.",
		Args: needs(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			if namesDatabase(args[0]) {
				return errors.New("a backup is a file\n  hint: deskwall store copy fills a PostgreSQL database")
			}
			s, err := a.existingStore(cmd.Context())
			if err != nil {
				return err
			}
			if err := s.Backup(cmd.Context(), args[0]); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Copied the store to %s. To use the copy, name it with --store.\n",
				usererr.Printable(args[0]))
			return nil
		},
	}
}
