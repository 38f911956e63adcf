package tabletop

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

const svgNamespace = "http://www.w3.org/2000/svg"

// CheckArt says why a browser would show an SVG file as a broken image. Safety
// does not rest on it: the page shows art only as an image, which is inert.
func CheckArt(svg string) error {
	if err := atMost(len(svg), maxArt, "bytes"); err != nil {
		return fmt.Errorf("the SVG %w", err)
	}
	decoder := xml.NewDecoder(strings.NewReader(svg))
	// The file is text already, whatever its first line declares.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var root xml.Name
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return fmt.Errorf("the SVG is broken: %w", err)
		}
		if start, ok := token.(xml.StartElement); ok && root.Local == "" {
			root = start.Name
		}
	}
	if root != (xml.Name{Space: svgNamespace, Local: "svg"}) {
		return fmt.Errorf("an SVG must begin <svg xmlns=%q", svgNamespace)
	}
	return nil
}
