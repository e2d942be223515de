// Package doctor checks each part that a server needs, and says how to mend it.
package doctor

import (
	"context"
	"fmt"
	"io"
	"strings"

	"deskwall.example/deskwall/engine"
	"deskwall.example/deskwall/internal/app/config"
	"deskwall.example/deskwall/internal/app/models"
	"deskwall.example/deskwall/internal/articles"
	"deskwall.example/deskwall/internal/helpdesk"
	"deskwall.example/deskwall/internal/llm"
	"deskwall.example/deskwall/internal/store"
	"deskwall.example/deskwall/internal/usererr"
)

// A Setup is the parts to check. Its functions are those that a server opens its parts with.
type Setup struct {
	ConfigFile string
	ConfigErr  error
	Config     config.Config // as far as it could be read

	Encoder     *models.Source
	Articles    func(*engine.Engine) (*articles.Base, error)
	StorePath   func() (string, error) // or its URL, without a password
	StoreExists func(context.Context) (bool, error)
	Store       func(context.Context) (store.Store, error)
	HelpDesk    func() (*helpdesk.Connection, error)
	Model       func() (*llm.Screener, error)
	TestAlert   bool // is to be sent

	pack *engine.Engine // the built-in one if the desk's own fails, so that the other checks can go on
}

// skipped is a check that has nothing to look at.
type skipped string

func (s skipped) Error() string { return string(s) }

// Check runs every check, whatever becomes of the others, and returns how many failed.
func (s *Setup) Check(ctx context.Context, w io.Writer) (failed int) {
	for _, check := range []struct {
		name string
		run  func(context.Context) (string, error)
		hint string // for an error that has no hint of its own
	}{
		{
			"configuration", s.checkConfig,
			"check the path after --config or in DESKWALL_CONFIG, and the line that is named",
		},
		{"pack", s.checkPack, "check the folder after --pack; deskwall pack lint lists every mistake in it"},
		{"encoder", s.checkEncoder, "deskwall encoder pull fetches what is absent or damaged"},
		{"other models", s.checkOtherModels, "deskwall encoder pull fetches what is absent or damaged"},
		{"articles", s.checkArticles, "check the folder after --kb, and the file that is named"},
		{
			"store", s.checkStore,
			"with --store, name a file or a database that this account may write, or restore a backup",
		},
		{
			"source", s.checkSource,
			"check base_url and the credentials under source, and that this machine can reach the help desk",
		},
		{"model", s.checkModel, "check base_url, name and api_key under model, and that the model's server is running"},
		{"alerts", s.checkAlerts, "check webhook and format under alerts, and that the channel still has that webhook"},
	} {
		mark := "ok"
		found, err := check.run(ctx)
		if _, skip := err.(skipped); skip { //nolint:errorlint // it is never wrapped
			mark, found = "skip", err.Error()
		} else if err != nil {
			mark, found, failed = "FAIL", err.Error(), failed+1
			if !strings.Contains(found, "hint: ") {
				found += "\n  hint: " + check.hint
			}
		}
		fmt.Fprintf(w, "%-4s  %-13s  %s\n", mark, check.name,
			strings.ReplaceAll(usererr.Printable(found), "\n", "\n      "))
	}
	return failed
}
