export const EVENTS = `
  CREATE TABLE streams (
    id INTEGER PRIMARY KEY,
    head INTEGER NOT NULL,
    length INTEGER NOT NULL DEFAULT 0,
    origin TEXT NOT NULL,
    rotated_from TEXT,
    rotated_as TEXT,
    has_numbered_copy INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX streams_by_head ON streams (head);

  CREATE TABLE stream_marks (
    stream_id INTEGER NOT NULL,
    page INTEGER NOT NULL,
    marks BLOB NOT NULL,
    PRIMARY KEY (stream_id, page)
  ) STRICT;

  CREATE TABLE carried_marks (stream_id INTEGER PRIMARY KEY, marks BLOB NOT NULL) STRICT;

  CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    position TEXT,
    backlog_bytes INTEGER NOT NULL DEFAULT 0,
    backlog_before INTEGER,
    events INTEGER NOT NULL DEFAULT 0,
    bad_lines INTEGER NOT NULL DEFAULT 0,
    last_line_at INTEGER
  ) STRICT;

  CREATE TABLE bad_lines (
    stream_id INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    file_id INTEGER NOT NULL,
    line INTEGER NOT NULL,
    cause TEXT NOT NULL,
    UNIQUE (stream_id, entry)
  ) STRICT;
  CREATE INDEX bad_lines_by_file ON bad_lines (file_id);
  CREATE TRIGGER count_bad_line AFTER INSERT ON bad_lines BEGIN
    UPDATE files SET bad_lines = bad_lines + 1 WHERE id = new.file_id;
  END;
  CREATE TRIGGER uncount_bad_line AFTER DELETE ON bad_lines BEGIN
    UPDATE files SET bad_lines = bad_lines - 1 WHERE id = old.file_id;
  END;

  CREATE TABLE sources (
    path TEXT PRIMARY KEY,
    watched_since INTEGER NOT NULL,
    state TEXT,
    problem TEXT
  ) STRICT;

  CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    received INTEGER NOT NULL,
    kind TEXT NOT NULL,
    rule TEXT NOT NULL,
    severity TEXT NOT NULL,
    agent TEXT,
    detail TEXT NOT NULL,
    file_id INTEGER NOT NULL,
    line INTEGER NOT NULL,
    live INTEGER NOT NULL,
    alert INTEGER NOT NULL,
    action TEXT,
    scanner TEXT,
    project TEXT,
    confidence TEXT,
    value TEXT,
    fingerprint TEXT
  ) STRICT;

  CREATE TABLE event_blocks (
    number INTEGER PRIMARY KEY,
    words TEXT NOT NULL,
    columns BLOB NOT NULL
  ) STRICT;

  CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT;
  INSERT INTO counters VALUES ('last_event_id', 0);

  CREATE TABLE totals (
    kind TEXT NOT NULL,
    rule TEXT NOT NULL,
    severity TEXT NOT NULL,
    confidence TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (kind, rule, severity, confidence)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE alerted_values (key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  CREATE TABLE agents (
    id TEXT PRIMARY KEY,
    tool TEXT NOT NULL,
    project TEXT,
    first_seen INTEGER NOT NULL,
    last_seen INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE actions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    type TEXT NOT NULL,
    origin TEXT NOT NULL,
    subject TEXT NOT NULL,
    note TEXT
  ) STRICT;

  CREATE TABLE acknowledgements (event_id INTEGER PRIMARY KEY, action_id INTEGER NOT NULL) STRICT;
`
