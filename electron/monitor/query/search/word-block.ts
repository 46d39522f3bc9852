import { searchWords } from '#shared/util/search-words'
import { BLOCK_SIZE } from '#electron/monitor/db/block'

/**
 * The distinct words of one block of events. A search term holds no space, so it occurs in an
 * event exactly when it is part of one of its words, and only this short list needs scanning.
 */
export interface WordBlock {
  /** UTF-8, each word followed by a newline. */
  words: Buffer
  /** The number of words, where each ends, where its positions end (32 bits each), then the positions (16 bits). */
  places: Buffer
}

export interface TextRow {
  id: number
  text: string
}

function listAt<Key>(lists: Map<Key, number[]>, key: Key): number[] {
  let list = lists.get(key)
  if (!list) lists.set(key, (list = []))
  return list
}

export function packWords(rows: TextRow[]): WordBlock {
  const byText = new Map<string, number[]>()
  for (const { id, text } of rows) listAt(byText, text).push((id - 1) % BLOCK_SIZE)
  const byWord = new Map<string, number[]>()
  let total = 0
  for (const [text, positions] of byText) {
    for (const word of searchWords(text)) {
      const list = listAt(byWord, word)
      if (list.at(-1) === positions.at(-1)) continue
      for (const position of positions) list.push(position)
      total += positions.length
    }
  }

  const ends = new Uint32Array(1 + 2 * byWord.size)
  const positions = new Uint16Array(total)
  let [count, wordEnd, listEnd] = [0, 0, 0]
  for (const [word, list] of byWord) {
    positions.set(list, listEnd)
    ends[++count] = wordEnd += Buffer.byteLength(word) + 1
    ends[count + byWord.size] = listEnd += list.length
  }
  ends[0] = count
  return {
    words: Buffer.from(`${[...byWord.keys()].join('\n')}\n`),
    places: Buffer.concat([new Uint8Array(ends.buffer), new Uint8Array(positions.buffer)]),
  }
}

/** One bit for each position of a block. */
export type Hits = Uint32Array
export const NO_HITS: Hits = new Uint32Array(BLOCK_SIZE / 32)

export function hitsOf(wanted: string, block: WordBlock): Hits {
  // Read as Latin-1, an index in the text is a byte offset, and a string is searched faster than a Buffer.
  const term = Buffer.from(wanted).toString('latin1')
  const words = block.words.toString('latin1')
  let found = words.indexOf(term)
  if (found === -1) return NO_HITS
  const { places } = block
  const { buffer } = places.byteOffset === 0 ? places : new Uint8Array(places)
  const count = new Uint32Array(buffer, 0, 1)[0]!
  const wordEnds = new Uint32Array(buffer, 4, count)
  const listEnds = new Uint32Array(buffer, 4 + 4 * count, count)
  const positions = new Uint16Array(buffer, 4 + 8 * count, listEnds[count - 1])
  const hits = NO_HITS.slice()
  for (let word = 0; found !== -1; found = words.indexOf(term, wordEnds[word])) {
    while (wordEnds[word]! <= found) word++
    for (let n = word === 0 ? 0 : listEnds[word - 1]!, end = listEnds[word]!; n < end; n++)
      hits[positions[n]! >> 5]! |= 1 << (positions[n]! & 31)
  }
  return hits
}
