package pdf

import (
	"fmt"
	"math"
	"slices"
)

// What spoils a layout, on one scale. A page's blank share is squared before it
// is weighed, so a little costs next to nothing.
const (
	pageCost       = 2.0
	blankCost      = 8.0
	midSectionCost = 1.0
	midListCost    = 1.5
)

// paginate deals boxes onto pages of a height, choosing the breaks that cost
// least over the whole book.
func paginate(boxes []box, height float64) ([][]box, error) {
	groups, err := unbreakable(boxes, height)
	if err != nil {
		return nil, err
	}
	// cost[i] is for the best layout of groups[i:], whose first page ends before next[i].
	cost, next := make([]float64, len(groups)+1), make([]int, len(groups))
	for i, first := range slices.Backward(groups) {
		cost[i] = math.Inf(1)
		for end := i + 1; end <= len(groups); end++ {
			blank := 1 - stack(groups[i:end]...).height/height
			if blank < 0 {
				break
			}
			last := end == len(groups) || groups[end].startsPage
			total := pageCost + first.cling + cost[end]
			if !last {
				total += blankCost * blank * blank
			}
			if total < cost[i] {
				cost[i], next[i] = total, end
			}
			if last {
				break
			}
		}
	}
	var pages [][]box
	for i := 0; i < len(groups); i = next[i] {
		pages = append(pages, groups[i:next[i]])
	}
	return pages, nil
}

// unbreakable joins each box that leads to the next.
func unbreakable(boxes []box, height float64) (groups []box, err error) {
	section := "the opening"
	for len(boxes) > 0 {
		n := 1
		for n < len(boxes) && boxes[n-1].leads && !boxes[n].startsPage {
			n++
		}
		group := stack(boxes[:n]...)
		if group.section != "" {
			section = fmt.Sprintf("%q", group.section)
		}
		if group.height > height {
			return nil, fmt.Errorf("a table, figure or paragraph in %s is taller than a page", section)
		}
		groups, boxes = append(groups, group), boxes[n:]
	}
	return groups, nil
}
