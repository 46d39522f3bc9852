export const CHAIN = `
  CREATE TABLE chain (
    id INTEGER PRIMARY KEY,
    covers TEXT NOT NULL,
    first_id INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    source BLOB,
    root BLOB NOT NULL,
    hash BLOB NOT NULL,
    digests BLOB
  ) STRICT;
  CREATE INDEX chain_by_event ON chain (last_id) WHERE covers = 'events';
`
