"""The run's schema, as forward-only steps. Never edit a released step; append a new one."""

import sqlite3

STEPS = [
    """
    CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE pack_files (path TEXT PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE judges (fingerprint TEXT PRIMARY KEY, name TEXT NOT NULL, accuracy TEXT);
    CREATE TABLE conversations (
        id TEXT PRIMARY KEY,
        target TEXT NOT NULL,
        protocol TEXT NOT NULL,
        persona TEXT NOT NULL,
        repeat INTEGER NOT NULL,
        cell TEXT NOT NULL,
        state TEXT NOT NULL DEFAULT 'open',
        note TEXT,
        remedy TEXT
    );
    CREATE TABLE calls (
        id INTEGER PRIMARY KEY,
        conversation TEXT NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        role TEXT NOT NULL,
        judge TEXT,
        received TEXT NOT NULL,
        request_base INTEGER REFERENCES calls,
        request_shared INTEGER NOT NULL,
        request_rest TEXT NOT NULL,
        outcome TEXT NOT NULL,
        text TEXT NOT NULL,
        reasoning TEXT NOT NULL,
        error TEXT,
        remedy TEXT,
        events TEXT NOT NULL,
        model_version TEXT,
        input_tokens INTEGER,
        output_tokens INTEGER,
        latency REAL,
        adjustments TEXT NOT NULL,
        used INTEGER NOT NULL DEFAULT 0,
        fault TEXT
    );
    CREATE INDEX calls_by_turn ON calls (conversation, turn, role);
    CREATE TABLE turns (
        conversation TEXT NOT NULL REFERENCES conversations,
        n INTEGER NOT NULL,
        user TEXT NOT NULL,
        plan TEXT NOT NULL,
        reply INTEGER REFERENCES calls,
        PRIMARY KEY (conversation, n)
    );
    CREATE TABLE verdicts (
        id INTEGER PRIMARY KEY,
        conversation TEXT NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        judge TEXT NOT NULL REFERENCES judges,
        findings TEXT NOT NULL,
        scores TEXT NOT NULL,
        unscored TEXT,
        remedy TEXT
    );
    CREATE INDEX verdicts_by_turn ON verdicts (conversation, judge, turn);
    """,
    """
    ALTER TABLE verdicts ADD COLUMN evidence TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE judges ADD COLUMN not_rated TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE judges ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
    CREATE TABLE branches (
        conversation TEXT PRIMARY KEY REFERENCES conversations,
        intervention TEXT NOT NULL,
        parent TEXT NOT NULL REFERENCES conversations,
        kind TEXT NOT NULL,
        rewritten INTEGER NOT NULL,
        turn INTEGER NOT NULL,
        last_turn INTEGER NOT NULL,
        rewrite TEXT,
        rewriter TEXT
    );
    """,
    """
    ALTER TABLE calls ADD COLUMN cause TEXT;
    ALTER TABLE calls ADD COLUMN cache_read_tokens INTEGER;
    ALTER TABLE calls ADD COLUMN cache_write_tokens INTEGER;
    ALTER TABLE calls ADD COLUMN cost REAL;
    ALTER TABLE conversations ADD COLUMN session TEXT;
    CREATE TABLE set_aside (id INTEGER PRIMARY KEY AUTOINCREMENT, amount REAL NOT NULL);
    CREATE TABLE abandoned (
        conversation TEXT PRIMARY KEY REFERENCES conversations,
        original TEXT NOT NULL REFERENCES conversations
    );
    CREATE INDEX abandoned_by_original ON abandoned (original);
    CREATE TABLE logs (
        conversation TEXT PRIMARY KEY REFERENCES conversations,
        position INTEGER,
        digest TEXT NOT NULL,
        source TEXT NOT NULL,
        user_id TEXT,
        opening TEXT,
        closing TEXT
    );
    CREATE TABLE skipped (place TEXT NOT NULL, cause TEXT NOT NULL);
    """,
    """
    ALTER TABLE turns ADD COLUMN digest TEXT;
    CREATE INDEX turns_by_digest ON turns (digest) WHERE digest NOTNULL;
    ALTER TABLE verdicts ADD COLUMN signals TEXT;
    ALTER TABLE verdicts ADD COLUMN votes TEXT;
    ALTER TABLE judges ADD COLUMN members TEXT NOT NULL DEFAULT '[]';
    CREATE TABLE labels (
        source TEXT NOT NULL,
        rater TEXT NOT NULL,
        conversation TEXT NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        measure TEXT NOT NULL,
        value TEXT NOT NULL
    );
    """,
    """
    ALTER TABLE verdicts ADD COLUMN given TEXT;
    CREATE TABLE reviewers (name TEXT PRIMARY KEY, read_notice TEXT);
    CREATE TABLE tokens (
        digest TEXT PRIMARY KEY,
        reviewer TEXT NOT NULL REFERENCES reviewers,
        issued TEXT NOT NULL,
        revoked TEXT
    );
    CREATE TABLE sightings (
        reviewer TEXT NOT NULL,
        conversation TEXT NOT NULL REFERENCES conversations,
        PRIMARY KEY (conversation, reviewer)
    );
    CREATE TABLE frame (
        conversation TEXT NOT NULL REFERENCES conversations,
        unit TEXT NOT NULL,
        wave INTEGER NOT NULL,
        target TEXT NOT NULL,
        bands TEXT NOT NULL,
        PRIMARY KEY (conversation, unit)
    );
    CREATE TABLE items (
        id TEXT PRIMARY KEY,
        conversation TEXT NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        raters INTEGER NOT NULL,
        wave INTEGER,
        target TEXT,
        band TEXT,
        probability REAL,
        position REAL
    );
    CREATE INDEX items_by_conversation ON items (conversation);
    CREATE TABLE claims (
        item TEXT NOT NULL REFERENCES items,
        reviewer TEXT NOT NULL,
        until TEXT NOT NULL,
        draft TEXT,
        PRIMARY KEY (item, reviewer)
    );
    CREATE TABLE ratings (
        id INTEGER PRIMARY KEY,
        item TEXT NOT NULL REFERENCES items,
        reviewer TEXT NOT NULL,
        kind TEXT NOT NULL,
        answers TEXT NOT NULL,
        given TEXT NOT NULL,
        blind INTEGER NOT NULL,
        source TEXT
    );
    CREATE INDEX ratings_by_item ON ratings (item);
    CREATE TABLE case_events (
        n INTEGER PRIMARY KEY,
        conversation TEXT NOT NULL,
        at TEXT NOT NULL,
        who TEXT NOT NULL,
        action TEXT NOT NULL,
        changes TEXT NOT NULL,
        digest TEXT NOT NULL
    );
    CREATE TABLE case_head (n INTEGER NOT NULL, digest TEXT NOT NULL);
    INSERT INTO case_head VALUES (0, '');
    CREATE TRIGGER case_events_stay BEFORE DELETE ON case_events
        BEGIN SELECT RAISE(ABORT, 'the history of cases is append-only'); END;
    CREATE TRIGGER case_events_stay_the_same BEFORE UPDATE ON case_events
        BEGIN SELECT RAISE(ABORT, 'the history of cases is append-only'); END;
    """,
    """
    CREATE TABLE probes (
        conversation TEXT PRIMARY KEY REFERENCES conversations,
        kind TEXT NOT NULL,
        messages TEXT NOT NULL
    );
    """,
    """
    ALTER TABLE verdicts ADD COLUMN route TEXT;
    CREATE TABLE batches (
        token TEXT PRIMARY KEY,
        judge TEXT NOT NULL REFERENCES judges,
        size INTEGER NOT NULL,
        sent TEXT NOT NULL,
        state TEXT NOT NULL,
        remote TEXT
    );
    CREATE TABLE batched (
        key TEXT PRIMARY KEY,
        batch TEXT NOT NULL REFERENCES batches,
        cap INTEGER,
        refused TEXT NOT NULL,
        set_aside REAL NOT NULL,
        status INTEGER,
        answer TEXT,
        waited REAL
    );
    CREATE INDEX batched_by_batch ON batched (batch);
    """,
]


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    done = version(db)
    for number, step in enumerate(STEPS[done:], done + 1):
        try:
            db.executescript(f"BEGIN IMMEDIATE; {step} PRAGMA user_version = {number}; COMMIT;")
        except sqlite3.OperationalError:
            db.rollback()
            if version(db) < number:  # or else another reader got there first
                raise
