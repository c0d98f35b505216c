-- Every problem that was ever in the folder. While this is empty, the problems found are opened.
-- A problem is open if hidden_ms is null, or if one of its rounds has started since.
CREATE TABLE problem_access (
  problem TEXT PRIMARY KEY,
  hidden_ms INTEGER,
  settled_json TEXT NOT NULL,
  latest_json TEXT NOT NULL,
  latest_ms INTEGER NOT NULL
) STRICT;

-- What a problem was worth when its round ended.
CREATE TABLE round_maximum (
  round INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
  problem TEXT NOT NULL,
  max_score REAL NOT NULL,
  PRIMARY KEY (round, problem)
) STRICT;

-- 0 for accounts that are older than this column.
ALTER TABLE account ADD COLUMN joined_ms INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER account_created AFTER INSERT ON account BEGIN
  UPDATE account SET joined_ms = CAST((julianday() - 2440587.5) * 86400000 AS INTEGER) WHERE id = new.id;
END;

-- Browsers keep drafts under it. Null until the account is renamed.
ALTER TABLE account ADD COLUMN original_name TEXT;

-- The READMEs that the coach has chosen as statements.
CREATE TABLE statement_choice (
  problem TEXT NOT NULL,
  file TEXT NOT NULL,
  PRIMARY KEY (problem, file)
) STRICT;

CREATE TABLE receipt (
  login TEXT NOT NULL REFERENCES login ON DELETE CASCADE,
  form TEXT NOT NULL,
  content TEXT NOT NULL,
  sealed_reply BLOB,
  PRIMARY KEY (login, form, content)
) STRICT, WITHOUT ROWID;

-- A fault is now a message in JSON, in which plain words are a string.
UPDATE submission SET rejudge_fault = json_quote(rejudge_fault) WHERE rejudge_fault IS NOT NULL;

-- For an output-only submission, whose source is a zip: which tests it has an output for.
ALTER TABLE submission_body ADD COLUMN outputs_json TEXT;

-- Students' scoreboards show no result of a submission from then on. Null again once unfrozen.
ALTER TABLE round ADD COLUMN freezes_ms INTEGER;
ALTER TABLE round ADD COLUMN sums_subtasks INTEGER NOT NULL DEFAULT 0;

-- The scores of its subtasks, if it has any.
ALTER TABLE submission ADD COLUMN subtasks_json TEXT;

-- A question with its answer, or an announcement, whose question is empty. Each answer raises version.
-- Ids are never used twice, since an open page may still name a removed one.
CREATE TABLE clarification (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  asker INTEGER REFERENCES account ON DELETE SET NULL,
  problem TEXT,
  question TEXT NOT NULL,
  created_ms INTEGER NOT NULL,
  answer TEXT,
  answered_ms INTEGER,
  to_all INTEGER NOT NULL DEFAULT 0,
  version INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE clarification_read (
  reader INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
  clarification INTEGER NOT NULL REFERENCES clarification ON DELETE CASCADE,
  read_version INTEGER NOT NULL,
  PRIMARY KEY (reader, clarification)
) STRICT, WITHOUT ROWID;

-- Points that the coach gave or took. Ids are never used twice, since an open page may still name a removed one.
CREATE TABLE adjustment (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  round INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
  account INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
  problem TEXT NOT NULL,
  points REAL NOT NULL,
  reason TEXT NOT NULL
) STRICT;
