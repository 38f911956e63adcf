package kit

import (
	"context"

	"github.com/foxfire-games/foxfire/internal/print/rulebook"
)

func (b *builder) addRulebooks(context.Context) error {
	files, err := rulebook.PDFs(b.request.Variant, b.Status == Draft)
	for _, file := range files {
		b.Rulebooks = append(b.Rulebooks, b.add("rulebook/"+file.Name, file.Data))
	}
	return err
}
