package printer

import (
	"cmp"
	_ "embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"gonum.org/v1/gonum/spatial/r2"
)

//go:embed beds.toml
var bedsTOML []byte

// builtIn lists the printers whose beds are known without a slicer.
func builtIn() []*listing {
	var table struct {
		Source []struct {
			Name     string
			Printers []struct {
				Name, Alias string
				Firmware    Firmware
				Bed         [3]float64
				Corner      [2]float64
				NoGo        [][4]float64 `toml:"no_go"`
			}
		}
	}
	if err := toml.Unmarshal(bedsTOML, &table); err != nil {
		panic(err)
	}
	var listings []*listing
	for _, source := range table.Source {
		for _, row := range source.Printers {
			box := r2.NewBox(0, 0, row.Bed[0], row.Bed[1]).Add(r2.Vec{X: row.Corner[0], Y: row.Corner[1]})
			bed := Bed{Outline: box.Vertices(), Height: row.Bed[2]}
			for _, area := range row.NoGo {
				bed.NoGo = append(bed.NoGo, r2.NewBox(area[0], area[1], area[2], area[3]).Vertices())
			}
			l := bare(Entry{ID: modelID(row.Name), Name: row.Name, Source: "built in, from " + source.Name}, bed, row.Firmware)
			l.alias, l.listed = row.Alias, true
			listings = append(listings, l)
		}
	}
	return listings
}

var bedSize = regexp.MustCompile(`^(\d+(?:[.,]\d\d?)?)(?:mm)?[x×*](\d+(?:[.,]\d\d?)?)(?:mm)?(?:[x×*](\d+(?:[.,]\d\d?)?)(?:mm)?)?$`)

// typedBed lists the printer that a size like 250x210x220 stands for, or
// returns nil. Without a height, the bed's shorter side is taken.
func typedBed(text string) *listing {
	found := bedSize.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if found == nil {
		return nil
	}
	var mm [3]float64
	for i := range mm {
		mm[i], _ = strconv.ParseFloat(strings.Replace(found[i+1], ",", ".", 1), 64)
	}
	if found[3] == "" {
		mm[2] = min(mm[0], mm[1])
	}
	return bare(Entry{
		ID: fmt.Sprintf("%gx%gx%g", mm[0], mm[1], mm[2]), Name: fmt.Sprintf("A %g × %g × %g mm printer", mm[0], mm[1], mm[2]), Source: "a typed size",
	}, Bed{Outline: r2.Box{Max: r2.Vec{X: mm[0], Y: mm[1]}}.Vertices(), Height: mm[2]}, Marlin)
}

// bare lists a printer of which only the bed is known. It gets plates, and no G-code.
func bare(entry Entry, bed Bed, firmware Firmware) *listing {
	entry.Bed = bed.size()
	return &listing{Entry: entry, variants: only(func() (*Printer, error) {
		s := referenceSpec()
		s.Title, s.shape, s.Machine.Height, s.Machine.StartGCode, s.Machine.EndGCode = entry.Name, &bed, bed.Height, "", ""
		p := s.printer()
		p.Firmware = cmp.Or(firmware, Marlin)
		return p, nil
	})}
}
