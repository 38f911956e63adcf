package parts

// The field. Its origin is the middle of the joint, on the surface of the loam.
// Round sits at -y.
const (
	// Columns stand wider apart than rows, because the probes lean along them.
	columnPitch = 52.0
	rowPitch    = 40.0

	tileLength    = 162.0
	tileWidth     = 139.0
	tileCorner    = 6.0
	tileBevel     = 0.6
	deckThickness = 1.4
	rimThickness  = 1.3
	rimDepth      = 5.0
	// The bank is the wall round the field. It stands back from the edge by the
	// height of its stones.
	bankThickness = 1.2
	bankSetback   = 0.8
	// engraving is also the thickness of the turf, so that marks show the soil.
	engraving = 0.6

	// FieldHeight is how far the loam stands above the table.
	FieldHeight = 32.0

	dovetailOffset = 20.0
	dovetailNeck   = 8.0
	dovetailEnd    = 13.0
	dovetailLength = 5.0
	bossLength     = 7.5
	bossWidth      = 19.0
)

// A socket. Its frame is the field's, shifted. Half a turn carries one channel
// to the other.
const (
	podWall  = 1.2
	podDepth = 16.4
	// boreRelief is a bevel that keeps a squashed first layer out of the bore.
	boreRelief = 0.3

	mouthDistance = 10.6
	mouthOffset   = 5.6
	channelRise   = 62.0

	// These are distances along a channel from its mouth, negative below the loam.
	ledgeFace = -16.6
	// guideLength is the channel's upper wall, which limits how far a probe can droop.
	guideLength = 9.0
	// OpenAir is where a probe's tip has left the channel.
	OpenAir = 4.0

	dotRadius  = 1.3
	dotSpacing = 3.6
)

// A mushroom, in the frame of its socket. Its shank is a blade between two
// shoulders, and the blade ends in the species' figure.
const (
	bladeWidth     = 14.0
	bladeThickness = 3.0
	shoulderWidth  = 9.0
	shoulderReach  = mouthOffset + probeThickness/2
	// ShoulderDepth is where the shoulders end and the figure begins.
	ShoulderDepth = 18.4
	figureHeight  = 13.0
	shankLength   = ShoulderDepth + figureHeight
	// ledgeSide keeps a ledge off the blade, where a seated player could see it down the channel.
	ledgeSide    = mouthOffset - 1.7
	shankChamfer = 0.8
	keyReach     = 6.4
	keyWidth     = 4.4

	// footOverlap is how far the foot reaches past the shank, to hide the bore.
	footOverlap = 1.4
	capRadius   = 12.0
	capHeight   = 22.0
	brimHeight  = 13.6
	// The crown of the cap is a low drum, which a crown fits round.
	drumRadius = 8.3
	drumHeight = 1.4

	seamDepth = 1.3
	seamWidth = 1.5
)

// A probe. In its frame the tip is at the origin, and x runs to the head.
const (
	probeThickness = 2.6
	probeWidth     = 3.6
	probeChamfer   = 0.5
	// HeadDistance is from the tip to the middle of the head.
	HeadDistance = 38.0
	headRadius   = 4.3
)

// A crown, standing on the origin.
const (
	crownWall   = 1.3
	crownBand   = 4.0
	crownHeight = 8.0
)

// A hood, standing on the origin and open toward +y.
const (
	hoodInside = capRadius + 0.5
	hoodWall   = 0.9
	hoodWing   = 7.0
	hoodRoof   = 1.0
	hoodHeight = shankLength + capHeight + 0.4 + hoodRoof
)

// A tray. Its origin is the middle of its front edge, and y points to its owner.
const (
	trayLength   = 158.0
	trayDepth    = 29.6
	trayFloor    = 1.2
	trayWall     = 1.2
	slotHeight   = 9.0
	seatPitch    = 26.2
	seatDistance = 17.6
	seatHeight   = 19.0
	seatPlay     = 0.5
)

// The box, with its origin under the middle of its floor, and the screens that close it.
const (
	boxWall   = 0.9
	boxFloor  = 1.0
	boxLength = tileLength + dovetailLength + 1.4 // inside
	boxWidth  = tileWidth + 1.4
	// A rail is a groove in each end wall, which thickens outward to hold it.
	ledgeHeight = boxFloor + 2*FieldHeight + 0.8
	railDepth   = 2.4
	// catchGrip is how far each end wall must spring to let a screen by.
	catchGrip = 0.6

	screenThickness = 1.6
	screenLength    = boxLength + 2*railDepth - 1
	screenHeight    = boxWidth / 2
)

// roundSides is the number of flats in a large circle.
const roundSides = 40
