/** For each kind of column: a word that its rule knows, and the names that head it. */
const KINDS: [label: string, names: string][] = [
  ['card', '(?:credit|debit|payment)? ?cards?|ccn?|pan|kreditkarte|karten?|carte|tarjeta'],
  ['ssn', 'ssns?|social security|tax ?(?:payer ?)?id|i?tin'],
  ['sin', 'sin|social insurance'],
  ['routing', 'routing|aba|rtn'],
  ['nhs', 'nhs'],
  ['npi', 'npi'],
  ['dea', 'dea'],
  ['medicare', 'mbi|medicare'],
  ['nino', 'nino|national insurance'],
  ['driver license', "driv(?:er|ing)'?s? ?licen[sc]e|dln?"],
  ['phone', '(?:tele|cell|mobile)?phone|tel|telefone?|mobile|fax|msisdn'],
  ['postcode', 'post(?:al)? ?code'],
  ['iban', 'iban'],
  ['vin', 'vin'],
]
const NAMES = KINDS.map(([, names]) => names.replaceAll(' ', '[ _-]')).join('|')
const NUMBER = '(?:numbers?|nummer|num|nbr|no|nr)'

const DELIMITERS = [',', ';', '|', '│', '\t', '  ']
const LONGEST_ROW = 4000
/** Rules, blank lines and cells of several lines interrupt a table without ending it. */
const MOST_ODD_ROWS = 5

interface Cell {
  start: number
  end: number
}

/** The label of each column, if it has one. */
type Labels = (string | undefined)[]

let headings: { label: string; pattern: RegExp }[] | undefined

