package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/pkg/browser"
	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/prove/efg"
	"github.com/foxfire-games/foxfire/internal/script"
	"github.com/foxfire-games/foxfire/internal/web/server"
	"github.com/foxfire-games/foxfire/internal/web/store"
)

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "serve [FILE...]",
		GroupID: groupPlay,
		Short:   "Play in the browser (the same as no command)",
		Long: `Serve the games, and open them in your browser. Games are saved move by move,
so you may stop at any time. Each FILE is one more game: a script, .star, which is
read again whenever you save it, or a Gambit file, .efg or .nfg.

Only this computer can connect, unless you give --lan or --public. Then anyone
who can reach the server may play, but playtests, part files, kits and
calibration need the owner's link, which is printed at the start.`,
		Example: `  foxfire serve
  foxfire serve --lan
  foxfire serve coins.star
  foxfire serve --public https://games.example.org --data /var/lib/foxfire`,
		Args: func(_ *cobra.Command, args []string) error {
			for _, arg := range args {
				if !efg.HasExtension(arg) && !script.IsFile(arg) {
					return fmt.Errorf("serve takes only .star, .efg and .nfg files, not %q; it always offers the built-in games", arg)
				}
			}
			return nil
		},
	}
	a.makeServe(cmd)
	return cmd
}

// makeServe gives a command the flags and the work of serve.
func (a *app) makeServe(cmd *cobra.Command) {
	var config server.Config
	flags := cmd.Flags()
	flags.StringVar(&config.Addr, "addr", "", fmt.Sprintf("listen at HOST:PORT (default: 127.0.0.1:%d, or a free port)", server.DefaultPort))
	flags.BoolVar(&config.LAN, "lan", false, "let other devices on your network play")
	flags.StringVar(&config.Public, "public", "", "serve behind a reverse proxy at this URL")
	noOpen := flags.Bool("no-open", false, "do not open a browser")
	keepDays := flags.Uint16("keep-days", 90, "delete a visitor's table after this many idle days; 0 keeps it")
	dataDir := dataFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		var err error
		if config.Games, err = a.served(cmd.Context(), files); err != nil {
			return err
		}
		config.DataDir = dataDir()
		config.Keep = time.Duration(*keepDays) * 24 * time.Hour
		config.Log = a.serverLog(cmd.ErrOrStderr(), config.Public != "")
		slog.SetDefault(config.Log) // A worker's panic is logged there.
		// By default the heap may grow to twice what is in use, and drawing a scene uses much.
		if os.Getenv("GOGC") == "" {
			debug.SetGCPercent(50)
		}
		s, err := server.Start(cmd.Context(), config)
		if errors.Is(err, store.ErrInUse) {
			return fmt.Errorf("%w; use that one (usually at http://127.0.0.1:%d), stop it, or choose another folder with --data", err, server.DefaultPort)
		} else if err != nil {
			return err
		}
		at := addressesOf(s, config.DataDir)
		if s.BusyPort != 0 {
			fmt.Fprintf(cmd.ErrOrStderr(), "Port %d is busy, so Foxfire took another.\n", s.BusyPort)
		}
		printErr := a.print(cmd, at, func(w io.Writer) { at.print(w, s.Access.LAN) })
		if !*noOpen && config.Public == "" {
			go at.open(cmd.ErrOrStderr())
		}
		return errors.Join(printErr, s.Serve(cmd.Context()))
	}
}

// served lists the games that are built in, and then those in the files.
func (a *app) served(ctx context.Context, files []string) (match.Catalog, error) {
	games := slices.Clone(a.games)
	for _, file := range slices.Compact(slices.Clone(files)) {
		var g game.Game
		var err error
		if script.IsFile(file) {
			g, err = script.Watch(ctx, file, a.library)
		} else {
			g, err = a.game(ctx, file)
		}
		switch {
		case err != nil:
			return nil, err
		case !slices.Contains(games.Names(), g.Info().Name):
			games = append(games, g)
		case script.IsFile(file):
			return nil, fmt.Errorf("%s would be a second game named %s; rename the file", file, g.Info().Name)
		}
	}
	return games, nil
}

// serverLog is quiet in a player's terminal, and complete on a public server.
func (a *app) serverLog(w io.Writer, public bool) *slog.Logger {
	options := &slog.HandlerOptions{Level: slog.LevelWarn}
	if public {
		options.Level = slog.LevelInfo
	}
	if a.json {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

type addresses struct {
	URL       string `json:"url"`
	SharedURL string `json:"shared_url,omitempty"`
	OwnerURL  string `json:"owner_url,omitempty"`
	Data      string `json:"data"`
}

func addressesOf(s *server.Server, dataDir string) addresses {
	at := addresses{URL: s.URL, SharedURL: s.Access.Origin, Data: dataDir}
	if s.Access.Public != nil {
		at.OwnerURL = s.Access.Origin + "/owner#" + s.Access.OwnerToken
	} else if s.Access.LAN {
		at.OwnerURL = s.URL + "/owner#" + s.Access.OwnerToken
	}
	return at
}

func (at addresses) print(w io.Writer, lan bool) {
	fmt.Fprintf(w, "Foxfire is at %s\n", at.URL)
	switch {
	case lan && at.SharedURL == "":
		fmt.Fprintln(w, "No other device can reach it: it has no address on a network.")
	case lan:
		if code, err := qrcode.New(at.SharedURL, qrcode.Low); err == nil {
			fmt.Fprintf(w, "On your network it is at %s\n\n%s\n", at.SharedURL, code.ToSmallString(false))
		}
	case at.SharedURL != "":
		fmt.Fprintf(w, "Visitors come through %s\n", at.SharedURL)
	}
	if at.OwnerURL != "" {
		fmt.Fprintf(w, "The owner's link, to keep to yourself: %s\n", at.OwnerURL)
	}
	fmt.Fprintf(w, "Games are saved in %s. Press Ctrl-C to stop.\n", at.Data)
}

func (at addresses) open(problems io.Writer) {
	browser.Stdout, browser.Stderr = nil, nil
	if browser.OpenURL(cmp.Or(at.OwnerURL, at.URL)) != nil {
		fmt.Fprintln(problems, "No browser could be started; open the address above in yours.")
	}
}
