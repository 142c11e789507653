import { ApiError, get, getAll } from "../../core/api.js";
import { h, update } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { onChange, store } from "../../core/store.js";
import { markNewsRead, unreadNews } from "../../core/unread.js";
import { button, hint } from "../../ui/controls.js";
import { setTitle } from "../../ui/frame.js";
import { newsText } from "../../ui/news.js";
import { challengesCard } from "./challenges.js";
import { membersCard } from "./members.js";
import { invite, inviteCard, manageRow } from "./organising.js";
import { joinForm, keepClub } from "./parts.js";
import { ratingsCard } from "./ratings.js";
import { tournamentsCard } from "./tournaments.js";

/** @param {Visit} visit */
export async function show(visit) {
  const { root, argument: id, signal } = visit;
  const club = store.clubs.get(id) ?? (await find(id));
  if (signal.aborted) return;
  setTitle(club.name);
  if (club.role) return showToMember(visit, keepClub(club));
  root.className = "narrow stack";
  const reopen = () => signal.aborted || navigate(location.pathname, { replace: true });
  update(root, joinForm(club, `/clubs/${id}/join`, reopen));
}

/** A visitor who is no guest yet may look at a listed club. @param {string} id @returns {Promise<Club>} */
async function find(id) {
  if (guest()) return get(`/clubs/${id}`);
  return (await getAll("/listed-clubs")).find((club) => club.id === id) ?? Promise.reject(new ApiError(404, {}));
}

/** @param {Visit} visit @param {Club} first */
function showToMember({ root, signal }, first) {
  let club = first;
  let shown = "";
  /** @type {string | undefined} */
  let shownLink;
  const welcome = h("div", { class: "stack whole" });
  const [head, foot] = [h("div", { class: "stack whole" }), h("div", { class: "whole" })];
  const current = () => club;
  const cards = [challengesCard, tournamentsCard, ratingsCard, membersCard].map((make) => make(current));
  const [challenges, tournaments, ratings, members] = cards.map(({ element }) => element);
  let told = "";

  const follow = () => {
    const latest = store.clubs.get(club.id);
    // While the feed is read afresh, the store lacks clubs that I am still in.
    if (!latest) return askAgain();
    club = latest;
    // My own games and tournaments reach me sooner than the club's version does.
    const mine = [...store.games.values(), ...store.tournaments.values()].filter((each) => each.club === club.id);
    const state = `${club.version} ${mine.map(({ status }) => status)} ${store.me?.blocked.length} ${store.online}`;
    const news = unreadNews().filter((item) => item.club?.id === club.id);
    if (news.length) {
      told = newsText(news[0], undefined);
      return markNewsRead(news);
    }
    update(head, heading(club), told && h("p", { class: "card offer" }, told));
    // It holds a fetched picture and a selected link, so it is drawn again only for another link.
    const link = club.member_count > 1 ? undefined : club.invite?.code;
    if (link !== shownLink) welcome.replaceChildren(...(link ? [inviteCard(club)] : []));
    shownLink = link;
    update(foot, manageRow(club));
    if (state === shown) return;
    shown = state;
    setTitle(club.name);
    for (const { refresh } of cards) refresh();
  };
  const askAgain = () =>
    get(`/clubs/${club.id}`).then(
      (again) => (again.role ? keepClub(again) : leave()),
      (error) => error.isTemporary || leave(),
    );
  const leave = () => signal.aborted || navigate(unreadNews().length ? "/" : "/clubs", { replace: true });

  root.className = "home club";
  root.append(
    head,
    welcome,
    h("div", { class: "stack" }, challenges, tournaments, ratings),
    h("div", { class: "stack" }, members),
    foot,
  );
  onChange(follow, signal);
  follow();
}

/** @param {Club} club */
function heading(club) {
  const facts = [
    t("club.member_count", { count: club.member_count }),
    club.role === "organiser" && t("club.you_organise"),
    club.listed && t("club.is_listed"),
  ];
  return h(
    "div",
    { class: "row apart" },
    h("div", {}, h("h1", {}, club.name), hint(facts.filter(Boolean).join(" · "))),
    club.invite && club.member_count > 1 && button(t("club.invite"), () => invite(club), { icon: "share" }),
  );
}
