// My score against this opponent, which leads to our games.

import { get, ignoreFailure } from "../../core/api.js";
import { opponentOf } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { isOpen, onChange, store } from "../../core/store.js";

/** @param {Game} first @param {AbortSignal} signal */
export function scoreLine(first, signal) {
  const element = h("p", { class: "hint score" });
  let askedAt = "";
  const follow = async () => {
    const game = store.games.get(first.id) ?? first;
    const id = opponentOf(game)?.id;
    if (!id || !store.online) return;
    // Any of our games may end or be ruled on while this one is open.
    const ended = [...store.games.values()].filter((each) => opponentOf(each)?.id === id && !isOpen(each));
    const state = `${id} ${ended.map((each) => each.id + each.result).sort()}`;
    if (state === askedAt) return;
    askedAt = state;
    /** @type {Opponent | undefined} */
    const opponent = await get(`/me/opponents/${id}`).catch(ignoreFailure);
    if (state !== askedAt) return;
    if (!opponent) askedAt = "";
    update(element, opponent && scoreLink(opponent));
  };
  onChange(follow, signal);
  follow();
  return element;
}

/** @param {Opponent} opponent */
function scoreLink(opponent) {
  const { wins, draws, losses } = opponent.score;
  const score = [
    t("score.wins", { count: wins }),
    t("score.draws", { count: draws }),
    t("score.losses", { count: losses }),
  ].join(", ");
  const text = t("score.against", { score });
  return wins + draws + losses > 0 && h("a", { href: `/archive?opponent=${opponent.id}` }, text);
}
