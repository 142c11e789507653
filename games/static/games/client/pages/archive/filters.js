// What the archive is asked for. The page's address holds all of it, so that a reload, Back and a bookmark keep it.

import { get, getAll, ignoreFailure } from "../../core/api.js";
import { nameAmongClubs } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { locale, t } from "../../core/i18n.js";
import { store } from "../../core/store.js";
import { button, field } from "../../ui/controls.js";
import { variantOptions } from "../../ui/fields.js";

/** @typedef {Record<string, string>} Filters */

const SEARCH_LENGTH = 200;
const TYPING_MS = 300;
const [DAY, ID] = [/^[1-9]\d{3}-\d\d-\d\d$/, /^[\da-f-]{36}$/];
const FOR_ALL = { imported: /^true$/, q: /./, variant: /^\w+$/, from: DAY, to: DAY };
const FOR_PLAYED = { outcome: /^(win|loss|draw|open|aborted)$/, opponent: ID, tournament: ID };

/** Without what is empty or mistyped, or means nothing for this kind of game. @param {Filters} given */
export function usable(given) {
  const known = Object.entries({ ...FOR_ALL, ...(given.imported !== "true" && FOR_PLAYED) });
  return Object.fromEntries(
    known.filter(([name, form]) => form.test(given[name] ?? "")).map(([name]) => [name, given[name]]),
  );
}

/** @param {Filters} filters */
export function addressOf(filters) {
  const query = String(new URLSearchParams(usable(filters)));
  return query ? `/archive?${query}` : "/archive";
}

/** Midnight by this device's clock, which is the one that rows are dated by.
 * @param {string} day @param {number} [later] Days. */
function midnight(day, later = 0) {
  const utc = new Date(`${day}T00:00Z`);
  utc.setUTCDate(utc.getUTCDate() + later);
  if (!(utc.getUTCFullYear() <= 9999)) return "";
  const start = utc.toISOString().slice(0, 16);
  const east = -Math.round(new Date(start).getTimezoneOffset());
  return `${start}${east < 0 ? "-" : "+"}${new Date(Math.abs(east) * 60_000).toISOString().slice(11, 16)}`;
}

/** As the API takes them. @param {Filters} filters */
export function queryOf({ imported = "false", outcome, from, to, ...same }) {
  const status = { open: "waiting,active", aborted: "aborted" }[outcome];
  return new URLSearchParams({
    ...same,
    imported,
    ...(status ? { status } : outcome && { result: outcome }),
    ...(from && { ended_after: midnight(from) }),
    ...(to && { ended_before: midnight(to, 1) }),
  });
}

/** @param {string} [chosen] One who is in no list, as the computer is not. @returns {Promise<Opponent[]>} */
async function opponents(chosen) {
  const all = await getAll("/me/opponents?limit=1000");
  const missing = chosen && !all.some(({ id }) => id === chosen);
  return [...all, missing && (await get(`/me/opponents/${chosen}`).catch(ignoreFailure))].filter(Boolean);
}

/** @param {string[][]} options */
function alphabetical(options) {
  return options.sort((one, two) => one[1].localeCompare(two[1], locale));
}

/** @param {Filters} first @param {(filters: Filters) => void} onChange @param {AbortSignal} signal */
export function filterForm(first, onChange, signal) {
  let filters = first;
  /** @type {string[][]} */
  let people = [];
  let timer = 0;
  const read = () => {
    clearTimeout(timer);
    const values = /** @type {Filters} */ (Object.fromEntries(new FormData(element)));
    const wanted = usable({ ...values, q: values.q.trim(), imported: filters.imported });
    if (signal.aborted || addressOf(wanted) === addressOf(filters)) return;
    filters = wanted;
    draw();
    onChange(filters);
  };
  const clear = () => {
    for (const control of element.elements) if ("value" in control && !control.matches("button")) control.value = "";
    read();
  };
  /** @param {string} name @param {string} label @param {string[][]} options */
  const choice = (name, label, options) => {
    const chosen = filters[name];
    const unnamed = chosen && !options.some(([value]) => value === chosen) ? [[chosen, "…"]] : [];
    const all = [["", t("archive.any")], ...options, ...unnamed].map(([value, text]) =>
      h("option", { value, selected: value === chosen, "data-key": value }, text),
    );
    return all.length > 1 && h("div", { "data-key": name }, field(label, h("select", { name }, all)));
  };
  /** @param {string} name @param {string} label */
  const day = (name, label) =>
    h("div", { "data-key": name }, field(label, h("input", { type: "date", name, value: filters[name] })));
  const count = () => Object.keys(filters).filter((name) => name !== "q" && name !== "imported").length;
  const words = filters.imported ? t("archive.search_imported") : t("archive.search_played");
  const [summary, fields] = [h("summary"), h("div", { class: "filters" })];
  /** @type {HTMLFormElement} */
  const element = h(
    "form",
    {
      role: "search",
      onchange: read,
      oninput: () => {
        clearTimeout(timer);
        timer = setTimeout(read, TYPING_MS);
      },
      onsubmit: (event) => {
        event.preventDefault();
        read();
      },
    },
    h("input", {
      type: "search",
      name: "q",
      value: filters.q,
      maxlength: SEARCH_LENGTH,
      placeholder: words,
      "aria-label": words,
    }),
    h("details", { open: count() > 0 }, summary, fields),
  );

  function draw() {
    update(summary, t("archive.filters"), count() > 0 && h("span", { class: "badge" }, String(count())));
    update(
      fields,
      choice("variant", t("archive.variant"), variantOptions()),
      !filters.imported && [
        choice("outcome", t("archive.outcome"), [
          ["win", t("archive.win")],
          ["loss", t("archive.loss")],
          ["draw", t("archive.draw")],
          ["open", t("archive.open")],
          ["aborted", t("archive.aborted")],
        ]),
        choice("opponent", t("archive.opponent"), people),
        choice(
          "tournament",
          t("archive.tournament"),
          alphabetical([...store.tournaments.values()].map(({ id, name }) => [id, name])),
        ),
      ],
      day("from", filters.imported ? t("archive.played_from") : t("archive.ended_from")),
      day("to", t("archive.until")),
      count() > 0 && button(t("archive.clear"), clear, { kind: "text" }),
    );
  }

  if (!filters.imported) {
    opponents(filters.opponent).then((all) => {
      people = alphabetical(all.map((each) => [each.id ?? "", nameAmongClubs(each)]));
      draw();
    }, ignoreFailure);
  }
  draw();
  return { element, draw };
}
