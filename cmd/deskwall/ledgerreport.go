package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/internal/ledger"
	"deskwall.example/deskwall/internal/ledger/statement"
	"deskwall.example/deskwall/internal/usererr"
)

func ledgerReportCommand(l *ledgerOptions) *cobra.Command {
	var (
		format string
		filter ledger.Filter
		dates  statement.Dates
	)
	cmd := &cobra.Command{
		Use:   "report [--client NAME] [--ticket ID] [--caller NAME] [--outcome WORD] [--period DATE]",
		Short: "Give a readable account of the decisions, with the rules as they stood",
		Long: "Verifies the ledger, and gives totals, each decision as a sentence, and each rule as it was then\n" +
			"worded. Names are whole, in any letter case. One client's report hides the names of the others.",
		Args: needs(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			for flag, value := range map[string]*string{
				"client": &filter.Client, "ticket": &filter.Ticket,
				"caller": &filter.Caller, "outcome": &filter.Outcome,
			} {
				*value = strings.TrimSpace(*value)
				if cmd.Flags().Changed(flag) && *value == "" { // or a script would hand one client everyone's
					return fmt.Errorf("--%s is empty\n  hint: leave it out for an account of all %[1]ss", flag)
				}
			}
			period, err := dates.Period(time.Now())
			if err != nil {
				return err
			}
			entries, audit, err := l.open(cmd)
			if err != nil {
				return err
			}
			gathered, err := statement.Gather(entries, statement.Request{Filter: filter, Period: period, Audit: audit})
			if err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			return cmp.Or(gathered.Write(out, format), out.Flush(), failure(gathered.Findings))
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&filter.Client, "client", "", "`NAME` of the client (default: every record)")
	flags.StringVar(&filter.Ticket, "ticket", "", "only the decisions on the ticket with this `ID`")
	flags.StringVar(&filter.Caller, "caller", "", "only those that the agent or person with this `NAME` asked for")
	flags.StringVar(&filter.Outcome, "outcome", "", "only those with this `OUTCOME`, such as drafted or POLICY_DENIED")
	flags.StringVar(&dates.Day, "day", "", "only those of one `DAY` in UTC, such as 2026-11-30 or yesterday")
	flags.StringVar(&dates.During, "period", "",
		"a `DATE` in UTC, such as 2026-11-30, \"Nov 2026\", 2026-Q4, 2026 or \"last month\"")
	flags.StringVar(&dates.From, "from", "", "the first `DATE`")
	flags.StringVar(&dates.To, "to", "", "the last `DATE`, which is included")
	flags.StringVar(&dates.Order, "date-order", "", "read a date such as 03/04/2026 as `dmy|mdy`")
	formatFlag(cmd, &format, "the account", statement.Formats...)
	cmd.MarkFlagsMutuallyExclusive("day", "period", "from")
	cmd.MarkFlagsMutuallyExclusive("day", "period", "to")
	l.addCheckpointFlags(cmd, "that the ledger must still match")
	return cmd
}

func ledgerPackCommand(l *ledgerOptions) *cobra.Command {
	return &cobra.Command{
		Use:   "pack DIGEST",
		Short: "Print a pack that decided, as the JSON whose SHA-256 is its digest",
		Args:  needs(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := l.existingStore(cmd.Context())
			if err != nil {
				return err
			}
			kept, err := s.PackDigests(cmd.Context())
			if err != nil {
				return err
			}
			kept = slices.DeleteFunc(kept, func(digest string) bool { return !strings.HasPrefix(digest, args[0]) })
			if len(kept) != 1 {
				return fmt.Errorf("%d kept packs have a digest that starts with %s\n  hint: "+
					"give a digest as deskwall ledger report shows it, or whole", len(kept), usererr.Quote(args[0]))
			}
			switch archive, err := s.Pack(cmd.Context(), kept[0]); {
			case err != nil:
				return err
			case !ledger.IsPack(kept[0], archive):
				return checkFailed{errors.New("the kept pack no longer matches its digest")}
			default:
				_, err := cmd.OutOrStdout().Write(archive)
				return err
			}
		},
	}
}
