// Analysis in and out as text: PGN or PDN, and a position's FEN.

import { merge } from "../../../core/analysis/merge.js";
import { sendAnalyses } from "../../../core/analysis/saving.js";
import { draftOf } from "../../../core/analysis/stored.js";
import { EMPTY, everyNode, mainLine, pathOf, unflatten } from "../../../core/analysis/tree.js";
import { call, ignoreFailure, noAnswer, send } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { own } from "../../../core/guests.js";
import { t } from "../../../core/i18n.js";
import { field, form, hint, submit } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { clearSent, withDraft } from "../../../ui/drafts.js";
import { toast } from "../../../ui/notices.js";
import { copyField } from "../../../ui/share.js";
import { movetext } from "./words.js";

/** @typedef {import("./analysis.js").Analysis} Analysis */

/** @param {Analysis} analysis @param {string} [pasted] */
export function pasteDialog(analysis, pasted) {
  const { study, table, path } = analysis;
  const format = table.variant.record_format.toUpperCase();
  const attributes = { name: "movetext", rows: 6, required: true, autofocus: true, spellcheck: "false" };
  const area = withDraft(own(`variations:${study.id}`), h("textarea", attributes));
  if (pasted) area.value = pasted;
  openDialog(t("analysis.paste", { format }), (close) => {
    /** @param {Record<string, string>} values */
    const add = async ({ movetext }) => {
      const read = unflatten(await call("POST", `/games/${study.id}/analysis/read`, { movetext, after: path }));
      const before = everyNode(study.tree).length;
      study.writeUndoably(merge(EMPTY, read, study.mine, t("note.other_version")));
      analysis.select(pathOf(mainLine(read)));
      clearSent(area, movetext);
      close();
      toast(t("analysis.pasted", { count: everyNode(study.tree).length - before }));
    };
    return form(
      "stack",
      add,
      field(t("analysis.paste_label"), area),
      hint(t("analysis.paste_help")),
      submit(t("analysis.add")),
    );
  });
}

/** @param {Analysis} analysis */
export async function copyDialog(analysis) {
  const { study, table } = analysis;
  const [record] = await Promise.all([savedRecord(study), table.ready]);
  const { node, line, position } = analysis;
  const fen = position?.fen ?? (line.length ? node.fen : table.game.initial_fen);
  const branch = [study.tree, ...line].reduceRight((child, parent) => ({ ...parent, children: [child] }));
  openDialog(t("analysis.copy", { format: table.variant.record_format.toUpperCase() }), () => [
    fen && copyBox(t("analysis.fen"), t("analysis.copy_fen"), fen),
    line.length > 0 && copyBox(t("analysis.line"), t("analysis.copy_line"), movetext(table, branch)),
    copyBox(t("analysis.all"), t("analysis.copy_all"), record || movetext(table, study.tree)),
  ]);
}

/** The game's record with its tags, if the server has all my analysis to put in it. @param {import("./study.js").Study} study */
async function savedRecord({ id, isKept, spine }) {
  // A record with no moves can hold variations only as a comment.
  if (!isKept || !spine.length) return "";
  await sendAnalyses();
  if (draftOf(id)) return "";
  return send("GET", `/games/${id}/record?annotated=true`)
    .then((response) => response.text().catch(noAnswer))
    .catch(ignoreFailure);
}

/** @param {string} label @param {string} action @param {string} text */
function copyBox(label, action, text) {
  return copyField(label, action, h("textarea", { rows: 2, readonly: true }, text));
}
