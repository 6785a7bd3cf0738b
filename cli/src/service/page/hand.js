// Hands as the page edits them: { tiles, melds }. This reads only the notation that the service
// writes. The service reads everything else that people type, and knows all the rules.

export const JOKER = "*";
export const KINDS = [..."mpsz"].flatMap((suit) =>
  [...(suit === "z" ? "1234567" : "123456789")].map((rank) => rank + suit),
);

const NOTATION = /^(\s|\*|[1-9]+[mps]|[1-7]+z|[[(]([1-9]+[mps]|[1-7]+z)[\])])*$/;
const MELD = /[[(].*?[\])]/g;

/** The names of the tiles in some notation, as they are written. */
export function tilesOf(text) {
  return [...text.matchAll(/(\d+)([mpsz])|\*/g)].flatMap(([, ranks, suit]) =>
    ranks ? [...ranks].map((rank) => rank + suit) : [JOKER],
  );
}

/** The hand, or null if the text is in another notation. */
export function parse(text) {
  if (!NOTATION.test(text)) return null;
  return { tiles: tilesOf(text.replace(MELD, "")), melds: text.match(MELD) ?? [] };
}

export function sorted(tiles) {
  const order = [...KINDS, JOKER];
  return [...tiles].sort((a, b) => order.indexOf(a) - order.indexOf(b));
}

export function format({ tiles, melds = [] }) {
  return melds.join("") + sorted(tiles).join("").replace(/([mpsz])(?=\d\1)/g, "");
}

/** The list with one copy fewer of an item. */
export function without(list, item) {
  const place = list.indexOf(item);
  return list.filter((_, index) => index !== place);
}

/** The meld that a click on a tile makes, or null. */
export function meld(mode, tile) {
  const [rank, suit] = [Number(tile[0]), tile[1]];
  if (tile === JOKER || (mode === "chow" && (suit === "z" || rank > 7))) return null;
  return {
    chow: `[${rank}${rank + 1}${rank + 2}${suit}]`,
    pung: `[${rank}${rank}${tile}]`,
    kong: `[${rank}${rank}${rank}${tile}]`,
    concealedKong: `(${rank}${rank}${rank}${tile})`,
  }[mode];
}

export function deal(kinds, size) {
  const wall = kinds.flatMap((kind) => Array(4).fill(kind));
  const draw = () => wall.splice(Math.floor(Math.random() * wall.length), 1)[0];
  return format({ tiles: Array.from({ length: size }, draw) });
}
