export const SPIKES = `
  CREATE TABLE spike_cells (
    series TEXT NOT NULL,
    cell INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    scans INTEGER NOT NULL,
    spells INTEGER NOT NULL,
    lines_dispersion REAL NOT NULL,
    scans_dispersion REAL NOT NULL,
    spells_dispersion REAL NOT NULL,
    largest INTEGER NOT NULL,
    active_minutes INTEGER NOT NULL,
    seconds TEXT NOT NULL,
    PRIMARY KEY (series, cell)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE spike_episodes (
    event_id INTEGER PRIMARY KEY,
    start_time INTEGER NOT NULL,
    end_time INTEGER NOT NULL,
    episode TEXT NOT NULL
  ) STRICT;

  CREATE TABLE spike_cursors (
    source TEXT PRIMARY KEY,
    read_id INTEGER NOT NULL,
    history_id INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  -- What is stored already is history.
  INSERT INTO spike_cursors SELECT 'events', 0, coalesce(max(id), 0) FROM events;
  INSERT INTO spike_cursors SELECT 'activity', 0, coalesce(max(id), 0) FROM activity;
`
