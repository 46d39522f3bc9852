/** For events that were read from another Perch's export. All others keep nulls. */
export const MACHINES = `
  ALTER TABLE events ADD COLUMN host TEXT;
  ALTER TABLE events ADD COLUMN uid TEXT;
  ALTER TABLE events ADD COLUMN was_alert INTEGER;
  CREATE INDEX events_by_origin ON events (host, substr(uid, 14)) WHERE host IS NOT NULL;
  ALTER TABLE agents ADD COLUMN host TEXT;
`
