package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/internal/web/client"
)

// A process is a running server.
type process struct {
	cmd *exec.Cmd
	// log may be read once the process has ended.
	log    bytes.Buffer
	client client.Client
}

func startServer(dir string, flags ...string) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &process{cmd: exec.Command(self, append([]string{"serve", "--json", "--no-open", "--addr", "127.0.0.1:0", "--data", dir}, flags...)...)}
	p.cmd.Stderr = &p.log
	out, err := p.cmd.StdoutPipe()
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	var started struct{ URL string }
	if json.NewDecoder(out).Decode(&started) != nil {
		err := p.cmd.Wait()
		return nil, fmt.Errorf("the server did not start (%w): %s", err, &p.log)
	}
	// Requests share a pool of connections, as they do behind a proxy.
	pool := &http.Transport{MaxConnsPerHost: 1000, MaxIdleConnsPerHost: 1000, IdleConnTimeout: time.Minute}
	p.client = client.Client{URL: started.URL, HTTP: &http.Client{Transport: pool}}
	return p, nil
}

// end signals the server, and waits for it. It does nothing a second time.
func (p *process) end(signal os.Signal) error {
	if p.cmd.ProcessState != nil {
		return nil
	}
	defer p.client.HTTP.CloseIdleConnections()
	if p.cmd.Process.Signal(signal) != nil {
		_ = p.cmd.Process.Kill() // Windows has no other signal.
	}
	return p.cmd.Wait()
}

func (p *process) kill() { _ = p.end(os.Kill) }

// bytesUsed is zero where the system does not tell.
type bytesUsed float64

func (b bytesUsed) String() string {
	if b == 0 {
		return "not known"
	}
	return fmt.Sprintf("%.0f MB", float64(b)/1e6)
}

// peakMemory is the most that the server has had resident, where Linux tells it.
func (p *process) peakMemory() bytesUsed {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	_, figure, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, _ = fmt.Sscan(figure, &kibibytes)
	return bytesUsed(kibibytes * 1024)
}
