import { once } from 'node:events'
import { printable } from '#shared/util/printable'

export const EXIT = { failed: 1, usage: 2 } as const

/** Waits for a slow reader, so that long output needs no memory. */
export async function print(lines: string | string[]): Promise<void> {
  const all = [lines].flat()
  if (all.length > 0 && !process.stdout.write(`${all.join('\n')}\n`))
    await once(process.stdout, 'drain')
}

export function warn(message: string): void {
  process.stderr.write(
    `perch: ${message
      .split('\n')
      .map((line) => printable(line))
      .join('\n')}\n`,
  )
}

export function table(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(cell)))
  const widths: number[] = []
  for (const row of cells)
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)))
  return cells.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at]!))
      .join('  ')
      .trimEnd(),
  )
}
