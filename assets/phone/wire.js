// The shapes of what Sandtable sends. Lengths are in the map's unit unless they say otherwise.

/** @typedef {[number, number]} Point */
/** @typedef {Record<string, unknown>} Draft What the player has picked so far. Only Sandtable knows its meaning. */
/** @typedef {[colour: string, pixels: number, dashed: boolean, cased: boolean, leastWidth: number]} Pen */

/**
 * @typedef {object} Item One of: rings, a line, a disc, a dot of so many pixels, or a sprite.
 * @property {number[][]} [rings]
 * @property {number[]} [line]
 * @property {boolean} [arrow]
 * @property {Point} [at]
 * @property {number} [radius]
 * @property {number} [dot]
 * @property {number} [sprite]
 * @property {number} [facing]
 * @property {number} [across]
 * @property {number} [opacity]
 * @property {string} [fill]
 * @property {Pen} [pen]
 */

/** @typedef {{kind: string, at: Point, text: string, colour: string, clearance: number}} Label */
/** @typedef {[x: number, y: number, reach: number, name: string]} Grip A piece by its id, or a key of the draft. */
/** @typedef {[text: string, working: string][]} LogEntry */

/**
 * @typedef {object} Row
 * @property {string} row Its kind.
 * @property {string} text
 * @property {string} [aside]
 * @property {string} [heading]
 * @property {string} [weight]
 * @property {Draft} [draft]
 * @property {object} [command]
 * @property {boolean} [stays]
 * @property {string} [key]
 * @property {string | number} [value]
 * @property {string[]} [choices]
 * @property {[least: number, most: number, step: number]} [limits]
 * @property {number} [lines]
 * @property {[outcome: string, chance: number, percent: string][]} [shares]
 */

/**
 * @typedef {object} Panel
 * @property {Draft} draft
 * @property {Row[]} rows
 * @property {Grip[]} grips
 * @property {boolean} drags The player's own pieces can be picked up.
 * @property {Point | null} [focus]
 * @property {Item[]} items
 * @property {Label[]} labels
 */

/**
 * @typedef {object} Facts
 * @property {string} title
 * @property {string} seat
 * @property {[string, string]} colours
 * @property {Point} size
 * @property {number} map Changes when the terrain does.
 * @property {[label: string, page: string][]} tools
 * @property {string} prompt
 * @property {boolean} is_my_move
 * @property {[text: string, colour: string][]} counters
 * @property {string[]} placard
 * @property {number} arrivals
 * @property {number} moment
 */

/**
 * @typedef {object} Lists
 * @property {Item[]} scenery
 * @property {Item[]} zones
 * @property {Item[]} bases
 * @property {Item[]} pieces
 * @property {Item[]} marks
 * @property {Label[]} labels
 * @property {Grip[]} grips
 * @property {LogEntry[]} log
 */

/** @typedef {{keep?: [from: number, count: number], add?: unknown}[]} Patch */

/**
 * @typedef {object} Message
 * @property {string} [welcome]
 * @property {string} [dismissed]
 * @property {Partial<Facts>} [facts]
 * @property {Record<string, Patch>} [lists]
 * @property {Panel} [panel]
 * @property {number} [asked]
 * @property {string} [done]
 * @property {string} [error]
 * @property {number} [picture]
 * @property {string} [uri]
 */

/** @returns {Lists} */
export function noLists() {
  return { scenery: [], zones: [], bases: [], pieces: [], marks: [], labels: [], grips: [], log: [] };
}

/**
 * @param {Lists} lists
 * @param {Record<string, Patch>} patches
 */
export function patchLists(lists, patches) {
  const all = /** @type {Record<string, unknown[]>} */ (lists);
  for (const [name, patch] of Object.entries(patches)) {
    const old = all[name];
    all[name] = patch.flatMap(({ keep, add }) => (keep ? old.slice(keep[0], keep[0] + keep[1]) : [add]));
  }
}
