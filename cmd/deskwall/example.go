package main

import (
	"github.com/spf13/cobra"

	"deskwall.example/deskwall/engine/authoring"
	"deskwall.example/deskwall/internal/cli/workbench"
	"deskwall.example/deskwall/internal/desk/replay"
)

func packExampleCommand(a *app) *cobra.Command {
	var (
		indicator string
		forClient bool
	)
	cmd := &cobra.Command{
		Use:   "example --pack DIR ID",
		Short: "Turn a released or missed ticket into a failing example",
		Long: "Adds the words of a stored ticket to the overlay. " +
			"A released ticket becomes an example that must not match.\n" +
			"One that is clear, or that someone escalated or handled, becomes an example that must.\n" +
			"A built-in indicator is first copied into the overlay, where it replaces the original.\n" +
			"Personal details are left in, and lint warns until you delete the REVIEW comment above the example.",
		Args: needs(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			s, err := a.inspectStore(ctx)
			if err != nil {
				return err
			}
			mistake, err := replay.Mistake(ctx, s, args[0])
			if err != nil {
				return err
			}
			mistake.Indicator, mistake.ForClient = indicator, forClient
			encoder, err := a.models.Encoder()
			if err != nil {
				return err
			}
			examples, err := authoring.AddExample(ctx, authoring.Options{PackDir: a.Pack, Encoder: encoder}, mistake)
			if err != nil {
				return err
			}
			return workbench.WriteExamples(cmd.OutOrStdout(), a.Pack, examples)
		},
	}
	cmd.Flags().StringVar(&indicator, "indicator", "", "`ID` of the indicator to give it to, which may be a new one")
	cmd.Flags().BoolVar(&forClient, "exception", false, "give a false alarm to a new exception for the ticket's client")
	return cmd
}
