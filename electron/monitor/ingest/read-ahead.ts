/** Keeps up to `count` items drawn before they are needed. An error keeps its place among them. */
export async function* readAhead<Item>(
  items: AsyncIterable<Item>,
  count: number,
): AsyncGenerator<Item> {
  const drawn: Item[] = []
  try {
    for await (const item of items) if (drawn.push(item) > count) yield drawn.shift()!
  } catch (error) {
    yield* drawn
    throw error
  }
  yield* drawn
}
