package store_test

import (
	"fmt"
	"strings"
	"testing"

	"deskwall.example/deskwall/internal/store/postgres"
)

func TestAnAddressNeverShowsItsPassword(t *testing.T) {
	for raw, want := range map[string]string{
		"postgres://ann:secret@db:5432/desk?sslmode=require": "postgres://ann@db:5432/desk?sslmode=require",
		//nolint:gocritic // pasted with white space
		" PostgreSQL://ann:se%40cret@[::1]:5432,db/desk \n ":           "postgres://ann@[::1]:5432,db/desk",
		"postgres:///desk?password=se&cret&host=/run&sslpassword=cret": "postgres:///desk?host=/run",
		"postgres://db?pass%77ord=secret":                              "postgres://db",
		"postgres://ann:se@cret@db/desk":                               "",
		"postgres://ann:12/secret@db/desk":                             "",
		"postgres://ann:12?secret@db/desk":                             "",
		"postgres://ann:12#secret@db/desk":                             "",
		"postgres://ann:secret/desk":                                   "",
		"postgres:/ann:secret@db/desk":                                 "",
	} {
		address, err := postgres.ParseAddress(raw)
		if address.String() != want || err == nil && !address.HasPassword() ||
			strings.Contains(fmt.Sprintf("%#v %v", address, err), "cret") {
			t.Errorf("%q: got %q and %v, want %q", raw, address, err, want)
		}
	}
}
