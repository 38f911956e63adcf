package script

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A track holds a number or a word: one, or one for each player.
type track struct {
	label
	each     bool
	seenBy   sight
	min, max int
	// first is its place among the world's tracks. That of seat 1 follows.
	first int
}

func (sp *spec) declareTrack(args starlark.Tuple, kwargs []starlark.Tuple) (declaration, error) {
	t := &track{seenBy: byEveryone, first: len(sp.start.tracks)}
	var start starlark.Value = starlark.MakeInt(0)
	err := starlark.UnpackArgs("Track", args, kwargs, "name", &t.name, "start?", &start, "each?", &t.each, "seen_by?", &t.seenBy,
		"min?", &t.min, "max?", &t.max, "title?", &t.title, "help?", &t.help)
	switch {
	case err != nil:
		return nil, err
	case t.seenBy == byOwner && !t.each:
		return nil, errNoOwner
	case t.name == byScore && t.each:
		sp.score = t
	}
	if err := sp.checkName(t.name); err != nil {
		return nil, err
	}
	if sp.tracks, sp.start.tracks = append(sp.tracks, t), append(sp.start.tracks, start); t.each {
		sp.start.tracks = append(sp.start.tracks, start)
	}
	return t, sp.checkValue(t, start)
}

func (sp *spec) checkValue(t *track, v starlark.Value) error {
	if _, err := starlark.AsInt32(v); err != nil && t == sp.score {
		return fmt.Errorf("a score is a whole number, not %.40s", v)
	}
	if !isPlain(v) {
		return fmt.Errorf("%s can hold a number, text, True, False, None or a tuple of those, not a %s", t.name, v.Type())
	}
	if text, ok := starlark.AsString(v); ok {
		return limitText(text)
	}
	return nil
}

func (t *track) bind(r *runner) starlark.Value { return &marker{track: t, runner: r} }

// A marker is a track as a script has it: coins[seat], or pot.value.
type marker struct {
	component
	track  *track
	runner *runner
}

func (m *marker) String() string { return m.track.name }
func (m *marker) Type() string   { return "track" }

// Truth lets a script write "if pot:".
func (m *marker) Truth() starlark.Bool {
	return starlark.Bool(m.track.each) || m.runner.world.tracks[m.track.first].Truth()
}

// Binary refuses arithmetic on the track itself.
func (m *marker) Binary(syntax.Token, starlark.Value, starlark.Side) (starlark.Value, error) {
	return nil, m.needsValue()
}

func (m *marker) needsValue() error {
	if _, err := m.slot(nil); err != nil {
		return err
	}
	return fmt.Errorf("%s is a track, and what it shows is %[1]s.value", m.track.name)
}

// slot finds the value that a seat picks or, if that is nil, the shared one.
func (m *marker) slot(key starlark.Value) (int, error) {
	var s seat
	switch t := m.track; {
	case t.each && key == nil:
		return 0, fmt.Errorf("each player has their own %s, so say whose, as in %[1]s[seat]", t.name)
	case !t.each && key != nil:
		return 0, fmt.Errorf("%s is shared, so write %[1]s.value, or declare it with each=True", t.name)
	case t.each:
		if err := s.Unpack(key); err != nil {
			return 0, err
		}
	}
	return m.track.first + int(s), nil
}

func (m *marker) Get(key starlark.Value) (starlark.Value, bool, error) {
	i, err := m.slot(key)
	return m.runner.world.tracks[i], err == nil, err
}

func (m *marker) SetKey(key, value starlark.Value) error {
	i, err := m.slot(key)
	if err == nil {
		err = m.runner.checkValue(m.track, value)
	}
	if err != nil {
		return err
	} else if !m.runner.playing {
		return m.runner.notPlaying()
	}
	m.runner.world.set(i, value)
	return nil
}

func (m *marker) AttrNames() []string { return []string{"value"} }

func (m *marker) Attr(name string) (starlark.Value, error) {
	if name != "value" {
		return nil, starlark.NoSuchAttrError(fmt.Sprintf("%s has no .%s", m.track.name, name))
	}
	value, _, err := m.Get(nil)
	return value, err
}

func (m *marker) SetField(name string, value starlark.Value) error {
	if _, err := m.Attr(name); err != nil {
		return err
	}
	return m.SetKey(nil, value)
}
