export const AGENTS = `
  ALTER TABLE agents ADD COLUMN branch TEXT;
  ALTER TABLE agents ADD COLUMN nickname TEXT;
  ALTER TABLE agents ADD COLUMN guarded_as TEXT;
  ALTER TABLE agents ADD COLUMN moment TEXT;
  ALTER TABLE agents ADD COLUMN met_halt TEXT;
  ALTER TABLE agents ADD COLUMN was_stopped INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE agents ADD COLUMN calls INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX agents_by_last_seen ON agents (last_seen);

  CREATE TABLE activity (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    agent TEXT NOT NULL,
    time INTEGER NOT NULL,
    moment TEXT NOT NULL,
    verdict TEXT NOT NULL,
    tool_name TEXT,
    subagent TEXT,
    subagent_type TEXT
  ) STRICT;
  CREATE INDEX activity_by_agent ON activity (agent, time);

  CREATE TABLE hook_calls (tool TEXT PRIMARY KEY, time INTEGER NOT NULL) STRICT, WITHOUT ROWID;

  CREATE TABLE seen_tools (
    name TEXT NOT NULL,
    project TEXT NOT NULL,
    calls INTEGER NOT NULL,
    PRIMARY KEY (name, project)
  ) STRICT, WITHOUT ROWID;
`
