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
  const kept: Item[] = []
  /** The place of the only item with each rough key, or null once there are several. */
  const alone = new Map<string, number | null>()
  const places = new Map<string, number>()
  for (const item of items) {
    const rough = roughKey(item)
    const first = alone.get(rough)
    if (first === undefined) {
      alone.set(rough, kept.push(item) - 1)
      continue
    }
    if (first !== null) places.set(keyOf(kept[first]!), first)
    alone.set(rough, null)
    const key = keyOf(item)
    const at = places.get(key)
    if (at === undefined) places.set(key, kept.push(item) - 1)
    else if (isBetter(item, kept[at]!)) kept[at] = item
  }
  return kept
}
