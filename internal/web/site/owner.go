package site

import (
	"crypto/subtle"
	"net/http"
	"strings"
	"time"
)

const (
	ownerCookie = "foxfire-owner"
	// cookieLife is the longest that browsers allow. The cookie outlasts its
	// sign-in, so that a page can tell its holder that the sign-in has ended.
	cookieLife = 400 * 24 * time.Hour
)

var errOwnerOnly = Errorf(http.StatusForbidden, "only the owner of this server may do that")

// IsOwner reports whether a request comes from whoever runs the server. Its
// address never counts: behind a proxy, everyone comes from loopback.
func (s *Site) IsOwner(r *http.Request) bool {
	if !s.Access.Hosted() || s.isOwnerToken(Bearer(r)) {
		return true
	}
	secret := cookieOf(r)
	return secret != "" && (s.isOwnerToken(secret) || s.signIns().valid(secret, time.Now()))
}

// wasOwner reports whether a request's browser signed in, and is now a visitor
// without having asked to be.
func (s *Site) wasOwner(r *http.Request) bool { return cookieOf(r) != "" && !s.IsOwner(r) }

func (s *Site) isOwnerToken(token string) bool {
	return token != "" && subtle.ConstantTimeCompare([]byte(token), []byte(s.Access.OwnerToken)) == 1
}

// Bearer returns the token in a request's Authorization header.
func Bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

func cookieOf(r *http.Request) string {
	cookie, err := r.Cookie(ownerCookie)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// setCookie deletes the cookie if the secret is empty.
func setCookie(w http.ResponseWriter, r *http.Request, secret string) {
	cookie := &http.Cookie{
		Name: ownerCookie, Value: secret, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	}
	if secret == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}

func (s *Site) addOwnerRoutes() {
	s.Handle("GET /owner", func(w http.ResponseWriter, r *http.Request) error {
		return s.Render(w, r, Page{Title: "Owner", Template: ownerPage, Scripts: []string{"/static/owner.js"}, Data: map[string]any{
			"Hosted": s.Access.Hosted(), "Owner": s.IsOwner(r), "Lapsed": s.wasOwner(r), "Days": signInDays,
		}})
	})
	s.Handle("POST /api/owner", s.signIn)
	s.Handle("DELETE /api/owner", s.signOut)
	s.HandleOwner("DELETE /api/owner/browsers", func(w http.ResponseWriter, r *http.Request) error {
		if err := s.signIns().removeAll(); err != nil {
			return err
		}
		return s.signOut(w, r)
	})
}

func (s *Site) signIn(w http.ResponseWriter, r *http.Request) error {
	if !s.isOwnerToken(Bearer(r)) {
		return Errorf(http.StatusForbidden, "that is not the token that the server printed when it last started")
	}
	secret, err := s.signIns().add(time.Now())
	if err != nil {
		return err
	}
	if err := s.signIns().remove(cookieOf(r)); err != nil {
		return err
	}
	setCookie(w, r, secret)
	return JSON(w, struct{}{})
}

func (s *Site) signOut(w http.ResponseWriter, r *http.Request) error {
	if err := s.signIns().remove(cookieOf(r)); err != nil {
		return err
	}
	setCookie(w, r, "")
	return JSON(w, struct{}{})
}
