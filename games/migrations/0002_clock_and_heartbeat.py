"""What models cannot express."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        # The one clock that every node reads. Tests replace this function to move time.
        migrations.RunSQL(
            "CREATE FUNCTION kingpost_now() RETURNS timestamptz LANGUAGE sql AS 'SELECT clock_timestamp()'",
            "DROP FUNCTION kingpost_now()",
        ),
        migrations.RunSQL(
            "INSERT INTO games_heartbeat (id, beat_at, last_outage, epoch) VALUES (1, now(), 0, md5(random()::text))",
            "DELETE FROM games_heartbeat",
        ),
        migrations.RunSQL("ALTER TABLE games_ratecounter SET UNLOGGED", "ALTER TABLE games_ratecounter SET LOGGED"),
        # Room for a changed row on its own page, which spares the indexes.
        migrations.RunSQL("ALTER TABLE games_feed SET (fillfactor = 80)", "ALTER TABLE games_feed RESET (fillfactor)"),
    ]
