-- +goose Up
CREATE TABLE pictures (
    table_id TEXT NOT NULL REFERENCES tables,
    id       TEXT NOT NULL,
    data     BLOB NOT NULL,
    PRIMARY KEY (table_id, id)
) STRICT;
