package parts

import (
	"strings"

	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// screen lies on its outside, with its top edge toward +y. Both faces are
// engraved to the middle, where the filament changes, so each shows the other's
// colour. The key keeps to the top, above the caps, and the name below it, so
// that no two marks meet.
func screen() solid.Shape {
	const middle = screenThickness / 2
	outside := []solid.Shape{solid.Lettering{Spacing: 1.6}.Text("BLINDCAP", 15, 0, middle).Move(0, 3, 0)}
	for _, plant := range meadow(screenLength - 16) {
		outside = append(outside, solid.Extrude(plant.Move(0, 10-screenHeight/2), 0, middle))
	}
	var key []solid.Shape
	for i, species := range rules.AllSpecies {
		key = append(key, keyEntry(species, middle, screenThickness).Move((float64(i)-1.5)*41, screenHeight/2-2.6, 0))
	}
	panel := solid.Extrude(solid.RoundedRect(screenLength, screenHeight, 2, 3), 0, screenThickness)
	notches := around(solid.Extrude(catchOutline(0.4), 0, screenThickness), 2)
	return panel.Minus(solid.Union(outside...).Scale(-1, 1, 1).Named("name"), solid.Union(key...).Named("key"), notches)
}

// keyEntry hangs from the origin: a species' figure between its two probes as
// they rest, each with its dots, and the name below.
func keyEntry(species rules.Species, bottom, top float64) solid.Shape {
	const ground = -figureHeight
	flat := func(outline solid.Outline) solid.Shape { return solid.Extrude(outline, bottom, top) }
	entry := []solid.Shape{
		FigureOf(species).prism(bottom, top).Move(0, ground, 0),
		sunk.Text(strings.ToUpper(species.String()), 4.2, bottom, top).Move(0, ground-3.4, 0),
	}
	for _, c := range rules.Channels {
		x, head := 22*float64(c)-11, ground+11.2
		if species.RestsLow(c) {
			head = ground + 5.4
		}
		shaft := solid.Rect(1.2, head-ground-3).Move(x, (head+ground+3)/2)
		entry = append(entry, flat(shaft), flat(solid.Circle(1.9, 16).Move(x, head)))
		for _, dot := range dotRow(c, 2.8) {
			entry = append(entry, flat(solid.Circle(0.95, 12).Move(x+dot, ground+1)))
		}
	}
	return solid.Union(entry...)
}
