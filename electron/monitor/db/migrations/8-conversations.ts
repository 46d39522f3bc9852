export const CONVERSATIONS = `
  CREATE TABLE transcripts (
    path_hash INTEGER PRIMARY KEY,
    position TEXT NOT NULL
  ) STRICT;

  CREATE TABLE transcript_lines (
    hash INTEGER PRIMARY KEY,
    session TEXT NOT NULL
  ) STRICT;

  CREATE TABLE transcript_scan (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    finished INTEGER NOT NULL
  ) STRICT;
`
