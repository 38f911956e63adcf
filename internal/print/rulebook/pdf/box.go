package pdf

// A box is something of known height that can draw itself from its top left corner.
type box struct {
	height float64
	draw   func(x, y float64)
	// space goes above it, except at the top of a page.
	space float64
	// leads keeps it on one page with the next box.
	leads bool
	// startsPage puts it at the top of a page.
	startsPage bool
	// cling is how much it minds being the first on a page.
	cling float64
	// section is the title of the section that it opens, if it does.
	section string
}

func (b box) below(space float64) box {
	b.space = space
	return b
}

// stack joins boxes from top to bottom.
func stack(boxes ...box) box {
	whole := box{draw: func(x, y float64) {
		for i, b := range boxes {
			if i > 0 {
				y += b.space
			}
			b.draw(x, y)
			y += b.height
		}
	}}
	for i, b := range boxes {
		if i == 0 {
			whole.space, whole.startsPage, whole.cling, whole.section = b.space, b.startsPage, b.cling, b.section
		} else {
			whole.height += b.space
		}
		whole.height += b.height
		whole.leads = b.leads
	}
	return whole
}

// beside puts a second box some way to the right of the first.
func beside(left box, offset float64, right box) box {
	both := left
	both.height = max(left.height, right.height)
	both.draw = func(x, y float64) {
		left.draw(x, y)
		right.draw(x+offset, y)
	}
	return both
}
