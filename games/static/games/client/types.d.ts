// The parts of the API's answers that the client reads. Variants, pieces and terminations are plain
// strings, since a newer server may know more of them than this client does.

type Side = "white" | "black";
type Placement = Record<string, string>;
type Person = { id: string | null; name: string; computer?: { level: number } | null };
type Listing<T> = { results: T[]; next?: string | null };

type Step = { from: string; to: string; captures: string | null; becomes: string | null };
type Move = { move: string; notation: string; steps: Step[] };
type PlayedMove = Move & { ply: number; color: Side; conditional?: boolean };

type Variant = {
  key: string;
  name: string;
  family: string;
  initial_fen: string;
  board: Placement;
  squares: string[];
  labels?: Record<string, string> | null;
  first_side?: Side;
  record_format: string;
  resignation_draws_under?: string[];
  rules: string[];
  computer_levels?: number[];
};

type TimeControl = { kind: string; seconds?: number; increment?: number; cap?: number; moves?: number };
type DrawCounter = { rule: string; count: number; limit: number };

type Position = {
  fen: string;
  board: Placement;
  turn: Side;
  check: boolean;
  last_move: PlayedMove | null;
  legal_move_details?: Move[];
  status: string;
  winner: Side | null;
  termination: string | null;
  draw: { offered_by: Side | null; claimable: string[]; counters: DrawCounter[] };
};

type Terms = {
  variant: string;
  draw_rules: string;
  visibility: string;
  time_control: TimeControl;
  on_timeout: string;
  allow_vacation: boolean;
  set_position: boolean;
  board: Placement;
  turn: Side;
  may_abort: boolean;
  may_take_back: boolean;
  no_show_loses: boolean;
  club: string | null;
  rated: boolean;
};

type Game = Position &
  Terms & {
    id: string;
    version: number;
    history_version: number;
    abort_reason: string | null;
    ruling: { action: string; reason: string; at: string; by_organiser?: boolean } | null;
    white: Person | null;
    black: Person | null;
    you: Side | null;
    created_by: Side | null;
    damaged: boolean;
    initial_fen: string;
    ply: number;
    first_ply: number;
    turn_id: string;
    takeback_offered_by: Side | null;
    started_at: string | null;
    expires_at: string | null;
    deadline: string | null;
    clock:
      | ({ booked_vacation?: Booking | null } & Record<Side, { seconds: number | null; vacation_until: string | null }>)
      | null;
    moves_to_control?: Record<Side, number> | null;
    invite: { code: string; url: string; expires_at: string } | null;
    challenged: Person | null;
    open_challenge: boolean;
    tournament: { id: string; name: string; stage: number; round: number } | null;
    rematch_id: string | null;
    result: string;
    imported: boolean;
    tags?: Record<string, string> | null;
    created_at: string;
    ended_at: string | null;
    updated_at: string;
  };

type Score = { wins: number; losses: number; draws: number };
type Opponent = Person & { score: Score };
type ScoreByColor = { score: Score; white: Score; black: Score };
type ScoreByVariant = ScoreByColor & { variants: (ScoreByColor & { variant: string })[] };
type Statistics = ScoreByVariant & { computer: ScoreByVariant };

type Invitation = Terms & { inviter: Person; color: Side; status: string; expires_at: string };

type Club = {
  id: string;
  version: number;
  name: string;
  role: string | null;
  listed: boolean;
  member_count: number;
  namesakes: Record<string, number>;
  rated_variants: string[];
  invite: { code: string; url: string } | null;
};
type Member = { player: Person; role: string; number: number; joined_at: string };
type Strength = { rating: number; deviation: number; games: number; provisional: boolean };
type Rating = Strength & { player: Person; rank?: number };
type RatingStep = Strength & { game: string | null; ended_at: string; opponent: Person; score: 0 | 0.5 | 1 };

