import { shareTimeZone } from "./core/account.js";
import { keepAnalyses } from "./core/analysis/upkeep.js";
import { ApiError, ignoreFailure, noAnswer } from "./core/api.js";
import { h, loadStyles, update } from "./core/dom.js";
import { guest } from "./core/guests.js";
import { loadStrings, t } from "./core/i18n.js";
import { installServiceWorker } from "./core/install.js";
import { goLive } from "./core/live.js";
import { renewPush } from "./core/push.js";
import { startRouter } from "./core/router.js";
import { keepSeats, restoreSeats } from "./core/seats.js";
import { loadVariants } from "./core/variants.js";
import { button, linkButton, row } from "./ui/controls.js";
import { ignoreDoubleClicks } from "./ui/double-click.js";
import { setTitle, startFrame } from "./ui/frame.js";
import { messageOf } from "./ui/notices.js";

/** A page with a style sheet that other pages need not fetch.
 * @template Page @param {string} name @param {() => Promise<Page>} load */
function styled(name, load) {
  return async () => (await Promise.all([load(), loadStyles(name)]))[0];
}

/** @type {import("./core/router.js").Route[]} */
const ROUTES = [
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/g\/([\w-]+)\/?$/, () => import("./pages/game/page.js")],
  [/^\/i\/([\w-]+)\/?$/, () => import("./pages/invitation.js")],
  [/^\/tournaments\/new\/?$/, styled("tournaments", () => import("./pages/tournaments/new.js"))],
  [/^\/t\/([\w-]+)\/?$/, styled("tournaments", () => import("./pages/tournaments/page.js"))],
  [/^\/ti\/([\w-]+)\/?$/, styled("tournaments", () => import("./pages/tournaments/invitation.js"))],
  [/^\/rules\/([\w-]+)\/?$/, () => import("./pages/rules.js")],
  [/^\/clubs\/?$/, styled("clubs", () => import("./pages/clubs/list.js"))],
  [/^\/clubs\/([\w-]+)\/?$/, styled("clubs", () => import("./pages/clubs/page.js"))],
  [/^\/c\/([\w-]+)\/?$/, styled("clubs", () => import("./pages/clubs/invitation.js"))],
  [/^\/archive\/?$/, styled("history", () => import("./pages/archive/page.js"))],
  [/^\/statistics\/?$/, styled("history", () => import("./pages/statistics.js"))],
  [/^\/import\/?$/, () => import("./pages/import.js")],
  [/^\/settings\/?$/, () => import("./pages/settings/page.js")],
  [/^\/signin\/?$/, () => import("./pages/signin.js")],
  [/^\/(confirm|unsubscribe)\/?$/, () => import("./pages/email-link.js")],
];

/** @param {Visit} visit @param {unknown} error */
function showFailure({ root }, error) {
  const missing = error instanceof ApiError && error.status === 404;
  const title = missing ? t("error.missing") : t("error.title");
  setTitle(title);
  root.className = "narrow stack";
  update(
    root,
    h("h1", {}, title),
    h("p", {}, missing ? t("error.missing_help") : messageOf(error)),
    row(
      missing ? linkButton(t("signin.title"), "/signin") : button(t("common.retry"), () => location.reload()),
      linkButton(t("nav.games"), "/"),
    ),
  );
  if (missing) offerOtherGuests(root, location.pathname).catch(ignoreFailure);
}

/** What is missing for me may belong to another player of this browser. @param {HTMLElement} root @param {string} path */
async function offerOtherGuests(root, path) {
  const { otherGuestsCard } = await import("./ui/guests.js").catch(noAnswer);
  root.append(otherGuestsCard(path) ?? "");
}

const restoring = restoreSeats();
await Promise.all([loadStrings(), loadVariants(), guest() ?? restoring]);
restoring.then(keepSeats);
ignoreDoubleClicks();
startFrame();
shareTimeZone();
goLive();
keepAnalyses();
await startRouter(ROUTES, showFailure);
installServiceWorker();
renewPush();
