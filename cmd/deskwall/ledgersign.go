package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/usererr"
)

func ledgerCheckpointCommand(l *ledgerOptions) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "checkpoint",
		Short: "Verify the ledger, and print a signed checkpoint to keep elsewhere",
		Long: "Verifies the ledger, and prints a checkpoint to keep elsewhere. It holds after the ledger has\n" +
			"grown, and says nothing of later records. Pass the last one as --checkpoint, so that no\n" +
			"rewritten history is signed.\n\n" +
			"It is a note signed with Ed25519, which golang.org/x/mod/sumdb/note opens. Its lines are the\n" +
			"key's name, the number of records, and the root of the RFC 6962 tree whose leaves are the lines\n" +
			"of ledger export.",
		Args: needs(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			found, _, err := l.audit(cmd, 0)
			if err != nil {
				return err
			}
			signed, err := l.sign(found)
			if err == nil {
				_, err = fmt.Fprint(cmd.OutOrStdout(), signed.Signed)
			}
			return err
		},
	}
	l.addCheckpointFlags(cmd, "that the ledger must still match before a new one is signed")
	return cmd
}

func (l *ledgerOptions) sign(found *ledger.Findings) (*ledger.Checkpoint, error) {
	if err := failure(found); err != nil {
		return nil, err
	}
	key, err := l.signer()
	if err != nil {
		return nil, err
	}
	return found.Sign(key)
}

func ledgerExportCommand(l *ledgerOptions) *cobra.Command {
	var signed bool
	cmd := &cobra.Command{
		Use:   "export [--signed]",
		Short: "Print the records as JSON Lines, exactly as they were hashed",
		Long: "Prints every client's records, one a line, as the exact bytes that were hashed. In each,\n" +
			"previous is the SHA-256 of the line before, without its line break. --signed adds a last line\n" +
			"with the key checkpoint.",
		Args: needs(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			entries, audit, err := l.open(cmd)
			if err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			found, err := audit.Run(ledger.Tap(entries, func(e ledger.Entry) error {
				_, err := fmt.Fprintf(out, "%s\n", e.Bytes)
				return err
			}))
			if err := cmp.Or(err, out.Flush(), failure(found)); err != nil || !signed {
				return err
			}
			c, err := l.sign(found)
			if err != nil {
				return err
			}
			return c.WriteTrailer(cmd.OutOrStdout())
		},
	}
	cmd.Flags().BoolVar(&signed, "signed", false,
		"end with a signed checkpoint, so that the public key alone verifies the export")
	return cmd
}

func ledgerProveCommand(l *ledgerOptions) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "prove RECORD",
		Short: "Print one record with the proof that it is in the ledger, and nothing of the rest",
		Long: "Prints JSON with the record, its RFC 6962 audit path, and the checkpoint. Compact the record to\n" +
			"get the leaf. The record of an import lists ticket ids of any client, so read a proof before you\n" +
			"hand it over.",
		Args: needs(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			seq, err := strconv.ParseInt(args[0], 10, 64)
			if err != nil || seq < 1 {
				return fmt.Errorf("%s is not the number of a record\n"+
					"  hint: they count from 1, and deskwall ledger report lists them", usererr.Quote(args[0]))
			}
			found, signed, err := l.audit(cmd, seq)
			if err == nil && signed == nil {
				signed, err = l.sign(found)
			}
			if err != nil {
				return err
			}
			proof, err := found.Prove(signed)
			if err != nil {
				return err
			}
			out := json.NewEncoder(cmd.OutOrStdout())
			out.SetIndent("", "  ")
			return out.Encode(proof)
		},
	}
	l.addCheckpointFlags(cmd, "to prove it under, in place of a new one")
	return cmd
}
