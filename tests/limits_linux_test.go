//go:build !race

package tests

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/mod/sumdb/note"

	"deskwall.example/deskwall/internal/testutil"
)

const (
	usualCap = 512 << 20
	roomyCap = 1 << 30
	farOver  = 520 << 20 // more than a process could hold under the usual cap

	mboxLine   = "From a Mon Dec 21 21:05:00 2026\n"
	mailHead   = mboxLine + "Subject: s\n"
	nextMail   = "\n\n" + mailHead + "\nThe next one.\n"
	nextLine   = "\n{\"body\":\"The next one.\"}\n"
	bothRead   = "2 scanned"
	nextIsRead = "1 scanned"
	judged     = "Verdict: clear"
)

// toolCall is a message whose last argument is of any length.
func toolCall(tool, arguments, unit string) filler {
	return filler{`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"` +
		tool + `","arguments":{` + arguments + `:"`, unit, `"}}}`}
}

func ping(params, unit, tail string) filler {
	return filler{`{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":` + params, unit, tail + "}}"}
}

func TestEachLimitHoldsUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	scan, explain := piped("scan", "-"), []string{"explain", printerText}
	_, anyKey, err := note.GenerateKey(rand.Reader, "desk")
	must(t, err)
	words := func(n int) io.Reader {
		var query strings.Builder
		for i := range n {
			fmt.Fprintf(&query, "w%d ", i)
		}
		return strings.NewReader(callMessage("search_tickets", args{"query": query.String()}))
	}
	ticket := func(size int) io.Reader {
		return io.MultiReader(filler{`{"body":"a","b":"`, "a", `"}`}.sized(size), strings.NewReader(nextLine))
	}
	mail := func(size int) io.Reader {
		attachment := filler{
			"Subject: s\nContent-Type: application/pdf\nContent-Transfer-Encoding: base64\n\n",
			strings.Repeat("QUJD", 19) + "\n", "\n\n",
		}
		return io.MultiReader(strings.NewReader(mboxLine), attachment.sized(size), strings.NewReader(mailHead))
	}
	multiparts := func(n int) io.Reader {
		var nest strings.Builder
		for i := range n {
			fmt.Fprintf(&nest, "Content-Type: multipart/mixed; boundary=%dx\n\n--%[1]dx\n", i)
		}
		return filler{mailHead + nest.String() + "\n", "Hello.\n", nextMail}.repeated(1000)
	}
	slow := []string{"ticket text", "ticket text in a call"} // the engine's own tests pass this limit too
	testedElsewhere := []string{                             // though not under a cap
		"note", "message over stdio", "message over HTTP", "depth of a message", "CSV row", "cells in a row",
		"multiparts of a mail", "mail", "pack file",
	}
	for _, limit := range []struct {
		name       string
		entryPoint entryPoint
		input      func(n int) io.Reader
		most, far  int
		memory     int
		within     string   // is in the answer at the limit
		past       []string // are in the answer past it
	}{
		{
			"ticket text", piped("explain", "-"), filler{"", printerText + "\n\n", ""}.sized,
			2 << 20, farOver, 0, judged, []string{"Verdict: review", "size limit"},
		},
		{
			"ticket text in a call", overStdio, toolCall("screen_text", `"body"`, "a. ").filled,
			2 << 20, 7 << 20, 0, `"verdict":"clear"`, []string{`"verdict":"review"`},
		},
		{
			"note", overStdio, toolCall("update_ticket", `"ticket_id":"1","note"`, "a").filled,
			64 << 10, 7 << 20, 0, "TICKET_NOT_FOUND", []string{"INVALID_FIELD", "65536"},
		},
		{
			"query", overStdio, toolCall("search_kb", `"query"`, "a ").filled,
			64 << 10, 7 << 20, 0, "KB_NO_MATCH", []string{"INVALID_FIELD", "65536"},
		},
		{"words of a search", overStdio, words, 64, 9000, 0, `"total_matched":0`, []string{"INVALID_FIELD", "64"}},
		{
			"reply", overStdio, toolCall("check_reply", `"ticket_id":"1","reply"`, "a ").filled,
			64 << 10, 7 << 20, 0, "TICKET_NOT_FOUND", []string{"INVALID_FIELD", "65536"},
		},
		{
			"name", overStdio, toolCall("update_ticket", `"ticket_id":"1","assignee"`, "a").filled,
			200, 7 << 20, 0, "TICKET_NOT_FOUND", []string{"INVALID_FIELD", "200"},
		},
		{
			"message over stdio", overStdio, ping(`"`, "a", `"`).sized,
			8 << 20, farOver, 0, `"result"`, []string{`"id":1`, "8 MiB"},
		},
		{"message over HTTP", overHTTP, ping(`"`, "a", `"`).sized, 8 << 20, farOver, 0, `"result"`, []string{"8 MiB"}},
		{
			"values in a message", overStdio, ping("[", "{},", "{}]").repeated,
			1<<18 - 12, 2 << 20, 0, `"result"`, []string{"262144 keys and values"},
		},
		{"depth of a message", overStdio, ping("", "", "").nested, 62, 4_000_000, 0, `"result"`, []string{"64 deep"}},

		{
			"CSV row", scan, filler{"body\n", "a", "\n"}.filled, 16<<20 - 1,
			farOver, 0, "1 review", []string{":2: the row is larger than 16 MiB"},
		},
		{
			"cells in a row", scan, filler{"body\na", ",", "\n"}.repeated,
			1<<16 - 1, 15 << 20, 0, "1 clear", []string{"65536 cells"},
		},
		{"JSON ticket", scan, ticket, 16 << 20, farOver, 0, bothRead, []string{"16 MiB", nextIsRead}},
		{
			"values in a ticket", scan, filler{`{"body":"a","b":[`, "1,", "1]}" + nextLine}.repeated,
			1<<19 - 4, 7 << 20, 0, bothRead, []string{"524288 values", nextIsRead},
		},
		{
			"depth of a ticket", scan, filler{`{"body":"a","b":`, "", "}" + nextLine}.nested,
			63, 100 << 20, 0, bothRead, []string{"64 deep", nextIsRead},
		},
		{
			"header of a mail", scan, filler{mailHead + "a:", "b", "\n\nHello." + nextMail}.filled,
			1<<20 - len("Subject: s\na:\n"), 15 << 20, 0, "2 clear", []string{"1 MiB", "1 review, 1 clear"},
		},
		{"multiparts of a mail", scan, multiparts, 32, 9000, 0, "2 clear", []string{"32 deep", "1 review, 1 clear"}},
		{"mail", scan, mail, 64 << 20, farOver, roomyCap, bothRead, []string{"64 MiB", nextIsRead}},

		{
			"configuration", saved("f", append(explain, "--config=f")...),
			filler{"#", "a", ""}.sized, 1 << 20, farOver, 0, judged, []string{"at most 1 MiB"},
		},
		{
			"labels", saved("f", "scan", "--labels=f", "-"), filler{"#", "a", ""}.sized,
			1 << 20, farOver, 0, "the file is empty", []string{"at most 1 MiB"},
		},
		{
			"pack file", inPack("rego/data.yaml"), filler{"#", "a", ""}.sized,
			1 << 20, farOver, 0, judged, []string{"at most 1 MiB"},
		},
		{
			"weights", inPack("indicators/scorer/weights.txt"),
			filler{"deskwall scorer 1\nbias -400\nend", "\n", ""}.sized,
			16 << 20, farOver, 0, judged, []string{"at most 16 MiB"},
		},
		{
			"depth of YAML", inPack("rego/data.yaml"),
			filler{"ours: ", "", ""}.nested, 63, 9000, 0, judged, []string{"64 deep"},
		},
		{
			"article", saved("kb/a.md", "kb", "list", "--kb=kb"),
			filler{"# Printer\n\nOpen it.\n\n<!--", "a", "-->"}.sized,
			8 << 20, farOver, 0, "Printer", []string{"at most 8 MiB"},
		},
		{
			"corpus", piped("eval", "-"), filler{`{"cases":[]`, " ", "}"}.sized, 64 << 20,
			farOver, 0, "needs a complete provenance", []string{"at most 64 MiB"},
		},
		{
			"line of a ledger export", piped("ledger", "verify", "--export=-", "--key="+anyKey),
			filler{"", "a", "\n"}.sized, 16 << 20, farOver, 0, "not an export", []string{"16 MiB"},
		},
		{
			"proof", piped("ledger", "verify", "--proof=-", "--key="+anyKey),
			filler{"", "a", ""}.sized, 16 << 20, farOver, 0, "not a proof", []string{"at most 16 MiB"},
		},
		{
			"upstream's reply", fromUpstream,
			filler{replyHead + `"result":{"content":[{"type":"text","text":"Done."}]`, " ", "}}"}.sized,
			32 << 20, farOver, 0, "Done.", []string{"32 MiB"},
		},
		{
			"help desk's answer", fromHelpDesk, filler{"[", " ", "]"}.sized,
			64 << 20, farOver, 0, "0 new", []string{"64 MiB"},
		},
	} {
		for n, want := range map[int][]string{
			limit.most: {limit.within}, limit.most + 1: limit.past, limit.far: limit.past,
		} {
			t.Run(limit.name+"/"+strconv.Itoa(n), func(t *testing.T) {
				if n == limit.far || n == limit.most && n > 1<<16 || slices.Contains(slow, limit.name) {
					testutil.SkipUnlessLong(t)
				}
				if n == limit.most {
					testutil.SkipUnlessFull(t)
				}
				skipRepeat(t, limit.name, testedElsewhere...)
				t.Parallel()
				c := capped{newWorkspace(t), cmp.Or(limit.memory, usualCap)}
				wantMention(t, limit.entryPoint(c, limit.input(n)), want...)
			})
		}
	}
}

