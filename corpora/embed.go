// Package corpora holds the labelled cases that the scorer is trained on.
//
// About a fifth of each dev- corpus is in set-aside/, chosen before any case was read: those where the first eight
// bytes, big-endian, of the SHA-256 of the subject, a line feed and the body (for twins, of dev-b/PAIR) are divisible
// by five.
package corpora

import "embed"

// FS holds the training corpora. The cases under set-aside/ are for measuring, and are left out.
//
//go:embed *.json
var FS embed.FS
