import { MapView, distance } from "./map.js";
import { Painter } from "./painter.js";
import { Pictures } from "./pictures.js";
import { button, element, showRows } from "./rows.js";
import { Seat } from "./seat.js";

/** @typedef {import("./wire.js").Facts} Facts */
/** @typedef {import("./wire.js").Grip} Grip */
/** @typedef {import("./wire.js").Point} Point */

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (part("map"));

let isRedrawDue = false;
let newsTimer = 0;
/** A piece that is picked from a list has yet to be found on the map. */
let isPickedFromList = false;
let latestEntry = "";
/** @type {AudioContext | null} A browser allows a buzz only after a tap. */
let audio = null;

const seat = new Seat({
  update,
  refuse: (why) => tell(`${why[0].toUpperCase()}${why.slice(1)}.`, "refusal"),
  trouble,
  wait(isAsking, isSending) {
    part("panel").setAttribute("aria-busy", `${isAsking || isSending}`);
    part("panel").classList.toggle("busy", isSending);
  },
});
const pictures = new Pictures((request) => seat.link.send(request), redraw);
const map = new MapView(canvas, { tap, grasp, redraw });

part("whole").addEventListener("click", () => map.showWhole(map.size));
addEventListener("pointerup", () => (audio = audio || new AudioContext()));

function redraw() {
  if (!isRedrawDue) {
    isRedrawDue = true;
    requestAnimationFrame(draw);
  }
}

function draw() {
  isRedrawDue = false;
  const context = canvas.getContext("2d");
  if (!context || !seat.facts) {
    return;
  }
  [canvas.width, canvas.height] = map.window.map((pixels) => Math.round(pixels * devicePixelRatio));
  context.scale(devicePixelRatio, devicePixelRatio);
  context.lineJoin = "round";
  context.imageSmoothingQuality = "high";
  const painter = new Painter(context, map.camera, map.window, pictures);
  const { scenery, zones, bases, pieces, marks, labels } = seat.lists;
  painter.terrain(seat.facts.size, seat.facts.map);
  for (const layer of [scenery, zones, bases, pieces, marks, seat.panel.items]) {
    layer.forEach((item) => painter.item(item));
  }
  painter.labels([...seat.panel.labels, ...labels]);
  part("whole").hidden = map.isWhole;
}

/**
 * @param {Point} at
 * @param {number} reach
 */
function tap(at, reach) {
  tell("");
  showLog(false);
  part("placard").hidden = !document.body.classList.contains("watching");
  seat.ask({ ...seat.draft, tap: { at, reach } });
}

/**
 * What the panel has put down comes before any piece under it.
 * @param {Point} at
 * @param {number} reach
 * @returns {((offset: Point) => void) | null}
 */
function grasp(at, reach) {
  /** @type {(grip: Grip) => number} */
  const away = ([x, y]) => distance([x, y], at);
  /** @type {(grips: Grip[]) => Grip | undefined} */
  const nearest = (grips) => grips.filter((grip) => away(grip) <= grip[2] + reach).sort((a, b) => away(a) - away(b))[0];
  const held = nearest(seat.panel.grips);
  const grip = held || (seat.panel.drags ? nearest(seat.lists.grips) : undefined);
  if (!grip) {
    return null;
  }
  return ([x, y]) => {
    const to = [grip[0] + x, grip[1] + y];
    tell("");
    showLog(false);
    seat.ask(held ? { ...seat.draft, [grip[3]]: to } : { piece: grip[3], to });
  };
}

/**
 * @param {import("./wire.js").Message} message
 * @param {Facts | null} before
 */
function update(message, before) {
  if (message.welcome) {
    pictures.forget();
  }
  if (message.picture !== undefined) {
    pictures.take(message.picture, message.uri || "");
  }
  if (message.facts && seat.facts) {
    trouble("");
    showFacts(seat.facts, before);
  }
  if (message.lists && message.lists.log) {
    showEntries(before !== null);
  }
  if (message.panel) {
    showPanel();
  }
  if (message.facts || message.lists || message.panel) {
    redraw();
  }
}

/** @param {string} words */
function trouble(words) {
  part("trouble").textContent = words;
  document.body.classList.toggle("adrift", words !== "");
}

/**
 * @param {Facts} facts
 * @param {Facts | null} before
 */
