"""How often, how many and how large. Limits that a host can change are in config/settings; docs/limits.md has all."""

from datetime import timedelta
from typing import NamedTuple

MINUTE, HOUR, DAY = 60, 3600, 86_400


class RateLimit(NamedTuple):
    name: str  # Clients see it in the RateLimit header.
    hits: int
    seconds: int
    batch: int = 1  # A process may count so many hits before it writes them to the database.


# Every request. Limits by address allow for a whole school behind one.
PER_PLAYER = RateLimit("player", 1200, MINUTE, batch=25)
PER_ADDRESS = RateLimit("address", 6000, MINUTE, batch=25)  # Requests with no valid token.
JSON_NESTING = 8
IDEMPOTENCY_KEY_LENGTH = 255
KEEP_ANSWERS, KEEP_ANSWERS_PAST_BUDGET = timedelta(days=30), timedelta(hours=1)
LONGEST_WAIT_SECONDS = 300
LAST_REVISION = 2**31 - 1
PRIVATE_BYTES_PER_PAGE = 256 * 1024  # Notes and lines on one page of a sync.
MOVES_PER_PAGE = 1000  # Of one game.
EXPANDED_MOVES_PER_PAGE = 15_000  # Of all the games in a list with `expand`. A legal move counts as three.
TAG_CHARACTERS_PER_PAGE = 500_000  # Of all the imports in a list.
CAPTURE_EFFORT_PER_PAGE = 15_000  # Forks and routes that are searched for the legal moves of all the games in a list.

# Players
NEW_GUESTS = RateLimit("guests", 2000, HOUR)
PROFILE_CHANGES = RateLimit("profile", 60, HOUR)  # A new name or a vacation changes many games.
NEW_CODES = RateLimit("codes", 60, HOUR)
WRONG_CODES = RateLimit("wrong-codes", 30, 5 * MINUTE)
SIGN_INS = RateLimit("sign-ins", 120, HOUR)
EXPORTS = RateLimit("exports", 20, HOUR)
QR_CODES = RateLimit("qr", 300, MINUTE)
NAME_LENGTH = 60
DEVICES_PER_PLAYER = 100
BATCHES_PER_REQUEST = 50  # Of a rename or an erasure. The worker does any more.
BLOCKS_PER_PLAYER = 1000
QR_LINK_BYTES = 500
NEWS_PER_PLAYER = 200  # Unread. The oldest give way.
NEWS_READ_AT_ONCE = 200
KEEP_NEWS = timedelta(days=365)
LATEST_VACATION = timedelta(days=365)  # From now to the start of a booked one.
SHORTEST_WARNING, LONGEST_WARNING = 10 * MINUTE, 30 * DAY  # From a reminder to its deadline.
CALENDAR_READS = RateLimit("calendar", 120, HOUR)  # Of one feed, whoever asks.
CALENDAR_EVENTS = 1000

# New games
NEW_GAMES = RateLimit("games", 300, HOUR)
UNANSWERED_CHALLENGES_PER_DAY = 5
FEN_LENGTH = 300
LONGEST_ALLOWANCE = 1000 * DAY
LAST_PLY = 100_000

# Clubs
NEW_CLUBS = RateLimit("clubs", 20, HOUR)
CLUB_JOINS = RateLimit("club-joins", 60, HOUR)
CLUB_CHANGES = RateLimit("club-changes", 60, HOUR)  # A new name or link goes to every member.
MEMBER_CHANGES = RateLimit("member-changes", 600, HOUR)
CLUB_NAME_LENGTH = 80
OPEN_CHALLENGES_PER_MEMBER = 5  # In one club.
MEMBERS_PER_CLUB = 2000
CLUBS_PER_PLAYER = 50

# Play
LINES = RateLimit("lines", 60, MINUTE)
GIFTS = RateLimit("gifts", 60, HOUR)
REPLAYED_MOVES = RateLimit("replayed-moves", 100_000, MINUTE)  # Moves sent to /positions.
CAN_WIN_COST = 500  # Asking who can win counts as this many of them.
MOVE_LENGTH = 120
PLIES_TO_RETRY_WITHIN = 1000
OFFERS_PER_PLY = 2
OFFERS_PER_DAY = 5
LARGEST_GIFT = 365 * DAY
LINES_PER_GAME = 200
MOVES_PER_LINE = 100
MOVES_IN_ALL_LINES = 2000
MOVES_IN_CARRIED_LINES = 400  # Lines that come with a move are checked on the moves' lane.
# Of the replies that one move sets off, only so many, and a line's last, are searched for a dead position.
SEARCHED_REPLIES = 8
MOVES_PER_POSITION_REQUEST = 1000
LINES_BODY_BYTES = 256 * 1024
POSITION_BODY_BYTES = 128 * 1024

# The computer, and engine reviews
OPEN_COMPUTER_GAMES = 60  # For one player.
THINKING = RateLimit("thinking", 300, 10 * MINUTE)  # Seconds for one player. Past it, the computer rests between moves.
REST_SECONDS = 20
REVIEWS = RateLimit("reviews", 60, HOUR)
REVIEWS_BY_ADDRESS = RateLimit("address-reviews", 300, HOUR)
WAITING_REVIEWS_PER_PLAYER = 5
WAITING_REVIEWS = 100
REVIEWED_PLIES = 1000

