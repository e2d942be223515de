// Command deskwall stands between an AI agent and an IT help desk. It is an MCP
// server, and the commands that people use beside it.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"deskwall.example/deskwall/internal/usererr"
)

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal is not caught

	delayCollection()
	a := new(app)
	err := errors.Join(execute(ctx, rootCommand(a)), a.close())
	if err == nil {
		return 0
	}
	printToStderr(err.Error())
	if _, failed := errors.AsType[checkFailed](err); failed {
		return 1
	}
	return 2
}

// warn tells whoever runs the program. The shared service has it write to its log.
var warn = printToStderr

func printToStderr(message string) { fmt.Fprintln(os.Stderr, "deskwall:", usererr.Printable(message)) }
