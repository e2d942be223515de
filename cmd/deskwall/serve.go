package main

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
)

// serveOptions are the flags of serve.
type serveOptions struct {
	sample          bool
	name            string
	address         string
	tlsCert, tlsKey string
}

func serveCommand(a *app) *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:   "serve [--demo] [--http ADDR]",
		Short: "Run the MCP server, on standard input and output or as a shared service",
		Args:  needs(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := context.WithCancel(cmd.Context())
			defer stop()
			if cmd.Flags().Changed("http") {
				return a.serveHTTP(ctx, o, cmd.OutOrStdout())
			} else if o.tlsCert+o.tlsKey != "" {
				return errors.New("TLS is for the shared service\n  hint: add --http ADDR")
			}
			return a.serveStdio(ctx, o, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&o.sample, "demo", false, "load the sample desk, into a scratch store unless one is named")
	flags.StringVar(&o.name, "as", "agent",
		"the agent's `NAME` in notes and in the ledger; over HTTP, each key has its own")
	flags.StringVar(&o.address, "http", "",
		"serve /mcp, /healthz, /metrics and the console at `ADDR`, such as 127.0.0.1:8080")
	flags.StringVar(&o.tlsCert, "tls-cert", "", "PEM `FILE` of the certificate chain for --http")
	flags.StringVar(&o.tlsKey, "tls-key", "", "PEM `FILE` of its private key")
	cmd.MarkFlagsMutuallyExclusive("as", "http")
	return cmd
}

func (a *app) serveStdio(ctx context.Context, o serveOptions, in io.Reader, out io.Writer) error {
	agent := localCaller(o.name, agentRole)
	_, server, err := a.startServer(ctx, o.sample, agent, agent)
	if err != nil {
		return err
	}
	releaseStartMemory() // each client starts a server of its own
	running, ctx := errgroup.WithContext(ctx)
	running.Go(server.Ready)
	running.Go(func() error { return server.ServeStdio(ctx, in, out) })
	return running.Wait()
}
