import { call } from "../core/api.js";
import { h, update } from "../core/dom.js";
import { own } from "../core/guests.js";
import { t } from "../core/i18n.js";
import { variantOf } from "../core/variants.js";
import { field, form, hint, row, select, submit } from "../ui/controls.js";
import { clearSent, withDraft } from "../ui/drafts.js";
import { variantOptions } from "../ui/fields.js";
import { setTitle } from "../ui/frame.js";
import { askName, takeName } from "../ui/name-field.js";

const PATIENCE_MS = 600_000;

/** @typedef {{index: number, detail: string}} Remark */

/**
 * @typedef {object} Imported
 * @property {{index: number, id: string, variant: string, ply: number, result: string, duplicate?: boolean}[]} games
 * @property {Remark[]} errors
 * @property {Remark[]} warnings
 * @property {number} warnings_left_out
 */

/** @param {Visit} visit */
export function show({ root }) {
  // It has no `accept`: phones grey out files of types that they do not know, such as .pgn.
  const file = h("input", { type: "file" });
  const pasted = withDraft(own("import"), h("textarea", { name: "text", rows: 5, spellcheck: "false" }));
  const choice = h("p", { class: "hint", role: "status" });
  const outcome = h("div", { class: "stack", "aria-live": "polite" });

  // Of a file and pasted moves, whichever came last is sent.
  const showChoice = () => update(choice, file.files?.[0] && pasted.value.trim() && t("import.file_first"));
  const dropFile = () => {
    file.value = "";
    showChoice();
  };
  file.addEventListener("change", showChoice);
  pasted.addEventListener("input", dropFile);

  /** @param {Record<string, string>} values */
  const upload = async ({ text, variant, name }) => {
    // The file goes as it is: the server knows the encodings that old programs use.
    const chosen = file.files?.[0];
    const body = chosen ?? new Blob([text]);
    if (!body.size) return chosen ? t("import.empty_file") : t("import.nothing");
    await takeName(name);
    update(outcome);
    const path = variant ? `/imports?variant=${encodeURIComponent(variant)}` : "/imports";
    /** @type {Imported} */
    const imported = await call("POST", path, body, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!imported.errors.length) {
      if (!chosen) clearSent(pasted, text);
      else if (file.files?.[0] === chosen) dropFile();
    }
    update(outcome, report(imported));
    outcome.querySelector("h2")?.scrollIntoView({ block: "center" });
  };

  setTitle(t("import.title"));
  root.className = "narrow stack";
  root.append(
    h("h1", {}, t("import.title")),
    h("p", {}, t("import.help")),
    form(
      "card stack",
      upload,
      field(t("import.file"), file),
      hint(t("import.packed")),
      field(t("import.text"), pasted),
      choice,
      field(t("import.variant"), select({ name: "variant" }, [["", t("import.detect")], ...variantOptions()])),
      askName(),
      row(submit(t("import.send"))),
    ),
    outcome,
  );
}

/** @param {Imported} imported */
function report({ games, errors, warnings, warnings_left_out }) {
  const title = (/** @type {number} */ index) => t("import.game", { number: index + 1 });
  const read = games.map(({ index, id, variant, ply, result, duplicate }) => {
    const facts = [
      variantOf(variant).name,
      t("import.moves", { count: Math.ceil(ply / 2) }),
      result,
      duplicate && t("import.duplicate"),
    ];
    return h(
      "li",
      {},
      h("div", {}, h("a", { href: `/g/${id}` }, title(index)), hint(facts.filter(Boolean).join(" · "))),
    );
  });
  const refused = errors.map(({ index, detail }) =>
    h("li", {}, h("div", {}, title(index), h("p", { class: "refusal" }, detail))),
  );
  const mended = games.flatMap(({ index, id }) => {
    const details = warnings.filter((warning) => warning.index === index).map(({ detail }) => h("p", {}, detail));
    return details.length ? [h("li", {}, h("div", {}, h("a", { href: `/g/${id}` }, title(index)), details))] : [];
  });
  return [
    refused.length > 0 &&
      h(
        "section",
        { class: "card stack" },
        h("h2", {}, t("import.failed", { count: refused.length })),
        h("ul", { class: "rows" }, refused),
      ),
    mended.length > 0 &&
      h(
        "section",
        { class: "card stack" },
        h("h2", {}, t("import.mended", { count: mended.length })),
        h("ul", { class: "rows" }, mended),
        warnings_left_out > 0 && hint(t("import.more_warnings", { number: warnings_left_out })),
      ),
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, t("import.done", { count: read.length })),
      h("a", { href: "/archive?imported=true" }, t("archive.all_imported")),
      h("ul", { class: "rows" }, read),
    ),
  ];
}
