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
		Caption: "Cut along the two-dot channel. The probe passes an inkcap and rests low; a deadhead's ledge stops it high.",
	}, {
		Name: "planting", Title: "Planting", Items: hooded(),
		Caption: "From the owner's seat. A hood drops over a mushroom in the tray, and hides it until it is in its socket.",
	}, {
		Name: "harvest", Title: "At harvest", Items: harvest(),
		Caption: "Upturned mushrooms show their figures: skull, shelves, bell or funnel. A crown drops over the shank.",
	}, {
		Name: "packed", Title: "Packed", Items: Packed(),
		Caption: "The tiles lie bank to bank in the box, with the pieces between them. The screens are the lid.",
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
	for _, h := range Halves {
		items = append(items, fit.Placement{Part: TileName(h), Pose: TileUpright, Explode: h.apart()})
	}
	return items
}

// apart is how a tile, and all that is on it, moves as a scene is pulled apart.
func (h Half) apart() solid.Vec { return h.turn().Direction(solid.Vec{X: 14}) }

func midgame() []fit.Placement {
	items := field()
	stock := [...]holding{fullHolding(), fullHolding()}
	for _, p := range garden {
		frame, withTile := p.frame(), HalfOf(rules.SocketAt(p.column, p.row)).apart()
		stock[p.owner].take(p.species)
		items = append(items, fit.Placement{Part: MushroomName(p.species, p.owner), Pose: MushroomUpright.Then(frame), Explode: withTile.Add(up(80))})
		for _, c := range p.probed {
			stock[p.rival()].probes--
			channel := ChannelFrame(c).Then(frame)
			items = append(items, fit.Placement{
				Part: ProbeName(p.rival()), Pose: resting(p.rival(), p.species, c).Then(channel), Explode: withTile.Add(channel.Direction(solid.Vec{X: 36})),
			})
		}
		if p.crowned {
			stock[p.rival()].crowns--
			items = append(items, fit.Placement{
				Part: CrownName(p.rival()), Pose: solid.Move(0, 0, capHeight-drumHeight).Then(frame), Explode: withTile.Add(up(96)),
			})
		}
	}
	for _, owner := range Owners {
		place := TrayFrame(owner)
		items = append(items, moved(stock[owner].onTable(owner), place, place.Direction(solid.Vec{Y: 25}))...)
	}
	return items
}

// resting places a printed probe in a channel's frame, where it stops under a
// species. It is for pictures only: the fit checks slide the probe to find out.
func resting(owner Owner, species rules.Species, c rules.Channel) solid.Transform {
	tip := ledgeFace + 0.45
	if species.RestsLow(c) {
		tip = [...]float64{Round: 4.9, Diamond: 4.5}[owner] - HeadDistance
	}
	return ProbeUpright.Then(solid.Move(tip, 0, 0))
}

// hooded shows Round about to plant a hollow.
func hooded() []fit.Placement {
	stock := fullHolding()
	stock.take(rules.Hollow)
	carried := solid.Move(0, 0, shankLength).Then(SocketFrame(rules.SocketAt(4, 2)))
	return slices.Concat(field(), moved(stock.inTray(Round), TrayFrame(Round), solid.Vec{Y: -25}), []fit.Placement{
		{Part: ScreenName, Pose: ScreenStanding.Then(TrayFrame(Round)), Explode: solid.V(0, -25, 30)},
		{Part: MushroomName(rules.Hollow, Round), Pose: MushroomUpright.Then(carried), Explode: East.apart().Add(up(10))},
		{Part: HoodName(Round), Pose: HoodUpright.Then(HoodFrame(Round)).Then(carried), Explode: East.apart().Add(up(70))},
	})
}

func harvest() []fit.Placement {
	items := field()
	for _, p := range garden {
		items = append(items, fit.Placement{Part: MushroomName(p.species, p.owner), Pose: p.frame(), Explode: up(20)})
		if p.crowned {
			items = append(items, fit.Placement{Part: CrownName(p.rival()), Pose: solid.Move(0, 0, capHeight).Then(p.frame()), Explode: up(60)})
		}
	}
	return items
}

