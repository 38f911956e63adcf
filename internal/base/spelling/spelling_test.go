package spelling

import "testing"

func TestNearest(t *testing.T) {
	known := []string{"perimeters", "skirts", "layer_height"}
	for word, want := range map[string]string{
		"perimetres": "perimeters", "skirt": "skirts", "Layer-Height": "layer_height", "walls": "", "": "",
	} {
		if got, _ := Nearest(word, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
