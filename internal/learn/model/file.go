package model

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// Version is that of the format: gzip, around the [Header] as one line of JSON and
// then the two nets. Gzip's checksum is what shows damage.
const Version = 1

const maxHeader = 64 << 10

// Save writes the model to a file.
func (m *Model) Save(path string) error {
	var file bytes.Buffer
	packed := gzip.NewWriter(&file)
	if err := errors.Join(m.write(packed), packed.Close()); err != nil {
		return err
	}
	if _, err := Read(bytes.NewReader(file.Bytes())); err != nil {
		return fmt.Errorf("learning has gone astray, so %s is left as it was: %w", path, err)
	}
	return atomicfile.Write(path, file.Bytes())
}

func (m *Model) write(w io.Writer) error {
	return errors.Join(json.NewEncoder(w).Encode(m.Header), m.Policy.Write(w), m.Value.Write(w))
}

// Digest is a short hash of the model, which tells it from any other.
func (m *Model) Digest() string {
	hash := sha256.New()
	_ = m.write(hash) // A hash takes every write.
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

// Load reads a file, which must hold a model of this variant.
func Load(path string, v *match.Variant) (*Model, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	m, err := Read(file)
	if err == nil {
		err = m.Fits(v)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// Read loads what [Model.Save] wrote.
func Read(r io.Reader) (*Model, error) {
	notModel := errors.New(`not a model; "foxfire learn" writes one`)
	unpacked, err := gzip.NewReader(r)
	if err != nil {
		return nil, notModel
	}
	body := bufio.NewReaderSize(unpacked, maxHeader)
	line, err := body.ReadSlice('\n')
	m := &Model{}
	// A field of the wrong type does not stop decoding, so a newer version is known
	// for one whatever else has changed.
	malformed := json.Unmarshal(line, &m.Header)
	switch {
	case m.Version > Version:
		return nil, fmt.Errorf("this model has version %d, and needs a newer Foxfire than this one, which reads up to %d", m.Version, Version)
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull):
	case m.Version < 1 || malformed != nil:
		return nil, notModel
	default:
		err = m.readNets(body)
	}
	if err != nil {
		return nil, fmt.Errorf("this model is damaged: %w", err)
	}
	return m, nil
}

func (m *Model) readNets(body *bufio.Reader) (err error) {
	if m.TypicalMargin <= 0 || m.LargestMargin < m.TypicalMargin || min(m.Games, m.Steps) < 0 || len(m.Options) == 0 {
		return errors.New("its header makes no sense")
	}
	if m.Policy, err = nn.Read(body); err != nil {
		return err
	}
	if m.Value, err = nn.Read(body); err != nil {
		return err
	}
	// Reading to the end is what makes gzip check its sum.
	switch _, err := body.ReadByte(); {
	case err == nil:
		return errors.New("it goes on past its end")
	case !errors.Is(err, io.EOF):
		return err
	}
	return nil
}
