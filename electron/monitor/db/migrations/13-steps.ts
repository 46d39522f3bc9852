/** `reads`, `writes` and `hosts` are JSON arrays. A call's result fills in its last three columns. */
export const STEPS = `
  ALTER TABLE activity ADD COLUMN call_id TEXT;
  ALTER TABLE activity ADD COLUMN summary TEXT;
  ALTER TABLE activity ADD COLUMN reads TEXT;
  ALTER TABLE activity ADD COLUMN writes TEXT;
  ALTER TABLE activity ADD COLUMN hosts TEXT;
  ALTER TABLE activity ADD COLUMN ending TEXT;
  ALTER TABLE activity ADD COLUMN ended_at INTEGER;
  ALTER TABLE activity ADD COLUMN duration_ms INTEGER;
  CREATE INDEX activity_by_call ON activity (agent, call_id) WHERE call_id IS NOT NULL;
  CREATE INDEX activity_boundaries ON activity (agent) WHERE moment IN ('start', 'prompt', 'stop', 'end');

  ALTER TABLE events ADD COLUMN call_id TEXT;

  ALTER TABLE agents ADD COLUMN has_passed_nickname INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX agents_with_nicknames ON agents (nickname) WHERE nickname IS NOT NULL;
`
