package threemf

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"

	"github.com/foxfire-games/foxfire/internal/base/textfile"
)

// maxToken bounds one tag or run of text, which the XML decoder holds whole.
const maxToken = 16 << 20

// walk calls visit for each element of an XML file in the archive, and adds
// the file and line to any error.
func (d *decoder) walk(name string, visit func(xml.StartElement) error) error {
	entry := d.entries[entryKey(name)]
	if entry == nil {
		return fmt.Errorf("the archive lacks %q, which the model needs", name)
	}
	// The zip reader fails if an entry turns out longer than it claims.
	if entry.UncompressedSize64 > maxUnpacked-d.unpacked {
		return fmt.Errorf("%s unpacks to %d MB, and the limit for a whole model is %d MB", entry.Name, entry.UncompressedSize64>>20, maxUnpacked>>20)
	}
	d.unpacked += entry.UncompressedSize64
	content, err := entry.Open()
	if err != nil {
		return fmt.Errorf("%s: %w", entry.Name, err)
	}
	defer content.Close()

	allowance := &io.LimitedReader{R: textfile.NewReader(content)}
	tokens := xml.NewDecoder(allowance)
	// The text is UTF-8 by now, whatever it declares.
	tokens.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for depth := 0; d.ctx.Err() == nil; {
		allowance.N = maxToken
		token, err := tokens.Token()
		switch token := token.(type) {
		case xml.StartElement:
			if depth++; depth > maxNesting {
				err = fmt.Errorf("elements nest more than %d deep", maxNesting)
			} else {
				err = visit(token)
			}
		case xml.EndElement:
			depth--
		}
		if allowance.N == 0 {
			err = fmt.Errorf("a tag or text runs on for more than %d MB", maxToken>>20)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			err = fmt.Errorf("broken XML: %s", syntax.Msg)
		}
		if err != nil {
			line, _ := tokens.InputPos()
			return fmt.Errorf("%s, line %d: %w", entry.Name, line, err)
		}
	}
	return d.ctx.Err()
}

// attribute returns the value of an attribute that has no prefix, or "".
func attribute(e xml.StartElement, name string) string {
	return attributeIn(e, "", name)
}

func attributeIn(e xml.StartElement, namespace, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name && a.Name.Space == namespace {
			return a.Value
		}
	}
	return ""
}
