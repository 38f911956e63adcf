package printpage

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/internal/print/partset"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

var mediaTypes = map[partset.Format]string{
	partset.STL: "model/stl", partset.ThreeMF: "model/3mf", partset.SCAD: "text/plain; charset=utf-8",
}

// serveFile answers PART.FORMAT with that file, and FORMAT.zip with every part.
func (p *page) serveFile(w http.ResponseWriter, r *http.Request, set *partset.Set) error {
	name, extension, _ := strings.Cut(r.PathValue("file"), ".")
	part, format := set.Part(name), partset.Format(extension)
	mediaType, encode := mediaTypes[format], func() ([]byte, error) { return set.Encode(r.Context(), part, format) }
	switch {
	case extension == "zip" && mediaTypes[partset.Format(name)] != "":
		mediaType, encode = "application/zip", func() ([]byte, error) { return archive(r.Context(), set, partset.Format(name)) }
	case part == nil || mediaType == "":
		return site.Errorf(http.StatusNotFound, "there is no such file")
	}
	var data []byte
	if err := p.Heavy.Do(r.Context(), func() (err error) { data, err = encode(); return err }); err != nil {
		return err
	}
	// The name keeps one clearance's files apart from another's.
	site.Attach(w, fmt.Sprintf("%s-%.2fmm-%s.%s", set.Game.Info().Name, set.Clearance, name, extension))
	w.Header().Set("Content-Type", mediaType)
	_, _ = w.Write(data)
	return nil
}

func archive(ctx context.Context, set *partset.Set, format partset.Format) ([]byte, error) {
	var buffer bytes.Buffer
	files := zip.NewWriter(&buffer)
	earliest := time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC) // the same bytes every time
	for i := range set.Parts {
		data, err := set.Encode(ctx, &set.Parts[i], format)
		if err != nil {
			return nil, err
		}
		file, err := files.CreateHeader(&zip.FileHeader{Name: set.Parts[i].FileName(format), Method: zip.Deflate, Modified: earliest})
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(data); err != nil {
			return nil, err
		}
	}
	err := files.Close()
	return buffer.Bytes(), err
}
