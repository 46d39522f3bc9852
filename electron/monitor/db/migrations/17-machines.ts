/** For events that were read from another Perch's export. All others keep nulls. */
export const MACHINES = `
  ALTER TABLE events ADD COLUMN host TEXT;
  ALTER TABLE events ADD COLUMN uid TEXT;
  ALTER TABLE events ADD COLUMN was_alert INTEGER;
  CREATE INDEX events_by_uid ON events (uid) WHERE uid IS NOT NULL;
  ALTER TABLE agents ADD COLUMN host TEXT;
`
