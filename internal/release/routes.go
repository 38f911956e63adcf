package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// noRoute is how the server answers an address that no route matches.
const noRoute = "nothing at this address"

// patience is how long a job, or any one answer, may take.
const patience = 5 * time.Minute

func (v *visit) startServer(ctx context.Context, flags []string) error {
	v.stopServer()
	server := v.command(ctx, append([]string{"serve", "--json", "--no-open", "--addr", "127.0.0.1:0"}, flags...)...)
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return err
	}
	var started json.RawMessage
	err = json.NewDecoder(output).Decode(&started)
	if v.server = server; err != nil {
		return fmt.Errorf("the server did not start: %w", err)
	}
	err = v.note("foxfire serve --json", started)
	v.origin = v.variables["url"]
	_, v.variables["owner"], _ = strings.Cut(v.variables["owner_url"], "#")
	return err
}

func (v *visit) stopServer() {
	if v.server != nil {
		_ = v.server.Process.Kill()
		_ = v.server.Wait()
	}
	v.server, v.origin = nil, ""
}

func (v *visit) expand(text string) string {
	return os.Expand(text, func(name string) string { return v.variables[name] })
}

// request notes the status and the type of an answer, and its fields if it is JSON.
func (v *visit) request(ctx context.Context, method, path string, args []string) error {
	key := "$owner"
	if len(args) >= 2 && args[0] == "as" {
		key, args = args[1], args[2:]
	}
	args, body, err := v.input(args)
	if err != nil {
		return err
	}
	response, answer, err := v.send(ctx, method, path, key, append(body, v.expand(strings.Join(args, " "))...)) //nolint:bodyclose // send closes it.
	if err != nil {
		return err
	}
	if response.StatusCode == http.StatusNotFound && bytes.Contains(answer, []byte(noRoute)) {
		return errors.New("there is no such route")
	}
	heading := method + " " + path
	mediaType, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	v.found.add(heading, fmt.Sprint(response.StatusCode, " ", mediaType))
	if mediaType != "application/json" {
		return nil
	}
	return v.note(heading, answer)
}

func (v *visit) send(ctx context.Context, method, path, key string, body []byte) (*http.Response, []byte, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, v.origin+v.expand(path), bytes.NewReader(body))
	if err != nil {
		return nil, nil, err
	}
	request.Header.Set("Authorization", "Bearer "+v.expand(key))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	return response, answer, err
}

// await asks about a job until it has ended, and notes only the last answer.
func (v *visit) await(ctx context.Context, path string) error {
	for start := time.Now(); time.Since(start) < patience; time.Sleep(200 * time.Millisecond) {
		_, answer, err := v.send(ctx, http.MethodGet, path, "$owner", nil) //nolint:bodyclose // send closes it.
		var job struct{ State string }
		if err = errors.Join(err, json.Unmarshal(answer, &job)); err != nil {
			return err
		}
		if job.State != "queued" && job.State != "running" {
			return v.request(ctx, http.MethodGet, path, nil)
		}
	}
	return errors.New("the job did not end")
}

// watch notes the first message of a table's WebSocket.
func (v *visit) watch(ctx context.Context, path string) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, v.origin+v.expand(path), nil) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }()
	if err := wsjson.Write(ctx, conn, map[string]string{"key": v.variables["keys"]}); err != nil {
		return err
	}
	_, message, err := conn.Read(ctx)
	return errors.Join(err, v.note("WebSocket "+path, message))
}
