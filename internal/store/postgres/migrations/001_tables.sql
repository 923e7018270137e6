-- +goose Up
CREATE TABLE tables (
    id       text COLLATE "C" PRIMARY KEY,
    game     text NOT NULL,
    title    text NOT NULL,
    invite   text NOT NULL,
    secret   text NOT NULL,
    created  timestamptz NOT NULL,
    language text NOT NULL,
    practice boolean NOT NULL,
    due      timestamptz
);
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;

CREATE TABLE tokens (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat     text NOT NULL,
    hash     bytea NOT NULL,
    PRIMARY KEY (table_id, seat)
);

-- Its key is the fence between nodes. Data is text, since jsonb would not keep its bytes.
CREATE TABLE events (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq      integer NOT NULL,
    kind     text NOT NULL,
    version  integer NOT NULL,
    seat     text NOT NULL,
    at       timestamptz NOT NULL,
    data     text NOT NULL,
    move     integer NOT NULL,
    key      text NOT NULL,
    PRIMARY KEY (table_id, seq)
);

-- Refuses a writer whose last event is not the log's: another node has moved, or the database has gone back in time.
-- +goose StatementBegin
CREATE FUNCTION expect_last(ids text[], seqs integer[], ats timestamptz[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (
        SELECT FROM unnest(ids, seqs, ats) AS known (id, seq, at)
        LEFT JOIN LATERAL (SELECT seq, at FROM events WHERE table_id = known.id ORDER BY seq DESC LIMIT 1) AS stored ON true
        WHERE (known.seq, known.at) IS DISTINCT FROM (stored.seq, stored.at)
    ) THEN
        RAISE unique_violation USING MESSAGE = 'the table has another last event';
    END IF;
END
$$;
-- +goose StatementEnd

-- Words are bytes, so that whatever SQLite holds can be brought over.
CREATE TABLE texts (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    id       integer NOT NULL,
    author   text NOT NULL,
    words    bytea NOT NULL,
    PRIMARY KEY (table_id, id)
);

CREATE TABLE pictures (
    table_id text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    id       text COLLATE "C" NOT NULL,
    data     bytea NOT NULL,
    PRIMARY KEY (table_id, id)
);

CREATE TABLE hooks (
    table_id   text COLLATE "C" PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    service    text NOT NULL,
    url        text NOT NULL,
    link       text NOT NULL,
    owed       integer NOT NULL,
    attempts   integer NOT NULL,
    not_before timestamptz NOT NULL,
    trouble    text NOT NULL
);
CREATE INDEX hooks_owed ON hooks (not_before) WHERE owed > 0;

-- Who watches on which node. A node is the key of an advisory lock that it holds, and writes its rows again when it reconnects.
CREATE UNLOGGED TABLE presence (
    table_id text COLLATE "C" NOT NULL,
    node     bigint NOT NULL,
    seats    text[] NOT NULL,
    PRIMARY KEY (table_id, node)
);
