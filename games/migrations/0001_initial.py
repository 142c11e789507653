import datetime
import uuid

import django.db.models.deletion
from django.db import migrations, models

import games.models.games


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.TextField()),
                ("language", models.TextField(default="en")),
                ("muted", models.JSONField(default=list)),
                ("vacation_until", models.DateTimeField(null=True)),
                ("vacation_spent", models.DurationField(default=datetime.timedelta)),
                ("vacation_year", models.PositiveSmallIntegerField(default=0)),
                ("created_at", models.DateTimeField()),
                ("suspended_at", models.DateTimeField(null=True)),
                ("erased_at", models.DateTimeField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("vacation_until__isnull", False)),
                        fields=["vacation_until"],
                        name="player_away",
                    ),
                    models.Index(fields=["created_at"], name="player_created"),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("erased_at__isnull", True), ("name", ""), _connector="OR"),
                        name="erased_player_is_nameless",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("vacation_spent__gte", datetime.timedelta(0))),
                        name="vacation_spent_is_not_negative",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                ("id", models.SmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("beat_at", models.DateTimeField()),
                ("last_outage", models.BigIntegerField(default=0)),
                ("epoch", models.TextField()),
            ],
            options={
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_heartbeat")],
            },
        ),
        migrations.CreateModel(
            name="Outage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("started_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField()),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("ended_at__gt", models.F("started_at"))), name="outage_has_a_length"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="RateCounter",
            fields=[
                ("key", models.TextField(primary_key=True, serialize=False)),
                ("hits", models.IntegerField()),
                ("resets_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player_id", "blocked_id", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to="games.player",
                    ),
                ),
                (
                    "blocked",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.player"),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("player", models.F("blocked")), _negated=True),
                        name="nobody_blocks_themselves",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Feed",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="feed",
                        serialize=False,
                        to="games.player",
                    ),
                ),
                ("counter", models.BigIntegerField(default=0)),
                ("me_stamp", models.BigIntegerField(default=0)),
                ("horizon", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="FeedEntry",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player_id", "subject_id", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="feed_entries",
                        to="games.player",
                    ),
                ),
                ("subject_id", models.UUIDField()),
                ("type", models.TextField(choices=[("game", "Game"), ("message", "Message")])),
                ("stamp", models.BigIntegerField()),
                ("removed_at", models.DateTimeField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "stamp"], name="feed_entry_changes"),
                    models.Index(
                        condition=models.Q(("removed_at__isnull", False)),
                        fields=["removed_at"],
                        name="feed_entry_removed",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("version", models.IntegerField(default=1)),
                ("history_version", models.IntegerField(default=1)),
                ("variant", models.TextField()),
                ("draw_rules", models.TextField(default="simple")),
                ("rules_revision", models.SmallIntegerField(default=1)),
                ("visibility", models.TextField(choices=[("private", "Private"), ("link", "Link")], default="private")),
                (
                    "status",
                    models.TextField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("active", "Active"),
                            ("finished", "Finished"),
                            ("aborted", "Aborted"),
                        ],
                        default="waiting",
                    ),
                ),
                ("winner", models.TextField(null=True)),
                ("termination", models.TextField(null=True)),
                (
                    "abort_reason",
                    models.TextField(
                        choices=[
                            ("player", "Player"),
                            ("declined", "Declined"),
                            ("expired", "Expired"),
                            ("no_first_move", "No First Move"),
                            ("arbiter", "Arbiter"),
                        ],
                        null=True,
                    ),
                ),
                ("ruling", models.JSONField(null=True)),
                ("restarts", models.JSONField(default=dict)),
                (
                    "white",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.player"
                    ),
                ),
                (
                    "black",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.player"
                    ),
                ),
                ("white_name", models.TextField(null=True)),
                ("black_name", models.TextField(null=True)),
                ("created_by", models.TextField(null=True)),
                (
                    "challenged",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                ("challenged_name", models.TextField(null=True)),
                ("invite_code", models.TextField(null=True)),
                ("expires_at", models.DateTimeField(null=True)),
                ("rematch_id", models.UUIDField(null=True)),
                ("initial_fen", models.TextField()),
                ("fen", models.TextField()),
                ("ply", models.IntegerField(default=0)),
                ("first_ply", models.IntegerField(default=0)),
                ("turn", models.TextField()),
                ("turn_id", models.BigIntegerField(default=games.models.games.new_turn_id)),
                ("draw_offered_by", models.TextField(null=True)),
                ("takeback_offered_by", models.TextField(null=True)),
                ("time_control", models.JSONField()),
                ("on_timeout", models.TextField(choices=[("lose", "Lose"), ("claim", "Claim")], default="lose")),
                ("allow_vacation", models.BooleanField(default=True)),
                ("turn_started_at", models.DateTimeField(null=True)),
                ("deadline", models.DateTimeField(null=True)),
                ("white_time", models.DurationField(null=True)),
                ("black_time", models.DurationField(null=True)),
                ("white_away_until", models.DateTimeField(null=True)),
                ("black_away_until", models.DateTimeField(null=True)),
                ("reminded", models.BooleanField(default=False)),
                ("outage_seen", models.BigIntegerField(default=0)),
                ("due_at", models.DateTimeField(null=True)),
                (
                    "imported_by",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                ("import_digest", models.BinaryField(null=True)),
                ("tags", models.JSONField(null=True)),
                ("created_at", models.DateTimeField()),
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                ("updated_at", models.DateTimeField()),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="game_due"),
                    models.Index(
                        condition=models.Q(("deadline__isnull", False)),
                        fields=["outage_seen"],
                        name="game_running_clock",
                    ),
                    models.Index(
                        condition=models.Q(("challenged__isnull", False)), fields=["challenged"], name="game_challenged"
                    ),
                    models.Index(
                        condition=models.Q(("started_at__isnull", True), ("status", "aborted")),
                        fields=["ended_at"],
                        name="game_never_started",
                    ),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("draw_offered_by__in", ["white", "black"]),
                            ("draw_rules__in", ["simple", "official"]),
                            ("status__in", ["waiting", "active", "finished", "aborted"]),
                            ("takeback_offered_by__in", ["white", "black"]),
                            ("turn__in", ["white", "black"]),
                            ("winner__in", ["white", "black"]),
                        ),
                        name="game_has_known_values",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("first_ply__gte", 0), ("ply__gte", models.F("first_ply"))),
                        name="game_ply_in_range",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("white", models.F("black")), _negated=True),
                        name="game_has_two_different_players",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("status", "active"), _negated=True),
                            models.Q(("black__isnull", False), ("white__isnull", False)),
                            _connector="OR",
                        ),
                        name="active_game_has_both_players",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("status", "waiting"), _negated=True),
                            models.Q(("black__isnull", False), ("white__isnull", True)),
                            models.Q(("black__isnull", True), ("white__isnull", False)),
                            _connector="OR",
                        ),
                        name="waiting_game_has_one_player",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("status", "finished"),
                            models.Q(("termination__isnull", True), ("winner__isnull", True)),
                            _connector="OR",
                        ),
                        name="only_finished_has_result",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("status", "finished"), ("termination__isnull", True), _negated=True),
                            models.Q(("import_digest__isnull", False), ("winner__isnull", True)),
                            _connector="OR",
                        ),
                        name="finished_game_has_termination",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("abort_reason__isnull", False), ("status", "aborted")),
                            models.Q(models.Q(("status", "aborted"), _negated=True), ("abort_reason__isnull", True)),
                            _connector="OR",
                        ),
                        name="only_aborted_has_abort_reason",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("status", "active"),
                            models.Q(
                                ("deadline__isnull", True),
                                ("draw_offered_by__isnull", True),
                                ("takeback_offered_by__isnull", True),
                            ),
                            _connector="OR",
                        ),
                        name="only_active_has_deadline_or_offers",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("invite_code__isnull", False)),
                        fields=("invite_code",),
                        name="game_invite_code",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("imported_by__isnull", False)),
                        fields=("imported_by", "import_digest"),
                        name="game_imported_once",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="StoredAnswer",
            fields=[
                ("digest", models.BinaryField(primary_key=True, serialize=False)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stored_answers",
                        to="games.player",
                    ),
                ),
                ("fingerprint", models.BinaryField()),
                ("sealed", models.BinaryField()),
                ("created_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tokens", to="games.player"
                    ),
                ),
                ("digest", models.BinaryField(unique=True)),
                ("device", models.TextField(default="")),
                ("created_at", models.DateTimeField()),
                ("last_seen_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="events", to="games.game"
                    ),
                ),
                ("kind", models.TextField()),
                ("ply", models.IntegerField()),
                ("by", models.TextField(null=True)),
                ("at", models.DateTimeField()),
                ("details", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="games.game",
                    ),
                ),
                ("number", models.IntegerField()),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="messages", to="games.player"
                    ),
                ),
                ("ply", models.IntegerField()),
                ("text", models.TextField()),
                ("created_at", models.DateTimeField()),
                ("withheld", models.BooleanField(default=False)),
                ("hidden_at", models.DateTimeField(null=True)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "number"), name="message_order")],
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game_id", "ply", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.game",
                    ),
                ),
                ("key", models.BigIntegerField()),
                ("turn_id", models.BigIntegerField(null=True)),
                ("played_at", models.DateTimeField(null=True)),
                ("time_before", models.DurationField(null=True)),
                ("ply", models.IntegerField()),
                ("marks", models.SmallIntegerField()),
                ("conditional", models.BooleanField(default=False)),
                ("color", models.TextField()),
                ("move", models.TextField()),
                ("notation", models.TextField()),
                ("steps", models.TextField()),
                ("fen", models.TextField()),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("color__in", ["white", "black"]), ("ply__gte", 1)),
                        name="move_has_ply_and_side",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game_id", "player_id", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notes", to="games.player"
                    ),
                ),
                ("text", models.TextField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.player"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                (
                    "kind",
                    models.TextField(
                        choices=[
                            ("your_turn", "Your Turn"),
                            ("challenge", "Challenge"),
                            ("offer", "Offer"),
                            ("message", "Message"),
                            ("game_over", "Game Over"),
                            ("reminder", "Reminder"),
                            ("ruling", "Ruling"),
                            ("report", "Report"),
                            ("recovery", "Recovery"),
                        ]
                    ),
                ),
                ("version", models.BigIntegerField(default=0)),
                ("details", models.JSONField(default=dict)),
                ("created_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Plan",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game_id", "side", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="plans",
                        to="games.game",
                    ),
                ),
                ("side", models.TextField()),
                ("lines", models.JSONField()),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("side__in", ["white", "black"])), name="plan_has_a_side")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player_id", "game_id", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.player",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="games.game"
                    ),
                ),
                ("stamp", models.BigIntegerField()),
                ("variant", models.TextField()),
                ("status", models.TextField()),
                ("my_turn", models.BooleanField()),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "stamp"], name="seat_changes"),
                    models.Index(
                        condition=models.Q(("status__in", ["waiting", "active"])),
                        fields=["player", "stamp"],
                        name="seat_open",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Channel",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="channels",
                        to="games.player",
                    ),
                ),
                (
                    "token",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="channels",
                        to="games.token",
                    ),
                ),
                (
                    "kind",
                    models.TextField(
                        choices=[
                            ("webpush", "Webpush"),
                            ("fcm", "Fcm"),
                            ("apns", "Apns"),
                            ("email", "Email"),
                            ("webhook", "Webhook"),
                        ]
                    ),
                ),
                ("address", models.TextField()),
                ("options", models.JSONField(default=dict)),
                ("created_at", models.DateTimeField()),
                ("confirmed_at", models.DateTimeField(null=True)),
                ("unsubscribed_at", models.DateTimeField(null=True)),
                ("last_sent_at", models.DateTimeField(null=True)),
                ("failing_since", models.DateTimeField(null=True)),
                ("last_error", models.TextField(default="")),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("kind", "email")), fields=["address"], name="channel_by_email")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "kind", "address"), name="channel_once_per_player"),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("kind__in", ["webpush", "fcm", "apns"]), ("token__isnull", False)),
                            models.Q(("kind__in", ["email", "webhook"]), ("token__isnull", True)),
                            _connector="OR",
                        ),
                        name="channel_has_a_device_if_push",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Code",
            fields=[
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="codes", to="games.player"
                    ),
                ),
                (
                    "kind",
                    models.TextField(
                        choices=[("link", "Link"), ("recovery", "Recovery"), ("email", "Email"), ("staff", "Staff")]
                    ),
                ),
                ("digest", models.BinaryField(unique=True)),
                (
                    "token",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.token"
                    ),
                ),
                (
                    "channel",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.channel"
                    ),
                ),
                ("created_at", models.DateTimeField()),
                ("expires_at", models.DateTimeField(null=True)),
                ("used_at", models.DateTimeField(null=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("kind", "recovery")), fields=("player",), name="one_recovery_code"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("expires_at__isnull", True), ("kind", "recovery")),
                            models.Q(models.Q(("kind", "recovery"), _negated=True), ("expires_at__isnull", False)),
                            _connector="OR",
                        ),
                        name="only_a_recovery_code_lasts",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "player",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.player"),
                ),
                (
                    "channel",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="games.channel",
                    ),
                ),
                (
                    "channel_kind",
                    models.TextField(
                        choices=[
                            ("webpush", "Webpush"),
                            ("fcm", "Fcm"),
                            ("apns", "Apns"),
                            ("email", "Email"),
                            ("webhook", "Webhook"),
                        ]
                    ),
                ),
                ("receiver", models.TextField()),
                (
                    "game",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.game"
                    ),
                ),
                ("kind", models.TextField()),
                ("version", models.BigIntegerField(default=0)),
                ("details", models.JSONField(default=dict)),
                (
                    "status",
                    models.TextField(
                        choices=[
                            ("pending", "Pending"),
                            ("sent", "Sent"),
                            ("stale", "Stale"),
                            ("dead", "Dead"),
                            ("failed", "Failed"),
                        ],
                        default="pending",
                    ),
                ),
                ("created_at", models.DateTimeField()),
                ("due_at", models.DateTimeField()),
                ("leased_until", models.DateTimeField(null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("finished_at", models.DateTimeField(null=True)),
                ("last_error", models.TextField(default="")),
            ],
            options={
                "verbose_name_plural": "deliveries",
                "indexes": [
                    models.Index(condition=models.Q(("status", "pending")), fields=["due_at"], name="delivery_due"),
                    models.Index(fields=["finished_at"], name="delivery_finished"),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("finished_at__isnull", True), ("status", "pending")),
                            models.Q(models.Q(("status", "pending"), _negated=True), ("finished_at__isnull", False)),
                            _connector="OR",
                        ),
                        name="delivery_finished_unless_pending",
                    )
                ],
            },
        ),
    ]
