package playpage

import (
	"context"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/foxfire-games/foxfire/internal/play/tabletop"
	"github.com/foxfire-games/foxfire/internal/web/jobs"
	"github.com/foxfire-games/foxfire/internal/web/site"
)

const (
	maxConnections           = 25_000
	maxConnectionsPerAddress = 200
	// One move may call for a snapshot on every connection of an address. Past this
	// rate they wait, and each then shows all the moves made meanwhile.
	snapshotsPerSecond, snapshotBurst = 100, 400

	// heartbeat is well inside the minute after which proxies drop a quiet
	// connection. The page gives up after two are missed.
	heartbeat = 15 * time.Second
	// answerTime is how long the other end has to take or answer anything.
	answerTime = 10 * time.Second
)

// serveLive sends a place's snapshot over a WebSocket, at once and after every
// change. The key comes as the first message, since an address may be logged.
func (rt *routes) serveLive(w http.ResponseWriter, r *http.Request) error {
	client := rt.site.Client(r)
	if err := rt.live.admit(client); err != nil {
		return err
	}
	defer rt.live.release(client)
	// The site has checked the origin, and knows the one behind a proxy.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil // Accept has answered.
	}
	defer func() { _ = conn.CloseNow() }()
	ctx := jobs.WithVisitor(rt.live.ctx, client)

	var hello struct {
		Key string `json:"key"`
	}
	conn.SetReadLimit(1 << 10)
	if promptly(ctx, func(ctx context.Context) error { return wsjson.Read(ctx, conn, &hello) }) != nil {
		return nil
	}
	if err := rt.stream(conn.CloseRead(ctx), conn, r.PathValue("id"), hello.Key); err != nil {
		status, message := rt.site.Explain(r, withStatus(err))
		_ = promptly(ctx, func(ctx context.Context) error {
			return wsjson.Write(ctx, conn, map[string]any{"error": message, "status": status})
		})
		_ = conn.Close(websocket.StatusNormalClosure, "")
	}
	return nil
}

// stream returns nil when the connection ends, or else why it cannot begin.
func (rt *routes) stream(ctx context.Context, conn *websocket.Conn, id, key string) error {
	place, err := rt.hall.Open(ctx, id, key)
	if err != nil {
		return err
	}
	defer place.Close()
	changed, err := place.Watch()
	if err != nil {
		return err
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	var tabletops tabletop.Stream
	for err == nil {
		select {
		case <-changed:
			if rt.site.Access.Hosted() && rt.live.snapshots.Wait(ctx, jobs.Visitor(ctx)) != nil {
				return nil
			}
			snapshot := place.Snapshot()
			tabletops.Abridge(snapshot.Tabletop)
			err = promptly(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, conn, snapshot) })
		case <-beat.C:
			err = promptly(ctx, func(ctx context.Context) error { return pulse(ctx, conn) })
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

// pulse proves each end alive to the other. A page's script cannot see pings,
// so it gets an empty object too.
func pulse(ctx context.Context, conn *websocket.Conn) error {
	if err := conn.Write(ctx, websocket.MessageText, []byte("{}")); err != nil {
		return err
	}
	return conn.Ping(ctx)
}

func promptly(ctx context.Context, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	return do(ctx)
}

// connections counts the live ones, which the HTTP server has let go of.
type connections struct {
	ctx  context.Context
	stop context.CancelFunc
	all  sync.WaitGroup

	byClient  site.Quota
	snapshots *site.Limiter

	mu    sync.Mutex
	total int
}

func newConnections() *connections {
	ctx, stop := context.WithCancel(context.Background())
	return &connections{
		ctx: ctx, stop: stop,
		byClient: site.Quota{Most: maxConnectionsPerAddress}, snapshots: site.NewLimiter(snapshotsPerSecond, snapshotBurst),
	}
}

func (c *connections) admit(client netip.Addr) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.total >= maxConnections || c.ctx.Err() != nil:
		return site.Errorf(http.StatusServiceUnavailable, "the server cannot take another connection now")
	case !c.byClient.Take(client, 1):
		return site.Errorf(http.StatusTooManyRequests, "one address may have %d tables open at once", maxConnectionsPerAddress)
	}
	c.total++
	c.all.Add(1)
	return nil
}

func (c *connections) release(client netip.Addr) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.total--
	c.byClient.Release(client, 1)
	c.all.Done()
}

// close ends every connection. The pages reconnect when the server is back.
func (c *connections) close() {
	c.mu.Lock()
	c.stop()
	c.mu.Unlock()
	c.all.Wait()
}
