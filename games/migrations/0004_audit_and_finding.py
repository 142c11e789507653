"""The audit log's guard, and the indexes by which staff find games."""

from django.db import migrations

APPEND_ONLY = """
CREATE FUNCTION kingpost_keep_audit() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    has_rows boolean := true;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        EXECUTE 'SELECT EXISTS (SELECT FROM ' || TG_RELID::regclass || ')' INTO has_rows;
    END IF;
    IF has_rows THEN
        RAISE 'the audit log is append-only' USING ERRCODE = 'integrity_constraint_violation';
    END IF;
    RETURN NULL;
END $$
"""

# Words in lower case with no accents. It needs no extension, and our languages fold in any database's locale.
NAME_WORDS = r"""
CREATE FUNCTION kingpost_name_words(name text) RETURNS tsvector LANGUAGE plpgsql IMMUTABLE STRICT COST 500 AS $$
BEGIN
    name := regexp_replace(normalize(left(name, 250), NFD), '[\u0300-\u036f]', '', 'g');
    name := translate(name, 'ŁłАБВГҐДЕЄЖЗИІКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ’ʼ', 'llабвгґдеєжзиіклмнопрстуфхцчшщъыьэюя  ');
    RETURN array_to_tsvector(array_remove(regexp_split_to_array(lower(name), '[\u0001-/:-@\[-`{-\u00a0]+'), ''));
END $$
"""

INDEXES = {
    # The only one of these that a move writes to. Both lists are read by one probe for each value left open.
    "game_list": "games_game (status, variant, updated_at, id)",
    "game_list_by_ending": "games_game (termination, variant, updated_at, id) WHERE termination IS NOT NULL",
    # Other overdue games are found by their due time.
    "game_claimable": "games_game (deadline) WHERE on_timeout = 'claim' AND deadline IS NOT NULL",
    "game_imported_names": "games_game USING gin (kingpost_name_words(white_name || ' ' || black_name)) WHERE import_digest IS NOT NULL",
    "player_names": "games_player USING gin (kingpost_name_words(name))",
    "player_suspended": "games_player (created_at) WHERE suspended_at IS NOT NULL",
    # For the daily figures. Moves are appended in order of time, so a few bytes describe each megabyte of them.
    "move_played": "games_move USING brin (played_at) WITH (autosummarize = on) WHERE turn_id IS NOT NULL",
    "event_started": "games_event (at) WHERE kind = 'started'",
    "game_ended": "games_game (ended_at) WHERE ended_at IS NOT NULL AND started_at IS NOT NULL",
}


class Migration(migrations.Migration):
    dependencies = [("games", "0003_review")]

    operations = [
        migrations.RunSQL([APPEND_ONLY], "DROP FUNCTION kingpost_keep_audit() CASCADE"),
        migrations.RunSQL(
            [
                "CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON games_auditentry EXECUTE FUNCTION kingpost_keep_audit()",
                "ALTER TABLE games_auditentry ENABLE ALWAYS TRIGGER append_only",
            ],
            migrations.RunSQL.noop,
        ),
        migrations.RunSQL([NAME_WORDS], "DROP FUNCTION kingpost_name_words(text)"),
        *(migrations.RunSQL(f"CREATE INDEX {name} ON {on}", f"DROP INDEX {name}") for name, on in INDEXES.items()),
    ]
