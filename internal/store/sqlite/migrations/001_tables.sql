-- +goose Up
-- Times are milliseconds since 1970, UTC.
CREATE TABLE tables (
    id      TEXT PRIMARY KEY,
    game    TEXT NOT NULL,
    title   TEXT NOT NULL,
    invite  TEXT NOT NULL,
    created INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE tokens (
    table_id TEXT NOT NULL REFERENCES tables,
    seat     TEXT NOT NULL,
    hash     BLOB NOT NULL,
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    table_id TEXT NOT NULL REFERENCES tables,
    seq      INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    version  INTEGER NOT NULL,
    seat     TEXT NOT NULL,
    at       INTEGER NOT NULL,
    data     TEXT NOT NULL,
    move     INTEGER NOT NULL,
    key      TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE texts (
    table_id TEXT NOT NULL REFERENCES tables,
    id       INTEGER NOT NULL,
    author   TEXT NOT NULL,
    words    TEXT NOT NULL,
    PRIMARY KEY (table_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE pictures (
    table_id TEXT NOT NULL REFERENCES tables,
    id       TEXT NOT NULL,
    data     BLOB NOT NULL,
    PRIMARY KEY (table_id, id)
) STRICT;
