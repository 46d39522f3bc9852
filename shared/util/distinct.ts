/**
 * Of the items with one key, keeps the first or a better one, in the first one's place. `roughKey` must be
 * equal wherever the key is, and spares working out the key of an item that is alone with it.
 */
export function distinct<Item>(
  items: Item[],
  roughKey: (item: Item) => string,
  keyOf: (item: Item) => string,
  isBetter: (item: Item, known: Item) => boolean = () => false,
): Item[] {
  const isShared = new Map<string, boolean>()
  for (const item of items) isShared.set(roughKey(item), isShared.has(roughKey(item)))
  if (isShared.size === items.length) return items
  const kept: Item[] = []
  const places = new Map<string, number>()
  for (const item of items) {
    const key = isShared.get(roughKey(item)) ? keyOf(item) : undefined
    const at = key === undefined ? undefined : places.get(key)
    if (key !== undefined && at === undefined) places.set(key, kept.length)
    if (at === undefined) kept.push(item)
    else if (isBetter(item, kept[at]!)) kept[at] = item
  }
  return kept
}
