package match

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// A Set holds option values by name, as text. In JSON, numbers and truth
// values may be written bare or quoted.
type Set map[string]string

// UnmarshalJSON reads an object of strings, numbers and truth values.
func (s *Set) UnmarshalJSON(data []byte) error {
	var fields map[string]any
	if json.Unmarshal(data, &fields) != nil {
		return fmt.Errorf(`"set" must be an object of options, not %.40s`, data)
	}
	*s = SetOf(fields)
	return nil
}

// SetOf turns typed option values back into text.
func SetOf(values map[string]any) Set {
	set := make(Set, len(values))
	for name, value := range values {
		if number, ok := value.(float64); ok { // Sprint would write a million as 1e+06.
			value = strconv.FormatFloat(number, 'f', -1, 64)
		}
		set[name] = fmt.Sprint(value)
	}
	return set
}

// Add reads one "name=value" into the set.
func (s Set) Add(pair string) error {
	name, value, ok := strings.Cut(pair, "=")
	if name = Normalize(name); !ok || name == "" {
		return fmt.Errorf("an option is written name=value, not %.40q", pair)
	}
	s[name] = strings.TrimSpace(value)
	return nil
}
