package parts

// The field. Its origin is the middle of the joint, on the surface of the loam.
const (
	socketPitch = 44.0
	// socketHeading turns each socket so that its probes leave on the diagonal,
	// where the next mushroom is farthest away.
	socketHeading = 45.0

	tileLength    = 136.0
	tileWidth     = 140.0
	tileCorner    = 7.0
	tileBevel     = 0.8
	deckThickness = 1.4
	rimThickness  = 1.3
	rimDepth      = 5.0
	engraving     = 0.4

	// FieldHeight is how far the loam stands above the table.
	FieldHeight = 22.8

	dovetailOffset = 22.0
	dovetailNeck   = 8.0
	dovetailEnd    = 14.0
	dovetailLength = 6.0
	bossLength     = 8.5
	bossWidth      = 20.0
)

// A socket. In its frame x points to the channels' mouths.
const (
	podWall   = 1.4
	boreDepth = FieldHeight - podWall
	// boreRelief is a bevel that keeps a squashed first layer out of the bore.
	boreRelief = 0.4

	mouthDistance = 19.5
	mouthOffset   = 6.65
	channelRise   = 27.0
	// channelSplay parts the probes' heads enough for a finger and thumb.
	channelSplay = 6.0

	// These are distances along a channel from its mouth, negative below the loam.
	lowStop      = -41.0
	highStop     = -24.5 // for pictures: about where the plug holds a probe
	funnelStart  = -22.0
	funnelThroat = -28.5
	funnelEnd    = -33.5
	// OpenAir is where a probe's tip has left the channel.
	OpenAir = 8.0

	dotRadius  = 1.2
	dotOffset  = 12.8
	dotCentre  = 17.3
	dotSpacing = 3.6
)

// A mushroom, in the frame of its socket.
const (
	shankThickness = 9.0
	shankWidth     = 18.8
	shankLength    = 19.0
	shankChamfer   = 0.5
	keyWidth       = 2.4
	keyReach       = 6.9
	plugThickness  = 1.6
	tipHeight      = 1.2

	// footOverlap is how far the foot reaches past the shank, to hide the bore.
	footOverlap = 1.7
	capRadius   = 12.0
	capHeight   = 18.0
	capTop      = 8.0 // the radius of its flat
	grooveDepth = 1.0
	// gemScale is the flats of a faceted cap as a share of a round one.
	gemScale = 0.96
)

// A probe. In its frame the tip is at the origin, and x runs to the head.
const (
	probeWidth   = 3.0
	probeRoof    = 1.8
	probeKeel    = 2.5
	probeChamfer = 0.6
	headDistance = 48.0
	headRadius   = 4.0
)

// A crown, standing on the origin.
const (
	crownInner  = 4.9
	crownOuter  = 6.3
	crownBand   = 4.4
	crownHeight = 7.6
)

// A tray. Its origin is the foot of the screen, and y points to its owner.
const (
	trayLength   = 154.0
	trayDepth    = 48.0
	trayCorner   = 6.0
	trayWall     = 1.2
	trayLip      = 6.0
	screenHeight = 43.0
	visorReach   = 14.5
	seatPitch    = 25.0
	seatDistance = 14.0
	troughStart  = 27.0
)

// roundSides is the number of flats in a large circle.
const roundSides = 36
