import { byId, h } from "./dom.js";
import { isOutdated } from "./install.js";

/** @typedef {[RegExp, () => Promise<{show: (visit: Visit) => unknown}>]} Route */

/** @type {Route[]} */
let routes = [];
/** @type {(visit: Visit, error: unknown) => void} */
let showFailure;
let visit = new AbortController();

/** @param {Route[]} table @param {typeof showFailure} onFailure */
export function startRouter(table, onFailure) {
  routes = table;
  showFailure = onFailure;
  addEventListener("popstate", () => open(true));
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.defaultPrevented);
    if (!link || !plain || link.origin !== location.origin || link.download || !routeFor(link.pathname)) return;
    event.preventDefault();
    navigate(link.pathname + link.search + link.hash);
  });
  return open(false);
}

/** @param {string} path @param {{replace?: boolean}} [options] */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  open(true);
}

/** @param {string} path */
function routeFor(path) {
  return routes.find(([pattern]) => pattern.test(path));
}

/** @param {boolean} moved Whether the player came from another of our pages. */
async function open(moved) {
  if (isOutdated()) return location.reload();
  visit.abort();
  visit = new AbortController();
  const [pattern, loadPage] = routeFor(location.pathname) ?? routes[0];
  const page = { root: h("div"), argument: location.pathname.match(pattern)?.[1] ?? "", signal: visit.signal };
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  try {
    const { show } = await loadPage();
    if (page.signal.aborted) return;
    byId("main").replaceChildren(page.root);
    if (moved) {
      scrollTo(0, 0);
      byId("main").focus({ preventScroll: true });
    }
    await show(page);
  } catch (error) {
    if (page.signal.aborted) return;
    byId("main").replaceChildren(page.root);
    showFailure(page, error);
  }
}
