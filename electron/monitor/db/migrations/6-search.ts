export const SEARCH = `
  CREATE TABLE word_blocks (
    number INTEGER PRIMARY KEY,
    words BLOB NOT NULL,
    places BLOB NOT NULL
  ) STRICT;
  CREATE TRIGGER outdate_words_on_insert AFTER INSERT ON event_blocks BEGIN
    DELETE FROM word_blocks WHERE number = new.number;
  END;
  CREATE TRIGGER outdate_words_on_delete AFTER DELETE ON event_blocks BEGIN
    DELETE FROM word_blocks WHERE number = old.number;
  END;
`
