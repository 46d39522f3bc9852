export const PROJECT_CALLS = `
  CREATE TABLE project_calls (
    tool TEXT NOT NULL,
    project TEXT NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (tool, project)
  ) STRICT, WITHOUT ROWID;

  INSERT INTO project_calls
  SELECT guarded_as, coalesce(project, ''), min(max(last_seen), time)
  FROM agents JOIN hook_calls ON hook_calls.tool = guarded_as GROUP BY 1, 2;
`
