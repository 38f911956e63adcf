package learn

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/learn/model"
	"github.com/foxfire-games/foxfire/internal/learn/nn"
)

const (
	// heldOut is the one record in so many that is kept to judge a copy by.
	heldOut = 10
	// maxJudged bounds the records that judge it, and examSteps is how often they do.
	maxJudged, examSteps = 400, 48
	// patience is how many exams in a row may bring no gain before the learning rate is
	// halved, and halvings how often that is done.
	patience, halvings = 2, 3
	maxExams           = 200
	imitationShards    = 4
	shardRecords       = 8
)

// An imitator is one worker's share of fitting a policy to a watch's records.
type imitator struct {
	encoder  *model.Encoder
	example  model.Example
	pass     nn.Pass
	gradient nn.Gradient
	policy   []float64
	slopes   []float32
}

// imitate returns the policy that best predicts the watched bot's, in games that it was
// not fitted to. A trained start needs gentler steps. Going by the clock, it stops
// after the given time at the latest.
func (w *watch) imitate(ctx context.Context, start *nn.Net, trained bool, most time.Duration) (*nn.Net, error) {
	var lessons, exam []record
	for i, r := range w.records {
		if i%heldOut == heldOut-1 && len(exam) < maxJudged {
			exam = append(exam, r)
		} else {
			lessons = append(lessons, r)
		}
	}
	workers := make([]*imitator, len(w.targets))
	for i := range workers {
		workers[i] = &imitator{encoder: model.NewEncoder(w.variant)}
	}
	net, average := start.Clone(), start.Clone()
	optimizer, rng := nn.NewOptimizer(net), rand.New(game.NewRand(w.Seed, 4))
	rate := 0.002
	if trained {
		rate = 0.0007
	}
	var sum nn.Gradient
	lossOf := func(net *nn.Net) (loss float64) {
		for _, r := range exam {
			loss += workers[0].study(w.variant.Rules, net, r, false)
		}
		return loss
	}
	best, least := start, lossOf(start)
	for exams, stale, began := 0, 0, time.Now(); exams < maxExams && stale < patience*halvings && (w.Games > 0 || exams == 0 || time.Since(began) < most); exams++ {
		for range examSteps {
			picks := make([]int, imitationShards*shardRecords)
			for i := range picks {
				picks[i] = rng.IntN(len(lessons))
			}
			err := inShards(workers, imitationShards, func(im *imitator, shard int) error {
				for _, pick := range picks[shard*shardRecords:][:shardRecords] {
					im.study(w.variant.Rules, net, lessons[pick], true)
				}
				return ctx.Err()
			}, func(im *imitator) { im.gradient.MoveTo(&sum, net) })
			if err != nil {
				return nil, err
			}
			optimizer.Step(&sum, rate)
			average.Follow(net, 4.0/examSteps)
		}
		if loss := lossOf(average); loss < least {
			best, least, stale = average.Clone(), loss, stale/patience*patience
		} else if stale++; stale%patience == 0 {
			rate /= 2
		}
		w.Progress("copying the bot", int64(exams), 0)
	}
	return best, nil
}

// study replays a record, and returns the net's cross entropy on the bot's choices. If
// it is learning, it adds the gradient too.
func (im *imitator) study(rules game.Rules, net *nn.Net, r record, learning bool) (loss float64) {
	im.pass.Reset()
	s, x := rules.Start(), &im.example
	for length, move := range r.moves {
		if x.Legal = s.Legal(r.seat, x.Legal[:0]); s.Turn().Next() == r.seat && len(x.Legal) > 1 {
			im.encoder.View(x, s, r.odds[im.pass.Len()])
			x.AddView(net, &im.pass)
		}
		play(rules, s, move, length)
	}
	net.Forward(&im.pass)
	im.slopes = im.slopes[:0]
	for chosen, targets := range r.policies {
		im.policy = nn.Softmax(im.policy[:0], im.pass.Scores(chosen))
		for i, target := range targets {
			im.slopes = append(im.slopes, float32(target-im.policy[i]))
			if !learning && target > 0 {
				loss -= float64(target * nn.Log(im.policy[i]+1e-9))
			}
		}
	}
	if learning {
		im.gradient.Add(net, &im.pass, im.slopes)
	}
	return loss
}
