/**
 * Stored events keep nulls in the new columns, which their digests leave out. The counter asks
 * `upgradeLedger` to work out the rest from them.
 */
export const LEAK_DETAILS = `
  ALTER TABLE events ADD COLUMN variable TEXT;
  ALTER TABLE events ADD COLUMN place_line INTEGER;
  ALTER TABLE events ADD COLUMN harmless TEXT;
  ALTER TABLE events ADD COLUMN leak_class TEXT;
  ALTER TABLE events ADD COLUMN destination TEXT;

  ALTER TABLE credentials ADD COLUMN variable TEXT;
  ALTER TABLE credentials ADD COLUMN harmless TEXT;
  ALTER TABLE credentials ADD COLUMN sent_to TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE credentials ADD COLUMN withheld_since INTEGER;
  ALTER TABLE credential_places ADD COLUMN line INTEGER;

  CREATE TABLE leak_values (
    hour INTEGER NOT NULL,
    value_key INTEGER NOT NULL,
    confidence TEXT NOT NULL,
    rule TEXT NOT NULL,
    count INTEGER NOT NULL,
    silenced INTEGER NOT NULL,
    PRIMARY KEY (hour, value_key, confidence)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE custom_types (rule TEXT PRIMARY KEY, class TEXT NOT NULL) STRICT, WITHOUT ROWID;

  INSERT INTO counters SELECT 'leaks_to_upgrade', 1 WHERE EXISTS (SELECT 1 FROM leak_hours);
`
