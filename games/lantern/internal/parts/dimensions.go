package parts

// All lengths are millimetres. The frame is the tray's: the origin lies at the
// centre of its underside, x runs from the closed end to the open end, and seat
// 0 sits at -y. A clearance, c, is always taken off the lid or added to a hole,
// so the closed box is one size for every printer.

// The tray, which alone sets the size of the closed box.
const (
	BoxLength    = 98.0
	BoxWidth     = 64.0
	BoxHeight    = 12.1
	cornerRadius = 2.5
	FloorTop     = 1.6
	// innerSide is the y of the long walls' inner faces.
	innerSide = 28.8
	ClosedEnd = -BoxLength/2 + 1.6
	openEnd   = BoxLength/2 - 1.4
	// DeckTop is the height of the spine and of the wall at the open end, both of
	// which the lid passes over.
	DeckTop = 8.3
)

// A rail is a ledge, a short upright, and a lip that leans over the lid at 45°.
const (
	LedgeTop   = 8.5
	RailSide   = 30.4
	uprightTop = 9.7
	lipSide    = 28.6
)

// The lid. Its foot, the edge that it stands on, is at -y.
const (
	LidThickness = 2.0
	// lidBoss is the height of the moon key and of the arbour. It must be well
	// over the slot's greatest play, 0.9, and stay within the box.
	lidBoss = 1.4
	// The moon key rests in a cradle in the spine.
	moonX      = 38.0
	moonY      = -23.4
	moonRadius = 4.6
	// The arbour borders the other three edges, so that none of them enters the slot.
	arbourX    = 44.6
	arbourTop  = 26.6
	groundLine = -21.4
	LidPipY    = groundLine + 3.4
)

// The detent is a bump in the rail, which a spring cut from the lid's foot rides over.
const (
	DetentX = -43.0
	// notchDepth is the same at every clearance. The spring must bend by that less the
	// lid's side play, so a smaller clearance makes a firmer click, and the loosest
	// still leaves something when all four faces that matter are 0.15 off.
	notchDepth  = 1.6
	SpringWidth = 3.0
	// The slit narrows toward the root, where the spring hardly moves.
	slitMouth, slitRoot = 3.0, 1.0
	springRoot          = -14.0
)

// The spine runs between the players, and its slot holds the lid upright.
const spineSide = 3.0

// The selectors and their docks.
const (
	selectorLength = 15.0
	selectorWidth  = 9.0
	dockPitch      = 20.0
	DockY          = 9.0
	dockRim        = 1.7
	dockTop        = 3.4
)

// The leaves and their posts. The posts are low and keep clear of the tray's
// ends, which leaves room for a finger and thumb beside a leaf.
const (
	// TopScore is the last post of a vine.
	TopScore  = 5
	PostPitch = 11.0
	postY     = 23.6
	postTop   = 4.2
	// A post is a triangle with its corners cut off: these are the distances from
	// its axis to the sides and to the corners.
	postFlat   = 1.6
	postCorner = 2.6
	leafRadius = 8.0
	hubRadius  = 3.3
)

// PieceHeight stops selectors and leaves half a millimetre under the lid.
const PieceHeight = LedgeTop - 0.5 - FloorTop

// PieceFace is where a piece's filament changes. A leaf's marks stand on that
// level, and the firefly is sunk to it.
const PieceFace = PieceHeight - markDepth
