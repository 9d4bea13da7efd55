import type Database from 'libsql';

/** Step `i` turns version `i` into the next. A step that has been released is never edited. */
const MIGRATIONS = [
  `CREATE TABLE server (secret TEXT NOT NULL);
   INSERT INTO server VALUES (hex(randomblob(32)));
   CREATE TABLE scores (
     id INTEGER PRIMARY KEY,
     ticket TEXT NOT NULL UNIQUE,
     board TEXT NOT NULL,
     name TEXT NOT NULL,
     points INTEGER NOT NULL,
     tiebreak INTEGER NOT NULL,
     at INTEGER NOT NULL,
     removed INTEGER NOT NULL DEFAULT 0
   );
   CREATE INDEX scores_by_rank ON scores (board, points DESC, tiebreak DESC, at);
   CREATE TABLE word_calls (hour INTEGER PRIMARY KEY, calls INTEGER NOT NULL);`,
];

/** Brings a database up to date, all at once or not at all. One from a later version is left alone. */
export function migrate(db: Database.Database): void {
  db.transaction(() => {
    const version = Number(db.prepare('PRAGMA user_version').pluck().all()[0]);
    if (version > MIGRATIONS.length) throw new Error('it was written by a newer Neon Recess');
    for (const step of MIGRATIONS.slice(version)) db.exec(step);
    if (version < MIGRATIONS.length) db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  }).immediate();
}
