package parts

import (
	"slices"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// Scenes returns the set in play, at harvest, cut open and packed.
func Scenes() []fit.Scene {
	return []fit.Scene{{
		Name: "play", Title: "In play", Items: midgame(),
		Caption: "Four rounds in. Probes stand low or high beside the caps, and the screens hide what is still to be planted.",
	}, {
		Name: "cut-away", Title: "Low and high", Items: cutAway(),
		Caption: "Cut along the two-dot channel. The probe passes through an inkcap and rests low; a deadhead's plug stops it high.",
	}, {
		Name: "harvest", Title: "At harvest", Items: harvest(),
		Caption: "Upturned mushrooms show their letters, and a dot or two for each channel that rests low. Crowns stay with them.",
	}, {
		Name: "packed", Title: "Packed", Items: packed(),
		Caption: "The tiles stack, and each tray holds all of one player's pieces.",
	}}
}

// A planting is one mushroom of the game that the scenes show, with what the
// rival has put on it.
type planting struct {
	column, row int
	species     rules.Species
	owner       Owner
	probed      []rules.Channel
	crowned     bool
}

var garden = []planting{
	{2, 1, rules.Bracket, Round, []rules.Channel{rules.OneDot, rules.TwoDot}, true},
	{3, 1, rules.Deadhead, Diamond, []rules.Channel{rules.OneDot}, false},
	{1, 1, rules.Bracket, Diamond, nil, true},
	{2, 0, rules.Deadhead, Round, nil, false},
	{3, 0, rules.Hollow, Round, []rules.Channel{rules.TwoDot}, false},
	{4, 1, rules.Deadhead, Diamond, nil, false},
	{4, 2, rules.Inkcap, Round, nil, false},
	{1, 2, rules.Hollow, Diamond, nil, false},
	{5, 0, rules.Bracket, Diamond, []rules.Channel{rules.OneDot, rules.TwoDot}, false},
	{0, 0, rules.Bracket, Round, nil, false},
}

func (p planting) frame() solid.Transform { return SocketFrame(rules.SocketAt(p.column, p.row)) }

func (p planting) rival() Owner { return 1 - p.owner }

func up(distance float64) solid.Vec { return solid.Vec{Z: distance} }

func field() []fit.Placement {
	var items []fit.Placement
	for _, frame := range TileFrames {
		items = append(items, fit.Placement{Part: TileName, Pose: TileUpright.Then(frame), Explode: frame.Direction(solid.Vec{X: 14})})
	}
	return items
}

func midgame() []fit.Placement {
	items := field()
	stock := [...]holding{fullHolding(), fullHolding()}
	for _, p := range garden {
		frame := p.frame()
		// Each piece travels with its tile as the scene is pulled apart.
		withTile := frame.Direction(solid.RotateZ(-socketHeading).Direction(solid.Vec{X: 14}))
		stock[p.owner].take(p.species)
		items = append(items, fit.Placement{Part: MushroomName(p.species, p.owner), Pose: MushroomUpright.Then(frame), Explode: withTile.Add(up(60))})
		for _, c := range p.probed {
			stock[p.rival()].probes--
			channel := ChannelFrame(c).Then(frame)
			items = append(items, fit.Placement{
				Part: ProbeName(p.rival()), Pose: resting(p.species, c).Then(channel), Explode: withTile.Add(channel.Direction(solid.Vec{X: 52})),
			})
		}
		if p.crowned {
			stock[p.rival()].crowns--
			items = append(items, fit.Placement{
				Part: CrownName(p.rival()), Pose: solid.Move(0, 0, capHeight-grooveDepth).Then(frame), Explode: withTile.Add(up(76)),
			})
		}
	}
	for owner, heading := range [...]float64{Round: 180, Diamond: 0} {
		place := solid.Move(0, tileWidth/2+35, -FieldHeight).Then(solid.RotateZ(heading))
		items = append(items, moved(stock[owner].inTray(Owner(owner)), place, place.Direction(solid.Vec{Y: 25}))...)
	}
	return items
}

// resting places a printed probe in a channel's frame, where it stops under a
// species. It is for pictures only: the fit checks slide the probe to find out.
func resting(species rules.Species, c rules.Channel) solid.Transform {
	tip := lowStop
	if !species.RestsLow(c) {
		tip = highStop
	}
	return ProbeUpright.Then(solid.Move(tip, 0, 0))
}

func harvest() []fit.Placement {
	items := field()
	for _, p := range garden {
		at := p.frame().Apply(solid.Vec{})
		items = append(items, fit.Placement{Part: MushroomName(p.species, p.owner), Pose: solid.RotateZ(90).Then(solid.Move(at.X, at.Y, 0)), Explode: up(20)})
		if p.crowned {
			items = append(items, fit.Placement{Part: CrownName(p.rival()), Pose: solid.Move(at.X, at.Y, capHeight+shankLength), Explode: up(36)})
		}
	}
	return items
}

func cutAway() []fit.Placement {
	// Each socket is turned and shifted until its two-dot channel lies in y = 0.
	sideOn := solid.Move(-mouthDistance, mouthOffset, 0).Then(solid.RotateZ(channelSplay))
	front := solid.Box(solid.V(-200, -50, -50), solid.V(200, 0, 0))
	var items []fit.Placement
	for i, species := range []rules.Species{rules.Inkcap, rules.Deadhead} {
		frame := sideOn.Then(solid.Move(62*float64(i)-18, 0, 0))
		channel := ChannelFrame(rules.TwoDot).Then(frame)
		items = append(items,
			fit.Placement{Part: socketCouponName, Pose: TileUpright.Then(frame), Cut: front},
			fit.Placement{Part: MushroomName(species, Round), Pose: MushroomUpright.Then(frame), Cut: front, Explode: up(28)},
			fit.Placement{Part: ProbeName(Diamond), Pose: resting(species, rules.TwoDot).Then(channel), Explode: channel.Direction(solid.Vec{X: 26})})
	}
	return items
}

func packed() []fit.Placement {
	lower := TileUpright.Then(solid.Move(-tileLength/2, 0, FieldHeight))
	items := []fit.Placement{
		{Part: TileName, Pose: lower},
		{Part: TileName, Pose: lower.Then(solid.RotateZ(180)).Then(solid.Move(0, 0, FieldHeight)), Explode: up(30)},
	}
	for owner, y := range [...]float64{Round: -8, Diamond: 60} {
		place := solid.RotateZ(180).Then(solid.Move(0, y, 2*FieldHeight))
		items = append(items, moved(PackedTray(Owner(owner)), place, solid.V(0, 1.2*y, 60))...)
	}
	return items
}

// PackedTray returns a tray and then all that it holds, in the tray's frame.
func PackedTray(owner Owner) []fit.Placement { return fullHolding().inTray(owner) }

// A holding is what a player has yet to place.
type holding struct {
	mushrooms      []rules.Species
	probes, crowns int
}

func fullHolding() holding {
	h := holding{probes: MarkersEach, crowns: MarkersEach}
	for _, species := range rules.AllSpecies {
		h.mushrooms = append(h.mushrooms, slices.Repeat([]rules.Species{species}, species.Copies())...)
	}
	return h
}

func (h *holding) take(species rules.Species) {
	i := slices.Index(h.mushrooms, species)
	h.mushrooms = slices.Delete(h.mushrooms, i, i+1)
}

func (h holding) inTray(owner Owner) []fit.Placement {
	const trough = (troughStart + trayDepth) / 2
	items := []fit.Placement{{Part: TrayName(owner)}}
	for seat, species := range h.mushrooms {
		items = append(items, fit.Placement{Part: MushroomName(species, owner), Pose: MushroomUpright.Then(SeatFrame(seat)), Explode: solid.V(0, 30, 30)})
	}
	for i := range h.probes {
		lane := troughStart + 7.6 + 4.5*float64(i) // staggered, so that each head clears the next shaft
		items = append(items, fit.Placement{Part: ProbeName(owner), Pose: solid.Move(-68+14*float64(i), lane, trayWall), Explode: solid.V(0, 30, 12)})
	}
	for i := range h.crowns {
		items = append(items, fit.Placement{Part: CrownName(owner), Pose: solid.Move(32+15*float64(i), trough, trayWall), Explode: solid.V(0, 30, 12)})
	}
	return items
}

// moved carries a group of placements elsewhere, and adds to how they explode.
func moved(items []fit.Placement, place solid.Transform, explode solid.Vec) []fit.Placement {
	for i := range items {
		items[i].Pose = items[i].Pose.Then(place)
		items[i].Explode = place.Direction(items[i].Explode).Add(explode)
	}
	return items
}
