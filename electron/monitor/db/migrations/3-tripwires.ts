export const TRIPWIRES = `
  ALTER TABLE events ADD COLUMN tripwire TEXT;
  CREATE INDEX events_by_tripwire ON events (tripwire) WHERE tripwire IS NOT NULL;

  CREATE TABLE watched_files (
    watch TEXT NOT NULL,
    path TEXT NOT NULL,
    accepted TEXT,
    digest TEXT,
    steering TEXT,
    stamp TEXT,
    PRIMARY KEY (watch, path)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE touches (
    path TEXT NOT NULL,
    agent TEXT NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (path, agent)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE hook_faults (fault TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
`
