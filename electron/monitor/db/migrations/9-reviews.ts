export const REVIEWS = `
  CREATE TABLE reviews (agent TEXT PRIMARY KEY, started INTEGER NOT NULL, result TEXT NOT NULL) STRICT;

  CREATE TABLE review_queue (agent TEXT PRIMARY KEY, due INTEGER NOT NULL, failures INTEGER NOT NULL) STRICT;

  CREATE TABLE review_marks (
    file INTEGER NOT NULL,
    part TEXT NOT NULL,
    line INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    PRIMARY KEY (file, part)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE review_reports (key INTEGER PRIMARY KEY, event_id INTEGER NOT NULL) STRICT;

  CREATE TABLE review_requests (time INTEGER NOT NULL) STRICT;
`