function labelOf(heading: string): string | undefined {
  if (heading.length > 60) return undefined
  headings ??= KINDS.map(([label, names]) => ({
    label,
    pattern: new RegExp(`(?:^| )(?:${names}) ?${NUMBER}? ?\\d?$`),
  }))
  const words = heading
    .replace(/([a-z])(?=[A-Z])/g, '$1 ')
    .toLowerCase()
    .replace(/[^a-z\d']+/g, ' ')
    .trim()
  if (words.split(' ').length > 5) return undefined
  return headings.find(({ pattern }) => pattern.test(words))?.label
}

/** Cells without their padding and quotes. Places count from the start of the row. */
function cellsOf(row: string, delimiter: string, quote = '"'): Cell[] {
  const cells: Cell[] = []
  // A file viewer's line number is no part of the first cell.
  let from = delimiter === '\t' ? 0 : (/^ *\d+[\t→]/.exec(row)?.[0].length ?? 0)
  let isQuoted = false
  for (let at = from; at <= row.length; at++) {
    if (row[at] === quote) isQuoted = !isQuoted
    if (at < row.length && (isQuoted || !row.startsWith(delimiter, at))) continue
    let [start, end] = [from, at]
    while (start < end && ' "\'`\\'.includes(row[start]!)) start++
    while (start < end && ' "\'`\\'.includes(row[end - 1]!)) end--
    if (start < end || delimiter !== '  ') cells.push({ start, end })
    from = at + 1
  }
  return cells
}

const labelsOf = (row: string, delimiter: string): Labels =>
  cellsOf(row, delimiter).map(({ start, end }) => labelOf(row.slice(start, end)))

/** After a line break, a delimiter or a bracket there is only padding. A wide gap is a delimiter too. */
const mayStartCell = (text: string, start: number) =>
  /(?:^|[,;|│\t\r\n→(]|\\n| {2})[ "'`\\]*$/.test(text.slice(Math.max(0, start - 16), start))

/** The cells of a text that stand under a heading which names a type of personal data. */
export class Columns {
  private cells: Map<number, { end: number; label: string }> | undefined

  constructor(private readonly text: string) {}

  /** A word for the type that the heading names, if this stretch is a whole cell. */
  labelAt(start: number, end: number): string | undefined {
    if (!this.cells) {
      // Most numbers are not cells, and most texts are never searched for tables.
      const after = this.text.slice(end, end + 2)
      const mayEndCell =
        ',;|\t\r\n"\'`)\\│'.includes(after.trimStart().charAt(0)) || '\t\r\n'.includes(after[0]!)
      if (!mayEndCell || !mayStartCell(this.text, start)) return undefined
      this.cells = new Map()
      this.readTables()
    }
    const cell = this.cells.get(start)
    return cell?.end === end ? cell.label : undefined
  }

  private readTables(): void {
    const { text } = this
    const name = new RegExp(`(?:${NAMES})${NUMBER}?(?![a-z])`, 'gi')
    for (let done = 0, match; (match = name.exec(text)); name.lastIndex = done) {
      const before = text.slice(Math.max(done, match.index - LONGEST_ROW), match.index)
      const start = match.index - before.split(/[\r\n]|\\n/).at(-1)!.length
      const line = this.lineAt(start)
      const end = this.readSql(start, line.row) ?? this.readTable(line.row, line.next)
      done = Math.max(end, name.lastIndex)
    }
  }

  private lineAt(start: number): { row: string; next: number } {
    const ahead = this.text.slice(start, start + LONGEST_ROW)
    const end = /\r\n?|\n|(?:\\r)?\\n/.exec(ahead)
    const row = end ? ahead.slice(0, end.index) : ahead
    return { row, next: start + row.length + (end?.[0].length ?? 0) }
  }

  /** Gives the place from which to look for the next heading. */
  private readTable(line: string, from: number): number {
    // The table can be a string in JSON.
    const heading = line.split(/": ?"/).at(-1)!
    // Code and data hold such names too.
    if (/[={}]|\d{5}/.test(heading)) return from
    const [widest] = DELIMITERS.filter((mark) => mark === ',' || heading.includes(mark))
      .map((delimiter) => ({ delimiter, labels: labelsOf(heading, delimiter) }))
      .sort((a, b) => b.labels.length - a.labels.length)
    return widest!.labels.some(Boolean)
      ? this.readRows(from, widest!.delimiter, widest!.labels)
      : from
  }

  private readRows(from: number, delimiter: string, labels: Labels): number {
    let end = from
    for (let at = from, odd = 0; at < this.text.length && odd <= MOST_ODD_ROWS;) {
      const { row, next } = this.lineAt(at)
      const cells = cellsOf(row, delimiter)
      const fits = cells.length === labels.length
      if (fits && /\d\d/.test(row) && (labels.length > 1 || !/[a-z]{4}/.test(row))) {
        this.add(at, cells, labels)
        end = next
        odd = 0
      } else if (fits && cells.some((cell) => labelOf(row.slice(cell.start, cell.end)))) break
      else odd++
      at = next
    }
    return end
  }

  /** `INSERT INTO t (a, b) VALUES (…), (…)`, and the rows after `COPY t (a, b) FROM stdin;`. */
  private readSql(start: number, line: string): number | undefined {
    if (!line.includes('(')) return undefined
    const head = /\b(?:into|copy) [^\s(]{1,200}\s*\(([^()]{1,2000})\)\s*(values|from stdin;)/i.exec(
      this.text.slice(start, start + line.length + 20),
    )
    if (!head || head.index > line.length) return undefined
    const labels = labelsOf(head[1]!, ',')
    let at = start + head.index + head[0].length
    if (head[2]!.endsWith(';')) return this.readRows(at, '\t', labels)
    const tuple = /\s*,?\s*\(((?:[^()']|'[^']{0,2000}'|\([^()]{0,40}\)){1,4000})\)/y
    for (let match; (tuple.lastIndex = at), (match = tuple.exec(this.text));) {
      at = tuple.lastIndex
      this.add(at - 1 - match[1]!.length, cellsOf(match[1]!, ',', "'"), labels)
    }
    return at
  }

  private add(rowStart: number, cells: Cell[], labels: Labels): void {
    for (const [index, { start, end }] of cells.entries()) {
      const label = labels[index]
      if (label) this.cells!.set(rowStart + start, { end: rowStart + end, label })
    }
  }
}
