export const LEAKS = `
  ALTER TABLE events ADD COLUMN exposure TEXT;
  ALTER TABLE events ADD COLUMN place TEXT;

  CREATE TABLE leak_hours (
    hour INTEGER NOT NULL,
    rule TEXT NOT NULL,
    confidence TEXT NOT NULL,
    project TEXT NOT NULL,
    withheld INTEGER NOT NULL,
    count INTEGER NOT NULL,
    silenced INTEGER NOT NULL,
    PRIMARY KEY (hour, rule, confidence, project, withheld)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE credentials (
    id INTEGER PRIMARY KEY,
    identity TEXT NOT NULL UNIQUE,
    rule TEXT NOT NULL,
    value TEXT,
    fingerprint TEXT,
    is_sure INTEGER NOT NULL,
    is_exposed INTEGER NOT NULL,
    first_seen INTEGER NOT NULL,
    last_seen INTEGER NOT NULL,
    sightings INTEGER NOT NULL,
    event_id INTEGER NOT NULL,
    rotated_at INTEGER
  ) STRICT;

  CREATE TABLE credential_places (
    credential INTEGER NOT NULL,
    place TEXT NOT NULL,
    project TEXT NOT NULL,
    PRIMARY KEY (credential, place, project)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE seen_values (
    agent TEXT NOT NULL,
    identity TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (agent, identity)
  ) STRICT, WITHOUT ROWID;
`
