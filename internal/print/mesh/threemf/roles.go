package threemf

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
)

// A role is what a mesh does for its object.
type role int

const (
	// unsaid leaves it to the type of the mesh's own object.
	unsaid role = iota
	printed
	negative
	// auxiliary meshes, supports and slicers' modifiers, are no part of the solid.
	auxiliary
)

// The files in which slicers say what each part of an object is for.
const (
	prusaPartsPath = "Metadata/Slic3r_PE_model.config"
	bambuPartsPath = "Metadata/model_settings.config"
)

// A part is a run of an object's triangles to PrusaSlicer, and one of its
// components to Bambu Studio and OrcaSlicer.
type part struct {
	role        role
	first, last int
	component   string
}

// readParts gives the root model's objects the parts that a slicer saved for them.
func (d *decoder) readParts(root *modelFile) error {
	for _, name := range []string{prusaPartsPath, bambuPartsPath} {
		if d.entries[entryKey(name)] == nil {
			continue
		}
		open := &object{}
		err := d.walk(name, func(e xml.StartElement) error {
			if e.Name.Local != "object" {
				return open.describe(e)
			}
			if open = root.objects[attribute(e, "id")]; open == nil {
				open = &object{}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (o *object) describe(e xml.StartElement) error {
	if len(o.runs)+len(o.parts) > maxPlacements {
		return errTooManyPlacements
	}
	switch key, value := attribute(e, "key"), attribute(e, "value"); {
	case e.Name.Local == "part":
		o.parts = append(o.parts, part{role: roleOf(attribute(e, "subtype")), component: attribute(e, "id")})
	case e.Name.Local == "volume" && len(o.mesh.Triangles) > 0:
		first, errFirst := strconv.Atoi(attribute(e, "firstid"))
		last, errLast := strconv.Atoi(attribute(e, "lastid"))
		if errFirst != nil || errLast != nil || first < 0 || last < first || last >= len(o.mesh.Triangles) {
			return fmt.Errorf("a volume runs from triangle %.12q to %.12q, and its object has %d", attribute(e, "firstid"), attribute(e, "lastid"), len(o.mesh.Triangles))
		}
		o.runs = append(o.runs, part{role: printed, first: first, last: last})
	case len(o.runs) == 0 || attribute(e, "type") != "volume":
	case key == "volume_type":
		o.runs[len(o.runs)-1].role = roleOf(value)
	case key == "modifier" && value == "1": // as older versions wrote it
		o.runs[len(o.runs)-1].role = auxiliary
	}
	return nil
}

func roleOf(kind string) role {
	switch kind {
	case "NegativeVolume", "negative_part":
		return negative
	case "ParameterModifier", "SupportEnforcer", "SupportBlocker", "modifier_part", "support_enforcer", "support_blocker":
		return auxiliary
	}
	return printed
}

// roleOfComponent goes by position first, since parts that share a mesh share its id.
func (o *object) roleOfComponent(i int) role {
	id := o.components[i].id
	if i >= len(o.parts) || o.parts[i].component != id {
		if i = slices.IndexFunc(o.parts, func(p part) bool { return p.component == id }); i < 0 {
			return unsaid
		}
	}
	return o.parts[i].role
}
