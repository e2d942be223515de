// Command stafflines trains the model that tells an article's lines for staff from those for requesters.
//
//	go run ./scripts/stafflines corpora/wiki-lines > kb/staff-lines.tsv
//
// To teach it a desk's own style, add lines to staff.txt and requester.txt in that folder, and put the
// output beside the desk's articles.
package main

import (
	"fmt"
	"log"
	"os"

	"deskwall.example/deskwall/internal/articles/audience"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: stafflines DIR, where DIR holds staff.txt and requester.txt")
	}
	examples, err := audience.ReadExamples(os.DirFS(os.Args[1]))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(audience.Train(examples))
}
