/** The list without the item if it holds it, and otherwise with it. */
export function toggled<Item>(list: Item[], item: Item): Item[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item]
}
