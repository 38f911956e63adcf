package efg

import (
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/server/servertest"
)

func TestAFileIsPlayedInTheBrowser(t *testing.T) {
	v := load(t, smuggler(t))
	p := browsertest.Start(t).Open(t, servertest.Start(t, v.Game).URL+"/games/"+v.Info.Name)
	p.Click(`[name=seat][value="0"]`)
	p.Click("#start")
	p.WaitText("#turn", "Your move")
	if page := p.Text("body"); !strings.Contains(page, "carrying ") || !strings.Contains(page, "Smuggler") {
		t.Errorf("the page does not say who and where the player is:\n%s", page)
	}
	p.Screenshot("efg-table")
	p.Click(`[data-move="take-the-gate"]`)
	p.Wait("#result")
	p.WaitText("body", "Guard gets")
	p.Phone()
	p.Screenshot("efg-result-phone")
}