function showFacts(facts, before) {
  /** @type {(key: keyof Facts) => boolean} */
  const isNew = (key) => !before || JSON.stringify(facts[key]) !== JSON.stringify(before[key]);
  document.title = `${facts.seat}: ${facts.title}`;
  document.body.classList.toggle("watching", facts.tools.length === 0);
  part("seat").textContent = facts.seat;
  [part("seat").style.background, part("seat").style.color] = facts.colours;
  part("prompt").textContent = facts.prompt;
  part("prompt").classList.toggle("mine", facts.is_my_move);
  part("counters").replaceChildren(
    ...facts.counters.map(([text, colour]) => {
      const counter = element("span", "", text);
      counter.style.color = colour;
      return counter;
    }),
  );
  if (isNew("placard")) {
    part("placard").replaceChildren(...facts.placard.map((text) => element("div", "", text)));
    if (facts.placard.length > 0 && facts.tools.length > 0) {
      part("placard").append(element("small", "", "Tap to see the table."));
    }
    part("placard").hidden = false;
  }
  if (isNew("size")) {
    map.showWhole(facts.size);
  }
  if (isNew("tools")) {
    showTools(facts);
  }
  if (before && (facts.arrivals > before.arrivals || (facts.is_my_move && !before.is_my_move))) {
    buzz();
  }
}

/** @param {Facts} facts */
function showTools(facts) {
  const tools = facts.tools.map(([label, page]) => {
    const tool = button("", label, () => {
      showLog(false);
      seat.ask(page ? { page } : {});
    });
    tool.dataset.page = page;
    return tool;
  });
  part("tools").replaceChildren(
    ...tools,
    button("log", "Log", () => showLog(true)),
    button("", "Undo", () => seat.send({ do: "undo" }, false)),
  );
}

/** @param {boolean} isShown */
function showLog(isShown) {
  part("log").hidden = !isShown;
  part("panel").hidden = isShown;
  showLatestEntry();
  lightTool();
}

function showLatestEntry() {
  part("log").scrollTop = part("log").scrollHeight;
}

function lightTool() {
  const tools = /** @type {HTMLElement[]} */ ([...part("tools").children]);
  const playing = tools.find((tool) => tool.dataset.page === (seat.panel.draft.page || "")) || tools[0];
  tools.forEach((tool) => tool.classList.toggle("lit", part("log").hidden ? tool === playing : tool.classList.contains("log")));
}

function showPanel() {
  const { rows, draft } = seat.panel;
  const page = JSON.stringify([draft.page, draft.piece, draft.target, !draft.to]);
  showRows(part("panel"), rows, {
    change: (key, value) => seat.ask({ ...seat.draft, [key]: value }),
    press(row) {
      isPickedFromList = Boolean(row.draft) && !draft.piece;
      /** @type {HTMLElement} */ (document.activeElement).blur();
      seat.press(row);
    },
  });
  if (isPickedFromList && seat.panel.focus) {
    map.closeIn(seat.panel.focus);
  }
  isPickedFromList = false;
  if (part("panel").dataset.page !== page) {
    part("panel").dataset.page = page;
    part("panel").scrollTop = 0;
  }
  document.body.classList.toggle("reading", rows.some((row) => row.row === "slip"));
  lightTool();
}

/** @param {boolean} isNews */
function showEntries(isNews) {
  const { log } = seat.lists;
  const entries = log.map((entry) =>
    element("div", "", ...entry.map(([text, working]) => element("div", "", text, element("small", "", working)))),
  );
  part("log").replaceChildren(...entries.reverse());
  showLatestEntry();
  const latest = JSON.stringify(log.slice(0, 2));
  if (isNews && log.length > 0 && latest !== latestEntry) {
    tell(log[0].slice(0, 4).map(([text]) => text).join("\n"));
  }
  latestEntry = latest;
}

/**
 * @param {string} words
 * @param {string} [kind]
 */
function tell(words, kind = "") {
  part("news").textContent = words;
  part("news").className = kind;
  clearTimeout(newsTimer);
  if (!document.body.classList.contains("watching")) {
    newsTimer = setTimeout(() => (part("news").textContent = ""), 6000);
  }
}

/** Not every phone can vibrate, so it chirps as well. */
function buzz() {
  if (audio) {
    const note = new OscillatorNode(audio, { frequency: 880 });
    note.connect(new GainNode(audio, { gain: 0.1 })).connect(audio.destination);
    note.start();
    note.stop(audio.currentTime + 0.15);
  }
  if (audio && "vibrate" in navigator) {
    navigator.vibrate([150, 80, 150]);
  }
}
