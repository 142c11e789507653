// On a phone, the board and all that is said about it share the first screen. The board gives way as far as it must.

/** Tell the styles how much height is not the board's, as `--header` and `--said`.
 * @param {HTMLElement} root @param {HTMLElement} said @param {AbortSignal} signal */
export function fitBoard(root, said, signal) {
  const header = /** @type {HTMLElement} */ (document.querySelector("header"));
  const measure = () => {
    root.style.setProperty("--header", `${header.offsetHeight}px`);
    root.style.setProperty("--said", `${said.offsetHeight}px`);
  };
  // A change made inside the observer's own turn would be reported as a loop.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  for (const element of [header, said]) observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** After an action further down the page, bring the board and the prompt back into view. @param {HTMLElement} prompt */
export function reveal(prompt) {
  const board = document.querySelector(".board")?.getBoundingClientRect();
  if ((board && board.top < 0) || prompt.getBoundingClientRect().bottom > innerHeight) scrollTo(0, 0);
}
