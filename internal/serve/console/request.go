package console

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"deskwall.example/deskwall/internal/desk"
	"deskwall.example/deskwall/internal/desk/review"
	"deskwall.example/deskwall/internal/result"
	"deskwall.example/deskwall/internal/usererr"
)

// A pageRequest is one HTTP request. Its exported fields are what the layout shows around a page.
type pageRequest struct {
	w      http.ResponseWriter
	r      *http.Request
	secure bool       // the browser speaks TLS, to us or to a proxy
	place  url.Values // in the queue: see [pageRequest.QueueURL]

	Caller    desk.Caller
	May       review.Permissions
	FormToken string // empty unless someone is signed in
	ByProxy   bool   // by a header, so there is no session to end
	Approvals int    // that wait for them
	Caveat    string
	Title     string
	Notice    string // what the last form did
	Problem   string // why this one did nothing
	Page      any
}

func (v *pageRequest) ctx() context.Context { return v.r.Context() }

func (v *pageRequest) serve(p page) error {
	err := v.r.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return v.fail(http.StatusRequestEntityTooLarge, "The form is larger than 1 MiB, so nothing was done.")
	} else if err != nil || !isText(v.r.URL.RawQuery) {
		return v.fail(http.StatusBadRequest, "The address or the form could not be read.")
	}
	var refusal result.Outcome
	if err := refusal.Settle(p(v)); err != nil || refusal.ErrorCode == "" {
		return err
	}
	return v.refused(refusal)
}

// isText reports whether a query holds only what a page can show and every store can look up.
func isText(query string) bool {
	text, err := url.QueryUnescape(query)
	return err == nil && utf8.ValidString(text) && !strings.ContainsRune(text, 0)
}

// FormValue returns a field of the form that was posted, so that a refusal can give it back.
func (v *pageRequest) FormValue(name string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(v.r.PostForm.Get(name), "\r\n", "\n"), "\uFFFD")
}

// QueryValue returns a parameter of the address.
func (v *pageRequest) QueryValue(name string) string { return v.r.URL.Query().Get(name) }

// With returns this page's address with one parameter changed. Any but a page's own leads to the first page.
func (v *pageRequest) With(name string, value any) string {
	query := v.r.URL.Query()
	query.Del("page")
	query.Del("before")
	query.Set(name, fmt.Sprint(value))
	return address(v.r.URL.Path, query)
}

// address leaves out the parameters that are empty.
func address(path string, query url.Values) string {
	query = maps.Clone(query)
	maps.DeleteFunc(query, func(name string, _ []string) bool { return query.Get(name) == "" })
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// day reads a parameter that is a date in UTC, or empty.
func day(query url.Values, name string) (time.Time, error) {
	value := strings.TrimSpace(query.Get(name))
	parsed, err := time.Parse(time.DateOnly, value)
	if value != "" && (err != nil || parsed.Year() <= 1) { // the zero time would select every day
		return time.Time{}, result.Refuse(result.InvalidField, "%s cannot be %s. It is a day, such as 2026-11-30.",
			name, usererr.Quote(value))
	}
	return parsed, nil
}

// Section is the first part of the path, for the navigation.
func (v *pageRequest) Section() string { return strings.Split(v.r.URL.Path+"/", "/")[1] }

// show renders a page whole before it sends any, so that a failure can still be a page.
func (v *pageRequest) show(status int, name, title string, data any) error {
	if notice := v.cookie(noticeCookie); notice != "" {
		v.Notice = notice
		v.setCookie(noticeCookie, "")
	}
	v.Title, v.Page = title, data
	var page bytes.Buffer
	if err := pages()[name].ExecuteTemplate(&page, "layout", v); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(status)
	_, _ = page.WriteTo(v.w) // the browser has gone
	return nil
}

func (v *pageRequest) fail(status int, message string) error {
	v.Problem = ""
	return v.show(status, "error", http.StatusText(status), message)
}

func (v *pageRequest) refused(outcome result.Outcome) error {
	return v.fail(statusOf(outcome), outcome.Message)
}

func statusOf(outcome result.Outcome) int {
	if outcome.OK {
		return http.StatusOK
	}
	return cmp.Or(map[result.Code]int{
		result.TicketNotFound: http.StatusNotFound, result.InvalidField: http.StatusBadRequest,
		result.ConfirmationInvalid: http.StatusConflict, result.SourceUnavailable: http.StatusBadGateway,
	}[outcome.ErrorCode], http.StatusForbidden)
}

// seeOther ends a form's request, so that reloading does not send it again.
func (v *pageRequest) seeOther(path, notice string) error {
	if notice != "" {
		v.setCookie(noticeCookie, strings.ToValidUTF8(notice[:min(len(notice), longestCookie)], ""))
	}
	http.Redirect(v.w, v.r, path, http.StatusSeeOther)
	return nil
}

// A pager is a place among numbered pages.
type pager struct{ Page, Pages int }

// Previous and Next return the numbers of the pages on either side, or 0.
func (p pager) Previous() int { return p.Page - 1 }

func (p pager) Next() int { return (p.Page + 1) % (p.Pages + 1) }
