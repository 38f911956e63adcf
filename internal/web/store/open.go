// Package store keeps tables in SQLite. It is the [table.Storage] of a server.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"

	"github.com/foxfire-games/foxfire/internal/base/datadir"
)

const fileName = "foxfire.db"

// applicationID marks the file as ours. The first migration sets it.
const applicationID = 0x464F5846

//go:embed migrations
var migrations embed.FS

// ErrInUse means that another process has the data folder.
var ErrInUse = errors.New("another Foxfire is serving games from the data folder")

// A Store is an open database. Any number of goroutines may use it.
type Store struct {
	lock   *flock.Flock
	reader *sql.DB
	writer *writer
}

// Open opens the database in a data folder, creating or upgrading it as
// needed. A database that is damaged, foreign or too new is left as it is.
func Open(ctx context.Context, dir string) (_ *Store, err error) {
	if err := datadir.Prepare(dir); err != nil {
		return nil, err
	}
	// The system frees this lock however the process ends.
	lock := flock.New(filepath.Join(dir, "foxfire.lock"))
	if free, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock the data folder %s: %w", dir, err)
	} else if !free {
		return nil, fmt.Errorf("%w %s", ErrInUse, dir)
	}
	defer func() {
		if err != nil {
			_ = lock.Close()
		}
	}()

	path, err := filepath.Abs(filepath.Join(dir, fileName))
	if err != nil {
		return nil, err
	}
	if err := inspect(ctx, path); err != nil {
		return nil, fmt.Errorf("%s %w. It has not been changed", path, err)
	}
	db, err := migrate(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot write to %s: %w", path, err)
	}
	reader := connect(path, "_query_only=1", 2)
	return &Store{lock: lock, reader: reader, writer: startWriter(db)}, nil
}

// Close finishes the writes under way, and frees the data folder.
func (s *Store) Close() error {
	return errors.Join(s.reader.Close(), s.writer.close(), s.lock.Close())
}

func connect(path, options string, connections int) *sql.DB {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_busy_timeout=5000&" + options}
	db, _ := sql.Open("sqlite", address.String()) // It fails only for an unknown driver.
	db.SetMaxOpenConns(connections)
	return db
}

// inspect judges an existing file through a connection that cannot write.
func inspect(ctx context.Context, path string) error {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return nil
	}
	db := connect(path, "mode=ro", 1)
	defer db.Close()
	const advice = "restore it from a backup, or move it away to start afresh"

	var soundness string
	if err := db.QueryRowContext(ctx, "PRAGMA quick_check(1)").Scan(&soundness); err != nil {
		if !isCorruption(err) {
			return fmt.Errorf("cannot be read: %w", err)
		}
		return fmt.Errorf("is damaged (%w); %s", err, advice)
	} else if soundness != "ok" {
		return fmt.Errorf("is damaged (%s); %s", strings.Join(strings.Fields(soundness), " "), advice)
	}
	var id, tables, version int
	err := db.QueryRowContext(ctx, `SELECT application_id, (SELECT count(*) FROM sqlite_schema
		WHERE name NOT IN ('goose_db_version', 'sqlite_sequence')) FROM pragma_application_id`).Scan(&id, &tables)
	switch {
	case err == nil && id == 0 && tables == 0:
		return nil // The first start was cut short.
	case err == nil && id != applicationID:
		return errors.New("is another program's database; choose another folder with --data")
	case err == nil:
		err = db.QueryRowContext(ctx, "SELECT max(version_id) FROM goose_db_version").Scan(&version)
	}
	if err != nil {
		return fmt.Errorf("is damaged (%w); %s", err, advice)
	}
	if known, _ := migrations.ReadDir("migrations"); version > len(known) {
		return fmt.Errorf("was written by a newer Foxfire (format %d, and this one reads up to %d); upgrade Foxfire", version, len(known))
	}
	return nil
}

func isCorruption(err error) bool {
	const corrupt, notADatabase = 11, 26 // SQLite's primary result codes
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && (failure.Code()&0xff == corrupt || failure.Code() == notADatabase)
}

// migrate returns the one connection that writes, with the schema up to date.
func migrate(ctx context.Context, path string) (*sql.DB, error) {
	// Games in progress are secret, so other users of the machine may not read them.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	_ = file.Close()
	db := connect(path, "_journal_mode=WAL&_synchronous=FULL&_pragma=fullfsync(1)&_foreign_keys=1&_txlock=immediate", 1)
	steps, _ := fs.Sub(migrations, "migrations")
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, steps)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	if err != nil {
		_ = db.Close()
		return nil, err
	}
	return db, nil
}