func TestWhatExpandsHugelyIsStoppedUnderAMemoryCap(t *testing.T) {
	testutil.SkipUnlessFull(t)
	t.Parallel()
	scan, text := piped("scan", "-"), func(s string) io.Reader { return strings.NewReader(s) }
	multiplying := func(line string) io.Reader {
		lines := "l0: &l0 [aa, bb]\n"
		for i := range 40 {
			lines += fmt.Sprintf(line, i+1, i)
		}
		return text(lines)
	}
	slow := []string{"a file larger than the memory", "mail within mail", "a rule that counts to a billion"}
	for _, c := range []struct {
		name       string
		entryPoint entryPoint
		input      io.Reader
		memory     int
		want       string
	}{
		{
			"a file larger than the memory", scan,
			filler{"body,padding\n", "Hello.," + strings.Repeat("a", 1<<20-8) + "\n", ""}.repeated(520), 0, "520 clear",
		},
		{
			"a workbook of repeats", scan,
			workbookWith(t, filler{"", "<row/>", ""}.sized(100<<20)), 0, "too large once unpacked",
		},
		{
			"a row of a workbook", scan,
			workbookWith(t, filler{"<row>", "<c/>", "</row>"}.sized(15<<20)), 0, "524288 elements",
		},
		{"mail within mail", scan, filler{
			mailHead + strings.Repeat("Content-Type: message/rfc822\n\n", 8) + "\n", strings.Repeat("a", 99) + "\n", "",
		}.sized(30 << 20), roomyCap, "unpack to more than 128 MiB"},
		{"a pack of many files", asManyFiles, filler{"", "#\n", ""}.repeated(5001), 0, "at most 5000 files"},
		{
			"a pack of large files", asManyFiles,
			filler{"", strings.Repeat("#", 1_000_000) + "\n", ""}.repeated(70), 0, "64 MiB",
		},
		{
			"aliases of aliases", inPack("rego/data.yaml"),
			multiplying("l%d: &l%[1]d [*l%d, *l%[2]d]\n"), 0, "aliases written out",
		},
		{
			"aliases of a long text", inPack("rego/data.yaml"),
			filler{"a: &a " + strings.Repeat("a", 500_000) + "\nb: [", "*a,", "]"}.sized(1 << 20),
			0, "aliases written out",
		},
		{
			"one key many times", inPack("rego/data.yaml"),
			filler{"", "a: 1\n", ""}.sized(1 << 20), 0, `"a" is set twice`,
		},
		{
			"lists of word lists", inPack("indicators/lists/l.yaml"),
			multiplying("l%d: ['{{l%d}} {{l%[2]d}}']\n"), 0, "word lists written out",
		},
		{
			"a rule that counts to a billion", inPack("rego/a.rego"),
			text("package deskwall.verdict\n" +
				`review contains {"rule": "a", "message": "b"} if count(numbers.range(1, 1e9)) == 0`),
			roomyCap, "Verdict: review",
		},
		{
			"a cell of an article", saved("kb/a.html", "kb", "list", "--kb=kb"),
			text("<h1>Printer</h1><table><tr><td colspan=99999 rowspan=99999>a<tr><td>b</table>"), 0, "Printer",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			if slices.Contains(slow, c.name) {
				testutil.SkipUnlessLong(t)
			}
			t.Parallel()
			wantMention(t, c.entryPoint(capped{newWorkspace(t), cmp.Or(c.memory, usualCap)}, c.input), c.want)
		})
	}
}
