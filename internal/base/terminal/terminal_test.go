package terminal

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"
)

func TestControlsAreSpeltOut(t *testing.T) {
	var screen strings.Builder
	w := NewWriter(&screen)
	for _, b := range []byte("Zoë\u202e\x1b[2J\r\u009b\x9b\t\u2066\n") {
		if _, err := w.Write([]byte{b}); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := screen.String(), `Zoë\u202e\u001b[2J\u000d\u009b`+"\ufffd\t"+`\u2066`+"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJSONKeepsItsMeaning(t *testing.T) {
	const name = "\\\u202eAnn\x7f\x1b"
	var screen strings.Builder
	var got string
	if err := json.NewEncoder(NewWriter(&screen)).Encode(name); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(screen.String()), &got); err != nil || got != name || strings.Contains(screen.String(), "\u202e") {
		t.Errorf("wrote %q, which reads as %q, %v", screen.String(), got, err)
	}
}

func TestAShellReadsAQuotedWordBack(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("there is no bash")
	}
	for _, word := range []string{"plain.ini", "my $(echo x).ini", "`echo x`", `it's "$HOME"`, "a\nb\x1b", "~/*", `a\b`, ""} {
		if got, err := exec.Command("bash", "-c", "printf %s "+Quote(word)).Output(); err != nil || string(got) != word {
			t.Errorf("%q is quoted as %s, and read as %q, %v", word, Quote(word), got, err)
		}
	}
}