func cutAway() []fit.Placement {
	// The far side of each socket is cut off, and it is turned to show the cut.
	front := solid.Box(solid.V(-200, -50, -50), solid.V(200, 0, 0))
	var items []fit.Placement
	for i, species := range []rules.Species{rules.Inkcap, rules.Deadhead} {
		frame := solid.RotateZ(180).Then(solid.Move(56*float64(i)-28, mouthOffset, 0))
		channel := ChannelFrame(rules.TwoDot).Then(frame)
		items = append(items,
			fit.Placement{Part: SocketCouponName, Pose: TileUpright.Then(frame), Cut: front},
			fit.Placement{Part: MushroomName(species, Round), Pose: MushroomUpright.Then(frame), Explode: up(44)},
			fit.Placement{Part: ProbeName(Diamond), Pose: resting(Diamond, species, rules.TwoDot).Then(channel), Explode: channel.Direction(solid.Vec{X: 36})})
	}
	return items
}

// Packed returns the box, its two screens, and then all that it holds.
func Packed() []fit.Placement {
	// The pieces lie on the pods of the lower tile.
	const shelf, joint, edge = boxFloor + podDepth, (dovetailLength - tileLength) / 2, tileWidth/2 - bankSetback - bankThickness - 0.2
	items := []fit.Placement{
		{Part: BoxName},
		{Part: ScreenName, Pose: ScreenClosed(0), Explode: solid.V(0, 60, 190)},
		{Part: ScreenName, Pose: ScreenClosed(1), Explode: solid.V(0, 50, 190)},
		{Part: TileName(East), Pose: solid.Move(joint, 0, boxFloor), Explode: up(72)},
		{Part: TileName(West), Pose: TileUpright.Then(West.turn()).Then(solid.Move(joint, 0, boxFloor+2*FieldHeight)), Explode: solid.V(0, 60, 165)},
	}
	for i, owner := range Owners {
		// A tray lies on its front, and a hood on its side.
		lying := solid.RotateX(90).Then(solid.Move(-2, edge-float64(i)*(trayFloor+shankLength+capHeight+0.2), shelf))
		held := fullHolding().inTray(owner)
		for j := range held {
			held[j].Explode = solid.Vec{}
		}
		items = append(items, moved(held, lying, up(105))...)

		x, y := -78+56*float64(i), hoodInside+hoodWall-edge
		items = append(items, fit.Placement{
			Part: HoodName(owner), Pose: HoodUpright.Then(solid.RotateY(90)).Then(solid.Move(x, y, shelf+hoodInside+hoodWall)), Explode: up(105),
		})
		for j := range MarkersEach {
			inHood := solid.Move(x+4, y+0.5, shelf+2.5+probeThickness*float64(j))
			items = append(items,
				fit.Placement{Part: ProbeName(owner), Pose: inHood, Explode: up(105)},
				fit.Placement{Part: CrownName(owner), Pose: solid.Move(45+21*float64(i), y-3, shelf+crownHeight*float64(j)), Explode: up(105)})
		}
	}
	return items
}

// FullTray returns a tray and then its six mushrooms, in the tray's frame.
func FullTray(owner Owner) []fit.Placement { return fullHolding().inTray(owner) }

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
	items := []fit.Placement{{Part: TrayName(owner)}}
	for seat, species := range h.mushrooms {
		items = append(items, fit.Placement{Part: MushroomName(species, owner), Pose: MushroomUpright.Then(SeatFrame(owner, seat)), Explode: up(30)})
	}
	return items
}

// onTable adds the screen, and lays the rest beside the tray.
func (h holding) onTable(owner Owner) []fit.Placement {
	const beside = trayLength/2 + 26
	items := append(h.inTray(owner),
		fit.Placement{Part: ScreenName, Pose: ScreenStanding, Explode: up(30)},
		fit.Placement{Part: HoodName(owner), Pose: HoodUpright.Then(solid.Move(-beside, seatDistance, 0))})
	for i := range h.probes {
		items = append(items, fit.Placement{Part: ProbeName(owner), Pose: solid.Move(beside-12, -14+11*float64(i), 0)})
	}
	for i := range h.crowns {
		items = append(items, fit.Placement{Part: CrownName(owner), Pose: solid.Move(beside-4+22*float64(i), 26, 0)})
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
