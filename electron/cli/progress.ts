const BAR_WIDTH = 24
const REDRAW_MS = 100
const ERASE_LINE = '\r\u001b[K'

/** One line that redraws itself on a terminal, and prints nothing anywhere else. */
export class ProgressLine {
  private drawnAt = 0

  show(fraction: number, text: string): void {
    if (!process.stderr.isTTY || Date.now() - this.drawnAt < REDRAW_MS) return
    this.drawnAt = Date.now()
    const done = Math.min(1, fraction || 0)
    const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')
    process.stderr.write(`${ERASE_LINE}${bar} ${Math.floor(done * 100)}%  ${text}`)
  }

  clear(): void {
    if (this.drawnAt) process.stderr.write(ERASE_LINE)
  }
}
