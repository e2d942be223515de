package testutil

import (
	"flag"
	"os"
	"testing"
)

// The tests run at three depths. The default is quick. The full run adds the slower scenarios and the faults, with
// each protocol revision, vendor and model provider, and larger samples. The long run adds what takes minutes.

// Full reports whether the full run was asked for, with DESKWALL_TEST_FULL=1, or the long one.
func Full() bool { return os.Getenv("DESKWALL_TEST_FULL") == "1" || Long() }

// Long reports whether the long run was asked for, with DESKWALL_TEST_LONG=1.
func Long() bool { return os.Getenv("DESKWALL_TEST_LONG") == "1" }

// Quick reports whether this is the default run of every test, which leaves the slower ones out.
func Quick() bool { return !Full() && flag.Lookup("test.run").Value.String() == "" }

// SkipUnlessFull leaves a test to the full run, or to one that asks for it with -run.
func SkipUnlessFull(tb testing.TB) {
	tb.Helper()
	if Quick() {
		tb.Skip("part of the full run: set DESKWALL_TEST_FULL=1")
	}
}

// SkipUnlessLong skips a test that only the long run includes.
func SkipUnlessLong(tb testing.TB) {
	tb.Helper()
	if !Long() {
		tb.Skip("a long run: set DESKWALL_TEST_LONG=1")
	}
}

// Rounds returns how often to repeat something: long in the long run, and otherwise usual.
func Rounds(usual, long int) int {
	if Long() {
		return long
	}
	return usual
}

// Sample returns every nth item, and in the full run all of them.
func Sample[T any](items []T, n int) []T {
	if Full() {
		return items
	}
	var some []T
	for i := 0; i < len(items); i += n {
		some = append(some, items[i])
	}
	return some
}
