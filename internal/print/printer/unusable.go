package printer

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// An UnusableError says why a maker's file cannot be used, and how to get plates without it.
type UnusableError struct {
	Cause error
	// Bed is the id of a bed of the size that the file gives, or empty if it gives none.
	Bed string
}

func (e *UnusableError) Error() string {
	stop := "."
	if strings.HasSuffix(e.Cause.Error(), "?") {
		stop = ""
	}
	return fmt.Sprintf("%v%s For plates without G-code, choose the printer by name, or give %s", e.Cause, stop, e.size())
}

func (e *UnusableError) size() string {
	if e.Bed == "" {
		return "its bed's size, like 220x220x250"
	}
	return "its bed's size, " + e.Bed
}

func (e *UnusableError) Unwrap() error { return e.Cause }

var (
	anyOutline = regexp.MustCompile(`(?:bed_shape\s*=|"printable_area"\s*:\s*\[)((?:[\s",]*-?[\d.]+x-?[\d.]+)+)`)
	anyHeight  = regexp.MustCompile(`(?:max_print_height\s*=|"printable_height"\s*:)[\s"]*([\d.]+)`)
)

// salvageBed finds the bed in a slicer's file that is otherwise of no use.
func salvageBed(path string) string {
	text, _ := readText(os.DirFS(filepath.Dir(path)), filepath.Base(path), maxFileSize)
	outlines := anyOutline.FindAllSubmatch(text, 2)
	if len(outlines) != 1 {
		return ""
	}
	outline, err := parseOutline(strings.ReplaceAll(string(outlines[0][1]), `"`, ""))
	if err != nil {
		return ""
	}
	size := Bed{Outline: outline}.Usable().Size()
	id := fmt.Sprintf("%.0fx%.0f", size.X, size.Y)
	if height := anyHeight.FindSubmatch(text); height != nil {
		id += "x" + string(height[1])
	}
	if bed := typedBed(id); bed != nil {
		if _, err := bed.anyPrinter(); err == nil {
			return bed.ID
		}
	}
	return ""
}
