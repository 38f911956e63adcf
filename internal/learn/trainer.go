package learn

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/foxfire-games/foxfire/internal/base/progress"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

const (
	// shardDecisions is about how many positions a shard of a batch values. Short games
	// stop at shardGames, which gives them more steps.
	shardDecisions, shardGames = 512, 16
	maxWorkers                 = 64
	// workerMemory is the most that the workers' tapes and gradients may take together. Each
	// gradient is as large as the model, so a model that has grown large gets fewer workers.
	workerMemory = 192 << 20
	// averageEvery is how many steps pass between updates of the moving average.
	averageEvery    = 8
	checkpointEvery = time.Minute
)

// A trainer improves a model, one batch of games at a time.
type trainer struct {
	Options
	model    *model.Model
	variants []*match.Variant
	encoders []*model.Encoder
	// policy is the one that plays and learns. The model's own is its moving average.
	policy *nn.Net
	// rival, if set, is a fixed policy that takes one seat in each game.
	rival *nn.Net

	pace       pace
	optimizers [2]*nn.Optimizer
	sum        gradients
	players    []*player
	// played and decisions count this run's games and what they gave to learn from.
	played, decisions int64
}

// gradients are those of the policy and of the value.
type gradients [2]nn.Gradient

func newTrainer(m *model.Model, variants []*match.Variant, o Options) *trainer {
	if o.Progress == nil {
		o.Progress = progress.Silent
	}
	t := &trainer{Options: o, model: m, variants: variants, policy: m.Policy.Clone()}
	t.optimizers = [2]*nn.Optimizer{nn.NewOptimizer(t.policy), nn.NewOptimizer(m.Value)}
	for _, v := range variants {
		t.encoders = append(t.encoders, model.NewEncoder(v))
	}
	for range o.workers() {
		t.players = append(t.players, newPlayer(t))
	}
	return t
}

// stakes turns a value into typical margins.
func (t *trainer) stakes() float64 { return t.model.LargestMargin / t.model.TypicalMargin }

func (o Options) workers() int {
	if o.Workers > 0 {
		return min(o.Workers, maxWorkers)
	}
	return min(runtime.GOMAXPROCS(0), maxWorkers)
}

// run takes steps until the games or the time are used up. The pace is given the
// share of them that is gone.
func (t *trainer) run(ctx context.Context, stage string, paceAt func(share float64) pace) error {
	start, saved := time.Now(), time.Now()
	for ctx.Err() == nil {
		done, total := int64(time.Since(start)), int64(t.Duration)
		if t.Games > 0 {
			done, total = t.played, t.Games
			t.Progress(stage+", in games", done, total)
		} else {
			t.Progress(stage+", in seconds", done/1e9, total/1e9)
		}
		if done >= total && t.played > 0 {
			return nil
		}
		t.pace = paceAt(min(1, float64(done)/float64(max(1, total))))
		if err := t.step(ctx); err != nil {
			return err
		}
		if t.Checkpoint != nil && time.Since(saved) > checkpointEvery {
			if err := t.Checkpoint(t.model); err != nil {
				return err
			}
			saved = time.Now()
		}
	}
	return ctx.Err()
}

func (t *trainer) step(ctx context.Context) error {
	perShard := max(1, shardDecisions*(t.played+1)/(t.decisions+shardDecisions/8))
	games := min(perShard, shardGames) * int64(t.pace.shards)
	if t.Games > 0 {
		games = min(games, t.Games-t.played)
	}
	if most := max(1, workerMemory/(t.policy.Bytes()+t.model.Value.Bytes()+tapeBytes)); most < len(t.players) {
		t.players = slices.Clone(t.players[:most])
	}
	err := inShards(t.players, t.pace.shards, func(p *player, shard int) (err error) {
		defer blameRules(t.variants[0], &err)
		var episodes []*episode
		for k := int64(shard); k < games; k += int64(t.pace.shards) {
			episodes = append(episodes, t.newEpisode(t.model.Games+k))
		}
		p.learnFrom(ctx, episodes)
		// An interrupted batch is dropped, so the model is always that of a whole step.
		return ctx.Err()
	}, func(p *player) {
		p.tape.gradients[0].MoveTo(&t.sum[0], t.policy)
		p.tape.gradients[1].MoveTo(&t.sum[1], t.model.Value)
		t.decisions, p.tape.learnt = t.decisions+p.tape.learnt, 0
	})
	if err != nil {
		return err
	}
	for i, optimizer := range t.optimizers {
		optimizer.Step(&t.sum[i], t.pace.learningRate)
	}
	t.played, t.model.Games, t.model.Steps = t.played+games, t.model.Games+games, t.model.Steps+1
	t.model.Temperature = t.pace.entropy
	share := 0.0
	if t.model.Steps%averageEvery == 0 || t.pace.averaging*averageEvery >= 1 {
		share = min(1, t.pace.averaging*averageEvery)
	}
	t.model.Policy.Follow(t.policy, share)
	return nil
}

// inShards shares out work among workers, and collects each shard's result in the
// order of the shards, so that sums come out alike however many workers there are.
func inShards[W any](workers []W, shards int, work func(w W, shard int) error, collect func(w W)) error {
	turns, failures := make([]chan struct{}, shards+1), make([]error, shards)
	for i := range turns {
		turns[i] = make(chan struct{})
	}
	close(turns[0])
	var next atomic.Int64
	var running sync.WaitGroup
	for _, w := range workers {
		running.Go(func() {
			for shard := int(next.Add(1) - 1); shard < shards; shard = int(next.Add(1) - 1) {
				failures[shard] = work(w, shard)
				<-turns[shard]
				collect(w)
				close(turns[shard+1])
			}
		})
	}
	running.Wait()
	return cmp.Or(failures...)
}
