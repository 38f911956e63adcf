-- +goose Up
PRAGMA application_id = 0x464F5846; -- "FOXF"

CREATE TABLE tables (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    options    TEXT NOT NULL,    -- a JSON object of every option, as text
    mode       TEXT NOT NULL,
    guided     INTEGER NOT NULL,
    bot        TEXT NOT NULL,
    host_name  TEXT NOT NULL,
    guest_name TEXT NOT NULL,
    host_seat  INTEGER NOT NULL, -- in the first game
    owned      INTEGER NOT NULL,
    updated    INTEGER NOT NULL  -- Unix seconds
) STRICT;

CREATE INDEX owned_tables ON tables (owned) WHERE owned;

CREATE TABLE keys (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    hash     BLOB NOT NULL, -- SHA-256
    role     TEXT NOT NULL,
    PRIMARY KEY (table_id, hash)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL, -- from 0, in order of arrival
    kind     TEXT NOT NULL,
    seat     INTEGER NOT NULL,
    text     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
