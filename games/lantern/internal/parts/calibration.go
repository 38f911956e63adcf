package parts

import (
	"cmp"
	"strconv"

	"github.com/foxfire-games/foxfire/fit"
	"github.com/foxfire-games/foxfire/games/lantern/internal/rules"
	"github.com/foxfire-games/foxfire/solid"
)

// The names of the ladder and the coupons.
const (
	LadderName     = "ladder"
	PegName        = "ladder-peg"
	RailCoupon     = "coupon-rail"
	LidCoupon      = "coupon-lid"
	DockCoupon     = "coupon-dock"
	PostCoupon     = "coupon-post"
	SelectorCoupon = "coupon-selector"
	LeafCoupon     = "coupon-leaf"
)

// The ladder is a plate of leaf sockets, each beside its clearance in hundredths.
const (
	rungPitch       = 9.4
	ladderThickness = 2.4
	PegHandle       = 3.0
)

var rungHundredths = [...]int{15, 20, 25, 30, 35, 40, 45}

// RungPose is the middle of the ladder's socket i.
func RungPose(i int) solid.Transform {
	return solid.Move((float64(i)-float64(len(rungHundredths)-1)/2)*rungPitch, 2.6, 0)
}

func ladderParts() []fit.Part {
	plate := solid.Bevelled(solid.RoundedRect(rungPitch*float64(len(rungHundredths))+1, 14.6, 2, 3), 0, ladderThickness, 0, 0.3)
	var sockets, figures []solid.Shape
	for i, rung := range Calibration().Rungs {
		sockets = append(sockets, solid.Extrude(postOutline().Offset(rung.Clearance), 0, ladderThickness).Transform(RungPose(i)))
		figures = append(figures, solid.Digits(rung.Mark, 4.2, ladderThickness, ladderThickness+markDepth).Move(0, -6.4, 0).Transform(RungPose(i)))
	}
	peg := solid.Union(solid.Bevelled(solid.Circle(4, 6), 0, PegHandle, 0.3, 0.3), post().Move(0, 0, PegHandle))
	return []fit.Part{
		{
			Name: LadderName, Title: "Clearance ladder", Role: fit.Ladder, Colour: nightBlue,
			Shape: solid.Union(append(figures, plate.Minus(sockets...))...).Named("ladder"),
			Note:  "Seven sockets, each marked with its clearance in hundredths of a millimetre.",
		},
		{
			Name: PegName, Title: "Ladder peg", Role: fit.Ladder, Colour: nightBlue, Shape: peg, Note: "A vine post with a handle.",
			// Without one, PrusaSlicer warns that so small a foot may come off the bed.
			Slicing: fit.Slicing{Brim: 3},
		},
	}
}

// coupons are cut from the very shapes that the pieces are made of.
func coupons(c float64, selector, leaf solid.Shape) []fit.Part {
	upTo := func(x float64, s solid.Shape) solid.Shape {
		return solid.Intersection(s, solid.Box(solid.V(-BoxLength, -BoxWidth, 0), solid.V(x, BoxWidth, BoxHeight)))
	}
	onPad := func(pad solid.Outline, s solid.Shape) solid.Shape {
		return solid.Union(solid.Bevelled(pad, 0, FloorTop, 0.3, 0.3), s.Move(0, 0, FloorTop))
	}
	parts := []fit.Part{
		{Name: RailCoupon, Title: "Rail coupon", Shape: upTo(DetentX+9, bareTray(c)), Note: "The tray's closed end: both rails, the detent and the slot."},
		{Name: LidCoupon, Title: "Lid coupon", Shape: upTo(springRoot+5, bareLid(c)), Note: "A strip of lid, with the whole spring."},
		{
			Name: DockCoupon, Title: "Dock coupon",
			Shape: onPad(selectorOutline().Offset(dockRim+2), dock(c)).Minus(dockPips(rules.Reed).Move(0, 0, FloorTop)),
		},
		{Name: PostCoupon, Title: "Post coupon", Shape: onPad(solid.Circle(leafRadius+1, 24), post())},
		{Name: SelectorCoupon, Title: "Selector coupon", Shape: selector, Colour: amber, Note: "A real selector: keep it as a spare."},
		{Name: LeafCoupon, Title: "Leaf coupon", Shape: leaf, Colour: amber, Note: "A real leaf: keep it as a spare."},
	}
	for i := range parts {
		parts[i].Role, parts[i].Colour = fit.Coupon, cmp.Or(parts[i].Colour, nightBlue)
	}
	return parts
}

// Calibration says how to use the ladder, and what to ask of the coupons.
func Calibration() fit.Calibration {
	var rungs []fit.Rung
	for _, hundredths := range rungHundredths {
		rungs = append(rungs, fit.Rung{Mark: strconv.Itoa(hundredths), Clearance: float64(hundredths) / 100})
	}
	const looser = "If it binds, choose the next larger clearance."
	return fit.Calibration{
		Instructions: "Put the peg into each socket from the numbered side, starting at 45. " +
			"Pick the smallest number at which it goes in without force, and drops out when you turn the ladder over.",
		Rungs: rungs,
		Questions: []fit.Question{
			{
				Name: "lid-slides", Parts: []string{RailCoupon, LidCoupon}, Remedy: "Clean any strings from under the lips. " + looser,
				Ask: "Slide the lid strip into the rails, flat side down and notched end first. Does it run freely until it meets the bump?",
			},
			{
				Name: "lid-clicks", Parts: []string{RailCoupon, LidCoupon}, Remedy: "Check that the slit beside the spring is open. If it is and the lid slips, choose the next smaller clearance, which makes the bump bite deeper.",
				Ask: "Push the strip home and pull it out, ten times. Does it still click in, and stay when you shake the coupon?",
			},
			{
				Name: "lid-stands", Parts: []string{RailCoupon, LidCoupon}, Remedy: looser + " If it flops, choose the next smaller clearance.",
				Ask: "Stand the strip in the slot on its notched edge, then lift it. Does it come out without lifting the coupon, and stand nearly upright?",
			},
			{
				Name: "lid-opaque", Parts: []string{LidCoupon, SelectorCoupon}, Remedy: "Use a darker or more opaque filament for the lid.",
				Ask: "Hold the selector just behind the strip, with a lamp beyond it. Does the strip hide its shadow?",
			},
			{
				Name: "selector-docks", Parts: []string{DockCoupon, SelectorCoupon}, Remedy: looser,
				Ask: "Drop the selector into the dock, each face up in turn. Does it lie flat, and lift out without the dock?",
			},
			{
				Name: "leaf-turns", Parts: []string{PostCoupon, LeafCoupon}, Remedy: "Trim the first layer inside the socket. " + looser,
				Ask: "Put the leaf on the post in each of its three positions. Does it sit flat and lift off easily every time?",
			},
			{
				Name: "marks-legible", Parts: []string{LeafCoupon, SelectorCoupon}, Remedy: "Print the pieces with their filament change, which puts the marks in a second colour, or paint the marks.",
				Ask: "Set the leaf and the selector at arm's length. Can you count the pips on each tip, and tell the firefly from the eye?",
			},
		},
	}
}
