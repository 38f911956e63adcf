package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/foxfire-games/foxfire/internal/web/table"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var sample = table.Saved{
	ID:      "T",
	Setup:   table.Setup{Game: "g", Options: map[string]string{"size": "3"}, Mode: "m", Guided: true, Bot: "b", HostName: "Zoë'; --", GuestName: "n", HostSeat: 1},
	Owned:   true,
	Updated: time.Unix(1e9, 0),
	Keys:    table.Keys{{1}: "host", {2}: "guest"},
	Events:  []table.Event{{Kind: "move", Seat: 2, Text: "deal"}, {Kind: "move", Text: "bet"}},
}

// filled returns the path of a closed database that holds the sample.
func filled(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "a folder? 100% #1")
	s, err := Open(t.Context(), dir)
	must(t, err)
	must(t, errors.Join(s.Create(sample), s.Close()))
	return filepath.Join(dir, fileName)
}

func TestATableComesBack(t *testing.T) {
	s, err := Open(t.Context(), filepath.Dir(filled(t)))
	must(t, err)
	defer s.Close()
	got, err := s.Load("T")
	if diff := cmp.Diff(sample, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestCommitsWaitForTheDisk(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir())
	must(t, err)
	defer s.Close()
	const full = 2
	var synchronous int
	if err := s.writer.db.QueryRow("PRAGMA synchronous").Scan(&synchronous); err != nil || synchronous != full {
		t.Errorf("synchronous is %d (%v)", synchronous, err)
	}
}

func TestABadWriteFailsAloneAndWhole(t *testing.T) {
	s, err := Open(t.Context(), filepath.Dir(filled(t)))
	must(t, err)
	defer s.Close()
	var writers sync.WaitGroup
	for i := range 40 {
		writers.Go(func() {
			keys := table.Keys{}
			if i%2 == 1 {
				keys = sample.Keys // These are there already.
			}
			if err := s.Append("T", 2+i, []table.Event{{Text: fmt.Sprint(i)}}, keys, time.Now()); (err != nil) != (i%2 == 1) {
				t.Errorf("write %d gave %v", i, err)
			}
		})
	}
	writers.Wait()
	if got, _ := s.Load("T"); len(got.Events) != 2+20 {
		t.Errorf("the events are %v", got.Events)
	}
}

func TestAFailedExpiryCountsNothing(t *testing.T) {
	s, err := Open(t.Context(), filepath.Dir(filled(t)))
	must(t, err)
	defer s.Close()
	// This lets the deletion run and fails its commit, as a full disk would.
	_, err = s.writer.db.Exec("CREATE TABLE pin (id REFERENCES tables DEFERRABLE INITIALLY DEFERRED); INSERT INTO pin VALUES ('T')")
	must(t, errors.Join(err, s.Disown("T")))
	if deleted, err := s.Expire(time.Now()); deleted != 0 || err == nil {
		t.Errorf("%d tables were deleted (%v)", deleted, err)
	}
	must(t, s.Append("T", 2, []table.Event{{Text: "later"}}, nil, time.Now()))
}

func TestABadDatabaseIsLeftUntouched(t *testing.T) {
	rewrite := func(change func([]byte) []byte) func(string) error {
		return func(path string) error {
			data, _ := os.ReadFile(path)
			return os.WriteFile(path, change(data), 0o600)
		}
	}
	execute := func(statement string) func(string) error {
		return func(path string) error {
			db := connect(path, "", 1)
			_, err := db.Exec(statement)
			return errors.Join(err, db.Close())
		}
	}
	for _, c := range []struct {
		name, want string
		spoil      func(path string) error
	}{
		{"text", "is damaged", rewrite(func([]byte) []byte { return []byte("a shopping list\n") })},
		{"cut short", "is damaged", rewrite(func(data []byte) []byte { return data[:len(data)/2] })},
		{"last page wiped", "is damaged", rewrite(func(data []byte) []byte { clear(data[len(data)-4096:]); return data })},
		{"newer", "a newer Foxfire (format 99", execute("INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)")},
		{"foreign", "another program's", execute("PRAGMA application_id = 7")},
	} {
		path := filled(t)
		must(t, c.spoil(path))
		before, _ := os.ReadFile(path)
		for range 2 { // The first refusal must also free the lock.
			if _, err := Open(t.Context(), filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("%s: got %v, want the path and %q", c.name, err, c.want)
			}
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file changed", c.name)
		}
	}
}
