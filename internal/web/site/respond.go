package site

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/foxfire-games/foxfire/internal/web/jobs"
)

type statusError struct {
	status int
	error
}

func (e statusError) Unwrap() error { return e.error }

// Errorf returns an error whose text any visitor may read, with its HTTP status.
func Errorf(status int, format string, args ...any) error {
	return statusError{status, fmt.Errorf(format, args...)}
}

// Explain returns the status and the message with which to answer an error.
func (s *Site) Explain(r *http.Request, err error) (int, string) {
	if known, ok := errors.AsType[statusError](err); ok {
		return known.status, known.Error()
	}
	switch {
	case errors.Is(err, jobs.ErrBusy):
		return http.StatusServiceUnavailable, jobs.ErrBusy.Error()
	case errors.Is(err, context.Canceled):
		return http.StatusServiceUnavailable, "the request was stopped"
	}
	s.Log.Error("request failed", "route", r.Pattern, "error", err)
	if s.IsOwner(r) {
		return http.StatusInternalServerError, err.Error()
	}
	return http.StatusInternalServerError, "something went wrong on the server"
}

func (s *Site) fail(w http.ResponseWriter, r *http.Request, err error) {
	status, message := s.Explain(r, err)
	s.Log.Debug("request refused", "route", r.Pattern, "status", status)
	w.Header().Del("Content-Disposition")
	if strings.HasPrefix(r.URL.Path, "/api/") {
		_ = writeJSON(w, status, map[string]string{"error": message})
		return
	}
	_, initial := utf8.DecodeRuneInString(message)
	_ = s.render(w, r, status, Page{Title: http.StatusText(status), Template: problemPage, Data: problem{
		Status: status, Message: strings.ToUpper(message[:initial]) + message[initial:], SignIn: errors.Is(err, errOwnerOnly),
	}})
}

// JSON answers with a value.
func JSON(w http.ResponseWriter, value any) error { return writeJSON(w, http.StatusOK, value) }

func writeJSON(w http.ResponseWriter, status int, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(data, '\n')) // A client that has gone needs no error.
	return nil
}

// ReadBody returns a request's body, which is at most maxBody bytes.
func ReadBody(r *http.Request) ([]byte, error) {
	data, err := io.ReadAll(r.Body)
	if over, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, Errorf(http.StatusRequestEntityTooLarge, "a request may be at most %d KiB", over.Limit>>10)
	} else if err != nil {
		return nil, Errorf(http.StatusBadRequest, "the request did not arrive whole")
	}
	return data, nil
}

// ReadUpload is [ReadBody] with a higher limit, for a route of the owner's that takes a file.
func ReadUpload(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if body, ok := r.Body.(limitedBody); ok {
		r.Body = http.MaxBytesReader(w, body.whole, limit)
	}
	return ReadBody(r)
}

// ReadJSON reads a request's body into a struct, and refuses unknown fields.
func ReadJSON(r *http.Request, into any) error {
	data, err := ReadBody(r)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return Errorf(http.StatusBadRequest, "the field %q cannot be a JSON %.40s", wrong.Field, wrong.Value)
	} else if ok || errors.Is(err, io.EOF) || err == nil && !json.Valid(data) {
		return Errorf(http.StatusBadRequest, "the request must be one JSON object")
	} else if err != nil {
		return Errorf(http.StatusBadRequest, "malformed request: %.200s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}

// Attach makes the answer a download with this file name.
func Attach(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// selfContained is the policy of a report or a picture: it may style itself,
// but runs no script and loads nothing.
const selfContained = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"

// Document answers with a self-contained HTML document that has inline styles
// and no scripts, such as a report. The site's own pages may frame it.
func Document(w http.ResponseWriter, html []byte) {
	w.Header().Set("Content-Security-Policy", selfContained)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write(html)
}

// Files serves small public files under a prefix that ends in a slash.
func (s *Site) Files(prefix string, files fs.FS) {
	s.Handle("GET "+prefix+"{file...}", func(w http.ResponseWriter, r *http.Request) error {
		name := r.PathValue("file")
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return Errorf(http.StatusNotFound, "there is no such file")
		}
		if path.Ext(name) == ".svg" {
			w.Header().Set("Content-Security-Policy", selfContained)
		}
		// Embedded files have no dates, so browsers revalidate by content.
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(data)))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		return nil
	})
}
