package cache

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestDamagedEntryIsAMiss(t *testing.T) {
	c, key := In(t.TempDir()), KeyOf("part", 1)
	c.Put(key, strings.Repeat("G1 X1\n", 100))
	var got string
	if !c.Get(key, &got) || len(got) != 600 || c.Get(KeyOf("part", 2), &got) {
		t.Fatalf("the entry came back as %q, or under another key", got)
	}
	whole, _ := os.ReadFile(c.path(key))
	whole[len(whole)-6] ^= 1
	if err := os.WriteFile(c.path(key), whole, 0o600); err != nil {
		t.Fatal(err)
	}
	if c.Get(key, &got) {
		t.Error("an entry with a wrong checksum was used")
	}
}

func TestOnlyOurOwnUnusedEntriesAreDropped(t *testing.T) {
	data := t.TempDir()
	c := In(data)
	c.Put("old", 1)
	c.Put("used", 2)
	foreign := filepath.Join(string(c), "notes.txt")
	if err := os.WriteFile(foreign, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{c.path("old"), c.path("used"), foreign} {
		if err := os.Chtimes(path, time.Time{}, time.Now().Add(-2*keep)); err != nil {
			t.Fatal(err)
		}
	}
	var n int
	c.Get("used", &n)
	In(data)
	if _, err := os.Stat(foreign); err != nil || c.Get("old", &n) || !c.Get("used", &n) {
		t.Errorf("want only the old entry dropped; the foreign file: %v", err)
	}
}
