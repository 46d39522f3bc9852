/** SQLite reads a whole blob to give a part of it, so carried marks are paged as a stream's are. */
export const CARRIED_PAGES = `
  ALTER TABLE carried_marks RENAME TO unpaged_marks;
  CREATE TABLE carried_marks (
    stream_id INTEGER NOT NULL,
    page INTEGER NOT NULL,
    marks BLOB NOT NULL,
    PRIMARY KEY (stream_id, page)
  ) STRICT;
  WITH RECURSIVE pages (stream_id, page, bytes) AS (
    SELECT stream_id, 0, length(marks) FROM unpaged_marks
    UNION ALL SELECT stream_id, page + 1, bytes FROM pages WHERE (page + 1) * 3840 < bytes
  )
  INSERT INTO carried_marks
  SELECT stream_id, page, substr(marks, page * 3840 + 1, 3840) FROM pages JOIN unpaged_marks USING (stream_id);
  DROP TABLE unpaged_marks;
`
