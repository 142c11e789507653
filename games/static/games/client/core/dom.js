// Elements are built from data, never from markup, so a player's text can only ever be text.

const SVG = "http://www.w3.org/2000/svg";
const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput", "onsubmit"]);

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Content[]} content
 */
export function h(tag, attributes = {}, ...content) {
  return build(document.createElement(tag), attributes, content);
}

/** @param {string} tag @param {Attributes} attributes @param {Content[]} content */
export function svg(tag, attributes, ...content) {
  return build(document.createElementNS(SVG, tag), attributes, content);
}

/**
 * @template {Element} Built
 * @param {Built} element @param {Attributes} attributes @param {Content[]} content
 */
function build(element, attributes, content) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...nodes(content));
  return element;
}

/** @param {Content} content @returns {Node[]} */
function nodes(content) {
  if (Array.isArray(content)) return content.flatMap(nodes);
  if (!content) return [];
  return [typeof content === "string" ? document.createTextNode(content) : content];
}

/**
 * Make `region` show `content`, keeping the elements that are already there, so that news from the server takes
 * away neither the focus nor half-typed text. An element is reused only for one with the same `data-key`,
 * and one with `data-stays` is left where it is.
 * The given elements may be thrown away: handlers must reach theirs through the event.
 * @param {Element} region @param {Content[]} content
 */
export function update(region, ...content) {
  const wanted = nodes(content);
  const spare = [...region.childNodes];
  const kept = wanted.map((node) => {
    const index = spare.findIndex((old) => identity(old) === identity(node));
    return index < 0 ? node : copyInto(spare.splice(index, 1)[0], node);
  });
  for (const node of spare) if (!(node instanceof Element && node.hasAttribute("data-stays"))) node.remove();
  kept.forEach((node, index) => {
    if (region.childNodes[index] !== node) region.insertBefore(node, region.childNodes[index] ?? null);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/** @param {Node} old @param {Node} fresh */
function copyInto(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    // These two are state of the element's own, which the content knows nothing of.
    if (!fresh.hasAttribute(name) && name !== "open" && name !== "aria-busy") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  }
  update(old, ...fresh.childNodes);
  return old;
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @type {Record<string, Promise<unknown>>} */
const sheets = {};

/** Fetch a style sheet that not every page needs. It stays for later pages, so its selectors must not match theirs.
 * @param {string} name */
export function loadStyles(name) {
  const { href } = new URL(`../styles/${name}.css`, import.meta.url);
  sheets[name] ??= new Promise((done) => {
    const onerror = () => {
      delete sheets[name];
      done(undefined);
    };
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror }));
  });
  return sheets[name];
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Text in which a long capture may break after any of its jumps. @param {string} text */
export function breakable(text) {
  return text.split(/(?<=\d[x:])(?=[a-j]?\d+[x:])/).flatMap((part, index) => [index > 0 && h("wbr"), part]);
}
