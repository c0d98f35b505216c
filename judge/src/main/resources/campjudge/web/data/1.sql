CREATE TABLE account (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  password_hash TEXT NOT NULL,
  coach INTEGER NOT NULL
) STRICT;

CREATE TABLE login (
  token_hash TEXT PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES account,
  csrf TEXT NOT NULL,
  expires_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE problem_setting (
  problem TEXT PRIMARY KEY,
  tests_open INTEGER NOT NULL,
  stress_allowed INTEGER NOT NULL
) STRICT;

CREATE TABLE round (
  id INTEGER PRIMARY KEY,
  title TEXT NOT NULL,
  rule TEXT NOT NULL,
  starts_ms INTEGER NOT NULL,
  ends_ms INTEGER NOT NULL,
  problems_json TEXT NOT NULL
) STRICT;

-- A submission is waiting for as long as graded < wanted. Each rejudge raises wanted.
CREATE TABLE submission (
  id INTEGER PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES account,
  problem TEXT NOT NULL,
  round INTEGER REFERENCES round,
  created_ms INTEGER NOT NULL,
  file_name TEXT NOT NULL,
  wanted INTEGER NOT NULL DEFAULT 1,
  graded INTEGER NOT NULL DEFAULT 0,
  verdict TEXT,
  score REAL,
  max_score REAL
) STRICT;

CREATE INDEX submission_by_account ON submission (account, problem);

-- Apart, so that lists and scoreboards never read them.
CREATE TABLE submission_body (
  id INTEGER PRIMARY KEY REFERENCES submission,
  source BLOB NOT NULL,
  result_json TEXT
) STRICT;
