package report

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestProgressStepsAsideForOtherText(t *testing.T) {
	var screen strings.Builder
	p := &Progress{terminal: &screen}
	p.Show(func() string { return "1 scanned" })
	fmt.Fprintln(above{p, &screen}, "a row")
	p.Show(func() string { return "2 scanned" })
	p.Aside(nil)
	if want := "\r\x1b[K1 scanned\r\x1b[Ka row\n\r\x1b[K2 scanned\r\x1b[K"; screen.String() != want {
		t.Errorf("got %q, want %q", &screen, want)
	}
}

func TestTheTimeLeftFollowsThePaceSinceTheFirstItem(t *testing.T) {
	var (
		c     Countdown
		start = time.Unix(1000, 0)
	)
	if got := c.Status(1, start) + c.Status(2, start.Add(time.Second)); got != "" {
		t.Errorf("with no total: %q", got)
	}
	c.SetTotal(1000)
	for _, step := range []struct {
		done, seconds int
		want          string
	}{
		{3, 2, ""},
		{11, 60, "1%, 1 h 39 min left: "}, {101, 100, "10%, 15 min left: "}, {971, 970, "97%, 29 s left: "},
		{1001, 990, ""}, // the file has grown
	} {
		if got := c.Status(step.done, start.Add(time.Duration(step.seconds)*time.Second)); got != step.want {
			t.Errorf("got %q, want %q", got, step.want)
		}
	}
}
