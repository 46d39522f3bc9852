export const INVENTORY = `
  CREATE TABLE last_used (
    agent TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (agent, kind, name)
  ) STRICT, WITHOUT ROWID;

  INSERT INTO last_used
  SELECT guarded_as, 'tool', tool_name, max(time) FROM activity JOIN agents ON agents.id = agent
  WHERE tool_name GLOB 'mcp_*' AND guarded_as IS NOT NULL GROUP BY 1, 3
  UNION ALL
  SELECT guarded_as, 'subagent', subagent_type, max(time) FROM activity JOIN agents ON agents.id = agent
  WHERE subagent_type IS NOT NULL AND guarded_as IS NOT NULL GROUP BY 1, 3;

  CREATE TABLE inventory_times (id TEXT PRIMARY KEY, appeared INTEGER NOT NULL) STRICT, WITHOUT ROWID;
`
