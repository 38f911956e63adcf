package playtest

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/foxfire-games/foxfire/internal/prove/playtest/arena"
	"github.com/foxfire-games/foxfire/internal/prove/playtest/report"
)

// A shard is the folder of one part of a run.
type shard struct {
	report.Evidence
	dir string

	// These follow the reading of its traces.
	nextPart int
	offset   int64
	hash     hash.Hash
}

// Merge adds up the output folders of all the shards of one run, in any order,
// into the report and traces that the whole run would have given. Of the request
// it uses only the fields about output and progress.
func Merge(ctx context.Context, dirs []string, request Request) (*report.Report, error) {
	request = request.withDefaults()
	shards, err := readShards(dirs, request.Out)
	if err != nil {
		return nil, err
	}
	first := shards[0]
	if first.Traces == nil && request.Traces != nil {
		return nil, errors.New("these shards kept no traces")
	}
	request.NoTraces = request.NoTraces || first.Traces == nil
	out, err := openOutput(request)
	if err != nil {
		return nil, err
	}
	defer out.discard()
	traces := out.traces()
	if traces == nil && !request.NoTraces {
		// The report is to vouch for the traces, even if nobody wants a copy.
		out.copies = append(out.copies, io.Discard)
		traces = out.traces()
	}

	whole := report.Evidence{Plan: first.Plan, Audit: first.Audit}
	fixtures, parts := len(first.Tallies), first.Plan.Rounds()*len(first.Tallies)
	err = inRounds(&whole, func(round, fixture int) (*arena.Tally, error) {
		var sum arena.Tally
		part := round*fixtures + fixture
		for n, s := range shards {
			request.Progress("merging", int64(part*len(shards)+n), int64(parts*len(shards)))
			sum.Merge(s.tally(part))
			if traces != nil {
				if err := s.copyTraces(ctx, traces, part); err != nil {
					return &sum, err
				}
			}
		}
		return &sum, nil
	})
	for _, s := range shards {
		if err == nil && traces != nil {
			err = s.copyTraces(ctx, io.Discard, parts)
		}
	}
	if err != nil {
		return nil, err
	}
	return out.save(whole)
}

// tally returns one part of the shard. The parts are its fixtures in each round in
// turn, as in its traces.
func (s *shard) tally(part int) *arena.Tally {
	if s.Rounds == nil {
		return &s.Tallies[part]
	}
	return &s.Rounds[part/len(s.Tallies)][part%len(s.Tallies)]
}

// readShards returns one whole set of shards, in order.
func readShards(dirs []string, out string) ([]*shard, error) {
	var shards []*shard
	for _, dir := range dirs {
		s, err := readShard(dir)
		if err != nil {
			return nil, err
		}
		if sameFolder(s.dir, out) {
			return nil, fmt.Errorf("%s is one of the shards; merge into another folder", out)
		}
		shards = append(shards, s)
		if difference := shards[0].difference(s); difference != "" {
			return nil, fmt.Errorf("%s and %s are shards of different runs: %s", shards[0].dir, s.dir, difference)
		}
	}
	slices.SortStableFunc(shards, func(a, b *shard) int { return cmp.Compare(a.Shard.Index, b.Shard.Index) })
	return shards, checkComplete(shards)
}

func sameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func checkComplete(shards []*shard) error {
	if len(shards) == 0 {
		return errors.New("there are no shards to merge")
	}
	count, present := shards[0].Shard.Count, map[int64]*shard{}
	for _, s := range shards {
		if earlier := present[s.Shard.Index]; earlier != nil {
			return fmt.Errorf("shard %v is repeated, in %s and %s", s.Shard, earlier.dir, s.dir)
		}
		present[s.Shard.Index] = s
	}
	const mostNamed = 10
	var missing []string
	for index := int64(1); index <= count && len(missing) < mostNamed; index++ {
		if present[index] == nil {
			missing = append(missing, report.Shard{Index: index, Count: count}.String())
		}
	}
	absent := count - int64(len(shards))
	if absent > mostNamed {
		missing = append(missing, "and more")
	}
	if absent > 0 {
		return fmt.Errorf("missing %d of %d shards: %s", absent, count, strings.Join(missing, ", "))
	}
	return nil
}

// difference names the first thing that shards of one run would have in common.
func (s *shard) difference(other *shard) string {
	facts := func(s *shard) [][2]any {
		p := s.Plan
		var matchups []string
		var games int64
		for _, f := range p.Fixtures {
			matchups, games = append(matchups, f.Label()), games+f.Games
		}
		return [][2]any{
			{"game", p.Game}, {"Foxfire's version", p.Version}, {"options", cmp.Or(p.Changed, "the defaults")}, {"seed", p.Seed},
			{"kind of run", p.Kind}, {"bots", strings.Join(matchups, "; ")}, {"number of games", games}, {"budget in ms", p.BudgetMS},
			{"number of shards", s.Shard.Count}, {"traces kept", s.Traces != nil}, {"hash of the rules", p.Rules},
		}
	}
	theirs := facts(other)
	for i, ours := range facts(s) {
		if ours[1] != theirs[i][1] {
			return fmt.Sprintf("they differ in %s (%v, against %v)", ours[0], ours[1], theirs[i][1])
		}
	}
	a, _ := json.Marshal(s.Plan)
	b, _ := json.Marshal(other.Plan)
	if !slices.Equal(a, b) {
		return "their plans differ"
	}
	return ""
}

// copyTraces copies the lines of one part, and passes over those of any earlier
// part that the run had no need of. Asked for the part after the last, it holds
// the whole file against the shard's report.
func (s *shard) copyTraces(ctx context.Context, to io.Writer, part int) error {
	path := filepath.Join(s.dir, TracesFile)
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is missing; copy it there, or merge with --no-traces", path)
	} else if err != nil {
		return err
	}
	defer file.Close()
	if _, err := file.Seek(s.offset, io.SeekStart); err != nil {
		return err
	}
	if s.hash == nil {
		s.hash = sha256.New()
	}
	changed := fmt.Errorf("%s is not the file that its %s describes", path, ReportJSON)
	from, parts := bufio.NewReader(file), s.Plan.Rounds()*len(s.Tallies)
	for ; s.nextPart <= min(part, parts-1); s.nextPart++ {
		copies := io.Writer(s.hash)
		if s.nextPart == part {
			copies = io.MultiWriter(to, s.hash)
		}
		size, err := copyLines(ctx, copies, from, s.tally(s.nextPart).Games)
		if errors.Is(err, io.EOF) {
			return changed
		} else if err != nil {
			return err
		}
		s.offset += size
	}
	if _, err := from.Peek(1); part == parts && (err == nil || hex.EncodeToString(s.hash.Sum(nil)) != s.Traces.SHA256) {
		return changed
	}
	return nil
}

func copyLines(ctx context.Context, to io.Writer, from *bufio.Reader, lines int64) (size int64, err error) {
	buffered := bufio.NewWriterSize(to, 1<<16)
	for lines > 0 {
		text, err := from.ReadSlice('\n')
		if err == nil {
			lines--
		} else if !errors.Is(err, bufio.ErrBufferFull) {
			return size, err
		}
		size += int64(len(text))
		if _, err := buffered.Write(text); err != nil || ctx.Err() != nil {
			return size, cmp.Or(err, ctx.Err())
		}
	}
	return size, buffered.Flush()
}
