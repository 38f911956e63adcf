package printer

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/sha256"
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

	"github.com/foxfire-games/foxfire/internal/base/atomicfile"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
)

const (
	// maxFileSize is many times that of the largest profile that a slicer exports.
	maxFileSize = 1 << 20
	// MaxBundleSize is the limit for an archive of presets.
	MaxBundleSize = 16 << 20
)

var extensions = []string{".toml", ".ini", ".json", ".orca_printer", ".bbscfg", ".zip"}

// Folder is where profiles are kept within the data folder.
func Folder(data string) string { return filepath.Join(data, "printers") }

// Add keeps a profile in the data folder, if it can be used, and returns its
// id. That comes from the content, so one config.ini never replaces another.
func (c Catalogue) Add(filename string, content []byte) (id string, err error) {
	filename = oneLine(filename[strings.LastIndexAny(filename, `/\`)+1:])
	if len(content) > MaxBundleSize {
		return "", fmt.Errorf("printer profile %s: the file is larger than %d MiB", filename, MaxBundleSize>>20)
	}
	extension := strings.ToLower(filepath.Ext(filename))
	if !hasProfileExtension(filename) {
		return "", fmt.Errorf("%s is no printer profile; give a file ending in %s", filename, strings.Join(extensions, ", "))
	}
	dir, err := os.MkdirTemp("", "foxfire-profile-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	trial := filepath.Join(dir, nameOf(filename)+extension)
	if err := os.WriteFile(trial, content, 0o600); err != nil {
		return "", err
	}
	l := c.survey().file(trial)
	if l.err != nil {
		return "", fmt.Errorf("printer profile %s: %w", filename, l.err)
	}
	sum := sha256.Sum256(content)
	id = fmt.Sprintf("%.40s-%x", cmp.Or(slug(l.Name), "printer"), sum[:3])
	if err := os.MkdirAll(Folder(c.Data), 0o700); err != nil {
		return "", err
	}
	return slug(id), atomicfile.Write(filepath.Join(Folder(c.Data), slug(id)+extension), content)
}

func saved(data string) []string { return profilesIn(Folder(data)) }

func profilesIn(folder string) []string {
	entries, _ := os.ReadDir(folder)
	var paths []string
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' && (entry.IsDir() || hasProfileExtension(name)) {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}

func hasProfileExtension(name string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// file lists the printer in a file or folder, which gives it its id.
func (s *survey) file(path string) *listing {
	l := &listing{Entry: Entry{ID: nameOf(path), Name: nameOf(path), Source: "your file " + filepath.Base(path)}, path: path}
	var p *Printer
	if l.variants, l.err = s.read(path); l.err == nil {
		p, l.err = l.anyPrinter()
	}
	if cause, ok := errors.AsType[*fs.PathError](l.err); ok {
		l.err = cause.Err
	}
	if l.err != nil {
		l.Problem = l.err.Error()
		if !errors.Is(l.err, fs.ErrNotExist) {
			l.err = &UnusableError{l.err, salvageBed(path)}
		}
		return l
	}
	l.Name, l.Bed, l.Slicer = p.Title, p.Bed.size(), s.slicerFor(p)
	return l
}

// read takes our TOML, a PrusaSlicer configuration, or presets of OrcaSlicer or
// Bambu Studio as a file, a bundle or a folder.
func (s *survey) read(path string) ([]variant, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	extension, installed := strings.ToLower(filepath.Ext(path)), s.orcaLibraries
	if extension == ".bbscfg" {
		installed = func() []*orcaLibrary { return []*orcaLibrary{s.bambu(), s.orca()} }
	}
	if info.IsDir() {
		folder := newOrcaFolder(os.DirFS(path), 2)
		if inside := profilesIn(path); len(folder.paths) == 0 && len(inside) == 1 && hasProfileExtension(inside[0]) {
			return s.read(inside[0])
		}
		return readOrca(folder, folder.paths, installed)
	}
	if info.Size() > MaxBundleSize {
		return nil, fmt.Errorf("the file is larger than %d MiB", MaxBundleSize>>20)
	}
	if archive, err := zip.OpenReader(path); err == nil {
		defer archive.Close()
		bundle := newOrcaFolder(archive, 3)
		return readOrca(bundle, bundle.paths, installed)
	}
	beside := os.DirFS(filepath.Dir(path))
	text, err := readText(beside, filepath.Base(path), maxFileSize)
	if err != nil {
		return nil, err
	}
	parse := parseTOML
	switch {
	case extension == ".json", bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
		return readOrca(newOrcaFolder(beside, 1), []string{filepath.Base(path)}, installed)
	case extension == ".orca_printer", extension == ".bbscfg", extension == ".zip":
		return nil, errors.New("the bundle is no zip archive, or was cut short; export it again")
	case extension == ".ini", extension != ".toml" && bytes.Contains(text, []byte("bed_shape")):
		parse = parsePrusa
	}
	return only(func() (*Printer, error) { return parse(text) }), nil
}

// readText reads a small text file as UTF-8 with plain line ends and spaces.
func readText(files fs.FS, name string, limit int) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(file), int64(limit)+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > limit:
		return nil, fmt.Errorf("the file is larger than %d MiB", limit>>20)
	case len(bytes.TrimSpace(text)) == 0:
		return nil, errors.New("the file is empty")
	}
	return []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(text))), nil
}

var notInName = regexp.MustCompile(`[^\pL\pN]+`)

func slug(text string) string {
	return strings.Trim(notInName.ReplaceAllString(strings.ToLower(text), "-"), "-")
}

// key is the same for every way of writing a name: "Ender-3" and "ender3".
func key(name string) string { return strings.ReplaceAll(slug(name), "-", "") }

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
