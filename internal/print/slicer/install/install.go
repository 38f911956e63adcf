// Package install knows where slicers keep their programs and presets.
package install

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// The slicers, as they name their folders.
const (
	Prusa = "PrusaSlicer"
	Orca  = "OrcaSlicer"
	Bambu = "BambuStudio"
)

var (
	commands = map[string]string{Prusa: "prusa-slicer", Orca: "orca-slicer", Bambu: "bambu-studio"}
	flatpaks = map[string][]string{
		Prusa: {"com.prusa3d.PrusaSlicer"},
		Orca:  {"com.orcaslicer.OrcaSlicer", "io.github.softfever.OrcaSlicer"},
		Bambu: {"com.bambulab.BambuStudio"},
	}
)

// Title is a slicer's name for people, and for its folder on Windows.
func Title(name string) string { return strings.Replace(name, Bambu, "Bambu Studio", 1) }

// Programs returns the paths at which a slicer is installed, the best first.
func Programs(name string) []string {
	home, _ := os.UserHomeDir()
	return installed(places(name, runtime.GOOS, home, os.Getenv))
}

// Configs returns the folders where a slicer may keep this user's presets, and
// its updated copies of the vendors'.
func Configs(name string) []string {
	var folders []string
	if config, err := os.UserConfigDir(); err == nil {
		folders = append(folders, filepath.Join(config, name))
	}
	if home, err := os.UserHomeDir(); err == nil {
		for _, id := range flatpaks[name] {
			folders = append(folders, filepath.Join(home, ".var", "app", id, "config", name))
		}
	}
	return folders
}

// Shipped returns the folders where the vendors' presets that came with a
// program may be. Those of an AppImage are sealed inside it.
func Shipped(name, program string) []string {
	if path, err := exec.LookPath(program); err == nil {
		program = path
	}
	if filepath.Ext(filepath.Clean(program)) == ".app" {
		return []string{filepath.Join(program, "Contents", "Resources", "profiles")}
	}
	if id := filepath.Base(program); slices.Contains(flatpaks[name], id) {
		return []string{filepath.Join(program, "..", "..", "..", "app", id, "current", "active", "files", "share", name, "profiles")}
	}
	if path, err := filepath.EvalSymlinks(program); err == nil {
		program = path
	}
	var folders []string
	for _, resources := range []string{"resources", "../resources", "../Resources", "../share/" + name} {
		folders = append(folders, filepath.Join(filepath.Dir(program), resources, "profiles"))
	}
	return folders
}

// places lists where a slicer may be: bare names for PATH, then patterns for
// where its installers put it.
func places(name, system, home string, getenv func(string) string) []string {
	command := commands[name]
	var found []string
	add := func(relative string, roots ...string) {
		for _, root := range roots {
			if root != "" {
				found = append(found, filepath.Join(root, relative))
			}
		}
	}
	switch system {
	case "windows":
		folder := Title(name)
		if name == Prusa {
			// The plain prusa-slicer.exe has no console to write to.
			command, folder = "prusa-slicer-console", "Prusa3D/"+name
		}
		add(folder+"/"+command+".exe", getenv("ProgramFiles"), getenv("ProgramFiles(x86)"))
		add("Programs/"+folder+"/"+command+".exe", getenv("LocalAppData"))
	case "darwin":
		inside := name + ".app/Contents/MacOS/" + name
		add("Applications/"+inside, "/", home)
		add("Applications/Original Prusa Drivers/"+inside, "/")
	default:
		for _, id := range flatpaks[name] {
			add("var/lib/flatpak/exports/bin/"+id, "/")
			add(".local/share/flatpak/exports/bin/"+id, home)
		}
		add("Applications/"+name+"*.AppImage", home)
		add(".local/bin/"+name+"*.AppImage", home)
		add("opt/"+name+"*/bin/"+command, "/")
	}
	return append([]string{command, name}, found...)
}

// installed returns the programs at these places, the last by name first where
// a pattern matches several versions.
func installed(places []string) []string {
	var programs []string
	for _, place := range places {
		matches := []string{place}
		if strings.Contains(place, "*") {
			matches, _ = filepath.Glob(place)
		}
		for _, match := range slices.Backward(matches) {
			if path, err := exec.LookPath(match); err == nil {
				programs = append(programs, path)
			}
		}
	}
	return programs
}
