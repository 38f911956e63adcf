package pdf

import "fmt"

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
			whole.space, whole.startsPage, whole.section = b.space, b.startsPage, b.section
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

// paginate deals boxes onto pages of a height.
func paginate(boxes []box, height float64) ([][]box, error) {
	var pages [][]box
	var room float64
	section := "the opening"
	for len(boxes) > 0 {
		n := 1
		for n < len(boxes) && boxes[n-1].leads && !boxes[n].startsPage {
			n++
		}
		group := stack(boxes[:n]...)
		boxes = boxes[n:]
		if group.section != "" {
			section = fmt.Sprintf("%q", group.section)
		}
		if group.height > height {
			return nil, fmt.Errorf("a table, figure or paragraph in %s is taller than a page", section)
		}
		if room -= group.space + group.height; room < 0 || group.startsPage || pages == nil {
			pages, room = append(pages, nil), height-group.height
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], group)
	}
	return pages, nil
}
