BEGIN TRANSACTION;
CREATE TABLE account (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  password_hash TEXT NOT NULL,
  coach INTEGER NOT NULL
) STRICT;
INSERT INTO "account" VALUES(1,'coach','$2a$10$ioriFF30aDPLyayEVJ4N1e7l1ZC21u8xz/AjmHj/PI9zAdiskYJaG',1);
INSERT INTO "account" VALUES(2,'李明','$2a$10$1LykqNNyKe2ftpqpOG.Gi.3yFCVJDhnLb3yGqVAM42sgmND.iMpGu',0);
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
INSERT INTO "round" VALUES(1,'Day 1','IOI',1799097614770,1799097622030,'["sum"]');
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
, rejudge_fault TEXT) STRICT;
INSERT INTO "submission" VALUES(1,2,'sum',1,1799097615506,'Main.py',1,1,'WA',50.0,100.0,NULL);
INSERT INTO "submission" VALUES(2,2,'sum',1,1799097615825,'Main.py',1,1,'RE',0.0,100.0,NULL);
INSERT INTO "submission" VALUES(3,2,'sum',1,1799097615931,'Main.py',1,1,'CE',0.0,100.0,NULL);
CREATE TABLE submission_body (
  id INTEGER PRIMARY KEY REFERENCES submission,
  source BLOB NOT NULL,
  result_json TEXT
) STRICT;
INSERT INTO "submission_body" VALUES(1,X'7072696E74283329','{"result":{"source":"Main.py","language":"python","verdict":"WA","score":50.0,"maxScore":100.0,"message":"line 1: expected 42, got 3","tests":[{"name":"1","verdict":"AC","score":50.0,"usage":{"cpuMs":9,"wallMs":74,"memoryKb":7476},"cached":false,"message":"","evidence":{"errors":""}},{"name":"2","verdict":"WA","score":0.0,"usage":{"cpuMs":11,"wallMs":62,"memoryKb":7476},"cached":false,"message":"line 1: expected 42, got 3","evidence":{"input":"40 2\n","difference":{"line":1,"expected":"42","actual":"3"},"errors":""}}],"groups":[]},"samples":[]}');
INSERT INTO "submission_body" VALUES(2,X'7072696E742831202F2F203029','{"result":{"source":"Main.py","language":"python","verdict":"RE","score":0.0,"maxScore":100.0,"message":"ZeroDivisionError: integer division or modulo by zero at Main.py:1","tests":[{"name":"1","verdict":"RE","score":0.0,"usage":{"cpuMs":9,"wallMs":39,"memoryKb":7476},"cached":false,"message":"ZeroDivisionError: integer division or modulo by zero at Main.py:1","evidence":{"input":"1 2\n","crashSite":{"file":"Main.py","number":1,"text":"print(1 // 0)"},"errors":"Traceback (most recent call last):\n  File \"Main.py\", line 1, in <module>\n    print(1 // 0)\n          ~~^^~~\nZeroDivisionError: integer division or modulo by zero\n"}},{"name":"2","verdict":"RE","score":0.0,"usage":{"cpuMs":9,"wallMs":50,"memoryKb":7476},"cached":false,"message":"ZeroDivisionError: integer division or modulo by zero at Main.py:1","evidence":{"input":"40 2\n","crashSite":{"file":"Main.py","number":1,"text":"print(1 // 0)"},"errors":"Traceback (most recent call last):\n  File \"Main.py\", line 1, in <module>\n    print(1 // 0)\n          ~~^^~~\nZeroDivisionError: integer division or modulo by zero\n"}}],"groups":[]},"samples":[]}');
INSERT INTO "submission_body" VALUES(3,X'6465662028','{"result":{"source":"Main.py","language":"python","verdict":"CE","score":0.0,"maxScore":100.0,"message":"File \"Main.py\", line 1\n    def (\n        ^\nSyntaxError: invalid syntax","tests":[{"name":"1","verdict":"SKIP","score":0.0,"cached":false,"message":"","evidence":{"errors":""}},{"name":"2","verdict":"SKIP","score":0.0,"cached":false,"message":"","evidence":{"errors":""}}],"groups":[]},"samples":[]}');
CREATE INDEX submission_by_account ON submission (account, problem);
COMMIT;
PRAGMA user_version = 2;
