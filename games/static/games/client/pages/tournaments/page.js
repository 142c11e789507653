// A tournament before, during and after play. It is the public page too.

import { get } from "../../core/api.js";
import { byDeadline, callToAct, nameOf, opponentOf } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { named, t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { isOpen, myGames, store } from "../../core/store.js";
import { markNewsRead, unreadNews } from "../../core/unread.js";
import { variantOf } from "../../core/variants.js";
import { button, hint, row } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { setTitle } from "../../ui/frame.js";
import { gameRows } from "../../ui/game-card.js";
import { languageLinks } from "../../ui/language.js";
import { pushOffer } from "../../ui/push.js";
import { auditTrail } from "./audit.js";
import { correctButton, replaceLinkButton } from "./correcting.js";
import { entryForm } from "./entering.js";
import { cancelButton, startButton, withdrawMyself, withdrawOther } from "./organising.js";
import { inviteCard, shareButtons } from "./sharing.js";
import { stalledCard } from "./stalled.js";
import { tables } from "./tables.js";
import { tournamentTerms } from "./terms.js";
import { TournamentView } from "./view.js";
import { formatText, isLive, progressText, startText, stateText } from "./words.js";

// So few of my games are listed above the table. The rest are folded away.
const GAMES_UNFOLDED = 3;

/** @param {Visit} visit */
export async function show({ root, argument: id, signal }) {
  const known = store.tournaments.get(id);
  const leave = () => signal.aborted || navigate("/", { replace: true });
  const view = new TournamentView(known ?? (await get(`/tournaments/${id}`)), () => signal.aborted || draw(), leave);
  const [top, invite, middle, rest] = [1, 2, 3, 4].map(() => h("div", { class: "stack" }));
  let drawn = { code: "", tables: "" };

  function draw() {
    const { tournament, standings } = view;
    const next = {
      code: (tournament.status === "open" && tournament.invite?.code) || "",
      tables: JSON.stringify([standings?.version, tournament.version, [...view.unfolded]]),
    };
    setTitle(tournament.name);
    root.dataset.status = tournament.status;
    update(top, heading(tournament), stateCard(view), myOpenGames(view), stalledCard(view));
    // Its QR code is fetched once, and a large table is not drawn again for every move of mine.
    if (next.code !== drawn.code) invite.replaceChildren(next.code && inviteCard(tournament, next.code));
    if (!standings) update(middle, entrantsCard(view));
    else if (next.tables !== drawn.tables) update(middle, tables(view, standings));
    update(rest, auditTrail(view), termsCard(tournament), menu(view), !guest() && languageLinks());
    drawn = next;
    const news = unreadNews().filter((item) => item.tournament?.id === id && !item.game);
    if (!document.hidden) queueMicrotask(() => markNewsRead(news));
  }

  root.className = "tournament stack";
  root.append(top, invite, middle, rest);
  // With no network, what this browser has stored is shown until there is one.
  await view.refresh().catch((error) => (known && error.isTemporary ? draw() : Promise.reject(error)));
  view.follow(signal);
}

/** @param {Tournament} tournament */
function heading(tournament) {
  const { name, variant, club, club_name: clubName, organiser, rated } = tournament;
  const facts = [variantOf(variant).name, formatText(tournament), rated && t("tournament.rated")];
  const clubLink = store.clubs.has(club ?? "") ? h("a", { href: `/clubs/${club}` }, clubName) : clubName;
  return h(
    "div",
    { class: "heading" },
    h("h1", { dir: "auto" }, name),
    hint(facts.filter(Boolean).join(" · ")),
    hint(t("tournament.organised_by", { name: nameOf(organiser) }), clubName && [" · ", clubLink]),
  );
}

/** Where I stand, if that is not plain from the table. @param {TournamentView} view */
function myPart({ tournament, standings }) {
  const { you, status, stage } = tournament;
  const isMe = (/** @type {{player: Person}} */ { player }) => player.id === guest()?.id;
  if (you?.withdrawn) return t("tournament.you_withdrew");
  if (!you?.entered || !isLive(tournament)) return "";
  if (status === "open")
    return you.team ? t("tournament.you_play_for", { team: you.team }) : t("tournament.you_are_in");
  if (you.sits_out) return t("news.tournament_sits_out");
  const myLast = standings?.results.find(isMe)?.stage;
  return myLast && myLast !== stage ? t("news.tournament_out") : "";
}

/** @param {TournamentView} view */
function stateCard(view) {
  const { tournament } = view;
  const { status, you, club, cancel_reason: cancelled } = tournament;
  const isOpenToMe = !you?.entered && !you?.withdrawn && (you?.is_organiser || store.clubs.get(club ?? "")?.role);
  const enter = () =>
    openDialog(t("tournament.enter"), (close) =>
      entryForm(view.tournament, `${view.path}/enter`, () => view.refresh().finally(close)),
    );
  return h(
    "div",
    { class: `card stack state ${status}` },
    h(
      "p",
      { role: "status" },
      h(
        "strong",
        {},
        stateText(tournament, (person) => view.name(person)),
      ),
      " ",
      h("span", {}, myPart(view)),
    ),
    status === "running" && view.standings && hint(progressText(view.standings)),
    cancelled && hint(named("tournament.cancelled", cancelled)),
    status === "open" && [
      hint(startText(tournament)),
      row(
        you?.is_organiser && startButton(view),
        isOpenToMe &&
          (you?.is_organiser
            ? button(t("tournament.play_too"), enter)
            : button(t("tournament.enter"), enter, { kind: "primary" })),
      ),
      !isOpenToMe && !you?.entered && !you?.withdrawn && hint(t("tournament.ask_for_link")),
    ],
  );
}

/** @param {TournamentView} view */
function myOpenGames(view) {
  /** @param {Game} game */
  const title = (game) => view.name(opponentOf(game) ?? { id: null, name: "" });
  const games = myGames().filter((game) => game.tournament?.id === view.id && isOpen(game));
  games.sort((one, two) => Number(!callToAct(one)) - Number(!callToAct(two)) || byDeadline(one, two));
  const more = games.slice(GAMES_UNFOLDED);
  return (
    games.length > 0 &&
    h(
      "section",
      { class: "card mine" },
      h("h2", {}, t("nav.games")),
      gameRows(games.slice(0, GAMES_UNFOLDED), title),
      more.length > 0 &&
        h("details", {}, h("summary", {}, t("home.more_games", { count: more.length })), gameRows(more, title)),
    )
  );
}

/** @param {TournamentView} view */
function entrantsCard(view) {
  const { teams, player_count: count, you, status } = view.tournament;
  const entered = view.entrants.filter(({ withdrawn }) => !withdrawn);
  /** @param {Entrant[]} entrants */
  const list = (entrants) =>
    h(
      "ul",
      { class: "rows" },
      entrants.map((each) =>
        h(
          "li",
          { "data-key": each.player.id },
          h("span", { dir: "auto" }, view.name(each.player)),
          withdrawOther(view, each),
        ),
      ),
    );
  /** @param {string} name */
  const team = (name) => {
    const members = entered.filter((each) => each.team === name);
    return [h("h3", { class: "minor" }, `${name}: ${members.length}`), list(members)];
  };
  return [
    h(
      "section",
      { class: "card entrants" },
      h("h2", {}, t("tournament.players", { count })),
      teams ? teams.map(team) : list(entered),
    ),
    status === "open" && you?.entered && pushOffer(t("tournament.notify")),
  ];
}

/** @param {Tournament} tournament */
function termsCard(tournament) {
  return h(
    "details",
    { class: "card folded", "data-key": "terms" },
    h("summary", {}, t("tournament.terms")),
    h("div", { class: "stack" }, tournamentTerms(tournament)),
  );
}

/** @param {TournamentView} view */
function menu(view) {
  const { tournament } = view;
  const { you } = tournament;
  return h(
    "div",
    { class: "menu" },
    shareButtons(tournament),
    tournament.status === "open" && you?.is_organiser && [correctButton(view), replaceLinkButton(view)],
    isLive(tournament) && [
      you?.entered && !you.withdrawn && withdrawMyself(view),
      you?.is_organiser && cancelButton(view),
    ],
  );
}
