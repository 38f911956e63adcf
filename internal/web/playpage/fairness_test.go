package playpage_test

import (
	"encoding/json"
	"net/http"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/foxfire-games/foxfire/internal/web/table"
)

func TestOneAddressCannotFillTheServerWithTables(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, c := startInMemory(t)
		s.Access.LAN = true
		// One table each 10 s would be 8,640 a day. A day's 500 come back at 1 in 172.8 s,
		// so they run out after 500 / (1 - 10/172.8) = 530.
		for made := range 540 {
			if _, err := c.Create(t.Context(), table.Request{Game: "kuhn", Mode: table.ByLink}); err != nil {
				if refused(t, err, http.StatusTooManyRequests, "today"); made != 530 {
					t.Errorf("refused after %d tables, want 530", made)
				}
				return
			}
			time.Sleep(10 * time.Second)
		}
		t.Error("never refused")
	})
}

func TestAnAddressIsSentOnlySoManySnapshotsAndTheLatestArrives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, c := startInMemory(t)
		s.Access.LAN = true
		place := create(t, c, table.Request{Game: "kuhn", Mode: table.OnOneDevice})
		const tabs, games = 100, 10
		var sent, upToDate atomic.Int64
		for range tabs {
			feed := watch(t, place)
			go func() {
				for data, err := feed.Next(t.Context()); err == nil; data, err = feed.Next(t.Context()) {
					var now struct{ Game int }
					if sent.Add(1); json.Unmarshal(data, &now) == nil && now.Game == games+1 {
						upToDate.Add(1)
					}
				}
			}()
		}
		for number := 1; number <= games; number++ {
			must(t, place.Resign(t.Context(), number))
			synctest.Wait()
			must(t, place.Rematch(t.Context(), number))
			synctest.Wait()
		}
		if sent.Load() != 400 {
			t.Errorf("%d snapshots went out at once, want the burst of 400", sent.Load())
		}
		if time.Sleep(5 * time.Second); upToDate.Load() < tabs {
			t.Errorf("only %d of %d tabs caught up", upToDate.Load(), tabs)
		}
	})
}
