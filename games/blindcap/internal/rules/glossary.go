package rules

import "github.com/foxfire-games/foxfire/game"

// Glossary puts the options and the reasons into the words of the table.
var Glossary = game.Glossary{
	Options: map[string]game.Wording{
		"probes": {Number: "%d probes each", Values: map[string]string{"1": "1 probe each"}},
		"double": {Label: "Double groves", Values: map[string]string{
			"true": "inkcap and hollow groves score double", "false": "no grove scores double",
		}},
		"tiebreaks": {Number: "only the first %d tiebreaks", Values: map[string]string{
			"0": "no tiebreaks", "1": "only the first tiebreak", "5": "all five tiebreaks",
		}},
		"closing": {Label: "Closing round", Help: "Circle is the player who leads round 1", Values: map[string]string{
			"alternate": "Diamond leads the closing round", "same": "Circle leads the closing round",
		}},
		"last-rounds": {Label: "Rounds 4 and 5", Help: "Who leads each of them", Values: map[string]string{
			"alternate": "Diamond leads round 4, Circle round 5", "swapped": "Circle leads round 4, Diamond round 5",
			"first": "Circle leads rounds 4 and 5", "second": "Diamond leads rounds 4 and 5",
		}},
		"third-tiebreak": {Help: "What it counts", Values: map[string]string{
			"distinct-probed": "tiebreak 3 is different mushrooms probed",
			"rare-crowns":     "tiebreak 3 is crowns on an inkcap or hollow",
			"own-harvested":   "tiebreak 3 is own mushrooms harvested",
		}},
		"ties": {Label: "A full tie", Help: "Who wins when every tiebreak is level", Values: map[string]string{
			"shared": "a full tie is a shared win", "first": "Circle wins a full tie", "second": "Diamond wins a full tie",
		}},
	},
	Reasons: map[string]string{
		"largest-grove":   "the tiebreak on the largest uncontested grove",
		"both-channels":   "the tiebreak on mushrooms tested in both channels",
		"distinct-probed": "the tiebreak on different mushrooms probed",
		"under-crowns":    "the tiebreak on probes under own crowns",
		"low-probes":      "the tiebreak on probes resting low",
		"rare-crowns":     "the tiebreak on crowns on an inkcap or hollow",
		"own-harvested":   "the tiebreak on own mushrooms harvested",
		"first-seat":      "the rule that Circle wins a full tie",
		"second-seat":     "the rule that Diamond wins a full tie",
	},
}
