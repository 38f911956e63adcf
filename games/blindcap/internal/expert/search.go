package expert

import (
	"math"
	"sort"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/features"
	"github.com/foxfire-games/foxfire/games/blindcap/internal/rules"
)

// A search is a tree of views, as in information-set Monte Carlo tree search,
// with three changes. Worlds come from the belief, the model's policy steers
// the choice of moves (PUCT), and the model's value stands in for a playout.
//
// Values are kept as gains over the model's value of the imagined world itself.
// That takes out the luck of the draw, which is larger than most moves' effect.
type search struct {
	*Expert
	seat   game.Seat
	worlds []World
	rival  Temperaments
	rng    *game.Rand
	// cumulative sums the worlds' chances, and baselines holds their values
	// against a careful rival and a careless one.
	cumulative []float64
	baselines  [][2]float64
	// ticket walks the belief in steps of the golden ratio, which covers it more
	// evenly than chance would.
	ticket float64

	index map[uint64]int32
	nodes []node
	edges []edge
	path  []step
}

// maxNodes stops the tree from growing past about 100 MB.
const maxNodes = 1 << 20

type node struct {
	// count is 0 until the node has been visited enough to earn its edges.
	first, count int32
	visits       float32
	// gain is the sum over the visits, for the node's mover.
	gain float32
}

type edge struct {
	prior, visits, gain float32
}

type step struct {
	node, edge int32
	sign       float32
}

func (s *search) start(e *Expert, seat game.Seat, worlds []World, rival Temperaments, rng *game.Rand) {
	if s.index == nil {
		s.index = map[uint64]int32{}
	}
	clear(s.index)
	s.Expert, s.seat, s.worlds, s.rival, s.rng, s.ticket = e, seat, worlds, rival, rng, rng.Float64()
	s.nodes, s.edges, s.cumulative, s.baselines = s.nodes[:0], s.edges[:0], s.cumulative[:0], s.baselines[:0]
	total := 0.0
	for i := range worlds {
		total += worlds[i].Chance
		s.cumulative = append(s.cumulative, total)
		s.baselines = append(s.baselines, [2]float64{s.value(&worlds[i].State, false), s.value(&worlds[i].State, true)})
	}
	s.expand(&s.nodes[s.nodeOf(&worlds[0].State)], &worlds[0].State, s.RootFloor)
}

// value is the searcher's expected win credit.
func (s *search) value(world *rules.State, rivalIsCareless bool) float64 {
	who := features.Nobody
	if rivalIsCareless {
		who = s.seat.Rival()
	}
	if s.seat == 1 {
		return 1 - s.intuition.ValueIf(world, who)
	}
	return s.intuition.ValueIf(world, who)
}

func (s *search) nodeOf(world *rules.State) int32 {
	key := world.Fingerprint(world.Turn().Next())
	i, ok := s.index[key]
	if !ok {
		i = int32(len(s.nodes))
		s.index[key], s.nodes = i, append(s.nodes, node{})
	}
	return i
}

// expand gives a node its edges. The floor is the share of the prior that is
// spread evenly, so that no move is beyond notice.
func (s *search) expand(n *node, world *rules.State, floor float64) {
	net, focus := s.intuition.Model.Moves, 1.0
	if world.Turn().Next() != s.seat {
		if focus = s.rival.focus(); s.rival[Plain] > s.rival[Casual]+s.rival[Keen] {
			net, focus = s.intuition.Model.Plain, 1
		}
	}
	_, chances := s.intuition.policy(net, world, focus)
	n.first, n.count = int32(len(s.edges)), int32(len(chances))
	for _, chance := range chances {
		s.edges = append(s.edges, edge{prior: float32((1-floor)*chance + floor/float64(len(chances)))})
	}
}

func (s *search) simulate() {
	if s.ticket += math.Phi - 1; s.ticket >= 1 {
		s.ticket--
	}
	drawn := min(sort.SearchFloat64s(s.cumulative, s.ticket), len(s.worlds)-1)
	world, baseline := s.worlds[drawn].State, s.baselines[drawn][0]
	rivalIsCareless := s.rng.Float64() < s.rival[Careless]
	if rivalIsCareless {
		baseline = s.baselines[drawn][1]
	}
	s.path = s.path[:0]
	for turn := world.Turn(); turn != game.Over; {
		if rivalIsCareless && turn.Next() != s.seat {
			_, turn, _ = world.Step(s.rng.IntN(world.Count()))
			continue
		}
		choice, deeper := s.descend(&world, turn.Next())
		if !deeper {
			break
		}
		_, turn, _ = world.Step(choice)
	}
	gain := float32(s.value(&world, rivalIsCareless) - baseline)
	for _, step := range s.path {
		n := &s.nodes[step.node]
		n.visits, n.gain = n.visits+1, n.gain+step.sign*gain
		if step.edge >= 0 {
			e := &s.edges[step.edge]
			e.visits, e.gain = e.visits+1, e.gain+step.sign*gain
		}
	}
}

// descend picks the next move of a simulation, or stops at a view that is not ripe.
func (s *search) descend(world *rules.State, mover game.Seat) (choice int, deeper bool) {
	if len(s.nodes) >= maxNodes && len(s.path) > 0 {
		return 0, false
	}
	here := step{node: s.nodeOf(world), edge: -1, sign: 1}
	n := &s.nodes[here.node]
	if mover != s.seat {
		here.sign = -1
	}
	if n.count == 0 && n.visits >= float32(s.Ripeness) {
		s.expand(n, world, s.Floor)
	}
	if n.count > 0 {
		if mover != s.seat && s.rng.Float64() < s.Habit {
			choice = s.predict(n)
		} else {
			choice = s.choose(n)
		}
		here.edge = n.first + int32(choice)
	}
	s.path = append(s.path, here)
	return choice, n.count > 0
}

// predict draws a move by its prior.
func (s *search) predict(n *node) int {
	ticket := float32(s.rng.Float64())
	for i, e := range s.edges[n.first:][:n.count] {
		if ticket -= e.prior; ticket < 0 {
			return i
		}
	}
	return 0
}

// choose follows PUCT. Each move starts with one imaginary visit at the node's
// mean, which both rates an untried move and steadies a barely tried one.
func (s *search) choose(n *node) int {
	mean := n.gain / (n.visits + 1e-9)
	urge := float32(s.Exploration * math.Sqrt(float64(n.visits+1)))
	best, bestMerit := 0, float32(math.Inf(-1))
	for i, e := range s.edges[n.first:][:n.count] {
		if merit := (e.gain + mean + urge*e.prior) / (e.visits + 1); merit > bestMerit {
			best, bestMerit = i, merit
		}
	}
	return best
}

// rate fills in each move's chance of winning, and its share of the play.
func (s *search) rate(ratings []Rating) {
	level := 0.0
	for i, world := range s.worlds {
		level += world.Chance * (s.baselines[i][0] + s.rival[Careless]*(s.baselines[i][1]-s.baselines[i][0]))
	}
	root := s.nodes[0]
	mean := root.gain / root.visits
	shares := make([]float64, len(ratings))
	for i, e := range s.edges[:root.count] {
		ratings[i].Chance = min(1, max(0, level+float64((e.gain+mean)/(e.visits+1))))
		shares[i] = math.Log(float64(e.visits+e.prior))*s.Sharpness + ratings[i].Chance/s.Temperature
	}
	for i, share := range Softmax(shares) {
		ratings[i].Share = share
	}
}
