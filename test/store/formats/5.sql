-- A database of format 5, with a row in every table. Never edit it.
PRAGMA application_id = 1396920912;
PRAGMA user_version = 5;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE analyses (
    game    TEXT NOT NULL PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- The game is a win or a loss in stats. Any other has a row only because someone reviewed it.
    counted INTEGER NOT NULL,
    -- Null while the game waits for the solver.
    version INTEGER,
    skill   INTEGER,
    packed  BLOB
  , traps_met     INTEGER, traps_avoided INTEGER) STRICT;
INSERT INTO "analyses" VALUES('4u4wc16ui9v9hh',1,NULL,0,X'1B0C0800C4FF9C53F9A77F39ECDA6EAC72A91B20C67FB81CD859E87318DFDAD49C941D46375BAFFD816A0B06ECE9D4A5F330FA1A0029B8E9A38BF51FF4BF6052C277EE9D30786D8E476F7D107E3E6CB1F8C0F40CEECC37B3BB9248A903830B66FE01611A8F25981F66EBC9F1C811872A23F01324BF27D7390C3A3510EE27D4122FB74A8B9BC47B3A1FF938AEDDC3E6F6E24598B57A2CED0D0815336E5CC53931EE9998F09104E190AF91DB2323A8D4A741AA81B0FB197B439183D613D67ECA8CCD8433557CF6280EB5DA189621F3D2F494D3D574F4F16BA0E4F3A348F706F3E64E9D306EB098F4067E602D263855227B0CAAF35F9A549D7AA39099A08C0490F2083C112938CB1C7D05906B43869416A67EF3AA5222AEC86D69141FC7446B4BB80F2407AD0B8A95DA147328C5CB9482D28E31E411A4CC206745C9D22F255BCD568278066DA3F25A58502FB01B2BB482941D2A2F9752BAB629FBA302A8728AD5A58A5A2E609ABECD6E7F5640B296367204C8CAB540FE50016611C0CEC9C8B485542D9C0B02FD6E74CA2C0C17E21385EF5D559C4B6902137B',NULL,NULL);
CREATE TABLE challenge_entries (
    challenge TEXT NOT NULL REFERENCES challenges,
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game      TEXT NOT NULL REFERENCES games ON DELETE CASCADE, via TEXT, late INTEGER NOT NULL DEFAULT 0, finished_at INTEGER,
    PRIMARY KEY (challenge, player)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "challenge_entries" VALUES('235zx6yi9mx6cn','1','5fi0op7nflzyet',NULL,0,1905076800000);
INSERT INTO "challenge_entries" VALUES('235zx6yi9mx6cn','2','1cleb2zfm0688a',NULL,0,1905076800000);
CREATE TABLE challenges (
    id         TEXT PRIMARY KEY,
    place      TEXT NOT NULL,
    deal       TEXT NOT NULL,
    difficulty TEXT,
    verdict    TEXT NOT NULL,
    challenger TEXT REFERENCES players ON DELETE SET NULL,
    friend     TEXT REFERENCES players ON DELETE SET NULL,
    named      INTEGER NOT NULL
  , fair       INTEGER NOT NULL DEFAULT 0, chosen     INTEGER NOT NULL DEFAULT 0, created_at INTEGER NOT NULL DEFAULT 0, closes_at  INTEGER, rematch_of TEXT, channel TEXT, closed INTEGER NOT NULL DEFAULT 0, post TEXT CHECK (post IN ('live', 'fixed'))) STRICT, WITHOUT ROWID;
INSERT INTO "challenges" VALUES('235zx6yi9mx6cn','100','242073071','easy','winnable','1',NULL,0,0,0,1905076800000,NULL,NULL,NULL,0,'fixed');
INSERT INTO "challenges" VALUES('rhuo2j996ki0lo','200','37','easy','winnable','4',NULL,0,0,1,1905076800000,1905163200000,NULL,'201',0,'live');
CREATE TABLE champions (
    place  TEXT NOT NULL,
    role   TEXT NOT NULL,
    player TEXT NOT NULL,
    given  INTEGER NOT NULL,
    PRIMARY KEY (place, role, player)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "champions" VALUES('200','502','4',1);
CREATE TABLE closed_days (day INTEGER PRIMARY KEY) STRICT;
CREATE TABLE dailies (
    day        INTEGER PRIMARY KEY,
    deal       TEXT NOT NULL,
    difficulty TEXT NOT NULL
  , fair INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "dailies" VALUES(22049,'323932224','medium',0);
CREATE TABLE daily_entries (
    place  TEXT NOT NULL,
    day    INTEGER NOT NULL REFERENCES dailies,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE, entered_at INTEGER NOT NULL DEFAULT 0, removed INTEGER, erased   INTEGER NOT NULL DEFAULT 0, ended_at INTEGER, sort_key REAL,
    PRIMARY KEY (place, day, player)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "daily_entries" VALUES('100',22049,'1',0,0,0,1905076800001,0.0);
CREATE TABLE games (
    id         TEXT NOT NULL PRIMARY KEY,
    player     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    place      TEXT NOT NULL,
    origin     TEXT NOT NULL,
    day        INTEGER REFERENCES dailies,
    private    INTEGER NOT NULL,
    deal       TEXT NOT NULL,
    difficulty TEXT,
    verdict    TEXT NOT NULL,
    status     TEXT NOT NULL CHECK (status IN ('open', 'won', 'given-up')),
    taint      TEXT,
    revision   INTEGER NOT NULL,
    touched    INTEGER NOT NULL,
    rewinds    INTEGER NOT NULL,
    undoing    INTEGER NOT NULL,
    joined     INTEGER NOT NULL,
    active_ms  INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    acted_at   INTEGER NOT NULL,
    ended_at   INTEGER,
    cursor     INTEGER NOT NULL,
    opening    TEXT NOT NULL,
    moves      TEXT NOT NULL, entered INTEGER NOT NULL DEFAULT 0, fair    INTEGER NOT NULL DEFAULT 0, detours TEXT NOT NULL DEFAULT '', asked_private INTEGER NOT NULL DEFAULT 0, asked_public INTEGER NOT NULL DEFAULT 0,
    CHECK ((status = 'open') = (ended_at IS NULL))
  ) STRICT;
INSERT INTO "games" VALUES('5fi0op7nflzyet','1','100','dealt',NULL,0,'242073071','easy','winnable','won',NULL,51,1,0,0,48,0,1905076800000,1905076800000,1905076800000,51,'#8H #AC #QC 2S 2C 7D 8C/#3S #6S #6D 5C 5H 3D 7H/#AD #TC #QH KD 3C 4D JD/#KS #8D #AS JH 9H 5S TH/6H JS 6C 2H 4H KC 8S/JC 9C TS 7S KH AH QS/2D TD 7C 9S 3H 9D 4S/QD 5D 4C','7C>1 6H>2 7S>2 TD>3 9D>3 2H>1 JS>1 5C>1 9S>6 6C>1 KD>5 JH>3 deal JD>1 4D>2 3D>2 4H>1 TS>1 3C>3 2C>3 AS>1 7D>4 QD>5 5H>2 4C>4 8C>6 6D>4 5S>2 9H>2 TH>3 4S>2 8D>5 QS>4 AH>4 QH>5 9C>3 TC>6 AD>7 KH>3 6S>5 2S>2 JC>1 3S>5 KC>2 3H>5 8S>4 QC>2 AC>2 7H>1 8H>3 2D>5',1,0,'',0,0);
INSERT INTO "games" VALUES('jai3zl5d5xkyet','1','100','daily',22049,1,'323932224','medium','winnable','won',NULL,53,1,0,0,48,0,1905076800000,1905076800000,1905076800001,53,'#8S #TC #TS 3C 8C 2D 6C/#5C #7C #AH 6H 2S 9D 5H/#QD #4S #JH JS 6D 7H KH/#JD #5S #TH 8H 3D 9S 4D/AC 6S 4H 7S 3H JC 9H/3S AD QC 7D 4C 8D QH/9C AS KS 2H KC TD KD/QS 2C 5D','8H>5 4H>2 QH>3 9H>4 deal JS>1 TH>3 5S>5 4D>1 3D>1 AC>2 7H>3 5D>1 TD>4 QC>7 KH>5 JH>5 6H>5 4S>5 JD>3 3S>5 KC>4 AH>7 6C>2 AD>1 KD>6 9D>3 2S>3 AS>3 5H>5 8D>3 3C>4 9S>1 2D>2 7C>4 4C>2 7D>3 6D>3 TS>2 9C>1 8C>1 2C>2 TC>5 7S>1 JC>4 2H>1 QS>2 8S>2 5C>4 3H>5 QD>6 KS>1 6S>1',0,0,'',0,0);
INSERT INTO "games" VALUES('1cleb2zfm0688a','2','100','challenge',NULL,1,'242073071','easy','winnable','given-up',NULL,2,1,0,0,0,0,1905076800000,1905076800000,1905076800000,1,'#8H #AC #QC 2S 2C 7D 8C/#3S #6S #6D 5C 5H 3D 7H/#AD #TC #QH KD 3C 4D JD/#KS #8D #AS JH 9H 5S TH/6H JS 6C 2H 4H KC 8S/JC 9C TS 7S KH AH QS/2D TD 7C 9S 3H 9D 4S/QD 5D 4C','deal',1,0,'',0,0);
INSERT INTO "games" VALUES('fa6d807trlm23g','1','100','chosen',NULL,0,'5','hard','winnable','open',NULL,3,1,1,1,0,0,1905076800000,1905076800000,NULL,1,'#AH #3D #3C 5H 8H 9D TH/#8S #5C #4S 6S JH KS 6D/#2D #AS #3S 8D JC QD 6H/#QS #9C #5D TD 7D 4H 6C/4C KH KC 7S 5S AC QC/9H 4D 3H JD QH 2H JS/2S 2C KD 7H 8C TC 9S/AD 7C TS','5H>3 JC>5',0,0,'',0,0);
INSERT INTO "games" VALUES('4u4wc16ui9v9hh','4','200','chosen',NULL,0,'33','hard','winnable','given-up',NULL,4,1,1,0,1,0,1905076800000,1905076800000,1905076800000,1,'#JH #2H #JS KS 2D QH AH/#8H #7C #5C QS 6D 3S QD/#9C #TS #6H 7S 6S 9S 7D/#AC #QC #KC TC 6C 4S JD/2C 9H 3C 3H 4C 5S 5D/4H 8D 9D 4D 8C 5H KD/KH 7H TD JC 2S TH AD/8S 3D AS','deal',0,0,'6D>3',0,0);
CREATE TABLE hints (
    game     TEXT NOT NULL PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player   TEXT NOT NULL,
    taken_at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
INSERT INTO "hints" VALUES('1cleb2zfm0688a','2',1905076800000);
CREATE TABLE homes (
    place        TEXT PRIMARY KEY,
    channel      TEXT,
    ping         TEXT,
    champion     TEXT,
    quiet        INTEGER NOT NULL,
    active_day   INTEGER NOT NULL,
    hour     INTEGER NOT NULL DEFAULT 0, language TEXT) STRICT, WITHOUT ROWID;
INSERT INTO "homes" VALUES('200','201','501','502',1,22049,0,'en');
CREATE TABLE locales (place TEXT PRIMARY KEY, locale TEXT NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO "locales" VALUES('200','de');
CREATE TABLE named (
    post   INTEGER NOT NULL REFERENCES outbox ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (post, player)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "named" VALUES(1,'4');
CREATE TABLE names (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    place  TEXT NOT NULL,
    name   TEXT NOT NULL, username TEXT, avatar   TEXT,
    PRIMARY KEY (player, place)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "names" VALUES('1','100','Player 1',NULL,NULL);
INSERT INTO "names" VALUES('2','100','Player 2',NULL,NULL);
INSERT INTO "names" VALUES('4','200','Player 4','player4','avatars/4/face');
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL,
    place      TEXT NOT NULL,
    subject    TEXT NOT NULL,
    player     TEXT REFERENCES players ON DELETE CASCADE,
    channel    TEXT NOT NULL,
    message    TEXT UNIQUE,
    -- Of what the message was last given to say.
    digest     TEXT,
    -- It may have been posted, though its message is not known.
    maybe_sent INTEGER NOT NULL DEFAULT 0,
    posted_at  INTEGER,
    -- It is looked at then, and after any change once it has rested.
    due_at     INTEGER,
    changed    INTEGER NOT NULL DEFAULT 0,
    rest_until INTEGER NOT NULL DEFAULT 0,
    failures   INTEGER NOT NULL DEFAULT 0,
    refused    INTEGER NOT NULL DEFAULT 0
  , expired_at INTEGER, erasing    INTEGER NOT NULL DEFAULT 0, event TEXT) STRICT;
INSERT INTO "outbox" VALUES(1,'card','200','rhuo2j996ki0lo',NULL,'201','900',NULL,0,NULL,1905163200000,1,0,0,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(2,'crown','200','',NULL,'',NULL,NULL,0,NULL,0,1,0,0,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(3,'day','200','22049',NULL,'201',NULL,NULL,0,NULL,0,1,0,0,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(5,'challenge','100','235zx6yi9mx6cn','2','',NULL,NULL,0,NULL,NULL,0,0,0,1,NULL,0,'5fi0op7nflzyet');
CREATE TABLE players (
    id            TEXT PRIMARY KEY,
    choice        TEXT NOT NULL DEFAULT 'easy',
    four_colour   INTEGER NOT NULL DEFAULT 0,
    high_contrast INTEGER NOT NULL DEFAULT 0,
    private_games INTEGER NOT NULL DEFAULT 0,
    text_board    INTEGER NOT NULL DEFAULT 0
  , compact   INTEGER NOT NULL DEFAULT 0, auto_play INTEGER NOT NULL DEFAULT 0, deck_tip  INTEGER NOT NULL DEFAULT 0, language TEXT) STRICT, WITHOUT ROWID;
INSERT INTO "players" VALUES('1','easy',1,0,0,0,0,0,0,NULL);
INSERT INTO "players" VALUES('2','easy',0,0,0,0,0,0,0,'fr');
INSERT INTO "players" VALUES('4','easy',0,0,0,0,0,1,0,NULL);
CREATE TABLE puzzle_attempts (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    number   TEXT NOT NULL,
    revision INTEGER NOT NULL,
    moves    TEXT NOT NULL,
    -- Decided by the first losing move or the first solve. Null until then.
    result   TEXT CHECK (result IN ('clean', 'missed')), place     TEXT, played_at INTEGER, picked    TEXT CHECK (picked IN ('rating', 'level')), opened    INTEGER NOT NULL DEFAULT 0, waiting   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, number)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_attempts" VALUES('4','3212807',0,'','missed',NULL,NULL,NULL,0,1);
CREATE TABLE puzzle_days (day INTEGER PRIMARY KEY, numbers TEXT NOT NULL) STRICT;
INSERT INTO "puzzle_days" VALUES(22048,'1000001 2000001 3212807 4000001 5000001');
CREATE TABLE puzzle_progress (
    player     TEXT NOT NULL PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    run        INTEGER NOT NULL,
    best_run   INTEGER NOT NULL,
    rating INTEGER NOT NULL DEFAULT 0, rated  INTEGER NOT NULL DEFAULT 0) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_progress" VALUES('4',0,0,900,0);
CREATE TABLE puzzle_run_entries (
    place  TEXT NOT NULL,
    day    INTEGER NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (place, day, player)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_run_entries" VALUES('200',22048,'4');
CREATE TABLE puzzle_runs (
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    revision  INTEGER NOT NULL,
    -- A 1 for each puzzle that was solved, and a 0 for each that was missed.
    marks     TEXT NOT NULL,
    moves     TEXT NOT NULL,
    active_ms INTEGER NOT NULL,
    -- Null while a miss is on show, when the clock stands.
    acted_at  INTEGER,
    ended_at  INTEGER,
    -- The player had begun that day's five before they erased their data.
    erased    INTEGER NOT NULL,
    PRIMARY KEY (player, day)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_runs" VALUES('4',22048,20,'11010','',61000,1904990400000,1904990400000,0);
CREATE TABLE recounts (place TEXT PRIMARY KEY, player TEXT NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO "recounts" VALUES('200','');
CREATE TABLE removals (
    place       TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (place, fingerprint)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "removals" VALUES('100','01fb90d9be3423af00430aad46a36304e539d1ef62d4d7c7bb5aa43e7fc97b72');
CREATE TABLE reviewed_deals (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    deal   TEXT NOT NULL,
    PRIMARY KEY (player, deal)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "reviewed_deals" VALUES('4','54');
CREATE TABLE salt (value TEXT NOT NULL) STRICT;
INSERT INTO "salt" VALUES('87C6C832D70E028394FC646C3EA424A7');
CREATE TABLE scores (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    place  TEXT NOT NULL,
    season INTEGER NOT NULL,
    tally  TEXT NOT NULL,
    period TEXT NOT NULL,
    score  INTEGER NOT NULL,
    PRIMARY KEY (player, place, season, tally, period)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "scores" VALUES('1','100',1905076800000,'points','all:0',15);
INSERT INTO "scores" VALUES('1','100',1905076800000,'points','month:22035',15);
INSERT INTO "scores" VALUES('1','100',1905076800000,'points','week:22047',15);
INSERT INTO "scores" VALUES('1','100',1905076800000,'ranked','all:0',2);
INSERT INTO "scores" VALUES('1','100',1905076800000,'ranked','month:22035',2);
INSERT INTO "scores" VALUES('1','100',1905076800000,'ranked','week:22047',2);
INSERT INTO "scores" VALUES('1','100',1905076800000,'wins','all:0',2);
INSERT INTO "scores" VALUES('1','100',1905076800000,'wins','month:22035',2);
INSERT INTO "scores" VALUES('1','100',1905076800000,'wins','week:22047',2);
CREATE TABLE season_starts (
    place      TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    PRIMARY KEY (place, started_at)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "season_starts" VALUES('100',1905076800000);
CREATE TABLE shared_boards (
    id            TEXT NOT NULL PRIMARY KEY,
    place         TEXT NOT NULL,
    channel       TEXT NOT NULL,
    locale        TEXT,
    deal          TEXT NOT NULL,
    difficulty    TEXT,
    verdict       TEXT NOT NULL,
    fair          INTEGER NOT NULL,
    shuffled      INTEGER NOT NULL,
    status        TEXT NOT NULL CHECK (status IN ('open', 'won', 'given-up')),
    revision      INTEGER NOT NULL,
    actor         INTEGER NOT NULL,
    acted_at      INTEGER NOT NULL,
    taken_back    INTEGER NOT NULL,
    cursor_before INTEGER NOT NULL,
    cursor        INTEGER NOT NULL,
    opening       TEXT NOT NULL,
    moves         TEXT NOT NULL,
    movers        TEXT NOT NULL,
    detours       TEXT NOT NULL,
    analysis      BLOB
  , acted_on TEXT) STRICT;
INSERT INTO "shared_boards" VALUES('bnoqoyb5fi0op7','200','201','de','54',NULL,'unwinnable',0,0,'open',1,0,1905076800000,0,0,1,'#2H #QH #AC 6H AD 9C KH/#5H #2C #QC 7H 3C QD 3H/#4D #6S #7C JH TC 4C 8H/#JD #5C #4H KS 9S 3D 7D/AH KC 4S 7S TH 6D 5D/5S 9H 8S 8D AS KD 6C/TS TD 2D JC 3S 9D JS/2S 8C QS','7H>3','[0]','',NULL,NULL);
CREATE TABLE shared_seats (
    board  TEXT NOT NULL REFERENCES shared_boards,
    seat   INTEGER NOT NULL,
    player TEXT REFERENCES players ON DELETE SET NULL,
    PRIMARY KEY (board, seat)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "shared_seats" VALUES('bnoqoyb5fi0op7',0,'4');
CREATE TABLE spent_deals (
    deal        TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    day         INTEGER,
    PRIMARY KEY (deal, fingerprint)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "spent_deals" VALUES('323932224','01fb90d9be3423af00430aad46a36304e539d1ef62d4d7c7bb5aa43e7fc97b72',22049);
CREATE TABLE stock (deal TEXT PRIMARY KEY, difficulty TEXT NOT NULL) STRICT;
INSERT INTO "stock" VALUES('242073072','easy');
CREATE TABLE streaks (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    day    INTEGER NOT NULL,
    length INTEGER NOT NULL,
    PRIMARY KEY (player, day)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "streaks" VALUES('1',22049,1);
CREATE TABLE threads (channel TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO "threads" VALUES('202');
CREATE TABLE troubles (
    place   TEXT NOT NULL,
    part    TEXT NOT NULL,
    trouble TEXT NOT NULL,
    told    INTEGER NOT NULL, channel TEXT,
    PRIMARY KEY (place, part)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "troubles" VALUES('200','ping','no-permission',0,NULL);
CREATE TABLE turned (day INTEGER NOT NULL, open_day INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "turned" VALUES(0,0);
CREATE TABLE uptime (day INTEGER PRIMARY KEY, was_up INTEGER NOT NULL) STRICT;
INSERT INTO "uptime" VALUES(22049,1);
CREATE TABLE voids (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    place    TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    day      INTEGER, deal TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (player, place, ended_at)
  ) STRICT, WITHOUT ROWID;
INSERT INTO "voids" VALUES('1','200',1905076800001,22049,'323932224');
CREATE TABLE zones (day INTEGER PRIMARY KEY, zone TEXT NOT NULL) STRICT;
INSERT INTO "zones" VALUES(22050,'Europe/Paris');
CREATE INDEX games_by_deal ON games (player, deal);
CREATE INDEX games_open ON games (player, place) WHERE status = 'open';
CREATE UNIQUE INDEX one_daily_game ON games (player, day) WHERE day IS NOT NULL;
CREATE INDEX daily_entries_by_player ON daily_entries (player);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_friend ON challenges (friend);
CREATE INDEX challenge_entries_by_player ON challenge_entries (player);
CREATE INDEX challenge_entries_by_game ON challenge_entries (game);
CREATE INDEX names_by_place ON names (place, player);
CREATE UNIQUE INDEX one_free_game ON games (player, place)
    WHERE status = 'open' AND NOT entered AND origin IN ('dealt', 'chosen', 'shuffled');
CREATE INDEX games_by_place ON games (place, started_at, player);
CREATE INDEX challenges_by_deal ON challenges (deal);
CREATE INDEX scores_in_order ON scores (place, season, tally, period, score DESC, player);
CREATE INDEX analyses_due ON analyses (version) WHERE version IS NULL;
CREATE INDEX dailies_by_deal ON dailies (deal);
CREATE UNIQUE INDEX one_shared_board ON shared_boards (channel) WHERE status = 'open';
CREATE UNIQUE INDEX shared_seats_by_player ON shared_seats (player, board);
CREATE INDEX outbox_by_place ON outbox (place, kind, subject);
CREATE INDEX outbox_by_subject ON outbox (subject, kind);
CREATE INDEX outbox_by_player ON outbox (player) WHERE player IS NOT NULL;
CREATE INDEX outbox_due ON outbox (due_at) WHERE due_at IS NOT NULL AND NOT refused;
CREATE INDEX outbox_changed ON outbox (rest_until) WHERE changed AND NOT refused;
CREATE INDEX challenges_by_close ON challenges (closed, closes_at) WHERE closes_at IS NOT NULL;
CREATE INDEX hints_by_player ON hints (player, taken_at);
CREATE INDEX puzzle_attempts_by_place ON puzzle_attempts (place, played_at) WHERE place IS NOT NULL;
CREATE INDEX puzzle_run_entries_by_player ON puzzle_run_entries (player, day);
CREATE INDEX games_by_end
    ON games (player, ended_at, place, origin, difficulty, verdict, status, taint, touched, active_ms, rewinds, deal, day)
    WHERE ended_at IS NOT NULL;
CREATE INDEX challenge_entries_by_finish ON challenge_entries (finished_at);
CREATE UNIQUE INDEX outbox_events ON outbox (kind, subject, place, event, ifnull(player, '')) WHERE event IS NOT NULL;
CREATE INDEX outbox_to_claim ON outbox (channel) WHERE event IS NOT NULL AND refused AND message IS NULL;
CREATE INDEX named_by_player ON named (player);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',5);
COMMIT;
