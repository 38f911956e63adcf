package site_test

import (
	"testing"

	"github.com/foxfire-games/foxfire/games/lantern"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func TestSigningInAndOut(t *testing.T) {
	browser, s := browsertest.Start(t), servertest.Hosted(t, lantern.New())
	wantOwner := func(p *browsertest.Page, want bool) {
		t.Helper()
		p.Wait(".home")
		if got := browsertest.Eval[bool](p, `fetch("/api/jobs").then((r) => r.ok)`); got != want {
			t.Fatalf("the browser is the owner's: %v, want %v", got, want)
		}
	}
	oldToken := s.OwnerToken
	laptop := browser.Open(t, s.URL+"/owner#"+oldToken)
	laptop.AllowErrors("403")
	wantOwner(laptop, true)
	s.Restart()
	laptop.Reload()
	wantOwner(laptop, true)

	phone := browser.Open(t, s.URL+"/owner#"+oldToken)
	phone.AllowErrors("403")
	phone.Phone()
	phone.WaitText("#problem", "not the token")
	phone.Screenshot("owner-refused")
	browsertest.Eval[string](phone, `location.href = "/owner#`+s.OwnerToken+`"`)
	wantOwner(phone, true)

	phone.Go(s.URL + "/games/lantern")
	phone.Click(`footer a[href="/owner"]`)
	phone.Click("#sign-out")
	phone.Screenshot("owner-sign-out")
	phone.Click("dialog [value=yes]")
	wantOwner(phone, false)
	wantOwner(laptop, true)
	if phone.Has("#lapsed") {
		t.Error("a browser that signed out is warned of it")
	}

	phone.Go(s.URL + "/owner")
	phone.Type("#token", s.URL+"/owner#"+s.OwnerToken+" ")
	release := phone.HoldRequests("POST")
	phone.Click("#owner .primary")
	phone.WaitText("#owner button:disabled", "Signing in")
	release()
	wantOwner(phone, true)
	phone.Go(s.URL + "/owner")
	phone.Click("#sign-out-all")
	phone.Click("dialog [value=yes]")
	wantOwner(phone, false)

	laptop.Reload()
	wantOwner(laptop, false)
	laptop.WaitText("#lapsed", "no longer signed in")
	laptop.Screenshot("owner-lapsed")
	laptop.Click("#lapsed a")
	laptop.Click("#sign-out")
	laptop.Wait(".home")
	if laptop.Has("#lapsed") {
		t.Error("the warning outlasts the choice to stay a visitor")
	}
}
