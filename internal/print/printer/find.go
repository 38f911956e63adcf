package printer

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/foxfire-games/foxfire/internal/base/textfile"
)

// maxFileSize is many times that of the largest profile that a slicer exports.
const maxFileSize = 1 << 20

var extensions = []string{".toml", ".ini", ".json", ".orca_printer", ".zip"}

// Folder is where profiles are kept within the data folder.
func Folder(data string) string { return filepath.Join(data, "printers") }

// Names lists the reference printer, then the profiles in the data folder.
func Names(data string) []string {
	names := []string{ReferenceName}
	for _, path := range saved(data) {
		if name := nameOf(path); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Find returns the printer of this name, or else the one in the file at this
// path. No name means the reference printer.
func Find(data, nameOrPath string) (*Printer, error) {
	if strings.ContainsAny(nameOrPath, `/\`) || hasProfileExtension(nameOrPath) {
		return Load(nameOrPath)
	}
	p, err := Named(data, nameOrPath)
	if _, statErr := os.Stat(nameOrPath); errors.Is(err, errUnknown) && statErr == nil {
		return Load(nameOrPath)
	}
	return p, err
}

var errUnknown = errors.New("unknown printer")

// Named is like [Find], but reads nothing outside the data folder.
func Named(data, name string) (*Printer, error) {
	// "Ender-3" and "ender3" are one name.
	same := func(other string) bool {
		return strings.ReplaceAll(slug(cmp.Or(name, ReferenceName)), "-", "") == strings.ReplaceAll(other, "-", "")
	}
	paths := slices.DeleteFunc(saved(data), func(path string) bool { return !same(nameOf(path)) })
	switch {
	case len(paths) > 1:
		return nil, fmt.Errorf("%s and %s name the same printer; rename one", paths[0], paths[1])
	case len(paths) == 1:
		p, err := Load(paths[0])
		if err == nil {
			p.Argument = p.Name
		}
		return p, err
	case same(ReferenceName):
		return Reference(), nil
	}
	return nil, fmt.Errorf("%w %.60q; the printers are %s. For another, give the path of its profile, or put that in %s",
		errUnknown, name, strings.Join(Names(data), ", "), Folder(data))
}

func saved(data string) []string {
	entries, _ := os.ReadDir(Folder(data))
	var paths []string
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' && (entry.IsDir() || hasProfileExtension(name)) {
			paths = append(paths, filepath.Join(Folder(data), name))
		}
	}
	return paths
}

func hasProfileExtension(name string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// Load reads a profile: our TOML, a PrusaSlicer configuration, or OrcaSlicer
// presets as a file, a bundle or a folder. The printer is named after the file.
func Load(path string) (*Printer, error) {
	p, err := load(path)
	if err == nil {
		err = p.validate()
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return nil, fmt.Errorf("printer profile %s: %w", path, err)
	}
	p.Name, p.Argument = nameOf(path), filepath.Base(path)
	p.Title, p.Filament = cmp.Or(oneLine(p.Title), p.Name), oneLine(p.Filament)
	return p, nil
}

func load(path string) (*Printer, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		folder := library{os.DirFS(path), 2}
		return parseOrca(folder, folder.presets())
	}
	if archive, err := zip.OpenReader(path); err == nil {
		defer archive.Close()
		bundle := library{archive, 3}
		return parseOrca(bundle, bundle.presets())
	}
	beside := library{os.DirFS(filepath.Dir(path)), 1}
	text, err := readText(beside.files, filepath.Base(path))
	if err != nil {
		return nil, err
	}
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case extension == ".json", bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
		return parseOrca(beside, []string{filepath.Base(path)})
	case extension == ".ini", extension != ".toml" && bytes.Contains(text, []byte("bed_shape")):
		return parsePrusa(text)
	default:
		return parseTOML(text)
	}
}

// readText reads a small text file as UTF-8 with plain line ends and spaces.
func readText(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(file), maxFileSize+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > maxFileSize:
		return nil, fmt.Errorf("the file is larger than %d MiB", maxFileSize>>20)
	case len(bytes.TrimSpace(text)) == 0:
		return nil, errors.New("the file is empty")
	}
	return []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(text))), nil
}

var notInName = regexp.MustCompile(`[^\pL\pN]+`)

func slug(text string) string {
	return strings.Trim(notInName.ReplaceAllString(strings.ToLower(text), "-"), "-")
}

func nameOf(path string) string {
	name := filepath.Base(path)
	if hasProfileExtension(name) {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	return cmp.Or(slug(name), "printer")
}

// oneLine keeps a name from breaking out of a comment in G-code.
func oneLine(text string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, ""), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	return fmt.Sprintf("%.80s", strings.Join(words, " "))
}
