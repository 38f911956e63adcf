// Package version says which Foxfire this is.
package version

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
)

// Module is the path of Foxfire's Go module.
const Module = "github.com/foxfire-games/foxfire"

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
			if m.Path == Module && m.Replace == nil && m.Version != "" && m.Version != "(devel)" {
				return m.Version
			}
		}
	}
	return "dev"
}

// Program returns the command that runs this program: "foxfire", unless it is a
// designer's own, which has Foxfire as a dependency.
func Program() string {
	info, ok := debug.ReadBuildInfo()
	if ok && slices.ContainsFunc(info.Deps, func(m *debug.Module) bool { return m.Path == Module }) {
		return strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	}
	return "foxfire"
}
