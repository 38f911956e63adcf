package printer

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

const (
	separator = "@"
	// Vouched ends the id of a printer whose maker says that its firmware homes,
	// heats and cools where the code does not.
	Vouched = separator + "vouched"
	// The parts are designed for this nozzle and layer height, in mm.
	designNozzle, designLayer = 0.4, 0.2
)

// ErrChoose is the error for a maker's bundle that leaves a choice open.
var ErrChoose = errors.New("choose one")

// Choices are the alternatives for one printer. Filaments and processes are
// those that suit the chosen nozzle.
type Choices struct {
	Nozzles   []Choice `json:"nozzles"`
	Filaments []Choice `json:"filaments"`
	Processes []Choice `json:"processes"`
}

// A Choice is one nozzle, filament or process.
type Choice struct {
	// ID is the whole printer's, with this choice made.
	ID     string `json:"id"`
	Name   string `json:"name"`
	Chosen bool   `json:"chosen"`
}

// A listing is an entry with what it takes to make its printer.
type listing struct {
	Entry

	// alias is another name that people use.
	alias string
	// listed says that the machine is a vendor's rather than the maker's.
	listed bool
	// path is that of a maker's file, and argument its name if it was given by path.
	path, argument string
	variants       []variant
	err            error
}

// A variant is a machine with one nozzle.
type variant struct {
	option

	stock stock
	menu  func() (*menu, error)
}

// A menu is what suits one variant.
type menu struct {
	filaments, processes []option
	// printer is given nil where there was nothing to choose from.
	printer func(filament, process *option) (*Printer, error)
}

// An option is a preset that may be chosen.
type option struct {
	name string
	// material is a filament's kind, and size a nozzle's diameter or a layer's height.
	material string
	size     float64
	// advised says that the vendor made it the default, and own that it is the maker's.
	advised, own bool
	// index is for whoever offered the option.
	index int
}

func (o option) id() string { return slugWithPoints(o.name) }

func slugWithPoints(name string) string {
	parts := strings.Split(strings.ReplaceAll(name, "+", " plus "), ".")
	for i, part := range parts {
		parts[i] = slug(part)
	}
	return strings.Trim(strings.Join(parts, "."), ".")
}

// only is the variants of a printer that offers no choice.
func only(printer func() (*Printer, error)) []variant {
	return []variant{{menu: func() (*menu, error) {
		return &menu{printer: func(_, _ *option) (*Printer, error) { return printer() }}, nil
	}}}
}

// shortName drops the printer from a name like "Generic PLA @MK4S".
func shortName(name string) string {
	short, _, _ := strings.Cut(name, "@")
	return cmp.Or(strings.TrimSpace(short), name)
}

// Each of these says how far an option is from what the parts were designed
// for. The nearest is the default.
func nozzleDistance(o option) float64 { return math.Abs(o.size - designNozzle) }

func filamentDistance(o option) float64 {
	name := strings.ToLower(o.name)
	return penalty(o.material != "PLA", 8) + penalty(o.own, 4) + penalty(!strings.HasSuffix(name, "generic pla"), 2) + penalty(!o.advised, 1)
}

func processDistance(o option) float64 {
	name := strings.ToLower(o.name)
	special := slices.ContainsFunc([]string{"soluble", "vase", "support"}, func(word string) bool { return strings.Contains(name, word) })
	return penalty(o.own, 2000) + penalty(special, 1000) + 1000*math.Abs(o.size-designLayer) + penalty(!o.advised, 1)
}

func penalty(applies bool, size float64) float64 {
	if applies {
		return size
	}
	return 0
}

// A dial is one kind of choice, and where it stands.
type dial struct {
	kind    string
	options []option
	// usual and chosen are indices, or -1 for none.
	usual, chosen int
}

// newDial takes the word that names one of the options out of words. The options
// in a maker's file have no default, since they were all put there on purpose.
func newDial(kind string, options []option, distance func(option) float64, strict bool, words *[]string) dial {
	seen := map[string]bool{}
	options = slices.DeleteFunc(slices.Clone(options), func(o option) bool {
		defer func() { seen[o.id()] = true }()
		return seen[o.id()]
	})
	nearest := func(allowed func(option) bool) int {
		best := -1
		for i, o := range options {
			if allowed(o) && (best < 0 || distance(o) < distance(options[best])) {
				best = i
			}
		}
		return best
	}
	d := dial{kind: kind, options: options, usual: -1}
	if !strict || len(options) == 1 {
		d.usual = nearest(func(option) bool { return true })
	}
	d.chosen = d.usual
	for n, word := range *words {
		id := slugWithPoints(word)
		i := nearest(func(o option) bool { return o.id() == id })
		for _, loosely := range []func(option) bool{
			func(o option) bool { return slugWithPoints(shortName(o.name)) == id },
			func(o option) bool { return o.id() == slugWithPoints("generic "+word) },
			func(o option) bool { return o.material != "" && slugWithPoints(o.material) == id },
			func(o option) bool { return kind == "nozzle" && number(o.size) == strings.TrimRight(id, "-m0") },
		} {
			if i < 0 {
				i = nearest(loosely)
			}
		}
		if i >= 0 {
			d.chosen, *words = i, slices.Delete(*words, n, n+1)
			break
		}
	}
	return d
}

