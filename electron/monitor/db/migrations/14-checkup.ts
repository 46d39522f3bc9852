export const CHECKUP = `
  CREATE TABLE checkup_files (
    path_hash INTEGER PRIMARY KEY,
    state TEXT NOT NULL,
    session TEXT,
    agent_kind TEXT NOT NULL,
    created REAL NOT NULL
  ) STRICT;

  CREATE TABLE checkup_calls (
    file INTEGER NOT NULL,
    hash INTEGER NOT NULL,
    PRIMARY KEY (file, hash)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE checkup_findings (
    file INTEGER NOT NULL,
    hash INTEGER NOT NULL,
    call_id TEXT,
    line INTEGER NOT NULL,
    time INTEGER NOT NULL,
    project TEXT,
    tool TEXT NOT NULL,
    hits TEXT NOT NULL,
    PRIMARY KEY (file, hash)
  ) STRICT;

  CREATE TABLE checkup_run (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    time INTEGER NOT NULL,
    is_complete INTEGER NOT NULL,
    basis INTEGER NOT NULL,
    sessions INTEGER NOT NULL,
    calls INTEGER NOT NULL
  ) STRICT;
`
