package playtest

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/foxfire-games/foxfire/internal/play/bot"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

// ParseBots reads "A,B", or one name for a bot against itself. An outside bot's
// command may hold commas of its own.
func ParseBots(text string) ([2]string, error) {
	a, b, found := strings.Cut(text, ",")
	if _, outside := bot.OutsideCommand(a); outside && found {
		at := lastSeparator(text)
		a, b = text[:at], text[at+1:]
	}
	if !found {
		b = a
	}
	bots := [2]string{strings.TrimSpace(a), strings.TrimSpace(b)}
	if _, outside := bot.OutsideCommand(b); bots[0] == "" || bots[1] == "" || !outside && strings.Contains(b, ",") {
		return bots, fmt.Errorf("name two bots, as in greedy,random, not %.60q", text)
	}
	return bots, nil
}

// lastSeparator finds the comma before a second outside bot, or else the last.
func lastSeparator(text string) (at int) {
	for i, c := range text {
		if c != ',' {
			continue
		}
		at = i
		if _, outside := bot.OutsideCommand(text[i+1:]); outside {
			break
		}
	}
	return at
}

// ParseShard reads "I/N". Shard 0 is another name for shard N, which suits the
// schedulers that count from 0.
func ParseShard(text string) (*report.Shard, error) {
	indexText, countText, _ := strings.Cut(text, "/")
	index, indexErr := strconv.ParseInt(strings.TrimSpace(indexText), 10, 64)
	count, countErr := strconv.ParseInt(strings.TrimSpace(countText), 10, 64)
	if index == 0 {
		index = count
	}
	shard := &report.Shard{Index: index, Count: count}
	if indexErr != nil || countErr != nil || !validShard(shard) {
		return nil, fmt.Errorf("a shard is I/N, with I from 1 to N and N at most %d, not %.40q", maxShards, text)
	}
	return shard, nil
}

func validShard(s *report.Shard) bool {
	return 1 <= s.Index && s.Index <= s.Count && s.Count <= maxShards
}

// ParseAxis reads "name" or "name=value,value".
func ParseAxis(text string) Axis {
	name, values, listed := strings.Cut(text, "=")
	if !listed {
		return Axis{Option: name}
	}
	return Axis{Option: name, Values: strings.Split(values, ",")}
}
