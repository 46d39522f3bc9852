const TEXT = `coalesce(group_concat(DISTINCT
  format('%s %s %s %s %s %s ', summary, tool_name, reads, writes, hosts, subagent_type)), '')`

/** The searched text of each 256 rows of activity. A block that loses a row loses its text, so none outlives pruning. */
export const CALL_BLOCKS = `
  CREATE TABLE call_blocks (number INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;

  INSERT INTO call_blocks
  SELECT id / 256, ${TEXT} FROM activity
  WHERE id < (SELECT (max(id) + 1) / 256 * 256 FROM activity) GROUP BY 1;

  CREATE TRIGGER fill_call_block AFTER INSERT ON activity WHEN new.id % 256 = 255 BEGIN
    INSERT OR REPLACE INTO call_blocks
    SELECT new.id / 256, ${TEXT} FROM activity WHERE id BETWEEN new.id - 255 AND new.id;
  END;
  CREATE TRIGGER outdate_call_block AFTER DELETE ON activity BEGIN
    DELETE FROM call_blocks WHERE number = old.id / 256;
  END;
`
