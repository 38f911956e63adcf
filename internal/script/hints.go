package script

import "regexp"

// A hint is advice for a cause on a line, mostly where Starlark is not Python.
type hint struct {
	cause, line *regexp.Regexp
	advice      string
}

func hintOf(cause, line, advice string) hint {
	return hint{regexp.MustCompile(cause), regexp.MustCompile(line), advice}
}

var hints = []hint{
	hintOf(`^got string`, `\bf["']`, `there are no f-strings, so write "%s wins" % name, or give say its parts with commas between them`),
	hintOf(`^got`, `^(import|from) `, "a script imports nothing, and chance comes from a Deck, Dice or ask(CHANCE, ...)"),
	hintOf(`^got`, `^(class|try|with|global|nonlocal|del|assert|raise)\b`, "the language has no such statement"),
	hintOf(`^got`, ` is `, "write == or != in place of is"),
	hintOf(`^got '\*\*'`, ``, "there is no **, so multiply, or use math.pow"),
	hintOf(`^got for`, ``, "put square brackets round the whole of a loop like this: [x for x in cards]"),
	hintOf(`does not associate`, ``, "write a < b and b < c"),
	hintOf(`^got newline, want ':'`, ``, "end the line with a colon"),
	hintOf(`^got '=', want ':'`, ``, "compare with =="),
	hintOf(`^got indent|^unindent|want indent`, ``, "check how far this line is indented, and that no tab is mixed with the spaces"),
	hintOf(`frozen`, ``, "what is made at the top of the file cannot change in play, so make it inside play(), or use a Pile or a Track"),
	hintOf(`^local variable .* referenced before assignment`, ``,
		"a function cannot assign to a name at the top of the file; keep what changes in a Track, and write pot.value += 1 or score[seat] += 1"),
	hintOf(`^list has no \.sort`, ``, "use sorted(...)"),
	hintOf(`^[^l]\S* has no \.(append|insert|extend|pop)`, ``, "a pile has add, remove, move and deal"),
	hintOf(`^(grid|pile|pair) value does not support item assignment`, ``, `put a piece there, as in field["a1"].add("pin")`),
	hintOf(`^unknown binary op: (string \+ \w+|\w+ \+ string)`, ``, "put str(...) round what is not text, or give say its parts with commas between them"),
	hintOf(`^unknown conversion|format string|^incomplete format`, ``, "in text that is filled in with %, write %% for a per cent sign, and give one value for each %s or %d"),
	hintOf(`^undefined: (true|false|none|null)\b`, ``, "write True, False or None"),
	hintOf(`^undefined: (random|randint|choice|shuffle)\b`, ``, "chance comes from a Deck, Dice or ask(CHANCE, ...)"),
	hintOf(`^undefined: (round|floor|ceil|sqrt|pow)\b`, ``, "it is in math, as in int(math.round(x))"),
	hintOf(`^undefined: input\b`, ``, "a player's choice comes from ask(seat, ...)"),
	hintOf(`^drawing has no`, ``, "make a shape of it first, with .extrude(bottom, top)"),
}
