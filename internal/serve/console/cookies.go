package console

import (
	"net"
	"net/http"
	"net/url"
	"strings"
)

const (
	sessionCookie = "deskwall_session"
	returnCookie  = "deskwall_return" // the page that was asked for, until a link signs its reader in
	noticeCookie  = "deskwall_notice"
	reasonCookie  = "deskwall_reason" // of the last ending, after its client
	placeCookie   = "deskwall_queue"  // the filters and the page at which the queue was left
)

// longestCookie is in bytes. A browser keeps 4 KiB, and escaping can triple a text.
const longestCookie = 1000

// cookieName has the port in it, because a browser sends a host's cookies to all of its ports.
func (v *pageRequest) cookieName(name string) string {
	if _, port, err := net.SplitHostPort(v.r.Host); err == nil {
		return name + "_" + port
	}
	return name
}

func (v *pageRequest) cookie(name string) string {
	cookie, err := v.r.Cookie(v.cookieName(name))
	if err != nil {
		return ""
	}
	value, _ := url.QueryUnescape(cookie.Value) // a damaged one is as good as none
	return value
}

// sessionSecrets returns this port's, and then those of a few others, which may be replicas of this console.
func (v *pageRequest) sessionSecrets() []string {
	const most = 8
	secrets := []string{v.cookie(sessionCookie)}
	for _, cookie := range v.r.Cookies() {
		if strings.HasPrefix(cookie.Name, sessionCookie) && cookie.Value != secrets[0] && len(secrets) < most {
			secrets = append(secrets, cookie.Value)
		}
	}
	return secrets
}

// setCookie removes the cookie if value is empty or too long. It is Lax, so that an approval's URL opens from a chat.
func (v *pageRequest) setCookie(name, value string) {
	cookie := &http.Cookie{
		Name: v.cookieName(name), Value: url.QueryEscape(value), Path: "/",
		HttpOnly: true, Secure: v.secure, SameSite: http.SameSiteLaxMode,
	}
	if value == "" || len(value) > longestCookie {
		cookie.Value, cookie.MaxAge = "", -1
	}
	http.SetCookie(v.w, cookie)
}

// forget removes what one person's work left in the browser, so that the next is not offered it.
func (v *pageRequest) forget() {
	v.setCookie(reasonCookie, "")
	v.setCookie(placeCookie, "")
}
