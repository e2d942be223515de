package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/app/models"
	"deskwall.example/deskwall/internal/base/lists"
	"deskwall.example/deskwall/internal/cli/report"
	"deskwall.example/deskwall/internal/encoder"
)

const wordsAlone = "judging by words alone, which misses more incidents, " +
	"holds every language but English, and cannot match like"

const withoutTheRest = "without the other models, English articles are ranked and replies are checked less well"

func encoderCommand(a *app) *cobra.Command {
	pull := &cobra.Command{
		Use:   "pull [DIR]",
		Short: "Fetch and check the models",
		Long: "Downloads what is absent or damaged of the three models, into DIR, " +
			"or else the folder that the settings name, or else your cache.\n" +
			"A folder can be carried to a machine with no network, and named there with --encoder.",
		Args: needs(cobra.MaximumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := cmp.Or(lists.First(args), a.Encoder)
			if dir == models.None {
				dir = ""
			}
			source := models.New(dir)
			if err := fetch(cmd.Context(), source, models.All); err != nil {
				return err
			}
			names := lists.Map(models.All, func(m encoder.Model) string { return m.Name })
			fmt.Fprintf(cmd.OutOrStdout(), "The models %s are in %s, and their files are whole.\n",
				strings.Join(names, ", "), source.Dir)
			return nil
		},
	}
	return group("encoder", "Manage the model that reads tickets for their meaning", interruptible(pull))
}

// fetch downloads models behind a progress bar.
func fetch(ctx context.Context, source *models.Source, wanted []encoder.Model) error {
	progress := report.NewProgress(os.Stderr)
	defer progress.Aside(nil)
	return source.Fetch(ctx, wanted, func(done, total int64) {
		progress.Show(func() string { return report.Bar("Fetching the encoder", done, total) })
	})
}

// fetching says what is about to be downloaded, and how to do without it.
func fetching(source *models.Source, wanted []encoder.Model) string {
	return fmt.Sprintf("fetching the encoder (%d MB, once) into %s; --encoder %s does without it",
		models.Size(wanted)/1e6, source.Dir, models.None)
}

// readyEncoder is for a command whose work is to judge tickets. It fetches the encoder if that is
// yet to be done, and goes on without it if that fails. Files that are damaged are an error.
func (a *app) readyEncoder(ctx context.Context) error {
	if a.models.Wanted() {
		warn(fetching(a.models, models.ForTickets))
		switch err := fetch(ctx, a.models, models.ForTickets); {
		case err == nil || ctx.Err() != nil:
		case a.models.Installed():
			warn(err.Error() + "\n  " + withoutTheRest)
		default:
			warn(err.Error() + "\n  " + wordsAlone)
		}
	}
	return cmp.Or(ctx.Err(), a.models.Check())
}

// discloseWordsAlone says so if the encoder is not in use.
func (a *app) discloseWordsAlone(w io.Writer) {
	if !a.models.Installed() {
		fmt.Fprintln(w, "The encoder is not in use: "+wordsAlone+".")
	}
}

// awaitEncoder is for a server, which does not wait for the encoder. The channel delivers that once it has arrived.
func (a *app) awaitEncoder(ctx context.Context) <-chan *engine.Encoder {
	arrived := make(chan *engine.Encoder, 1)
	go func() {
		warn(fetching(a.models, models.All) + "\n  until then, " + wordsAlone)
		if e := a.models.Await(ctx, func(err error) { warn(err.Error() + "\n  it will be tried again") }); e != nil {
			arrived <- e
			a.completeModels(ctx)
		}
	}()
	return arrived
}

// completeModels is for a server whose cache may lack some of the models.
func (a *app) completeModels(ctx context.Context) {
	if err := a.models.FetchMissing(ctx); err != nil && ctx.Err() == nil {
		warn(err.Error() + "\n  " + withoutTheRest)
	}
}

// withoutFetching returns the settings for a process that may use the encoder, and must not download it.
func (a *app) withoutFetching() *app {
	child := *a
	child.Encoder = models.None
	if a.models.Installed() {
		child.Encoder = a.models.Dir
	}
	return &child
}
