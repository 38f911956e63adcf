package kit

import (
	"fmt"
	"slices"

	"github.com/foxfire-games/foxfire/verdict"
)

// IsRelease reports whether the kit is a release, and has the pass to show for it.
func (s *Stored) IsRelease() bool {
	return s.sealed && s.Status == Release && s.checkGate().Verdict == verdict.Pass
}

// PartFiles zips what is of use on any printer and tells nothing of this one:
// the meshes, their sources and the rulebooks, with a list that says how to print each part.
func (s *Stored) PartFiles() ([]byte, error) {
	list := fmt.Appendf(nil, "%s, at a clearance of %.2f mm.\nThat suited one maker's printer: try the coupons on yours before printing the set.\n\n", s.Title, s.Clearance)
	paths := slices.Clone(s.Rulebooks)
	for _, part := range s.Parts {
		paths = append(paths, part.STL, part.Source)
		colours := part.Colour.Name
		if change := part.Change; change != nil {
			colours += fmt.Sprintf(", or change to %s above %g mm", change.Colour.Name, change.Height)
		}
		list = fmt.Appendf(list, "%3d x %s (%s)\n", part.Quantity, part.STL, colours)
		if part.Note != "" {
			list = fmt.Appendf(list, "      %s\n", part.Note)
		}
	}
	files := map[string][]byte{"README.txt": list}
	for _, path := range paths {
		data, err := s.File(path)
		if err != nil {
			return nil, err
		}
		files[path] = data
	}
	return zipped(s.Game+"-parts", files)
}
