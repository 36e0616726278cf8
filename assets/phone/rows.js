/** @typedef {import("./wire.js").Row} Row */

/**
 * @typedef {object} Controls What the rows do.
 * @property {(key: string, value: unknown) => void} change
 * @property {(row: Row) => void} press
 */

const severities = ["#9ea5a8", "#f5d15f", "#f59b4c", "#ff7468"];

/**
 * All text goes in as text, so a player's own words can never be markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {string} label
 * @param {() => void} pressed
 */
export function button(className, label, pressed) {
  const made = element("button", className, label);
  made.addEventListener("click", pressed);
  return made;
}

/** @type {Record<string, (row: Row, controls: Controls) => HTMLElement>} */
const makers = {
  button(row, controls) {
    const made = button(row.weight || "", row.text, () => {
      // What cannot be taken back needs a second tap.
      if (row.weight === "grave" && made.classList.toggle("armed")) {
        made.textContent = `${row.text}: tap again`;
      } else {
        controls.press(row);
      }
    });
    made.append(row.aside ? element("small", "", row.aside) : "");
    return made;
  },

  figure: (row) => element("p", "figure", element("span", "", row.text), element("span", "", row.aside || "")),

  slip: (row) =>
    element("div", "slip", element("b", "", row.heading || ""), element("p", "", row.text), element("small", "", row.aside || "")),

  odds({ shares = [] }) {
    const parts = shares.map(([outcome, chance, percent], index) => {
      const part = element("span", "", chance > 0.17 ? `${outcome}: ${percent}` : chance > 0.05 ? outcome : "");
      part.style.flex = `${chance * 100} 1 0`;
      part.style.background = severities[Math.ceil((3 * index) / Math.max(1, shares.length - 1))];
      return part;
    });
    return element("div", "odds", ...parts);
  },

  choice({ text, key = "", value, choices = [] }, controls) {
    if (!text && choices.length <= 4 && choices.join("").length < 36) {
      const buttons = choices.map((each) => button(each === value ? "chosen" : "", each, () => controls.change(key, each)));
      return element("div", "choice", ...buttons);
    }
    const list = element("select", "", ...choices.map((each) => new Option(each, each, false, each === value)));
    list.addEventListener("change", () => controls.change(key, list.value));
    return element("label", "choice", text, list);
  },

  count({ text, key = "", value, limits: [least, most, step] = [0, 0, 1] }, controls) {
    /** @type {(label: string, by: number) => HTMLElement} */
    const stepper = (label, by) => button("", label, () => controls.change(key, Math.max(least, Math.min(most, Number(value) + by))));
    return element("div", "count", element("span", "", text), stepper("−", -step), element("b", "", `${value}`), stepper("+", step));
  },

  words({ text, key = "", value, lines = 1 }, controls) {
    const field = lines > 1 ? Object.assign(element("textarea", ""), { rows: lines }) : element("input", "");
    field.value = `${value}`;
    field.maxLength = 2000;
    field.addEventListener("input", () => controls.change(key, field.value));
    return element("label", "words", element("span", "", text), field);
  },
};

/**
 * A row that has not changed keeps its element, and so does one that is being typed in.
 * @param {HTMLElement} parent
 * @param {Row[]} rows
 * @param {Controls} controls
 */
export function showRows(parent, rows, controls) {
  const old = /** @type {HTMLElement[]} */ ([...parent.children]);
  const wanted = rows.map((row) => {
    const name = row.row === "words" ? `words ${row.key}` : "";
    const whole = JSON.stringify(row);
    const place = old.findIndex(
      (each) => each.dataset.whole === whole || (name && each.dataset.name === name && each.contains(document.activeElement)),
    );
    const made = place >= 0 ? old.splice(place, 1)[0] : makers[row.row] ? makers[row.row](row, controls) : element("p", row.row, row.text);
    Object.assign(made.dataset, { name, whole });
    return made;
  });
  old.forEach((each) => each.remove());
  wanted.forEach((each, index) => {
    if (parent.children[index] !== each) {
      parent.insertBefore(each, parent.children[index] || null);
    }
  });
}