func (d dial) option() *option {
	if d.chosen < 0 {
		return nil
	}
	return &d.options[d.chosen]
}

func (d dial) suffix() string {
	if d.chosen == d.usual {
		return ""
	}
	return separator + d.option().id()
}

func (d dial) ids() string {
	var ids []string
	for _, o := range d.options {
		ids = append(ids, o.id())
	}
	return firstFew(ids)
}

// A selection is a listing with its nozzle, filament and process, in that order.
type selection struct {
	*listing

	menu    *menu
	dials   [3]dial
	vouched bool
}

func (l *listing) blame(err error) error {
	if l.path != "" {
		return fmt.Errorf("printer profile %s: %w", l.path, err)
	}
	return fmt.Errorf("printer %s: %w", l.ID, err)
}

func (l *listing) pick(words []string) (*selection, error) {
	if l.err != nil {
		return nil, l.blame(l.err)
	}
	s := &selection{listing: l, vouched: slices.Contains(words, Vouched[1:])}
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == Vouched[1:] })
	var nozzles []option
	for i, v := range l.variants {
		v.index = i
		nozzles = append(nozzles, v.option)
	}
	strict := l.path != ""
	s.dials[0] = newDial("nozzle", nozzles, nozzleDistance, strict, &words)
	var err error
	if s.menu, err = l.variants[cmp.Or(s.dials[0].option(), &nozzles[0]).index].menu(); err != nil {
		return nil, l.blame(err)
	}
	s.dials[1] = newDial("filament", s.menu.filaments, filamentDistance, strict, &words)
	s.dials[2] = newDial("process", s.menu.processes, processDistance, strict, &words)
	if len(words) == 0 {
		return s, nil
	}
	var offer strings.Builder
	for _, d := range s.dials {
		if len(d.options) > 1 {
			fmt.Fprintf(&offer, "; the %s may be %s", d.kind, d.ids())
		}
	}
	return nil, l.blame(fmt.Errorf("there is no choice of %.40q%s", words[0], cmp.Or(offer.String(), ", or of anything else")))
}

func (s *selection) suffix() string {
	return s.dials[0].suffix() + s.dials[1].suffix() + s.dials[2].suffix()
}

func (s *selection) id() string {
	id := cmp.Or(s.argument, s.ID) + s.suffix()
	if s.vouched {
		id += Vouched
	}
	return id
}

func (s *selection) printer() (*Printer, error) {
	for _, d := range s.dials {
		if d.chosen < 0 && len(d.options) > 0 {
			return nil, fmt.Errorf("there are %d presets for the %s (%s); %w, as in %s", len(d.options), d.kind, d.ids(), ErrChoose, s.id()+separator+d.options[0].id())
		}
	}
	p, err := s.menu.printer(s.dials[1].option(), s.dials[2].option())
	if err == nil {
		err = p.validate()
	}
	if err != nil {
		return nil, err
	}
	if p.listed = s.listed; s.listed {
		p.Title, p.model = s.Name, key(s.ID)
	}
	p.Name = slug(s.ID + s.suffix())
	if p.Code.Author != Foxfire {
		p.Argument = s.id()
	}
	p.Title, p.Filament = cmp.Or(oneLine(p.Title), s.ID), oneLine(p.Filament)
	return p, nil
}

// anyPrinter takes the first of each choice that is open.
func (l *listing) anyPrinter() (*Printer, error) {
	s, err := l.pick(nil)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	for i, d := range s.dials {
		if len(d.options) > 0 {
			s.dials[i].chosen = max(d.chosen, 0)
		}
	}
	return s.printer()
}

func (s *selection) choices() Choices {
	var lists [3][]Choice
	for n, d := range s.dials {
		lists[n] = []Choice{}
		for i, o := range d.options {
			other := *s
			other.dials[n].chosen = i
			if n == 0 && i != d.chosen { // another nozzle has filaments and processes of its own
				other.dials[1], other.dials[2] = dial{}, dial{}
			}
			if o.name != "" {
				lists[n] = append(lists[n], Choice{other.id(), oneLine(o.name), i == d.chosen})
			}
		}
		slices.SortStableFunc(lists[n], func(a, b Choice) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	}
	return Choices{lists[0], lists[1], lists[2]}
}
