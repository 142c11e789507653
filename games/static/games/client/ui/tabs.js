import { h } from "../core/dom.js";

/** @typedef {{name: string, label: string, element: HTMLElement, onShow?: () => unknown}} Tab */

/** @param {Tab[]} tabs @param {() => void} onSwitch */
export function makeTabs(tabs, onSwitch) {
  let current = 0;
  const buttons = tabs.map(({ name, label }, index) =>
    h(
      "button",
      { type: "button", role: "tab", id: `tab-${name}`, "aria-controls": `panel-${name}`, onclick: () => open(index) },
      label,
    ),
  );
  const panels = tabs.map(({ name, element }) =>
    h("div", { role: "tabpanel", id: `panel-${name}`, "aria-labelledby": `tab-${name}` }, element),
  );

  const mark = () => {
    buttons.forEach((tab, index) => {
      tab.setAttribute("aria-selected", String(index === current));
      tab.tabIndex = index === current ? 0 : -1;
      panels[index].hidden = index !== current;
    });
  };

  /** @param {number} index */
  const open = (index) => {
    current = (index + tabs.length) % tabs.length;
    mark();
    tabs[current].onShow?.();
    onSwitch();
  };

  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    open(current + step);
    buttons[current].focus();
  };

  mark();
  return {
    element: h("div", { class: "card tabs" }, h("div", { role: "tablist", onkeydown }, buttons), panels),
    current: () => tabs[current].name,
    /** Show a dot on a tab, with `news` as its description. @param {string} name @param {string} news */
    flag: (name, news) => buttons[tabs.findIndex((tab) => tab.name === name)]?.setAttribute("title", news),
  };
}