type TournamentTerms = Terms & {
  id: string;
  name: string;
  status: string;
  organiser: Person;
  club_name: string | null;
  initial_fen: string | null;
  teams: string[] | null;
  games_per_pair: number;
  pace: string;
  group_size: number | null;
  advance: number;
  tie_breaks: string[];
  starts_at: string | null;
  max_players: number | null;
  capacity: number;
  player_count: number;
};
type Tournament = TournamentTerms & {
  version: number;
  invite: { code: string } | null;
  you: { entered: boolean; withdrawn: boolean; sits_out: boolean; team: string | null; is_organiser: boolean };
  stage: number | null;
  round: number | null;
  rounds: number | null;
  winners: Person[];
  winning_team: string | null;
  cancel_reason: string | null;
  created_at: string;
};
type Entrant = { player: Person; namesake: number | null; team: string | null; withdrawn: boolean; sits_out: boolean };
type Cell = {
  game: string | null;
  opponent: string;
  round: number;
  board: number;
  color: Side;
  score: number | null;
  forfeit: boolean;
  counts: boolean;
};
type StandingsRow = {
  rank: number;
  player: Person;
  stage: number;
  group: number;
  team: string | null;
  played: number;
  points: number;
  wins: number;
  sonneborn_berger: number;
  withdrawn: boolean;
  games: Cell[];
};
type Standings = Listing<StandingsRow> & {
  version: number;
  teams: { name: string; points: number }[];
  stages: { stage: number; stands_despite_correction: boolean }[];
};
type TournamentRuling = Pick<Happening, "at" | "side" | "seconds" | "reason"> & {
  by: string;
  action: string;
  game: string | null;
  white: Person | null;
  black: Person | null;
  player: Person | null;
  result: string | null;
};

type Booking = { starts_at: string; until: string };

type Me = {
  id: string;
  name: string;
  language: string;
  vacation: { until: string | null; seconds_left: number; seconds_left_next_year?: number; booked?: Booking | null };
  reminder?: { seconds: number | null; never: boolean };
  daily_email?: { hour: number } | null;
  has_calendar?: boolean;
  blocked: { id: string; name: string }[];
  has_recovery_code: boolean;
  has_email: boolean;
  suspended: boolean;
  suspension?: { reason: string; at: string } | null;
  device_count?: number;
  time_zone?: string | null;
  staff_recovery?: { expires_at: string; used_at: string | null } | null;
  notifications: Record<string, boolean>;
};

type Message = { id: string; game: string; author: Person; text: string; created_at: string };
/** An event of a game's timeline. Which details it has depends on its kind. */
type Happening = {
  kind: string;
  by?: string | null;
  at: string;
  side?: Side;
  seconds?: number;
  action?: string;
  reason?: string;
  winner?: Side | null;
  by_organiser?: boolean;
};
type NewsItem = Happening & {
  tournament?: { id: string; name: string };
  stage?: number;
  round?: number;
  bye?: boolean;
  corrected?: boolean;
  cancel_reason?: string;
  id: string;
  game: string | null;
  termination?: string;
  rematch?: boolean;
  club?: { id: string; name: string };
  withdrawn?: string[];
  status?: string;
  outcome?: string;
};
type Note = { text: string; revision: number };
type FlatNode = Partial<Move> & {
  id: number;
  parent: number | null;
  move: string;
  fen?: string;
  comment?: string | null;
  glyphs?: number[];
};
type FlatTree = { comment?: string | null; nodes: FlatNode[] };
type SavedTree = FlatTree & { revision: number };
type Private = {
  game: string;
  note?: Note | null;
  conditionals?: Conditionals | null;
  analysis_revision?: number | null;
  read_at?: string | null;
};
type Removal = { type: string; id: string };
type Changes = {
  games: Game[];
  messages: Message[];
  private: Private[];
  news: NewsItem[];
  clubs: Club[];
  tournaments: Tournament[];
  removed: Removal[];
  me: Me | null;
  cursor: string;
  more: boolean;
  reset: boolean;
};

type Conditionals = {
  revision: number;
  turn_id: string;
  lines: string[][];
  notation: string[][];
  stopped_notation: string[][];
};
type ReviewedPly = {
  ply: number;
  white_chance: number;
  judgement: string | null;
  best_notation: string | null;
  best_steps: Step[] | null;
};
type Review = {
  status: string;
  progress: number;
  engine: string | null;
  built_in: boolean;
  cut_short: boolean;
  start_chance: number | null;
  plies: ReviewedPly[];
};
type Evidence = { explanation: string; plies: number[] };
type Channel = {
  id: string;
  kind: string;
  label: string;
  confirmed: boolean;
  unsubscribed: boolean;
  problem: string | null;
};
type Channels = { results: { kind: string; enabled: boolean }[]; vapid_public_key: string | null };
type Device = {
  id: string;
  current: boolean;
  kind?: string;
  device: string;
  created_at: string;
  last_seen_at: string | null;
};
type SignedIn = { player: { id: string; name: string; language: string }; token: string };

/** What a page is given. `signal` aborts when the player leaves the page. */
type Visit = { root: HTMLElement; argument: string; signal: AbortSignal };

/** Anything that can go into an element. Empty values are left out. */
type Content = Node | string | false | null | undefined | Content[];
