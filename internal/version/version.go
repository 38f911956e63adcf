// Package version says which Foxfire this is.
package version

import "runtime/debug"

const module = "github.com/foxfire-games/foxfire"

// stamped is set by release builds, with -ldflags -X.
var stamped string

// String returns the version of the Foxfire module in this program, or "dev"
// for a build from a working copy that Go could not name.
func String() string {
	if stamped != "" {
		return stamped
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append([]*debug.Module{&info.Main}, info.Deps...) {
			if m.Path == module && m.Replace == nil && m.Version != "" && m.Version != "(devel)" {
				return m.Version
			}
		}
	}
	return "dev"
}
