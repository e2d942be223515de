package tests

import (
	"database/sql"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	_ "modernc.org/sqlite"

	"deskwall.example/deskwall/internal/llm/llmtest"
	"deskwall.example/deskwall/internal/testutil"
)

// TestCommands runs the shell sessions in testdata. In those, exec expects status 0.
func TestCommands(t *testing.T) {
	t.Parallel()
	program := binary(t)
	testscript.Run(t, testscript.Params{
		Dir:                "testdata",
		RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, environment(filepath.Join(env.WorkDir, "home"))...)
			env.Setenv("PATH", filepath.Dir(program))
			return os.Mkdir(env.Getenv("HOME"), 0o755)
		},
		Condition: func(name string) (bool, error) {
			if name != "quick" {
				return false, errors.New("unknown condition")
			}
			return testutil.Quick(), nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": cmdExits,
			"model": cmdModel,
			"sql":   cmdSQL,
		},
	})
}

// exits STATUS PROGRAM ARG... is like "! exec", but tells the statuses apart.
func cmdExits(ts *testscript.TestScript, negated bool, words []string) {
	if negated || len(words) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM ARG...")
	}
	err := ts.Exec(words[1], words[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != words[0] {
		ts.Fatalf("got %v, want exit status %s", err, words[0])
	}
}

// model PHRASE starts a language model that flags the phrase, at $MODEL_URL.
func cmdModel(ts *testscript.TestScript, negated bool, words []string) {
	if negated || len(words) != 1 {
		ts.Fatalf("usage: model PHRASE")
	}
	server, stop := llmtest.Start(llmtest.FlagIf(words[0]))
	ts.Defer(stop)
	ts.Setenv("MODEL_URL", server.URL+"/v1")
}

// sql FILE STATEMENT changes a store behind the program's back.
func cmdSQL(ts *testscript.TestScript, negated bool, words []string) {
	if negated || len(words) != 2 {
		ts.Fatalf("usage: sql FILE STATEMENT")
	}
	db, err := sql.Open("sqlite", ts.MkAbs(words[0]))
	ts.Check(err)
	defer db.Close()
	_, err = db.Exec(words[1])
	ts.Check(err)
}
