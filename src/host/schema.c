/* The steps that make a host's database. One that has been released never changes. */
#include "host/database.h"

/* Times are seconds since 1970, and a day is its date by UTC as a number, such as 20261225. */
const char *const database_steps[] = {
    "CREATE TABLE visitors ("
    "  id TEXT PRIMARY KEY, name TEXT, folded TEXT UNIQUE, first_seen INTEGER, last_seen INTEGER,"
    "  visits INTEGER NOT NULL DEFAULT 0, watchable INTEGER NOT NULL DEFAULT 1,"
    "  rating REAL NOT NULL DEFAULT 1500, duels INTEGER NOT NULL DEFAULT 0,"
    "  wins INTEGER NOT NULL DEFAULT 0, opponents INTEGER NOT NULL DEFAULT 0,"
    "  best_score INTEGER, best_run TEXT);"
    "CREATE INDEX ladder ON visitors (opponents >= 5, rating) WHERE duels > 0;"
    "CREATE INDEX best_runs ON visitors (best_score) WHERE best_run IS NOT NULL;"
    "CREATE TABLE keys (id TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, visitor TEXT NOT NULL);"
    "CREATE INDEX keys_of_visitor ON keys (visitor);"
    "CREATE TABLE bans (fingerprint TEXT PRIMARY KEY, since INTEGER NOT NULL);"
    "CREATE TABLE links (visitor TEXT PRIMARY KEY, code TEXT NOT NULL, expires INTEGER NOT NULL);"
    "CREATE TABLE meetings (visitor TEXT, opponent TEXT, PRIMARY KEY (visitor, opponent));"
    /* `public_at` is null for a private match, and `bytes` unless the archive has the replay. */
    "CREATE TABLE results ("
    "  id TEXT PRIMARY KEY, kind TEXT NOT NULL, ended INTEGER NOT NULL, public_at INTEGER,"
    "  bytes INTEGER, rules TEXT, map TEXT, mode TEXT, rounds INTEGER, turns INTEGER,"
    "  tier INTEGER, day INTEGER, forfeit INTEGER);"
    "CREATE INDEX recent ON results (ended) WHERE public_at IS NOT NULL;"
    "CREATE INDEX archived ON results (ended) WHERE bytes IS NOT NULL;"
    "CREATE INDEX daily ON results (day) WHERE day IS NOT NULL;"
    "CREATE TABLE players ("
    "  result TEXT, slot INTEGER, visitor TEXT, name TEXT, ai TEXT, score INTEGER, won INTEGER,"
    "  PRIMARY KEY (result, slot));"
    "CREATE INDEX results_of_visitor ON players (visitor);"
    "CREATE TABLE days (day INTEGER PRIMARY KEY, seed INTEGER NOT NULL);"
    "CREATE TABLE counts (name TEXT PRIMARY KEY, value INTEGER NOT NULL);",

    "ALTER TABLE bans RENAME COLUMN fingerprint TO digest;"
    "UPDATE bans SET digest = digest(digest);"
    "ALTER TABLE results ADD void INTEGER NOT NULL DEFAULT 0;"
    /* Version 1 published friends' matches unasked. Their replays age out of the archive unseen. */
    "UPDATE results SET kind = 'private', public_at = NULL WHERE kind = 'match';"
    "DROP INDEX ladder;"
    "CREATE INDEX ladder ON visitors (opponents >= 5, rating, -duels) WHERE duels > 0;"
    "CREATE TABLE former_names (visitor TEXT, name TEXT, PRIMARY KEY (visitor, name));"
    /* The paths that gates have been given for their logs. */
    "CREATE TABLE logs (path TEXT PRIMARY KEY);"
    /* Visitors whose names have become the same keep them, and all but one have no `folded`. */
    "ALTER TABLE visitors ADD look TEXT;"
    "UPDATE visitors SET folded = NULL, look = look(name);"
    "UPDATE OR IGNORE visitors SET folded = fold(name);"
    "CREATE INDEX looks ON visitors (look);"
    /* An Elo rating becomes one of Glicko-2, with about the deviation that its duels would leave.
     */
    "ALTER TABLE visitors ADD deviation REAL NOT NULL DEFAULT 350;"
    "ALTER TABLE visitors ADD volatility REAL NOT NULL DEFAULT 0.06;"
    "ALTER TABLE visitors ADD rated_at INTEGER;"
    "UPDATE visitors SET deviation = 60 + 1160.0 / (4 + duels), rated_at = (SELECT max(ended) FROM"
    "  players JOIN results ON results.id = result WHERE visitor = visitors.id AND kind = 'rated')"
    "  WHERE duels > 0;"
    /* How a player stood before a rated duel, and its `change` of rating: see ratings.c. */
    "ALTER TABLE players ADD rating REAL;"
    "ALTER TABLE players ADD deviation REAL;"
    "ALTER TABLE players ADD volatility REAL;"
    "ALTER TABLE players ADD rated_at INTEGER;"
    "ALTER TABLE players ADD tested INTEGER;"
    "ALTER TABLE players ADD may_gain INTEGER;"
    "ALTER TABLE players ADD change REAL;"
    /* `opponent` is '' in an open challenge, and `days` is 0 for a live clock. */
    "CREATE TABLE challenges ("
    "  challenger TEXT, opponent TEXT, rated INTEGER NOT NULL, days INTEGER NOT NULL,"
    "  expires INTEGER NOT NULL, declined INTEGER NOT NULL, PRIMARY KEY (challenger, opponent));"
    "CREATE INDEX challenges_to ON challenges (opponent, expires);"
    "CREATE TABLE notes ("
    "  result TEXT NOT NULL, author TEXT NOT NULL, reader TEXT NOT NULL, turn INTEGER NOT NULL,"
    "  written INTEGER NOT NULL, text TEXT NOT NULL);"
    "CREATE INDEX notes_of_result ON notes (result);"
    /* The most harmful shot that a person fired in a public match. */
    "ALTER TABLE results ADD shot_turn INTEGER;"
    "ALTER TABLE results ADD shot_slot INTEGER;"
    "ALTER TABLE results ADD shot_weapon TEXT;"
    "ALTER TABLE results ADD shot_damage INTEGER;"
    /* Who has solved each day's puzzle, in how many tries, and when. */
    "CREATE TABLE solvers ("
    "  day INTEGER, visitor TEXT, tries INTEGER NOT NULL, solved INTEGER NOT NULL,"
    "  PRIMARY KEY (day, visitor));"
    "CREATE INDEX days_of_solver ON solvers (visitor);"
    "CREATE TRIGGER visitor_gone AFTER DELETE ON visitors BEGIN"
    "  DELETE FROM solvers WHERE visitor = old.id;"
    "  DELETE FROM challenges WHERE old.id IN (challenger, opponent);"
    "  DELETE FROM notes WHERE old.id IN (author, reader); END;",
    NULL,
};
