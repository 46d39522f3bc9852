import { agentName } from '#shared/events/agent-name'
import { ruleTitle } from '#shared/events/explain'
import { foldForSearch } from '#shared/util/search-words'
import { BLOCK_SIZE, type Block } from '../db/block'
import type { EventIndex } from './event-index'
import { NO_HITS, type Hits } from './search/word-block'
import { WordIndex } from './search/word-index'

/** For each word of the dictionary, the text that a screen shows for it too. */
function shownNames({ dictionary, store }: EventIndex): string[] {
  const names = [...dictionary.words]
  const add = (word: string, shown: string) => {
    const code = dictionary.find(word)
    if (code) names[code] += ` ${shown}`
  }
  for (const rule of new Set(store.events.totals().map((total) => total.rule)))
    add(rule, ruleTitle(rule))
  for (const agent of store.agents.recent(-1)) add(agent.id, agentName(agent))
  return names.map(foldForSearch)
}

function keepMatching(
  positions: Uint16Array,
  count: number,
  { rule, agent, project }: Block,
  hits: Hits,
  named: Uint8Array,
): number {
  let kept = 0
  for (let n = 0; n < count; n++) {
    const at = (positions[kept] = positions[n]!)
    kept +=
      ((hits[at >> 5]! >>> (at & 31)) & 1) |
      named[rule[at]!]! |
      named[agent[at]!]! |
      named[project[at]!]!
  }
  return kept
}

/** Keeps the events that hold every term in their detail, scanner, rule, agent or project. */
export class TextFilter {
  private readonly hitsIn: (number: number) => Hits[]
  private readonly named: { table: Uint8Array; isEmpty: boolean }[]

  constructor(index: EventIndex, terms: string[]) {
    const names = shownNames(index)
    this.hitsIn = WordIndex.of(index.store).searcher(terms, index.lastId)
    this.named = terms.map((term) => {
      const table = Uint8Array.from(names, (name) => +name.includes(term))
      return { table, isEmpty: !table.includes(1) }
    })
  }

  keep(positions: Uint16Array, count: number, block: Block): number {
    return this.hitsIn((block.firstId - 1) / BLOCK_SIZE).reduce((left, hits, term) => {
      const { table, isEmpty } = this.named[term]!
      return hits === NO_HITS && isEmpty ? 0 : keepMatching(positions, left, block, hits, table)
    }, count)
  }
}