# Chat
MESSAGES = RateLimit("messages", 30, MINUTE)
MESSAGES_PER_GAME = 5000
MESSAGE_LENGTH = 2000
NOTE_LENGTH = 10_000
NOTE_BODY_BYTES = 128 * 1024  # Sent as JSON's escapes, an emoji takes 12 bytes.
WORDS_MB_PER_PLAYER, WORDS_MB_PER_ADDRESS = 50, 500  # Chat and notes that are stored in 30 days.
ANSWERS_MB_PER_PLAYER, ANSWERS_MB_PER_ADDRESS = 100, 1000  # Kept for idempotency keys, in 30 days.

# A player's own analysis. The limits of one tree are in rules/analysis.py.
ANALYSIS_SAVES = RateLimit("analysis", 240, MINUTE)
ANALYSIS_READINGS = RateLimit("analysis-readings", 60, MINUTE)  # Of pasted text.
MOVETEXT_LENGTH = 1_000_000
ANALYSIS_BODY_BYTES = 4 * 2**20  # The largest tree, with its comments in Cyrillic as JSON's escapes.
ANALYSIS_MB_PER_PLAYER = 200  # Kept at one time.
ANALYSIS_MB_PER_ADDRESS = 1000  # Added in 30 days.

# Records
UPLOADS = RateLimit("imports", 300, HOUR)
UPLOADED_KILOBYTES = RateLimit("imported-kilobytes", 200 * 1024, HOUR)  # By address, since guests cost nothing to make.
COLLECTIONS = RateLimit("collections", 120, HOUR)
PICTURES = RateLimit("pictures", 600, MINUTE)
GAMES_PER_UPLOAD = 2000
PLIES_PER_UPLOAD = 600_000
FILES_PER_UPLOAD = 2000  # In an archive. Each part of an e-mail counts as one.
WARNINGS_PER_UPLOAD = 2000
MAIL_BYTES = 100 * 2**20  # An e-mail is read in memory, even by the command.
MAIL_NESTING = 3  # E-mails in one another's archives or attached files.
DEEPEST_VARIATION = 100
IMPORTS_PER_PLAYER = 50_000
JUNK_WORDS_PER_UPLOAD = 150_000  # Five lines of titles above each of the most games come to three quarters of it.
SECONDS_TO_SPLIT = 15  # Of the processor's time. The largest real file needs a fifth of it.

# History
SEARCH_LENGTH = 200
SEARCHED_CHARACTERS = 1000  # Of one game's names and tags, each word counted once.
IMPORT_DELETIONS = RateLimit("import-deletions", 1000, HOUR)
IMPORTS_DELETED_AT_ONCE = 500
PLIES_DELETED_AT_ONCE = 50_000  # What is past them is left for the next request.

# XFCC
XFCC_FETCHES = RateLimit("xfcc-fetches", 30, MINUTE)
WRONG_XFCC_LOGINS = RateLimit("wrong-xfcc-logins", 30, 5 * MINUTE)
XFCC_LOGINS_PER_PLAYER = 10
XFCC_BODY_BYTES = 32 * 1024  # Sent as a character reference, an emoji takes 9 bytes.
XFCC_NESTING, XFCC_ELEMENTS = 8, 64
XFCC_RUNNING_GAMES, XFCC_ENDED_GAMES, XFCC_PLIES = 1000, 200, 150_000  # In one fetch.
XFCC_ENDED_WITHIN = timedelta(days=42)
XFCC_REQUESTS_KEPT = 20  # For each login and game, to know a resend that has no move.

# Notifications. Anyone can have an e-mail sent to any address, so both the asker and the mailbox are limited.
NEW_CHANNELS = RateLimit("channels", 120, HOUR)
CHANNEL_TESTS = RateLimit("channel-tests", 30, HOUR)
EMAILS_ASKED = RateLimit("emails", 200, HOUR)
CONFIRMATIONS_ASKED = RateLimit("confirmations", 10, DAY)
CONFIRMATIONS_TO_A_MAILBOX = RateLimit("mailbox-confirmations", 5, DAY)
SIGN_INS_TO_A_MAILBOX = RateLimit("mailbox-sign-ins", 5, HOUR)
SEATS_PER_ADDRESS = 10
DAILY_EMAIL_GAMES = 100  # Under each heading.
URL_LENGTH = 2000

# Review
REPORTS = RateLimit("reports", 20, DAY)
OPEN_REPORTS_PER_GAME = 10
REPORT_LENGTH = 2000
REASON_LENGTH = 1000
LOGIN_WINDOW = timedelta(minutes=15)
FAILURES_PER_NAME_AND_ADDRESS, FAILURES_PER_ADDRESS, FAILURES_PER_NAME = 10, 30, 100

# Tournaments
NEW_TOURNAMENTS = RateLimit("tournaments", 30, DAY)
TOURNAMENT_CHANGES = RateLimit("tournament-changes", 60, HOUR)  # A new name, date or link goes to every entrant.
ENTRIES = RateLimit("entries", 120, HOUR)
ENTRIES_BY_ADDRESS = RateLimit("address-entries", 2000, DAY)  # An entry may store 39 games, and guests cost nothing.
ORGANISERS_RULINGS = RateLimit("rulings", 300, HOUR)
TABLE_VIEWS = RateLimit("tables", 120, MINUTE)  # As CSV, as a picture or in a frame.
FRAMED_CROSSTABLE_ROWS = 60  # A larger stage is framed without its games.
TOURNAMENT_NAME_LENGTH = 80
PLAYERS_PER_GROUP = 40
PLAYERS_PER_TOURNAMENT = 500
LIVE_TOURNAMENTS_PER_PLAYER = 50  # Open or running: so many organised, and so many entered.
LATEST_START = timedelta(days=365)
STALLED_AFTER = timedelta(days=14)  # With no clock, and no move for so long, a game is pointed out.
